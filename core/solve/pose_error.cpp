#include "core/solve/pose_error.h"

#include "core/base/parallel.h"
#include "core/pose/kernels.h"
#include "core/solve/sample_times.h"

#include <mutex>

namespace clipweave::solve {

namespace {

/// The square of how far the joint strays, or a point 3 cm from it along one of its axes.
float squaredError(const Matrix& from, const Matrix& to) {
    constexpr float shell = 0.03F;
    using Floats = std::array<float, 3>;
    const auto dotOf = [](const Floats& a, const Floats& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; };
    const auto changeAt = [&](size_t first) {
        return Floats{to.m[first] - from.m[first], to.m[first + 1] - from.m[first + 1],
                      to.m[first + 2] - from.m[first + 2]};
    };
    const Floats shift = changeAt(12);
    float worst = 0;
    for (size_t first = 0; first < 12; first += 4) {
        const Floats axis{from.m[first], from.m[first + 1], from.m[first + 2]};
        const Floats swing = changeAt(first);
        const float size = std::sqrt(dotOf(axis, axis));
        const float lever = size > 1e-12F ? shell / size : 0;
        // The worse of the two points on this axis.
        worst = std::max(worst, lever * (lever * dotOf(swing, swing) + 2 * std::abs(dotOf(shift, swing))));
    }
    return dotOf(shift, shift) + worst;
}

} // namespace

PoseError poseError(const Skeleton& skeleton, const pose::WorldPose& a, const pose::WorldPose& b) {
    double worst = 0;
    int strayed = 0;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        double squared = squaredError(a.matrices[bone], b.matrices[bone]);
        if (const std::optional<Vec3>& tip = skeleton.bones[bone].tip) {
            const Vec3 miss = a.matrices[bone] * *tip - b.matrices[bone] * *tip;
            squared = std::max(squared, dot(miss, miss));
        }
        strayed = squared > worst ? bone : strayed;
        worst = std::max(worst, squared);
    }
    return {std::sqrt(worst), {strayed}};
}

std::vector<PoseError> errorsAt(const eval::Evaluator& before, const eval::Evaluator& after,
                                std::span<const Frame> times, const eval::StackView& viewBefore,
                                const eval::StackView& viewAfter) {
    std::vector<PoseError> errors(times.size());
    parallelFor(errors.size(), 64, [&](size_t begin, size_t end) {
        pose::Pose was;
        pose::Pose now;
        pose::WorldPose a;
        pose::WorldPose b;
        for (size_t index = begin; index < end; ++index) {
            before.evaluate(times[index], was, viewBefore);
            after.evaluate(times[index], now, viewAfter);
            before.kinematics().toWorld(was, a);
            after.kinematics().toWorld(now, b);
            errors[index] = poseError(before.skeleton(), a, b);
            for (const pose::Slot slot : before.layout().scalars()) {
                const double metres = std::abs(now.at(slot, 0) - was.at(slot, 0)) * ruleOf(slot.property).metresPerUnit;
                errors[index] = metres > errors[index].metres ? PoseError{metres, slot} : errors[index];
            }
        }
    });
    return errors;
}

PoseChanges changesBetween(const eval::Evaluator& before, const eval::Evaluator& after, const eval::StackView& view,
                           std::span<const Frame> times) {
    pose::Pose none = before.layout().rest();
    std::ranges::fill(none.rows(), pose::Pose::Row{});
    PoseChanges changes{none, std::vector<float>(times.size())};
    std::mutex mutex;
    parallelFor(times.size(), 64, [&](size_t begin, size_t end) {
        pose::Pose largest = none;
        pose::Pose was;
        pose::Pose now;
        for (size_t index = begin; index < end; ++index) {
            before.evaluateStack(times[index], was, view);
            after.evaluateStack(times[index], now, view);
            changes.byTime[index] = pose::keepLargestChanges(was, now, largest);
        }
        const std::scoped_lock lock(mutex);
        pose::keepLargestChanges(largest, none, changes.largest);
    });
    return changes;
}

ErrorReport::ErrorReport(FrameRange frames)
    : firstFrame(frames.first), metresByFrame(static_cast<size_t>(std::lround(frames.length())) + 1),
      worstFrame(frames.first) {}

void ErrorReport::add(Frame frame, const PoseError& error) {
    float& nearest = metresByFrame.at(static_cast<size_t>(std::lround(frame - firstFrame)));
    nearest = std::max(nearest, static_cast<float>(error.metres));
    if (error.metres > worst.metres) {
        worst = error;
        worstFrame = frame;
    }
}

ErrorReport measureError(const eval::Evaluator& before, const eval::Evaluator& after, FrameRange frames) {
    const std::vector<Frame> times =
        subdivided(unitedTimes(sampleTimes(before.stack(), frames), sampleTimes(after.stack(), frames)), errorProbes);
    const std::vector<PoseError> errors = errorsAt(before, after, times);
    ErrorReport report(frames);
    for (size_t index = 0; index < times.size(); ++index) {
        report.add(times[index], errors[index]);
    }
    return report;
}

} // namespace clipweave::solve
