#pragma once

#include "core/eval/evaluator.h"

#include <vector>

namespace clipweave {

/// How far one pose is from another: the furthest that any joint, bone tip, or point 3 cm from a joint along
/// one of its axes moves in the world.
struct PoseError {
    double metres = 0;
    int bone = 0;
};

double boneError(const Skeleton& skeleton, const WorldPose& a, const WorldPose& b, int bone);
PoseError poseError(const Skeleton& skeleton, const WorldPose& a, const WorldPose& b);

struct ErrorReport {
    Frame firstFrame = 0;
    std::vector<float> metresByFrame; ///< One for each whole frame from `firstFrame` on.
    PoseError worst;
    Frame worstFrame = 0;
};

/// Compares two versions of a character at `frames.first` and every frame after it.
ErrorReport measureError(const Evaluator& before, const Evaluator& after, FrameRange frames);

} // namespace clipweave
