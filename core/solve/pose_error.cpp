#include "core/solve/pose_error.h"

#include "core/base/parallel.h"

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
            worst = {metres, bone};
        }
    }
    return worst;
}

ErrorReport measureError(const Evaluator& before, const Evaluator& after, FrameRange frames) {
    std::vector<PoseError> errors(static_cast<size_t>(frames.length() + frameEpsilon) + 1);
    parallelFor(errors.size(), 64, [&](size_t begin, size_t end) {
        WorldPose a;
        WorldPose b;
        for (size_t index = begin; index < end; ++index) {
            before.evaluateWorld(frames.first + static_cast<Frame>(index), a);
            after.evaluateWorld(frames.first + static_cast<Frame>(index), b);
            errors[index] = poseError(before.skeleton(), a, b);
        }
    });
    const auto worst = std::ranges::max_element(errors, {}, &PoseError::metres);
    ErrorReport report{frames.first, {}, *worst, frames.first + static_cast<Frame>(worst - errors.begin())};
    for (const PoseError& error : errors) {
        report.metresByFrame.push_back(static_cast<float>(error.metres));
    }
    return report;
}

} // namespace clipweave
