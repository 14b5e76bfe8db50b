#pragma once

#include "core/model/lookup.h"

#include <optional>
#include <vector>

namespace clipweave::eval {

/// Where in its clip a strip is.
struct ClipTime {
    Frame frame = 0;
    int cycle = 0; ///< How many whole repeats lie behind.
};

/// Of a clip strip. A `frame` outside its span gives the nearer end. Inside a reversed meta, pass `innerFrame`.
ClipTime clipTimeAt(const ClipStrip& strip, Frame frame);

/// Every frame of its span at which a clip strip plays `clipFrame`, rising: one for each repeat.
std::vector<Frame> framesOfClipTime(const ClipStrip& strip, Frame clipFrame);

/// The frames inside a strip's span at which a new cycle begins, rising.
std::vector<Frame> loopSeams(const ClipStrip& strip);

/// A clip strip at one point of its clip.
struct StripPoint {
    const ClipStrip* strip = nullptr;
    const Clip* clip = nullptr;
    Frame clipTime = 0;
};

/// Whether one clip strip just carries on with the other's motion where they meet, as after a split or in a chain of
/// cycles. A private copy of a clip counts as that clip.
bool continuesClip(const StripPoint& a, const StripPoint& b);

/// Influence times ramps, of a clip strip or a meta, 0 to 1. A `frame` outside its span gives the nearer end.
double weightAt(const TimedStrip& strip, Frame frame);

/// How far `later` has taken over at `frame` in the overlap with the strip before it, 0 to 1.
double fadeAt(const TimedStrip& later, FrameRange overlap, Frame frame);

/// Takes the time of a row to scene time, which each reversed meta around it mirrors.
struct RowTime {
    double direction = 1;
    Frame shift = 0;

    Frame toScene(Frame frame) const { return direction * frame + shift; }
    FrameRange toScene(FrameRange frames) const;
    Frame fromScene(Frame frame) const { return direction * (frame - shift); }
    /// For the row of a meta that stands in this one.
    RowTime inside(const Meta& meta) const;
};

RowTime rowTimeAt(const Project& project, const StripPath& path);

/// Scene time as the strip at `path` sees it, which each reversed meta around it mirrors.
Frame innerFrame(const Project& project, const StripPath& path, Frame sceneFrame);
/// The inverse of `innerFrame`.
Frame outerFrame(const Project& project, const StripPath& path, Frame stripFrame);

/// The frames in which an action plays; an open end is infinite. Unset if its clip has no curves.
std::optional<FrameRange> actionSpan(const Action& action, const Clip& clip);

} // namespace clipweave::eval
