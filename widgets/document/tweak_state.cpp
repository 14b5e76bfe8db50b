#include "widgets/document/tweak_state.h"

#include "core/model/lookup.h"
#include "widgets/document/document.h"
#include "widgets/document/playback.h"
#include "widgets/document/selection.h"

#include <algorithm>
#include <utility>

namespace clipweave::widgets {

TweakState::TweakState(const Document& document, Selection& selection, const Playback& playback, QObject* parent)
    : QObject(parent), document_(document), selection_(selection) {
    for (const auto announcement :
         {&TweakState::destinationChanged, &TweakState::pendingPoseChanged, &TweakState::falloffChanged,
          &TweakState::autokeyChanged, &TweakState::blockedChanged, &TweakState::obstacleChanged}) {
        connect(this, announcement, this, &TweakState::changed);
    }
    connect(&playback, &Playback::frameChanged, this, &TweakState::clearPendingPose);
    connect(&selection, &Selection::characterChanged, this, [this] {
        if (pendingPose_ && pendingPose_->character != selection_.character()) {
            clearPendingPose();
        }
        if (destination_.character != selection_.character()) {
            leave();
        }
    });
    connect(&document, &Document::changed, this, [this](const Project&, Change change) {
        if (change == Change::History || change == Change::Reset) {
            clearPendingPose();
        }
        if (change == Change::Reset) {
            leave();
        } else if (change != Change::Preview) {
            dropWhatIsGone();
        }
    });
}

void TweakState::enter(StripId strip, bool upperTracks) {
    const Project& project = document_.committed();
    const auto path = findStrip(project, strip);
    if (!path || stripAt(project, *path).type != StripType::Clip) {
        return;
    }
    const CharacterId character = characterAt(project, *path).id;
    selection_.setCharacter(character);
    setDestination(
        {character, strip, upperTracks, strip == destination_.strip ? destination_.scope : edit::KeyScope::Strip});
}

void TweakState::setScope(edit::KeyScope scope) {
    solve::KeyDestination destination = destination_;
    destination.scope = scope;
    setDestination(destination);
}

void TweakState::leave() {
    setDestination({selection_.character(), {}, true});
}

void TweakState::setPendingPose(CharacterId character, pose::Pose pose) {
    pendingPose_ = CharacterPose{character, std::move(pose)};
    emit pendingPoseChanged();
}

void TweakState::clearPendingPose() {
    if (std::exchange(pendingPose_, std::nullopt)) {
        emit pendingPoseChanged();
    }
    setObstacle({});
}

void TweakState::setFalloff(Frame frames) {
    if (std::exchange(falloff_, frames) != frames) {
        emit falloffChanged();
    }
}

void TweakState::setAutokey(bool on) {
    if (std::exchange(autokey_, on) != on) {
        emit autokeyChanged();
    }
}

void TweakState::setBlocked(std::vector<solve::Obstacle> obstacles) {
    const auto same = [](const solve::Obstacle& a, const solve::Obstacle& b) {
        return a.channel == b.channel && a.strip == b.strip && a.stripName == b.stripName && a.hindrance == b.hindrance;
    };
    if (!std::ranges::equal(obstacles, blocked_, same)) {
        blocked_ = std::move(obstacles);
        emit blockedChanged();
    }
}

void TweakState::setObstacle(StripId strip) {
    if (std::exchange(obstacle_, strip) != strip) {
        emit obstacleChanged();
    }
}

void TweakState::setDestination(const solve::KeyDestination& destination) {
    if (std::exchange(destination_, destination) != destination) {
        emit destinationChanged();
    }
}

void TweakState::dropWhatIsGone() {
    const Project& project = document_.committed();
    if (isTweaking()) {
        const auto path = findStrip(project, destination_.strip);
        if (!path || characterAt(project, *path).id != destination_.character) {
            leave();
        }
    }
    if (obstacle_ && !findStrip(project, obstacle_)) {
        setObstacle({});
    }
    if (pendingPose_) {
        const auto& character = findById(project.characters, pendingPose_->character);
        if (!character || skeletonOf(project, *character)->boneCount() != pendingPose_->pose.boneCount()) {
            clearPendingPose();
        }
    }
}

} // namespace clipweave::widgets
