#include "core/motion/time_warp.h"

#include "core/edit/strip_timing.h"
#include "core/eval/timing.h"
#include "core/motion/strip_access.h"

namespace clipweave::motion {

namespace {

constexpr double warpEaseSeconds = 0.14;

/// What took `before` frames from `start` on is to take `after`. The pace changes evenly over `ease` at both ends.
struct Stretch {
    Frame start = 0;
    Frame before = 0;
    Frame after = 0;
    Frame ease = 0;

    double speed() const { return (before - ease) / (after - ease); }

    /// The frame that was shown, before the change, in place of `frame`.
    Frame oldFrame(Frame frame) const {
        const Frame into = frame - start;
        if (into <= 0 || into >= after) {
            return into <= 0 ? frame : frame - after + before;
        }
        const auto fromEdge = [&](Frame inside) {
            const Frame easing = std::min(inside, ease);
            return speed() * inside + (ease > 0 ? (1 - speed()) * (easing - easing * easing / (2 * ease)) : 0);
        };
        return start + (into < after / 2 ? fromEdge(into) : before - fromEdge(after - into));
    }

    Frame newFrame(Frame old, FrameRange bracket) const {
        for (int halving = 0; halving < 50; ++halving) {
            const Frame middle = (bracket.first + bracket.last) / 2;
            (oldFrame(middle) < old ? bracket.first : bracket.last) = middle;
        }
        return bracket.last;
    }
};

/// Few keys, so that the user can shape them further. They are exact where the strip had no warp.
Curve stretchedTime(const ClipStrip& strip, const Stretch& stretch) {
    const FrameRange span{strip.start, strip.span().last + stretch.after - stretch.before};
    const Frame end = stretch.start + stretch.after;
    std::vector<Frame> knots{span.first,         stretch.start, stretch.start + stretch.ease,
                             end - stretch.ease, end,           span.last};
    for (size_t index = 0; strip.timeCurve && index < strip.timeCurve->keyCount(); ++index) {
        knots.push_back(stretch.newFrame(strip.timeCurve->keyAt(index).frame, span));
    }
    std::ranges::sort(knots);
    knots.erase(std::ranges::unique(knots, [](Frame a, Frame b) { return b - a < 0.01; }).begin(), knots.end());

    const auto timeAt = [&](Frame frame) { return eval::clipTimeAt(strip, stretch.oldFrame(frame)).frame; };
    const auto handle = [&](Frame knot, Frame neighbour) {
        const Frame probe = (neighbour - knot) * 1e-5;
        const Frame reach = (neighbour - knot) / 3;
        return CurvePoint{knot + reach,
                          timeAt(knot) + (probe != 0 ? (timeAt(knot + probe) - timeAt(knot)) / probe * reach : 0)};
    };
    Curve curve;
    for (size_t index = 0; index < knots.size(); ++index) {
        curve.keys.push_back({knots[index], timeAt(knots[index]), Interpolation::Bezier, KeyOrigin::User,
                              HandleType::Aligned, handle(knots[index], knots[index > 0 ? index - 1 : 0]),
                              handle(knots[index], knots[std::min(index + 1, knots.size() - 1)])});
    }
    return curve;
}

Result<StripWithClip> findWarpableStrip(const Project& project, StripId strip, FrameRange frames) {
    Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    const ClipStrip& item = *found->strip;
    if (item.repeat > 1 + frameEpsilon && !item.timeCurve) {
        return badInput(
            "\"%1\" repeats, and a time warp plays a clip once. Split off the cycle to warp, or merge it first.",
            item.name);
    }
    if (!item.span().contains(frames.first) || !item.span().contains(frames.last)) {
        return badInput("Frame %1 is not within \"%2\", which runs from %3 to %4.",
                        item.span().contains(frames.first) ? frames.last : frames.first, item.name, item.span().first,
                        item.span().last);
    }
    return found;
}

Result<Project> applyStretch(const Project& project, const ClipStrip& strip, const Stretch& stretch) {
    const Frame end = strip.span().last + stretch.after - stretch.before;
    const Result<Project> resized = edit::scaleStrip(project, strip.id, edit::Edge::End, end, edit::Ripple::On);
    CLIPWEAVE_TRY(resized);
    return edit::changeStripsOf<ClipStrip>(
        *resized, {strip.id}, [&](ClipStrip& edited) { edited.timeCurve = stretchedTime(strip, stretch); });
}

} // namespace

Result<Project> changePace(const Project& project, StripId strip, FrameRange frames, double speed) {
    const Result<StripWithClip> found = findWarpableStrip(project, strip, frames);
    CLIPWEAVE_TRY(found);
    if (std::isnan(speed) || speed < 0.01 || speed > 100) {
        return badInput("The speed is %1. It must be from 0.01 to 100, where 1 changes nothing.", speed);
    }
    if (frames.length() < 1) {
        return badInput("A change of pace needs a range of at least one frame.");
    }
    const Frame before = frames.length();
    const Frame ease = std::min(warpEaseSeconds * project.fps, before / (2 * (1 + speed)));
    const Frame exact = ease + (before - ease) / speed;
    // Whole frames are added, so that what follows stays on the frames where it was keyed.
    const Frame rounded = before + std::round(exact - before);
    return applyStretch(project, *found->strip, {frames.first, before, rounded >= 2 * ease ? rounded : exact, ease});
}

Result<Project> holdPose(const Project& project, StripId strip, Frame frame, Frame length) {
    const Result<StripWithClip> found = findWarpableStrip(project, strip, {frame, frame});
    CLIPWEAVE_TRY(found);
    if (!std::isfinite(length) || length < 1) {
        return badInput("A hold lasts at least one frame, not %1.", length);
    }
    const FrameRange span = found->strip->span();
    const Frame room = std::max(0.0, std::min(frame - span.first, span.last - frame));
    const Frame ease = 2 * std::floor(std::min(warpEaseSeconds * project.fps / 2, room));
    return applyStretch(project, *found->strip, {frame - ease / 2, ease, length + 2 * ease, ease});
}

Result<Project> removeTimeWarp(const Project& project, StripId strip) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    if (!found->strip->timeCurve) {
        return badInput("\"%1\" has no time warp.", found->strip->name);
    }
    const Result<Project> even =
        edit::changeStripsOf<ClipStrip>(project, {strip}, [](ClipStrip& edited) { edited.timeCurve = {}; });
    CLIPWEAVE_TRY(even);
    return edit::setStripScale(*even, strip, 1, edit::Ripple::On);
}

} // namespace clipweave::motion
