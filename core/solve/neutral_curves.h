#pragma once

#include "core/solve/keying.h"

#include <map>

namespace clipweave::solve {

/// A key with a falloff needs a curve to ease from. Where the clips of these strips have none for a target, this adds
/// one that changes nothing, and binds `evaluator` to the result. It returns the targets for which no curve can do
/// that.
std::vector<KeyTarget> addMissingCurves(Project& project, eval::Evaluator& evaluator, const KeyRequest& request,
                                        const std::map<StripId, ClipId>& clips);

} // namespace clipweave::solve
