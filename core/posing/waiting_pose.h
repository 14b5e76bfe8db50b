#pragma once

#include "core/eval/evaluator.h"

namespace clipweave::posing {

/// The reference pose, for a character that has no motion yet and whose rest pose is no figure to look at or to pose.
/// Unset for any other.
std::optional<pose::Pose> waitingPose(const eval::Evaluator& player);

} // namespace clipweave::posing
