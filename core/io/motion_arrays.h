#pragma once

#include "core/io/formats.h"

namespace clipweave::io {

/// Motion as a program has it. All is in metres with Y up, and each bone is in its parent.
struct MotionArrays {
    std::string name;
    double fps = 30;
    std::vector<Bone> bones;
    std::span<const double> rotations; ///< By frame and then bone: w x y z, of any length above 0.
    std::span<const double> positions; ///< Likewise: x y z.
};

/// As if it were read from a file.
Result<ImportedMotion> motionFromArrays(const MotionArrays& arrays, const Progress& progress = {});

} // namespace clipweave::io
