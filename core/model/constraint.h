#pragma once

#include "core/math/transform.h"
#include "core/model/basics.h"

namespace clipweave {

/// In the order in which they act.
enum class ConstraintKind : std::uint8_t {
    Attach, ///< The object goes with the target as one rigid body, and stays where it is let go.
    Follow, ///< The same, but it takes only the target's travel over the floor.
    Look,   ///< The head turns to the target. An object without one turns as a whole.
    Pin,    ///< A hand or foot is held on the target.
};

/// A place in the world, or on a bone.
struct Target {
    CharacterId object; ///< Unset for the world.
    std::string bone;   ///< Empty for the object's first.
    Vec3 point;         ///< In metres, along the bone's axes.
    Quat rotation;      ///< In the same axes.

    bool operator==(const Target&) const = default;
};

/// A pin, a look or an attachment: a bar on the timeline, which the evaluator turns into a modifier.
struct Constraint {
    ConstraintId id = ConstraintId::fresh();
    std::string name; ///< Unique in its character.
    ConstraintKind kind = ConstraintKind::Pin;
    FrameRange frames; ///< Where it holds fully. The eases lie outside.
    Frame easeIn = 0;
    Frame easeOut = 0;
    double influence = 1;
    bool mute = false;
    std::string bone; ///< The hand or foot of a pin.
    Target target;
    bool holdsRotation = false; ///< Of a pin: the bone also takes the target's rotation.
    bool snaps = false;         ///< Of an attachment: the object's origin moves onto the target over the ease.
    UnknownFields unknown;

    bool carries() const { return kind == ConstraintKind::Attach || kind == ConstraintKind::Follow; }
    FrameRange withEases() const { return {frames.first - easeIn, frames.last + easeOut}; }
    /// From 0 outside the eases to `influence` inside `frames`.
    double weightAt(Frame frame) const;
    bool operator==(const Constraint&) const = default;
};

/// Frames that are seen through one camera.
struct Shot {
    ShotId id = ShotId::fresh();
    std::string name; ///< Unique in the project.
    CharacterId camera;
    FrameRange frames; ///< It lasts until the frame after the last.
    UnknownFields unknown;

    bool operator==(const Shot&) const = default;
};

} // namespace clipweave
