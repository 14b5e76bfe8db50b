#pragma once

#include "core/model/project.h"

#include <optional>

namespace clipweave::motion {

/// Seconds that a clip needs beyond a cycle for its seam to be a join.
constexpr double briefestSeam = 0.3;

/// The curves of a cycle whose seam is a natural join of the clip with itself. It ends as it begins, turned by `turn`
/// radians. Unset if the clip is no figure's, or has too little motion beyond `frames` to join.
std::optional<std::vector<ClipCurve>> joinedCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip,
                                                  FrameRange frames, double turn, double fps);

} // namespace clipweave::motion
