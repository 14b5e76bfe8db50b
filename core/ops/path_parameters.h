#pragma once

#include "core/model/travel_path.h"
#include "core/schema/arguments.h"

namespace clipweave::ops {

/// `path`, or the `points` that a panel gives in its place as a vector of PathPoint; then `face` and `gait`.
schema::Parameters pathParameters();

/// The points that those give. Their times count from the scene's frame 0.
Result<std::vector<PathPoint>> pathArgument(const schema::Arguments& arguments, double fps);

} // namespace clipweave::ops
