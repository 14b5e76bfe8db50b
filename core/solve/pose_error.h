#pragma once

#include "core/eval/evaluator.h"

#include <span>
#include <vector>

namespace clipweave::solve {

/// How far one pose is from another: the furthest that any joint, bone tip, or point 3 cm from a joint along
/// one of its axes moves in the world. A scalar counts by its rule's `metresPerUnit`.
struct PoseError {
    double metres = 0;
    pose::Slot slot; ///< Of a bone, its location stands for all that moves it.
};

/// Of the bones alone.
PoseError poseError(const Skeleton& skeleton, const pose::WorldPose& a, const pose::WorldPose& b);

/// Compares two versions of a Cast at one time after another. Each thread needs its own, and they must outlive it.
class PoseComparison {
public:
    /// The views are of the first character.
    PoseComparison(std::span<const eval::Evaluator> before, std::span<const eval::Evaluator> after,
                   const eval::StackView& viewBefore = {}, const eval::StackView& viewAfter = {});

    /// The error of another object is laid on a bone that it reads.
    PoseError errorAt(Frame frame);
    /// At that frame: the scalars that are further off than `metres`, and of the bones that are, the worst on each way
    /// from a root to a tip. If another object is, the bones that are read as well.
    std::vector<pose::Slot> straysBeyond(double metres) const;

private:
    double errorOfScalar(pose::Slot slot) const;

    const eval::Evaluator& before_;
    const eval::Evaluator& after_;
    eval::StackView viewBefore_;
    eval::StackView viewAfter_;
    pose::Pose was_;
    pose::Pose now_;
    pose::WorldPose worldWas_;
    pose::WorldPose worldNow_;
    std::vector<PoseComparison> others_;
    std::vector<int> bonesRead_;
    double metresOfOthers_ = 0;
};

/// Compares two versions of a Cast at each of `times`, on all cores.
std::vector<PoseError> errorsAt(std::span<const eval::Evaluator> before, std::span<const eval::Evaluator> after,
                                std::span<const Frame> times, const eval::StackView& viewBefore = {},
                                const eval::StackView& viewAfter = {});
/// The same of one character.
std::vector<PoseError> errorsAt(const eval::Evaluator& before, const eval::Evaluator& after,
                                std::span<const Frame> times, const eval::StackView& viewBefore = {},
                                const eval::StackView& viewAfter = {});

/// How far the numbers of one stack's poses are from those of another, before their modifiers.
struct PoseChanges {
    pose::Pose largest;        ///< Of each number, at any time.
    std::vector<float> byTime; ///< Of any number, at each time.
};

PoseChanges changesBetween(const eval::Evaluator& before, const eval::Evaluator& after, const eval::StackView& view,
                           std::span<const Frame> times);

/// Into how many parts the gap between two sample times is cut to find its worst error. Quarters see at least 97% of
/// the peak of any error that is a cubic there.
constexpr int errorProbes = 4;

struct ErrorReport {
    Frame firstFrame = 0;
    std::vector<float> metresByFrame; ///< From `firstFrame` on: the worst within half a frame of each whole one.
    PoseError worst;
    Frame worstFrame = 0;

    ErrorReport() = default;
    explicit ErrorReport(FrameRange frames);
    void add(Frame frame, const PoseError& error);
};

/// Compares two versions of a character through `frames`, between the whole frames too.
ErrorReport measureError(const eval::Evaluator& before, const eval::Evaluator& after, FrameRange frames);

} // namespace clipweave::solve
