#include "core/eval/timing.h"

#include <cmath>
#include <limits>

namespace clipweave::eval {
namespace {

/// A time curve need not be monotonic, so look between every two whole frames.
std::vector<Frame> framesOnTimeCurve(const Curve& time, FrameRange span, Frame clipFrame) {
    std::vector<Frame> frames;
    const auto missAt = [&](Frame frame) { return time.valueAt(frame) - clipFrame; };
    const auto hits = [&](Frame frame) { return std::abs(missAt(frame)) <= frameEpsilon; };
    bool holding = false;
    for (Frame from = span.first;;) {
        const Frame to = std::min(std::floor(from) + 1, span.last);
        if (hits(from) && !holding) {
            frames.push_back(from);
        }
        holding = hits(from);
        if (!holding && !hits(to) && missAt(from) * missAt(to) < 0) {
            FrameRange bracket{from, to};
            while (bracket.length() > frameEpsilon / 8) {
                const Frame middle = (bracket.first + bracket.last) / 2;
                (missAt(middle) * missAt(from) > 0 ? bracket.first : bracket.last) = middle;
            }
            frames.push_back(bracket.first);
        }
        if (from >= span.last) {
            return frames;
        }
        from = to;
    }
}

} // namespace

ClipTime clipTimeAt(const ClipStrip& strip, Frame frame) {
    frame = strip.span().clamp(frame);
    if (strip.timeCurve) {
        return {strip.timeCurve->valueAt(frame), 0};
    }
    const Frame length = strip.clipRange.length();
    if (length <= 0) {
        return {strip.clipRange.first, 0};
    }
    // A time that rounding left just short of a seam belongs after it, unless that seam is the strip's end.
    constexpr double nearly = 1e-9;
    const Frame played = (frame - strip.start) / strip.scale + strip.phase * length;
    const double lastCycle = std::ceil(strip.phase + strip.repeat - nearly) - 1;
    const double cycle = std::min(std::floor(played / length + nearly), lastCycle);
    const Frame offset = std::clamp(played - cycle * length, 0.0, length);
    return {strip.reverse ? strip.clipRange.last - offset : strip.clipRange.first + offset, static_cast<int>(cycle)};
}

std::vector<Frame> framesOfClipTime(const ClipStrip& strip, Frame clipFrame) {
    const FrameRange span = strip.span();
    if (strip.timeCurve) {
        return framesOnTimeCurve(*strip.timeCurve, span, clipFrame);
    }
    std::vector<Frame> frames;
    if (strip.clipRange.contains(clipFrame)) {
        const Frame offset = strip.reverse ? strip.clipRange.last - clipFrame : clipFrame - strip.clipRange.first;
        const Frame length = strip.clipRange.length();
        const double phase = strip.phase - std::floor(strip.phase);
        for (int cycle = 0; cycle < (length > 0 ? phase + strip.repeat : 1); ++cycle) {
            const Frame frame = strip.start + (offset + (cycle - phase) * length) * strip.scale;
            if (span.contains(frame)) {
                frames.push_back(frame);
            }
        }
    }
    return frames;
}

bool continuesClip(const StripPoint& a, const StripPoint& b) {
    const Frame apart = std::abs(a.clipTime - b.clipTime);
    const FrameRange cycle = a.strip->clipRange;
    const bool atSeam = cycle == b.strip->clipRange && std::abs(apart - cycle.length()) < frameEpsilon;
    return a.clip->take() == b.clip->take() && a.strip->mirror == b.strip->mirror && (apart < frameEpsilon || atSeam);
}

double weightAt(const TimedStrip& strip, Frame frame) {
    if (!strip.influenceCurve && strip.blendIn <= 0 && strip.blendOut <= 0) {
        return strip.influence;
    }
    const FrameRange span = strip.span();
    frame = span.clamp(frame);
    const double in = strip.blendIn > 0 ? (frame - span.first) / strip.blendIn : 1;
    const double out = strip.blendOut > 0 ? (span.last - frame) / strip.blendOut : 1;
    const double influence = strip.influenceCurve ? strip.influenceCurve->valueAt(frame) : strip.influence;
    return std::clamp(influence, 0.0, 1.0) * std::min({1.0, in, out});
}

double fadeAt(const TimedStrip& later, FrameRange overlap, Frame frame) {
    const double u = overlap.length() > 0 ? std::clamp((frame - overlap.first) / overlap.length(), 0.0, 1.0) : 0;
    return later.join.fade == FadeShape::Linear ? u : smoothStep(u);
}

FrameRange RowTime::toScene(FrameRange frames) const {
    return direction > 0 ? FrameRange{toScene(frames.first), toScene(frames.last)}
                         : FrameRange{toScene(frames.last), toScene(frames.first)};
}

RowTime RowTime::inside(const Meta& meta) const {
    return {meta.reverse ? -direction : direction, toScene(meta.innerFrame(0))};
}

RowTime rowTimeAt(const Project& project, const StripPath& path) {
    RowTime time;
    const StripRow* row = &trackAt(project, path).strips;
    for (size_t depth = 0; depth + 1 < path.rows.size(); ++depth) {
        const Meta& meta = (*row)[path.rows[depth]]->get<Meta>();
        time = time.inside(meta);
        row = &meta.inner();
    }
    return time;
}

Frame innerFrame(const Project& project, const StripPath& path, Frame sceneFrame) {
    return rowTimeAt(project, path).fromScene(sceneFrame);
}

Frame outerFrame(const Project& project, const StripPath& path, Frame stripFrame) {
    return rowTimeAt(project, path).toScene(stripFrame);
}

std::vector<Frame> loopSeams(const ClipStrip& strip) {
    if (strip.timeCurve) {
        return {};
    }
    std::vector<Frame> seams = framesOfClipTime(strip, strip.reverse ? strip.clipRange.last : strip.clipRange.first);
    const FrameRange span = strip.span();
    std::erase_if(seams,
                  [&](Frame seam) { return seam <= span.first + frameEpsilon || seam >= span.last - frameEpsilon; });
    return seams;
}

std::optional<FrameRange> actionSpan(const Action& action, const Clip& clip) {
    if (clip.curves.empty()) {
        return std::nullopt;
    }
    constexpr Frame forever = std::numeric_limits<Frame>::infinity();
    const FrameRange keys = clip.span();
    return FrameRange{action.extend == Extend::Hold ? -forever : keys.first,
                      action.extend == Extend::Nothing ? keys.last : forever};
}

} // namespace clipweave::eval
