#include "core/keys/time_map.h"

#include "core/eval/timing.h"

#include <algorithm>
#include <cmath>

namespace clipweave::keys {
namespace {

Frame mapThroughPoints(const std::vector<Frame>& from, const std::vector<Frame>& to, Frame frame) {
    const auto after = static_cast<size_t>(std::upper_bound(from.begin() + 1, from.end() - 1, frame) - from.begin());
    const size_t before = after - 1;
    return to[before] + (frame - from[before]) * (to[after] - to[before]) / (from[after] - from[before]);
}

} // namespace

TimeMap TimeMap::ofClip(const Project& project, const StripPath& path) {
    const ClipStrip& strip = stripAt(project, path).get<ClipStrip>();
    TimeMap map;
    if (strip.timeCurve) {
        map.follow(strip);
    } else {
        map.isReversed_ = strip.reverse;
        const Frame opening = strip.reverse ? strip.clipRange.last : strip.clipRange.first;
        const Frame start = strip.reverse ? -strip.start : strip.start;
        map.curve_ = {opening, opening + 1};
        map.scene_ = {start, start + strip.scale};
    }
    map.leaveMetas(project, path);
    return map;
}

TimeMap TimeMap::ofStrip(const Project& project, const StripPath& path) {
    TimeMap map;
    map.leaveMetas(project, path);
    return map;
}

void TimeMap::follow(const ClipStrip& warped) {
    const FrameRange span = warped.span();
    const Curve& time = *warped.timeCurve;
    isReversed_ = time.valueAt(span.last) < time.valueAt(span.first) - frameEpsilon;
    const double direction = isReversed_ ? -1 : 1;
    curve_ = {time.valueAt(span.first)};
    scene_ = {span.first * direction};
    constexpr double mostPoints = 20'000;
    const Frame step = std::max(0.25, std::ceil(span.length() * 4 / mostPoints) / 4);
    const auto steps = static_cast<int>(std::ceil(span.length() / step));
    for (int index = 1; index <= steps; ++index) {
        const Frame frame = std::min(span.first + index * step, span.last);
        const Frame played = time.valueAt(frame);
        if ((played - curve_.back()) * direction > 1e-4) {
            curve_.push_back(played);
            scene_.push_back(frame * direction);
        }
    }
    if (isReversed_) {
        std::ranges::reverse(curve_);
        std::ranges::reverse(scene_);
    }
    for (std::vector<Frame>* points : {&curve_, &scene_}) {
        points->insert(points->begin(), points->front() - 1);
        points->push_back(points->back() + 1);
    }
}

void TimeMap::leaveMetas(const Project& project, const StripPath& path) {
    const Frame origin = eval::outerFrame(project, path, 0);
    if (eval::outerFrame(project, path, 1) < origin) {
        isReversed_ = !isReversed_;
    }
    for (Frame& frame : scene_) {
        frame += isReversed_ ? -origin : origin;
    }
}

Frame TimeMap::toScene(Frame curveFrame) const {
    const Frame frame = mapThroughPoints(curve_, scene_, curveFrame);
    return isReversed_ ? -frame : frame;
}

Frame TimeMap::toCurve(Frame sceneFrame) const {
    return mapThroughPoints(scene_, curve_, isReversed_ ? -sceneFrame : sceneFrame);
}

FrameRange TimeMap::toCurve(FrameRange scene) const {
    const Frame a = toCurve(scene.first);
    const Frame b = toCurve(scene.last);
    return {std::min(a, b), std::max(a, b)};
}

} // namespace clipweave::keys
