#include "widgets/tweak/keyer.h"

#include "core/keys/falloff.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QTimer>

#include <algorithm>

namespace clipweave::widgets {
namespace {

constexpr auto keyRefusalNotice = "key.refused";

ClipId tweakedClipId(const Editor& editor) {
    const Shared<Clip> clip = keys::keyedClip(editor.project(), editor.tweak().destination());
    return clip && editor.tweak().isTweaking() ? clip->take() : ClipId{};
}

} // namespace

Keyer::Keyer(Editor& editor) : QObject(&editor), editor_(editor), lastDestination_(editor.tweak().destination()) {
    TweakState* tweak = &editor.tweak();
    connect(tweak, &TweakState::posingFinished, this, &Keyer::autokey);
    connect(tweak, &TweakState::destinationChanged, this, &Keyer::followDestination);
    connect(tweak, &TweakState::pendingPoseChanged, this, [this] { editor_.notices().dismiss(keyRefusalNotice); });
    connect(&editor.playback(), &Playback::frameChanged, this, &Keyer::updateBlocked);
    connect(&editor.playback(), &Playback::playingChanged, this, &Keyer::updateBlocked);
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        if (change != Change::Preview) {
            editor_.notices().dismiss(keyRefusalNotice);
            updateBlocked();
        }
    });
}

void Keyer::setKeyingSet(keys::KeyingSet set) {
    if (std::exchange(keyingSet_, set) != set) {
        emit keyingSetChanged();
    }
}

void Keyer::chooseFalloff(Frame frames) {
    chosenFalloffs_[tweakedClipId(editor_)] = frames;
    editor_.tweak().setFalloff(frames);
}

void Keyer::keyPose() {
    key(tr("Key Pose"), {});
}

void Keyer::autokey() {
    // With autokey on, the user expects no pose to be left unkeyed, whatever the keying set.
    if (editor_.tweak().autokey() && editor_.tweak().pendingPose()) {
        key(tr("Key Pose"), {{"all-changed", true}});
    }
}

void Keyer::keyOnNewLayer() {
    // A lone key on an empty layer would bend the whole scene, where the user meant one moment of it.
    const Frame chosen = editor_.tweak().falloff();
    const Frame falloff = chosen > 0 ? chosen : keys::usualFalloff(editor_.project().fps);
    if (key(tr("Key on New Layer"), {{"new-layer", true}, {"falloff", falloff}})) {
        chooseFalloff(falloff);
    }
}

bool Keyer::key(const QString& label, schema::Values values) {
    const ops::Context context = editor_.context();
    const eval::Evaluator* evaluator = editor_.evaluator();
    if (!evaluator) {
        return false;
    }
    const pose::Pose played = evaluator->poseAt(context.frame, solve::viewFor(context.project, context.keys));
    const auto& pending = editor_.tweak().pendingPose();
    const pose::Pose& shown = pending && pending->character == context.character ? pending->pose : played;
    std::vector<solve::KeyTarget> leftOut = keys::changedTargets(evaluator->skeleton(), shown, played);
    const bool isAutomatic = values.contains("all-changed");

    const ops::Operation& operation = *ops::findOperation("key-pose");
    values.insert({{"shown", schema::objectOf(shown)},
                   {"scalars", schema::objectOf(selectedScalars_)},
                   {"keying-set", std::string(toWord(keyingSet_))}});
    const Result<schema::Values> all = ops::argumentsFor(operation, {.presets = std::move(values)}, context);
    ops::Report refusal;
    const Result<ops::Outcome> outcome = all ? ops::run(operation, context.project, *all, {}, &refusal) : all.error();
    if (!outcome) {
        const auto* obstacles = std::any_cast<std::vector<solve::Obstacle>>(&refusal.details);
        refuse(outcome.error(), obstacles ? *obstacles : std::vector<solve::Obstacle>());
        return false;
    }
    const std::vector<solve::KeyTarget>& keyed = outcome->report.keyed;
    if (keyed.empty()) {
        if (!isAutomatic) {
            editor_.notices().inform(tr("There is nothing to key. Pose or select a bone first."));
        }
        return false;
    }
    std::erase_if(leftOut, [&](const solve::KeyTarget& each) {
        return std::ranges::count(keyed, each.slot, &solve::KeyTarget::slot);
    });
    editor_.tweak().clearPendingPose();
    editor_.commit(label, outcome);
    keepPending(leftOut);
    editor_.notices().hint(
        tr("Keyed %n channel(s) at frame %1", nullptr, static_cast<int>(keyed.size())).arg(context.frame));
    QTimer::singleShot(std::chrono::seconds(3), this, [this] { editor_.notices().hint({}); });
    return true;
}

