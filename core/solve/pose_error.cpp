#include "core/solve/pose_error.h"

#include "core/base/parallel.h"
#include "core/solve/sample_times.h"

namespace clipweave {

double boneError(const Skeleton& skeleton, const WorldPose& a, const WorldPose& b, int bone) {
    constexpr double shell = 0.03;
    const Matrix& from = a.matrices[bone];
    const Matrix& to = b.matrices[bone];
    const Vec3 shift = to.column(3) - from.column(3);
    double worst = dot(shift, shift);
    for (size_t axis = 0; axis < 3; ++axis) {
        const double size = length(from.column(axis));
        const Vec3 swing = (to.column(axis) - from.column(axis)) * (size > 1e-12 ? shell / size : 0);
        // The worse of the two points on this axis.
        worst = std::max(worst, dot(shift, shift) + dot(swing, swing) + 2 * std::abs(dot(shift, swing)));
    }
    const std::optional<Vec3>& tip = skeleton.bones[bone].tip;
    return std::max(std::sqrt(worst), tip ? distance(from * *tip, to * *tip) : 0);
}

PoseError poseError(const Skeleton& skeleton, const WorldPose& a, const WorldPose& b) {
    PoseError worst;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        if (const double metres = boneError(skeleton, a, b, bone); metres > worst.metres) {
            worst = {metres, {bone}};
        }
    }
    return worst;
}

std::vector<PoseError> errorsAt(const Evaluator& before, const Evaluator& after, std::span<const Frame> times,
                                const StackView& viewBefore, const StackView& viewAfter) {
    std::vector<PoseError> errors(times.size());
    parallelFor(errors.size(), 64, [&](size_t begin, size_t end) {
        Pose was;
        Pose now;
        WorldPose a;
        WorldPose b;
        for (size_t index = begin; index < end; ++index) {
            before.evaluate(times[index], was, viewBefore);
            after.evaluate(times[index], now, viewAfter);
            before.kinematics().toWorld(was, a);
            after.kinematics().toWorld(now, b);
            errors[index] = poseError(before.skeleton(), a, b);
            for (const Slot slot : before.layout().scalars()) {
                const double metres = std::abs(now.at(slot, 0) - was.at(slot, 0)) * ruleOf(slot.property).metresPerUnit;
                errors[index] = metres > errors[index].metres ? PoseError{metres, slot} : errors[index];
            }
        }
    });
    return errors;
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

ErrorReport measureError(const Evaluator& before, const Evaluator& after, FrameRange frames) {
    const std::vector<Frame> times =
        subdivided(unitedTimes(sampleTimes(before.stack(), frames), sampleTimes(after.stack(), frames)), errorProbes);
    const std::vector<PoseError> errors = errorsAt(before, after, times);
    ErrorReport report(frames);
    for (size_t index = 0; index < times.size(); ++index) {
        report.add(times[index], errors[index]);
    }
    return report;
}

} // namespace clipweave
