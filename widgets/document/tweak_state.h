#pragma once

#include "core/solve/keying.h"

#include <QObject>

#include <optional>
#include <vector>

namespace clipweave::widgets {

class Document;
class Playback;
class Selection;

/// A whole pose of one character, shown in place of what its stack gives.
struct CharacterPose {
    CharacterId character;
    pose::Pose pose;
};

/// Where the next key goes, and the pose that waits to be keyed. None of it is in the project.
class TweakState : public QObject {
    Q_OBJECT

public:
    TweakState(const Document& document, Selection& selection, const Playback& playback, QObject* parent = nullptr);

    /// The tweaked strip, or else the selected character's action.
    const solve::KeyDestination& destination() const { return destination_; }
    bool isTweaking() const { return static_cast<bool>(destination_.strip); }
    /// `strip` is a committed clip strip; its character is selected. Call it again to switch strip or mode.
    /// Tweaking ends by itself when the strip is gone or another character is selected.
    void enter(StripId strip, bool upperTracks = true);
    void leave();

    /// It goes back to KeyScope::Strip for each strip that is tweaked, so that no forgotten choice changes others.
    void setScope(edit::KeyScope scope);

    /// Posed but not keyed. It is dropped when the playhead moves, on undo and redo, and when another character is
    /// selected. It outlives a commit and a change of destination, so whoever keys it clears it.
    const std::optional<CharacterPose>& pendingPose() const { return pendingPose_; }
    void setPendingPose(CharacterId character, pose::Pose pose);
    void clearPendingPose();
    /// Call at the end of a gesture that changed the pending pose: a drag, a typed value, a paste. Autokey listens.
    void finishPosing() { emit posingFinished(); }

    /// Scene frames to each side of a key.
    Frame falloff() const { return falloff_; }
    void setFalloff(Frame frames);

    bool autokey() const { return autokey_; }
    void setAutokey(bool on);

    /// The channels that no key at the destination can reach at this frame. The keyer keeps it current.
    const std::vector<solve::Obstacle>& blocked() const { return blocked_; }
    void setBlocked(std::vector<solve::Obstacle> obstacles);

    /// The strip in the way of the last key or merge, which the timeline highlights. Cleared with the pending pose.
    StripId obstacle() const { return obstacle_; }
    void setObstacle(StripId strip);

signals:
    void destinationChanged();
    void pendingPoseChanged();
    void posingFinished();
    void falloffChanged();
    void autokeyChanged();
    void blockedChanged();
    void obstacleChanged();
    /// After any of the above but `posingFinished`.
    void changed();

private:
    void setDestination(const solve::KeyDestination& destination);
    void dropWhatIsGone();

    const Document& document_;
    Selection& selection_;
    solve::KeyDestination destination_;
    std::optional<CharacterPose> pendingPose_;
    Frame falloff_ = 0;
    bool autokey_ = false;
    std::vector<solve::Obstacle> blocked_;
    StripId obstacle_;
};

} // namespace clipweave::widgets
