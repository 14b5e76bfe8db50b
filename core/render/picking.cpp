#include "core/render/picking.h"

#include "core/render/shape_poser.h"

namespace clipweave::render {
namespace {

struct TriangleHit {
    double distance = 0;
    size_t nearestCorner = 0;
};

std::optional<TriangleHit> meetTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 across = cross(ray.direction, c - a);
    const double volume = dot(b - a, across);
    if (std::abs(volume) < 1e-18) {
        return std::nullopt;
    }
    const Vec3 lift = cross(ray.origin - a, b - a);
    const double ofB = dot(ray.origin - a, across) / volume;
    const double ofC = dot(ray.direction, lift) / volume;
    const std::array shares{1 - ofB - ofC, ofB, ofC};
    const double along = dot(c - a, lift) / volume;
    if (along > 0 && std::ranges::min(shares) >= 0) {
        return TriangleHit{along, static_cast<size_t>(std::ranges::max_element(shares) - shares.begin())};
    }
    return std::nullopt;
}

} // namespace

std::optional<ShapeHit> pickShape(const Shape& shape, const pose::WorldPose& pose, const Ray& ray) {
    const ShapePoser poser(shape, &pose);
    std::optional<ShapeHit> nearest;
    for (const ShapePart& part : shape.parts) {
        if (!poser.shows(part)) {
            continue;
        }
        const PosedPart posed = poser.posed(part);
        const auto& indices = *posed.indices;
        const auto point = [&](size_t corner) { return toVec3(posed.vertices[indices[corner]].position); };
        for (size_t index = 0; index + 2 < indices.size(); index += 3) {
            const auto hit = meetTriangle(ray, point(index), point(index + 1), point(index + 2));
            if (hit && (!nearest || hit->distance < nearest->distance)) {
                const size_t joint = mainJointOf((*part.vertices)[indices[index + hit->nearestCorner]]);
                const Vec3 normal = normalised(cross(point(index + 1) - point(index), point(index + 2) - point(index)));
                nearest = ShapeHit{joint < shape.joints.size() ? shape.joints[joint].bone : noBone, hit->distance,
                                   dot(normal, ray.direction) > 0 ? -normal : normal};
            }
        }
    }
    return nearest;
}

bool mayHit(const Bounds& bounds, const Ray& ray) {
    return !bounds.isEmpty() && length(cross(bounds.centre() - ray.origin, ray.direction)) <= bounds.radius();
}

int pickJoint(const pose::WorldPose& pose, const Lens& lens, const ScreenPoint& pixel, double reach) {
    int nearest = noBone;
    for (int bone = 0; bone < pose.boneCount(); ++bone) {
        if (const auto joint = lens.project(pose.position(bone)); joint && distance(*joint, pixel) < reach) {
            reach = distance(*joint, pixel);
            nearest = bone;
        }
    }
    return nearest;
}

std::vector<int> jointsInBox(const pose::WorldPose& pose, const Lens& lens, const ScreenPoint& a,
                             const ScreenPoint& b) {
    std::vector<int> bones;
    for (int bone = 0; bone < pose.boneCount(); ++bone) {
        const auto joint = lens.project(pose.position(bone));
        if (joint && (joint->x - a.x) * (joint->x - b.x) <= 0 && (joint->y - a.y) * (joint->y - b.y) <= 0) {
            bones.push_back(bone);
        }
    }
    return bones;
}

} // namespace clipweave::render
