#pragma once

#include "core/cleanup/capture.h"
#include "core/model/skeleton.h"

#include <memory>

namespace clipweave::eval {

struct BoundSkeleton;
class StripSource;

/// A clip as Clean Up leaves it. The user's keys of limited reach are no faults, so it is made without them.
struct CleanedClip {
    /// Worked out once for as long as anyone holds it, and not again after such a key.
    static std::shared_ptr<const CleanedClip> of(const Clip& clip, const Shared<CleanUp>& settings,
                                                 const Shared<Skeleton>& skeleton, double fps);

    /// What a strip plays of `clip`, which this was made of: the cleaned curves, with those keys on top.
    Clip withKeysOf(const Clip& clip) const;

    cleanup::Cleaned result;
    // These keep alive what the cache knows it by.
    Clip captured;
    Shared<CleanUp> settings;
    std::shared_ptr<const BoundSkeleton> rig;
};

/// The strip's settings, or nothing if they change nothing.
Shared<CleanUp> activeCleanUp(const ClipStrip& strip);

/// What a channel's own curves must give at a frame for the source's cleaned ones to give `value`.
ChannelValue beforeCleanUp(const StripSource& source, const Channel& channel, Frame clipTime,
                           const ChannelValue& value);

/// Takes out the slow rise and fall of the ground under the feet.
void levelFloor(Clip& clip, const CleanUp& settings, const std::shared_ptr<const BoundSkeleton>& rig, double fps);
/// Takes the slip out of each foot while it bears weight.
void plantFeet(Clip& clip, const CleanUp& settings, const std::shared_ptr<const BoundSkeleton>& rig, double fps);

} // namespace clipweave::eval
