#pragma once

#include "core/model/lookup.h"

#include <optional>
#include <vector>

namespace clipweave {

/// Where in its clip a strip is.
struct ClipTime {
    Frame frame = 0;
    int cycle = 0; ///< How many whole repeats lie behind.
};

/// Of a clip strip. A `frame` outside its span gives the nearer end. Inside a reversed meta, pass `innerFrame`.
ClipTime clipTimeAt(const Strip& strip, Frame frame);

/// Every frame of its span at which a clip strip plays `clipFrame`, rising: one for each repeat.
std::vector<Frame> framesOfClipTime(const Strip& strip, Frame clipFrame);

/// Whether one clip strip just carries on with the other's motion, as after a split or in a chain of cycles. The two
/// frames are their clip times where they meet.
bool continuesClip(const Strip& a, Frame inA, const Strip& b, Frame inB);

/// Influence times ramps, of a clip strip or a meta, 0 to 1. A `frame` outside its span gives the nearer end.
double weightAt(const Strip& strip, Frame frame);

/// How far `later` has taken over at `frame` in the overlap with the strip before it, 0 to 1.
double fadeAt(const Strip& later, FrameRange overlap, Frame frame);

/// Scene time as the strip at `path` sees it, which each reversed meta around it mirrors.
Frame innerFrame(const Project& project, const StripPath& path, Frame sceneFrame);
/// The inverse of `innerFrame`.
Frame outerFrame(const Project& project, const StripPath& path, Frame stripFrame);

/// The frames in which an action plays; an open end is infinite. Unset if its clip has no curves.
std::optional<FrameRange> actionSpan(const Action& action, const Clip& clip);

} // namespace clipweave
