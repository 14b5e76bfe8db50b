#pragma once

#include "core/pose/pose.h"

#include <map>

namespace clipweave::solve {

/// Where a key goes in a clip.
struct KeyPlace {
    Frame frame = 0;
    FrameRange reach; ///< The edit eases in and out over this range; without length it is a plain key.
    std::optional<FrameRange> played{}; ///< The part of the clip that the strip plays.
};

/// Keys every component of a channel, so that its curves give `value` at that place.
/// A quaternion is written in the hemisphere that the curves are in there. A property that steps has no ease.
void writeKey(Clip& clip, const Channel& channel, const KeyPlace& place, ChannelValue value);

/// Adds `change` to the curves that a channel has, fully at that place and easing away over its reach. It sets no key.
void easeChannel(Clip& clip, const Channel& channel, const KeyPlace& place, const ChannelValue& change);

/// Gives each component of the channel that has no curve one through these values, marked as baked.
void addNeutralCurves(Clip& clip, const Channel& channel, std::map<Frame, ChannelValue> values);

/// What a clip's curves give for a channel; and the same with a quaternion normalised.
ChannelValue readCurves(const Clip& clip, const Channel& channel, Frame frame);
ChannelValue readChannel(const Clip& clip, const Channel& channel, Frame frame);

} // namespace clipweave::solve