void Keyer::keepPending(const std::vector<solve::KeyTarget>& channels) {
    TweakState& tweak = editor_.tweak();
    tweak.clearPendingPose();
    tweak.setObstacle({});
    editor_.notices().dismiss(keyRefusalNotice);
    if (channels.empty()) {
        return;
    }
    pose::Pose pose = editor_.shownPose(tweak.destination().character);
    for (const solve::KeyTarget& channel : channels) {
        pose.set(channel.slot, channel.value);
    }
    tweak.setPendingPose(tweak.destination().character, std::move(pose));
}

void Keyer::refuse(const Error& error, const std::vector<solve::Obstacle>& obstacles) {
    if (obstacles.empty()) {
        editor_.notices().report(error);
        return;
    }
    editor_.tweak().setObstacle(obstacles.front().strip);
    QString text = tr("Nothing was keyed: %1.").arg(translated(solve::describe(obstacles.front())));
    if (obstacles.size() > 1) {
        text += '\n' + tr("%n more channel(s) cannot be reached.", nullptr, static_cast<int>(obstacles.size() - 1));
    }
    // A constraint acts after every track, so it would hold a new layer too.
    const auto isConstraint = [](const solve::Obstacle& obstacle) {
        return obstacle.hindrance == solve::Hindrance::Held && !obstacle.strip;
    };
    std::vector<NoticeButton> buttons;
    if (std::ranges::any_of(obstacles, isConstraint)) {
        text += '\n' + tr("Select its bar on the timeline, and move its target, trim it or mute it.");
    } else {
        buttons.push_back({tr("Key on New Layer"), [this] { keyOnNewLayer(); }});
    }
    editor_.notices().show({NoticeLevel::Warning, text, std::move(buttons), keyRefusalNotice});
}

void Keyer::followDestination() {
    TweakState& tweak = editor_.tweak();
    const Project& project = editor_.project();
    const solve::KeyDestination before = std::exchange(lastDestination_, tweak.destination());
    const eval::Evaluator* evaluator = editor_.document().scene().find(before.character);
    if (const auto& pending = tweak.pendingPose(); pending && evaluator && pending->character == before.character &&
                                                   before.character == tweak.destination().character) {
        // Tracks may have gone on or off. What was posed stays, and the rest of the body follows them.
        const pose::Pose played = evaluator->poseAt(editor_.frame(), solve::viewFor(project, before));
        keepPending(keys::changedTargets(evaluator->skeleton(), pending->pose, played));
    }
    const auto chosen = chosenFalloffs_.find(tweakedClipId(editor_));
    tweak.setFalloff(chosen != chosenFalloffs_.end() ? chosen->second
                                                     : keys::defaultFalloff(project, tweak.destination()));
    updateBlocked();
}

void Keyer::updateBlocked() {
    TweakState& tweak = editor_.tweak();
    // Nothing is in the way of an action that is yet to be made, and asking would bind the scene on every edit.
    const Character* character = editor_.character();
    const bool mayBeBlocked = character && (tweak.isTweaking() || character->action) && !editor_.playback().isPlaying();
    const eval::Evaluator* evaluator =
        mayBeBlocked ? editor_.document().scene().find(tweak.destination().character) : nullptr;
    auto blocked = evaluator
                       ? solve::blockedChannels(editor_.project(), *evaluator, tweak.destination(), editor_.frame())
                       : std::vector<solve::Obstacle>();
    if (!blocked.empty() || !tweak.blocked().empty()) {
        tweak.setBlocked(std::move(blocked));
    }
}

} // namespace clipweave::widgets
