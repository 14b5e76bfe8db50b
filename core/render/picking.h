#pragma once

#include "core/render/camera.h"
#include "core/render/shape.h"

namespace clipweave::render {

struct ShapeHit {
    int bone = noBone;   ///< The one that moves the surface most there.
    double distance = 0; ///< Along the ray, in metres.
    Vec3 normal{};       ///< Of the surface, on the side that the ray comes from.
};

/// Where a ray first meets a posed shape.
std::optional<ShapeHit> pickShape(const Shape& shape, const pose::WorldPose& pose, const Ray& ray);

/// False only if the ray misses the box.
bool mayHit(const Bounds& bounds, const Ray& ray);

/// The bone whose joint is nearest to a pixel, if that is within `reach` pixels; else `noBone`.
int pickJoint(const pose::WorldPose& pose, const Lens& lens, const ScreenPoint& pixel, double reach);

/// The bones whose joints show inside the rectangle with these opposite corners.
std::vector<int> jointsInBox(const pose::WorldPose& pose, const Lens& lens, const ScreenPoint& a, const ScreenPoint& b);

} // namespace clipweave::render
