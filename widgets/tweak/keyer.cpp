#include "widgets/tweak/keyer.h"

#include "core/keys/falloff.h"
#include "core/keys/layers.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QTimer>

#include <algorithm>
#include <cmath>

namespace clipweave {
namespace {

constexpr auto keyRefusalNotice = "key.refused";

ClipId tweakedClipId(const Editor& editor) {
    const Shared<Clip> clip = keyedClip(editor.project(), editor.tweak().destination());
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

void Keyer::setKeyingSet(KeyingSet set) {
    if (std::exchange(keyingSet_, set) != set) {
        emit keyingSetChanged();
    }
}

void Keyer::chooseFalloff(Frame frames) {
    chosenFalloffs_[tweakedClipId(editor_)] = frames;
    editor_.tweak().setFalloff(frames);
}

std::optional<Keyer::Posing> Keyer::posing() const {
    const TweakState& tweak = editor_.tweak();
    const Evaluator* evaluator = editor_.document().scene().find(tweak.destination().character);
    if (!evaluator) {
        return std::nullopt;
    }
    const Frame frame = editor_.playback().isPlaying() ? std::round(editor_.frame()) : editor_.frame();
    const Pose played = evaluator->poseAt(frame, viewFor(editor_.project(), tweak.destination()));
    const auto& pending = tweak.pendingPose();
    const Pose& posed = pending && pending->character == tweak.destination().character ? pending->pose : played;

    const Skeleton& skeleton = evaluator->skeleton();
    Posing result{{tweak.destination(), frame,
                   keyTargets(skeleton, keyingSet_, posed, played, editor_.selection().bones(), selectedScalars_),
                   tweak.falloff()},
                  changedTargets(skeleton, posed, played)};
    std::erase_if(result.leftOut, [&](const KeyTarget& changed) {
        return std::ranges::any_of(result.request.targets,
                                   [&](const KeyTarget& keyed) { return keyed.slot == changed.slot; });
    });
    return result;
}

void Keyer::keyPose() {
    const auto posed = posing();
    if (!posed || posed->request.targets.empty()) {
        editor_.notices().inform(tr("There is nothing to key. Pose or select a bone first."));
        return;
    }
    key(*posed);
}

void Keyer::autokey() {
    auto posed = editor_.tweak().autokey() && editor_.tweak().pendingPose() ? posing() : std::nullopt;
    if (!posed) {
        return;
    }
    // With autokey on, the user expects no pose to be left unkeyed, whatever the keying set.
    std::ranges::copy(std::exchange(posed->leftOut, {}), std::back_inserter(posed->request.targets));
    if (!posed->request.targets.empty()) {
        key(*posed);
    }
}

void Keyer::key(const Posing& posed) {
    std::vector<Obstacle> obstacles;
    auto keyed = keyThroughStack(editor_.document().committed(), posed.request, &obstacles);
    if (!keyed) {
        refuse(keyed.error(), obstacles);
        return;
    }
    editor_.document().commit(tr("Key Pose"), std::move(keyed));
    keepPending(posed.leftOut);
    editor_.notices().hint(
        tr("Keyed %n channel(s) at frame %1", nullptr, static_cast<int>(posed.request.targets.size()))
            .arg(posed.request.frame));
    QTimer::singleShot(std::chrono::seconds(3), this, [this] { editor_.notices().hint({}); });
}

void Keyer::keyOnNewLayer() {
    auto posed = posing();
    if (!posed || posed->request.targets.empty()) {
        editor_.notices().inform(tr("There is nothing to key. Pose or select a bone first."));
        return;
    }
    // A lone key on an empty layer would bend the whole scene, where the user meant one moment of it.
    const Project& project = editor_.document().committed();
    if (posed->request.falloff <= 0) {
        posed->request.falloff = usualFalloff(project.fps);
    }
    const auto layer = clipweave::keyOnNewLayer(project, posed->request, project.range);
    if (!layer) {
        editor_.notices().report(layer.error());
        return;
    }
    editor_.tweak().clearPendingPose();
    editor_.document().commit(tr("Key on New Layer"), layer->project);
    editor_.selection().setStrips({layer->strip});
    editor_.tweak().enter(layer->strip);
    chooseFalloff(posed->request.falloff);
    keepPending(posed->leftOut);
}

void Keyer::keepPending(const std::vector<KeyTarget>& channels) {
    TweakState& tweak = editor_.tweak();
    tweak.clearPendingPose();
    tweak.setObstacle({});
    editor_.notices().dismiss(keyRefusalNotice);
    if (channels.empty()) {
        return;
    }
    Pose pose = editor_.shownPose(tweak.destination().character);
    for (const KeyTarget& channel : channels) {
        pose.set(channel.slot, channel.value);
    }
    tweak.setPendingPose(tweak.destination().character, std::move(pose));
}

void Keyer::refuse(const Error& error, const std::vector<Obstacle>& obstacles) {
    if (obstacles.empty()) {
        editor_.notices().report(error);
        return;
    }
    editor_.tweak().setObstacle(obstacles.front().strip);
    QString text = tr("Nothing was keyed: %1.").arg(translated(describe(obstacles.front())));
    if (obstacles.size() > 1) {
        text += '\n' + tr("%n more channel(s) cannot be reached.", nullptr, static_cast<int>(obstacles.size() - 1));
    }
    editor_.notices().show(
        {NoticeLevel::Warning, text, {{tr("Key on New Layer"), [this] { keyOnNewLayer(); }}}, keyRefusalNotice});
}

void Keyer::followDestination() {
    TweakState& tweak = editor_.tweak();
    const Project& project = editor_.project();
    const KeyDestination before = std::exchange(lastDestination_, tweak.destination());
    const Evaluator* evaluator = editor_.document().scene().find(before.character);
    if (const auto& pending = tweak.pendingPose(); pending && evaluator && pending->character == before.character &&
                                                   before.character == tweak.destination().character) {
        // Tracks may have gone on or off. What was posed stays, and the rest of the body follows them.
        const Pose played = evaluator->poseAt(editor_.frame(), viewFor(project, before));
        keepPending(changedTargets(evaluator->skeleton(), pending->pose, played));
    }
    const auto chosen = chosenFalloffs_.find(tweakedClipId(editor_));
    tweak.setFalloff(chosen != chosenFalloffs_.end() ? chosen->second : defaultFalloff(project, tweak.destination()));
    updateBlocked();
}

void Keyer::updateBlocked() {
    TweakState& tweak = editor_.tweak();
    // Nothing is in the way of an action that is yet to be made, and asking would bind the scene on every edit.
    const Character* character = editor_.character();
    const bool mayBeBlocked = character && (tweak.isTweaking() || character->action) && !editor_.playback().isPlaying();
    const Evaluator* evaluator =
        mayBeBlocked ? editor_.document().scene().find(tweak.destination().character) : nullptr;
    auto blocked = evaluator ? blockedChannels(editor_.project(), *evaluator, tweak.destination(), editor_.frame())
                             : std::vector<Obstacle>();
    if (!blocked.empty() || !tweak.blocked().empty()) {
        tweak.setBlocked(std::move(blocked));
    }
}

} // namespace clipweave
