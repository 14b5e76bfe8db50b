#include "core/render/floor_axes.h"

namespace clipweave::render {
namespace {

/// Flat strokes on the floor, in metres as the default camera sees them.
class FloorDrawing {
public:
    FloorDrawing& triangle(const Vec3& a, const Vec3& b, const Vec3& c) {
        for (const Vec3& corner : {a, b, c}) {
            part_.indices.edit().push_back(static_cast<std::uint32_t>(part_.vertices.edit().size()));
            part_.vertices.edit().push_back({toFloats(corner)});
        }
        return *this;
    }

    FloorDrawing& stroke(const Vec3& from, const Vec3& to, double width) {
        const Vec3 aside = normalised(cross(to - from, {0, 1, 0})) * (width / 2);
        return triangle(from - aside, from + aside, to + aside).triangle(from - aside, to + aside, to - aside);
    }

    ShapeHandle shape() {
        part_.doubleSided = true;
        return std::make_shared<const Shape>(Shape{{MeshJoint{}}, {part_}, true});
    }

private:
    ShapePart part_;
};

ShapeHandle axisLine(const Vec3& along) {
    // In pieces, since the software renderer drops a triangle that reaches behind the eye.
    constexpr int pieces = 24;
    FloorDrawing line;
    for (int piece = -pieces; piece < pieces; ++piece) {
        line.stroke(along * (piece * 0.5), along * ((piece + 1) * 0.5), 0.008);
    }
    return line.shape();
}

/// With its letter beyond the tip.
ShapeHandle axisArrow(const Vec3& along, double reach, double head, bool isZ) {
    constexpr double width = 0.016;
    constexpr double half = 0.05;
    FloorDrawing arrow;
    const Vec3 neck = along * (reach - head);
    const Vec3 aside = cross(along, {0, 1, 0}) * (head * 0.4);
    arrow.stroke({}, neck, width).triangle(neck - aside, neck + aside, along * reach);
    const Vec3 middle = along * (reach + 0.13);
    const auto corner = [&](double x, double z) { return middle + Vec3{x, 0, z} * half; };
    arrow.stroke(corner(1, -1), corner(-1, 1), width);
    if (isZ) {
        arrow.stroke(corner(-1, -1), corner(1, -1), width).stroke(corner(-1, 1), corner(1, 1), width);
    } else {
        arrow.stroke(corner(-1, -1), corner(1, 1), width);
    }
    return arrow.shape();
}

} // namespace

FloorAxes::FloorAxes()
    : lines_{axisLine({1, 0, 0}), axisLine({0, 0, 1})},
      arrows_{axisArrow({1, 0, 0}, 0.5, 0.09, false), axisArrow({0, 0, 1}, 0.75, 0.22, true)} {}

void FloorAxes::addTo(Scene& scene, const Camera& camera, Rgb colourOfX, Rgb colourOfZ) {
    size_.matrices = {toMatrix({{}, {}, Vec3{1, 1, 1} * (camera.distance / Camera().distance)})};
    for (size_t axis = 0; axis < 2; ++axis) {
        const Rgb colour = axis == 0 ? colourOfX : colourOfZ;
        scene.figures.push_back({lines_[axis], nullptr, &size_, colour, 0.4F, DrawLayer::Floor, {}});
        scene.figures.push_back({arrows_[axis], nullptr, &size_, colour, 0.8F, DrawLayer::Floor, {}});
    }
}

} // namespace clipweave::render
