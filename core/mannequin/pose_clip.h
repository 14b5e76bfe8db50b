#pragma once

#include "core/pose/pose.h"

#include <span>

namespace clipweave::mannequin {

/// A clip that passes through the poses, one every `step` frames from `start`. It has every bone's rotation, the
/// root's location, and any other location or scale that leaves rest.
Clip clipFromPoses(const Skeleton& skeleton, std::span<const pose::Pose> poses, Frame start, Frame step);

} // namespace clipweave::mannequin
