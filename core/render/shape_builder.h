#pragma once

#include "core/render/shape.h"

#include <functional>

namespace clipweave::render {

/// How finely a generated shape is cut. A figure that is small in the picture takes fewer triangles.
enum class Detail : std::uint8_t { Coarse, Medium, Fine };

/// A cut through a loft, in metres.
struct Section {
    double at = 0; ///< 0 to 1 along the loft.
    double halfWidth = 0;
    double halfDepth = 0;
    double shift = 0; ///< Of the centre, towards the loft's front.
};

/// Which bones a point follows.
struct Binding {
    int bone = 0;
    int other = 0;
    double otherShare = 0;
};

/// A rounded solid along a line, in the world of the rest pose.
struct Loft {
    Vec3 from;
    Vec3 to;
    Vec3 front{0, 0, 1};           ///< Roughly; depth is measured along it.
    std::vector<Section> sections; ///< By rising `at`.
    double startRound = 0.5;       ///< The share of the length over which that end closes.
    double endRound = 0.5;
    double squareness = 0; ///< 0 for oval sections, 1 for well-rounded boxes.
    float shade = 1;       ///< Scales the figure's colour.
    int bone = 0;
    std::function<Binding(const Vec3&)> binding; ///< If set, it stands in for `bone`.
    std::uint32_t rings = 0; ///< If set, it has that many at any detail, as one that bends far needs.
};

/// Gathers solids into one shape that is skinned to a skeleton.
class ShapeBuilder {
public:
    ShapeBuilder(const Skeleton& skeleton, Detail detail);

    Detail detail() const { return detail_; }
    /// Where a bone starts in the rest pose.
    Vec3 position(int bone) const { return rest_[bone].column(3); }
    const Matrix& rest(int bone) const { return rest_[bone]; }

    void addLoft(const Loft& loft);
    void addBall(int bone, const Vec3& centre, double radius, float shade);
    Shape finish() &&;

private:
    void addVertex(const Loft& loft, const Vec3& point);
    void addSkin(std::uint32_t first, std::uint32_t rings, std::uint32_t sides);
    std::uint16_t jointOf(int bone);

    Detail detail_;
    std::vector<Matrix> rest_;
    std::vector<int> jointOfBone_;
    std::vector<MeshJoint> joints_;
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

} // namespace clipweave::render
