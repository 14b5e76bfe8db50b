#pragma once

#include "core/render/camera.h"
#include "core/render/shape.h"

namespace clipweave::render {

/// In the world.
struct PosedVertex {
    std::array<float, 3> position{};
    std::array<float, 3> normal{};
};

struct PosedPart {
    std::vector<PosedVertex> vertices;
    Shared<std::vector<std::uint32_t>> indices; ///< Counter-clockwise, also where the pose mirrors the part.
};

/// Morphs and skins the parts of a shape. Both renderers, shadows and picking go by it.
class ShapePoser {
public:
    ShapePoser() = default;
    /// A null pose, or one that lacks a bone, leaves that joint as it was modelled. The pose must outlive it.
    ShapePoser(const Shape& shape, const pose::WorldPose* pose) { reset(shape, pose); }
    void reset(const Shape& shape, const pose::WorldPose* pose);

    /// One for each joint.
    const std::vector<Matrix>& matrices() const { return matrices_; }
    bool shows(const ShapePart& part) const;
    /// Whether the weighted sum of four matrices, which is all that the GPU does, leaves out a morph or a mirror.
    bool morphsOrMirrors(const ShapePart& part) const;
    PosedPart posed(const ShapePart& part) const;

private:
    float weightOf(const MorphTarget& target) const;
    bool mirrors(const ShapePart& part) const;

    const pose::WorldPose* pose_ = nullptr;
    std::vector<Matrix> matrices_;
    bool mirrorsAny_ = false;
};

/// Puts the triangles in the order for blending. Returns the depth of the middle of the part, by which parts are
/// sorted.
double sortFarthestFirst(PosedPart& part, const Lens& lens);

} // namespace clipweave::render
