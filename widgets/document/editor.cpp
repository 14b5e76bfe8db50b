#include "widgets/document/editor.h"

#include "core/base/parallel.h"
#include "core/keys/keying_set.h"
#include "core/model/lookup.h"
#include "core/posing/waiting_pose.h"
#include "core/solve/keying.h"
#include "widgets/document/text.h"

#include <cmath>

namespace clipweave::widgets {

namespace {

/// Why an edit was refused is of no interest once another has been made.
constexpr auto refusedEdit = "edit.refused";

std::optional<pose::Pose> standInPose(const Editor& editor, const eval::Evaluator& evaluator) {
    for (const auto* standIn : {&editor.audition(), &editor.tweak().pendingPose()}) {
        if (*standIn && (*standIn)->character == evaluator.character().id &&
            (*standIn)->pose.boneCount() == evaluator.skeleton().boneCount()) {
            return (*standIn)->pose;
        }
    }
    return posing::waitingPose(evaluator);
}

eval::StackView shownView(const Editor& editor, CharacterId character) {
    const solve::KeyDestination& destination = editor.tweak().destination();
    return destination.character == character ? solve::viewFor(editor.project(), destination) : eval::StackView{};
}

} // namespace

Editor::Editor(QObject* parent) : QObject(parent) {
    const auto refreshActions = [this] {
        if (!document_.isPreviewing()) {
            actions_.refresh();
        }
    };
    connect(&document_, &Document::changed, this, refreshActions);
    connect(&selection_, &Selection::changed, this, refreshActions);
    connect(&tweak_, &TweakState::changed, this, refreshActions);
    connect(&playback_, &Playback::playingChanged, this, refreshActions);
    connect(&playback_, &Playback::loopingChanged, this, refreshActions);
    connect(&playback_, &Playback::frameChanged, this, [this, refreshActions] {
        if (!playback_.isPlaying()) {
            refreshActions();
        }
    });

    connect(&document_, &Document::changed, this, &Editor::shownChanged);
    connect(&playback_, &Playback::frameChanged, this, &Editor::shownChanged);
    connect(&tweak_, &TweakState::destinationChanged, this, &Editor::shownChanged);
    connect(&tweak_, &TweakState::pendingPoseChanged, this, &Editor::shownChanged);

    connect(&document_, &Document::refused, this, [this](const Error& error) { notices_.report(error, refusedEdit); });
    connect(&document_, &Document::changed, this, [this](const Project&, Change change) {
        if (change != Change::Preview) {
            notices_.dismiss(refusedEdit);
        }
        if (change == Change::Reset) {
            notices_.dismissThoseOfProject();
        }
    });
    connect(&jobs_, &Jobs::failed, this, [this](const Error& error) { notices_.report(error); });
}

Editor::~Editor() {
    // QObject would delete them only after the members that they use are gone.
    while (!children().isEmpty()) {
        delete children().last();
    }
}

const Character* Editor::character() const {
    return findById(project().characters, selection_.character()).get();
}

const eval::Evaluator* Editor::evaluator() const {
    return document_.scene().find(selection_.character());
}

ops::Context Editor::context() const {
    return {document_.committed(),      selection_.character(),
            selection_.track(),         selection_.strips(),
            selection_.bones(),         selection_.clip(),
            selection_.sound(),         playback_.isPlaying() ? std::round(frame()) : frame(),
            ripple == edit::Ripple::On, tweak_.destination(),
            tweak_.falloff(),           selection_.constraint(),
            selection_.shot(),          [](Text text) { return toCore(translated(text)); }};
}

JobId Editor::perform(std::string_view name, schema::Values values, QString label, const QString& mergeKey,
                      const std::function<void()>& done) {
    const ops::Operation& operation = *ops::findOperation(name);
    label = label.isEmpty() ? translated(operation.title) : label;
    if (!operation.isSlow) {
        if (commit(label, ops::run(operation, document_.committed(), std::move(values)), mergeKey) && done) {
            done();
        }
        return {};
    }
    const auto report = std::make_shared<ops::Report>();
    const auto work = [&operation, report, given = std::move(values)](const Project& before,
                                                                      const Progress& progress) -> Result<Project> {
        Result<ops::Outcome> outcome = ops::run(operation, before, given, progress);
        CLIPWEAVE_TRY(outcome);
        *report = std::move(outcome->report);
        return std::move(outcome->project);
    };
    return jobs_.edit(label, work, [this, report, done] {
        follow(*report);
        if (done) {
            done();
        }
    });
}

bool Editor::commit(const QString& label, const Result<ops::Outcome>& outcome, const QString& mergeKey) {
    if (!document_.commit(label, outcome ? Result<Project>(outcome->project) : outcome.error(), mergeKey)) {
        return false;
    }
    follow(outcome->report);
    return true;
}

void Editor::follow(const ops::Report& report) {
    const ops::Picks& picks = report.picks;
    notices_.warn(report.warnings);
    if (report.lines.size() == 1) {
        notices_.hint(translated(report.lines.front()));
    }
    selection_.setCharacter(picks.character);
    if (picks.strips) {
        selection_.setStrips(*picks.strips);
    }
    if (picks.track) {
        selection_.setTrack(picks.track);
    }
    if (picks.clip) {
        selection_.setClip(picks.clip);
    }
    if (picks.constraint) {
        selection_.setConstraint(picks.constraint);
    }
    if (picks.shot) {
        selection_.setShot(picks.shot);
    }
    if (picks.tweaked) {
        tweak_.enter(picks.tweaked);
    }
    if (picks.character || picks.track || picks.constraint) {
        emit characterPicked(selection_.character());
    }
    // A pose that is not keyed yet would hide the new keys.
    if (std::optional<CharacterPose> pending = tweak_.pendingPose(); pending && !report.keyed.empty()) {
        for (const solve::KeyTarget& target : report.keyed) {
            pending->pose.set(target.slot, target.value);
        }
        const pose::Pose played = evaluator()->poseAt(frame(), shownView(*this, pending->character));
        keys::changedTargets(evaluator()->skeleton(), pending->pose, played).empty()
            ? tweak_.clearPendingPose()
            : tweak_.setPendingPose(pending->character, std::move(pending->pose));
    }
}

Condition Editor::needsCharacter() const {
    return {[this] { return character() != nullptr; }, translated(ops::missing(ops::character()))};
}

Condition Editor::needsStrips() const {
    return {[this] { return !selection_.strips().empty(); }, translated(ops::missing(ops::strips()))};
}

pose::Pose Editor::shownPose(CharacterId character) const {
    const eval::Evaluator* found = document_.scene().find(character);
    if (!found) {
        return {};
    }
    const std::optional<pose::Pose> standIn = standInPose(*this, *found);
    return standIn ? *standIn : found->poseAt(frame(), shownView(*this, character));
}

void Editor::shownWorldPoses(std::vector<pose::WorldPose>& poses) const {
    const std::vector<eval::Evaluator>& evaluators = document_.scene().evaluators();
    poses.resize(evaluators.size());
    parallelFor(evaluators.size(), 16, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            const eval::Evaluator& one = evaluators[index];
            if (const std::optional<pose::Pose> standIn = standInPose(*this, one)) {
                one.kinematics().toWorld(*standIn, poses[index]);
            } else {
                one.evaluateWorld(frame(), poses[index], shownView(*this, one.character().id));
            }
        }
    });
}

void Editor::setAudition(std::optional<CharacterPose> pose) {
    audition_ = std::move(pose);
    emit shownChanged();
}

} // namespace clipweave::widgets
