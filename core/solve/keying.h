#pragma once

#include "core/base/errors.h"
#include "core/edit/clips.h"
#include "core/eval/evaluator.h"

#include <optional>
#include <vector>

namespace clipweave::solve {

/// Where keys go.
struct KeyDestination {
    CharacterId character;
    StripId strip;           ///< A clip strip; unset for the character's action, which is made if there is none.
    bool upperTracks = true; ///< Whether the tracks above the strip count towards the result.
    edit::KeyScope scope = edit::KeyScope::Strip;

    bool operator==(const KeyDestination&) const = default;
};

/// What the whole stack should give for one channel.
struct KeyTarget {
    pose::Slot slot;
    ChannelValue value{};
};

struct KeyRequest {
    KeyDestination destination;
    Frame frame = 0; ///< In the scene.
    std::vector<KeyTarget> targets;
    Frame falloff = 0; ///< Scene frames to each side over which the edit eases in and out.
};

enum class Hindrance : std::uint8_t {
    Replaced,         ///< A full Replace hides the channel.
    MultipliedByZero, ///< By a Multiply above, or by the stack under a Multiply.
    NoInfluence,      ///< The strip's own weight, mask or fade is zero here.
    NotPlaying,       ///< The strip is muted, or does not reach this frame.
    OutOfReach,       ///< No value gets there, such as a rotation that would need more than 180 degrees.
    Matched,          ///< Root matching moves the strip to undo the key.
    Merged,           ///< A merge has taken the channel over from the strip.
    NoCurve,          ///< The strip has no curve to ease from, and none would leave its other frames as they are.
    Held,             ///< A modifier, such as foot lock, undoes the key.
};

/// Why one channel cannot take a value.
struct Obstacle {
    Channel channel;
    StripId strip;         ///< The one in the way; unset if that is the action.
    std::string stripName; ///< Or the name of the action's clip.
    Hindrance hindrance = Hindrance::OutOfReach;
    Message modifier; ///< The name of the one that holds it. One that follows the whole stack has no strip.
};

/// Names the channel, the strip in the way and the cause.
Message describe(const Obstacle& obstacle);

/// The stack as it is shown while keying at `destination`.
eval::StackView viewFor(const Project& project, const KeyDestination& destination);

/// Keys the destination so that the stack gives every target, and confirms that by evaluating forward.
/// A falloff carries on round a loop's seam, and into the other parts of a strip that was split.
/// All or nothing: the error is Unreachable if any channel is, and then `obstacles`, if given, lists them.
Result<Project> keyThroughStack(const Project& project, const KeyRequest& request,
                                std::vector<Obstacle>* obstacles = nullptr);

/// The channels on which a key at `destination` has no effect at `frame`, wholly or in some component.
std::vector<Obstacle> blockedChannels(const Project& project, const eval::Evaluator& evaluator,
                                      const KeyDestination& destination, Frame frame);

/// Whether two values of a property are the same to within what keying promises.
bool isSameValue(Property property, const ChannelValue& a, const ChannelValue& b);

} // namespace clipweave::solve
