#pragma once

#include "core/base/progress.h"
#include "core/model/lookup.h"

#include <span>

namespace clipweave::python {

/// Relative to the rest pose, in the parent bone, or in the world.
enum class Space : std::uint8_t { Pose, Local, World };

/// Each is by frame, and then by bone or morph.
struct PoseArrays {
    std::span<float> positions;
    std::span<float> rotations; ///< w x y z
    std::span<float> scales;
    std::span<float> morphs;
};

Status samplePoses(const Project& project, const Shared<Character>& character, std::span<const Frame> frames,
                   Space space, const PoseArrays& arrays, const Progress& progress);

} // namespace clipweave::python
