#pragma once

#include "core/io/fbx/layers.h"
#include "core/io/fbx/poser.h"
#include "core/io/fbx/scalars.h"

namespace clipweave::io::fbx {

/// Bakes a file's takes frame by frame, into clips for its skeleton. Faults throw a Refusal.
class FbxTakeBaker {
public:
    /// The skeleton's first bones are the scene's nodes, made right-handed for `axes`. `fps` is the clips' rate.
    FbxTakeBaker(const FbxScene& scene, const Skeleton& skeleton, const FbxScalars& scalars, FbxPoser& poser,
                 const FileAxes& axes, double fps);

    /// Of an AnimationStack. It has no curves if the take has no keys.
    Clip bake(const FbxRecord& stack);
    /// The pose in which the file was saved. It has no curves if that is the rest pose.
    Clip savedPose();

private:
    FrameRange spanOf(const FbxRecord& stack, const FbxLayers& layers) const;
    std::vector<Transform> poseOf(std::span<const FbxAnimated> properties);
    void addBoneCurves(Clip& clip, const std::vector<double>& times, const std::vector<std::vector<Transform>>& poses,
                       const std::vector<bool>& isKeyed) const;
    void addScalarCurve(Clip& clip, const FbxAnimated& property, std::vector<float> values, double step) const;

    const FbxScene& scene_;
    const Skeleton& skeleton_;
    const FbxScalars& scalars_;
    FbxPoser& poser_;
    FileAxes axes_;
    double fps_;
    double budget_; ///< How many more transforms the file may bake to.
};

} // namespace clipweave::io::fbx
