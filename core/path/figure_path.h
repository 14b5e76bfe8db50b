#pragma once

#include "core/path/body_reader.h"

namespace clipweave::path {

/// Where a figure is and which way it faces at each of its samples, which come `rate` times a second. The path glides
/// under the hips without their sway, and stands still while the feet do. Its turns are unwrapped. Its height is how
/// far the ground, or a jump, has raised the figure since the first sample.
std::vector<Placement> figurePath(const BodyReader& reader, std::span<const BodySample> motion, double rate);

/// The same for a motion whose last sample is its first, moved by `cycle`. So is the path's, and an even gait gives
/// an even speed.
std::vector<Placement> cyclePath(const BodyReader& reader, std::span<const BodySample> motion, double rate,
                                 const Placement& cycle);

/// Metres over the floor.
double pathLength(std::span<const Placement> path);

/// How far over the floor the path has come at each sample. A figure that goes somewhere has come as far at the end as
/// its hips have, so that a cycle closes in place.
std::vector<Vec3> travelOf(const BodyReader& reader, std::span<const BodySample> motion, double rate);

/// What takes a motion's first sample to its last, without the drift of an idle or the wobble of a straight walk.
Placement cycleTravel(const BodyReader& reader, std::span<const BodySample> motion);

} // namespace clipweave::path
