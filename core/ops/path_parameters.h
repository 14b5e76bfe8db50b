#pragma once

#include "core/model/travel_path.h"
#include "core/schema/arguments.h"

namespace clipweave::ops {

/// `path`, or the `points` that a panel gives in its place as a vector of PathPoint; then `face` and `gait`.
schema::Parameters pathParameters();

/// The points that those give, for a path that begins on frame `start`.
Result<std::vector<PathPoint>> pathArgument(const schema::Arguments& arguments, Frame start, double fps);

/// Seconds from the start of a path. Fails if `frame` lies before it.
Result<double> timeOfArrival(Frame frame, Frame start, double fps);

} // namespace clipweave::ops
