#include "core/solve/pose_error.h"

#include "core/base/parallel.h"
#include "core/pose/kernels.h"
#include "core/solve/cast.h"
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

double squaredErrorOf(const Skeleton& skeleton, int bone, const pose::WorldPose& a, const pose::WorldPose& b) {
    const double squared = squaredError(a.matrices[bone], b.matrices[bone]);
    const std::optional<Vec3>& tip = skeleton.bones[bone].tip;
    const Vec3 miss = tip ? a.matrices[bone] * *tip - b.matrices[bone] * *tip : Vec3();
    return std::max(squared, dot(miss, miss));
}

} // namespace

PoseError poseError(const Skeleton& skeleton, const pose::WorldPose& a, const pose::WorldPose& b) {
    double worst = 0;
    int strayed = 0;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const double squared = squaredErrorOf(skeleton, bone, a, b);
        strayed = squared > worst ? bone : strayed;
        worst = std::max(worst, squared);
    }
    return {std::sqrt(worst), {strayed}};
}

PoseComparison::PoseComparison(std::span<const eval::Evaluator> before, std::span<const eval::Evaluator> after,
                               const eval::StackView& viewBefore, const eval::StackView& viewAfter)
    : before_(before.front()), after_(after.front()), viewBefore_(viewBefore), viewAfter_(viewAfter),
      bonesRead_(bonesRead(before)) {
    for (size_t other = 1; other < before.size(); ++other) {
        others_.emplace_back(before.subspan(other, 1), after.subspan(other, 1));
    }
}

PoseError PoseComparison::errorAt(Frame frame) {
    before_.evaluate(frame, was_, viewBefore_);
    after_.evaluate(frame, now_, viewAfter_);
    before_.kinematics().toWorld(was_, worldWas_);
    after_.kinematics().toWorld(now_, worldNow_);
    PoseError worst = poseError(before_.skeleton(), worldWas_, worldNow_);
    for (const pose::Slot slot : before_.layout().scalars()) {
        const double metres = errorOfScalar(slot);
        worst = metres > worst.metres ? PoseError{metres, slot} : worst;
    }
    metresOfOthers_ = 0;
    for (PoseComparison& other : others_) {
        metresOfOthers_ = std::max(metresOfOthers_, other.errorAt(frame).metres);
    }
    return metresOfOthers_ > worst.metres ? PoseError{metresOfOthers_, {bonesRead_.back()}} : worst;
}

double PoseComparison::errorOfScalar(pose::Slot slot) const {
    return std::abs(now_.at(slot, 0) - was_.at(slot, 0)) * ruleOf(slot.property).metresPerUnit;
}

std::vector<pose::Slot> PoseComparison::straysBeyond(double metres) const {
    std::vector<pose::Slot> strays;
    std::ranges::copy_if(before_.layout().scalars(), std::back_inserter(strays),
                         [&](pose::Slot slot) { return errorOfScalar(slot) > metres; });
    if (metresOfOthers_ > metres) {
        std::ranges::transform(bonesRead_, std::back_inserter(strays), [](int bone) { return pose::Slot{bone}; });
    }
    const Skeleton& skeleton = before_.skeleton();
    struct Squares {
        double own = 0;
        double above = 0; ///< The most of any ancestor.
        double below = 0;
    };
    std::vector<Squares> squares(skeleton.bones.size());
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const int parent = skeleton.bones[bone].parent;
        squares[bone].own = squaredErrorOf(skeleton, bone, worldWas_, worldNow_);
        squares[bone].above = parent != noBone ? std::max(squares[parent].own, squares[parent].above) : 0;
    }
    for (int bone = skeleton.boneCount(); bone-- > 0;) {
        const auto [own, above, below] = squares[bone];
        if (own >= below && own > above && std::sqrt(own) > metres) {
            strays.push_back({bone});
        }
        if (const int parent = skeleton.bones[bone].parent; parent != noBone) {
            squares[parent].below = std::max({squares[parent].below, own, below});
        }
    }
    return strays;
}

std::vector<PoseError> errorsAt(const eval::Evaluator& before, const eval::Evaluator& after,
                                std::span<const Frame> times, const eval::StackView& viewBefore,
                                const eval::StackView& viewAfter) {
    return errorsAt({&before, 1}, {&after, 1}, times, viewBefore, viewAfter);
}

std::vector<PoseError> errorsAt(std::span<const eval::Evaluator> before, std::span<const eval::Evaluator> after,
                                std::span<const Frame> times, const eval::StackView& viewBefore,
                                const eval::StackView& viewAfter) {
    std::vector<PoseError> errors(times.size());
    parallelFor(errors.size(), 64, [&](size_t begin, size_t end) {
        PoseComparison comparison(before, after, viewBefore, viewAfter);
        for (size_t index = begin; index < end; ++index) {
            errors[index] = comparison.errorAt(times[index]);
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
