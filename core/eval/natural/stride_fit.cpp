#include "core/eval/natural/stride_fit.h"

#include "core/eval/natural/signals.h"

namespace clipweave::eval {
namespace {

/// For each step of time in which a foot is on the floor, how far the lowest ball slides.
std::vector<Vec3> slidesOnFloor(const SupportRig& rig, std::span<const Landmarks> marks) {
    std::vector<std::optional<Vec3>> slides(marks.size() - 1);
    std::vector<double> lowest(slides.size(), 0.015 * rig.size);
    for (size_t foot = 0; foot < rig.feet; ++foot) {
        const auto ballAt = [&](size_t index) { return marks[index].supports[foot].ball; };
        std::vector<double> heights;
        for (size_t index = 0; index < marks.size(); ++index) {
            heights.push_back(ballAt(index).y);
        }
        std::ranges::sort(heights);
        for (size_t index = 0; index < slides.size(); ++index) {
            const double height = std::max(ballAt(index).y, ballAt(index + 1).y) - heights[heights.size() / 20];
            if (height < lowest[index]) {
                lowest[index] = height;
                slides[index] = onFloor(ballAt(index + 1) - ballAt(index));
            }
        }
    }
    std::vector<Vec3> found;
    for (const std::optional<Vec3>& slide : slides) {
        if (slide) {
            found.push_back(*slide);
        }
    }
    return found;
}

bool isLikeSlide(const Vec3& slide, const Vec3& usual) {
    return distance(slide, usual) < 0.6 * length(usual);
}

/// Whether each foot has its share of the usual slide, as even a limp gives it. In a throw one foot may slide back and
/// the other never.
bool feetTakeTurns(const SupportRig& rig, std::span<const Landmarks> marks, const Vec3& usual) {
    std::vector<int> counts(rig.feet);
    for (size_t foot = 0; foot < rig.feet; ++foot) {
        for (size_t index = 0; index + 1 < marks.size(); ++index) {
            const Vec3 step = marks[index + 1].supports[foot].ball - marks[index].supports[foot].ball;
            counts[foot] += isLikeSlide(onFloor(step), usual) ? 1 : 0;
        }
    }
    return 4 * std::ranges::min(counts) > std::ranges::max(counts);
}

Vec3 measureTravel(const StripSource& source, double fps) {
    constexpr double longestCycle = 10; // Seconds.
    const FrameRange span = source.table().span();
    const double seconds = span.length() / fps;
    const std::shared_ptr<const SupportRig> rig = SupportRig::of(source.rig().skeleton);
    if (!rig || seconds < 0.2 || seconds > longestCycle) {
        return {};
    }
    const size_t steps = stepsIn(seconds, 60);
    const Frame step = span.length() / static_cast<double>(steps);
    std::vector<Landmarks> marks;
    for (size_t index = 0; index <= steps; ++index) {
        pose::Pose pose = source.rig().layout.rest();
        source.play(span.first + step * static_cast<double>(index), {}, BlendMode::Replace, 1, source.wholeCoverage(),
                    pose);
        marks.push_back(rig->landmarks(pose));
    }
    const Vec3 usual = treadmillUnder(*rig, marks, step / fps) / fps;
    // A foot rolls in or out as it bears, which is no reason for a gait that goes straight ahead or aside to veer.
    const double heading = std::atan2(usual.x, usual.z);
    const double squared = std::round(heading / (pi / 4)) * (pi / 4);
    return Placement{{}, std::abs(squared - heading) < toRadians(10) ? squared - heading : 0} * -usual;
}

} // namespace

Vec3 treadmillUnder(const SupportRig& rig, std::span<const Landmarks> marks, double step) {
    const std::vector<Vec3> slides = slidesOnFloor(rig, marks);
    if (slides.empty() || distance(marks.front().body, marks.back().body) > 0.1 * rig.size) {
        return {};
    }
    Vec3 usual;
    for (const int axis : {0, 2}) {
        std::vector<double> along;
        std::ranges::transform(slides, std::back_inserter(along), [&](const Vec3& slide) { return slide[axis]; });
        std::ranges::sort(along);
        usual[axis] = (along[along.size() / 2] + along[(along.size() - 1) / 2]) / 2;
    }
    const auto agreeing = std::ranges::count_if(slides, [&](const Vec3& slide) { return isLikeSlide(slide, usual); });
    if (2 * agreeing <= std::ssize(slides) || length(usual) / step < 0.15 * rig.size ||
        !feetTakeTurns(rig, marks, usual)) {
        return {};
    }
    return usual / step;
}

Vec3 fittedTravel(const StripSource& keyed, double fps) {
    const StripSource& source = keyed.untweaked();
    const auto along = [&](int axis) {
        return source.travel[axis / 2].at(0, {}, [&] { return std::vector{measureTravel(source, fps)[axis]}; });
    };
    return {along(0), 0, along(2)};
}

} // namespace clipweave::eval
