#include "core/render/shape_builder.h"

namespace clipweave::render {
namespace {

/// A smooth curve through the sections.
Section sectionAt(const std::vector<Section>& sections, double at) {
    const int last = static_cast<int>(sections.size()) - 1;
    if (at <= sections.front().at || at >= sections.back().at) {
        return at <= sections.front().at ? sections.front() : sections.back();
    }
    int index = 0;
    while (sections[index + 1].at < at) {
        ++index;
    }
    const Section& before = sections[std::max(index - 1, 0)];
    const Section& a = sections[index];
    const Section& b = sections[index + 1];
    const Section& after = sections[std::min(index + 2, last)];
    const double span = b.at - a.at;
    const double u = (at - a.at) / span;
    const auto curve = [&](double Section::* field) {
        const double slopeA = (b.*field - before.*field) / (b.at - before.at) * span;
        const double slopeB = (after.*field - a.*field) / (after.at - a.at) * span;
        return std::lerp(a.*field, b.*field, smoothStep(u)) + u * (1 - u) * (slopeA * (1 - u) - slopeB * u);
    };
    return {at, curve(&Section::halfWidth), curve(&Section::halfDepth), curve(&Section::shift)};
}

/// A quarter of an ellipse: 0 at an end of the loft, 1 from `round` on.
double closing(double fromEnd, double round) {
    const double rest = 1 - std::min(fromEnd / round, 1.0);
    return std::sqrt(1 - rest * rest);
}

/// Rings crowd towards the ends, where the surface turns fastest. The two coarse ones stand where it is widest.
double ringPlace(const Loft& loft, std::uint32_t ring, std::uint32_t rings) {
    if (rings == 2) {
        return ring == 0 ? std::min(loft.startRound, 0.5) / 2 : 1 - std::min(loft.endRound, 0.5) / 2;
    }
    return (1 - std::cos(pi * (ring + 1) / (rings + 1))) / 2;
}

} // namespace

ShapeBuilder::ShapeBuilder(const Skeleton& skeleton, Detail detail)
    : detail_(detail), jointOfBone_(skeleton.bones.size(), -1) {
    rest_.reserve(skeleton.bones.size());
    for (const Bone& bone : skeleton.bones) {
        rest_.push_back(bone.parent == noBone ? toMatrix(bone.rest) : rest_[bone.parent] * toMatrix(bone.rest));
    }
}

void ShapeBuilder::addLoft(const Loft& loft) {
    const Vec3 axis = normalised(loft.to - loft.from);
    if (axis == Vec3{}) {
        return;
    }
    Vec3 side = cross(axis, loft.front);
    if (length(side) < 0.05) {
        side = cross(axis, std::abs(axis.y) < 0.9 ? Vec3{0, 1, 0} : Vec3{1, 0, 0});
    }
    side = normalised(side);
    const Vec3 front = cross(side, axis);
    const bool isPlain = loft.sections.size() < 3;
    const std::uint32_t sides = std::array{4U, isPlain ? 8U : 10U, isPlain ? 16U : 20U}[static_cast<size_t>(detail_)];
    const std::uint32_t rings =
        loft.rings > 0 ? loft.rings
                       : std::array{2U, isPlain ? 4U : 7U, isPlain ? 9U : 15U}[static_cast<size_t>(detail_)];
    // A polygon inside an oval looks thinner than the oval.
    const double swell = 1 / std::sqrt(std::cos(pi / sides));
    const auto squared = [&](double v) { return std::copysign(std::pow(std::abs(v), 1 - loft.squareness / 2), v); };

    const auto first = static_cast<std::uint32_t>(vertices_.size());
    addVertex(loft, loft.from + front * loft.sections.front().shift);
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        const double at = ringPlace(loft, ring, rings);
        const Section section = sectionAt(loft.sections, at);
        const double open = swell * closing(at, loft.startRound) * closing(1 - at, loft.endRound);
        const Vec3 centre = lerp(loft.from, loft.to, at) + front * section.shift;
        for (std::uint32_t step = 0; step < sides; ++step) {
            const double angle = 2 * pi * (step + 0.5) / sides;
            addVertex(loft, centre + side * (squared(std::sin(angle)) * section.halfWidth * open) +
                                front * (squared(std::cos(angle)) * section.halfDepth * open));
        }
    }
    addVertex(loft, loft.to + front * loft.sections.back().shift);
    addSkin(first, rings, sides);
}

void ShapeBuilder::addBall(int bone, const Vec3& centre, double radius, float shade) {
    Loft ball;
    ball.from = centre - Vec3{0, radius, 0};
    ball.to = centre + Vec3{0, radius, 0};
    ball.sections = {{0, radius, radius, 0}};
    ball.shade = shade;
    ball.bone = bone;
    addLoft(ball);
}

Shape ShapeBuilder::finish() && {
    std::vector<Vec3> normals(vertices_.size());
    for (size_t index = 0; index < indices_.size(); index += 3) {
        const auto corner = [&](size_t which) { return positionOf(vertices_[indices_[index + which]]); };
        const Vec3 normal = cross(corner(1) - corner(0), corner(2) - corner(0));
        for (size_t which = 0; which < 3; ++which) {
            normals[indices_[index + which]] += normalised(normal);
        }
    }
    for (size_t index = 0; index < vertices_.size(); ++index) {
        vertices_[index].normal = toFloats(normalised(normals[index]));
    }
    const bool isRigid = std::ranges::all_of(vertices_, [](const Vertex& vertex) { return vertex.weights[1] == 0; });
    ShapePart part;
    part.vertices = std::move(vertices_);
    part.indices = std::move(indices_);
    part.gloss = 0.55F;
    return {std::move(joints_), {part}, isRigid};
}

void ShapeBuilder::addVertex(const Loft& loft, const Vec3& point) {
    Binding binding = loft.binding ? loft.binding(point) : Binding{loft.bone, loft.bone, 0};
    if (binding.otherShare > 0.5) {
        binding = {binding.other, binding.bone, 1 - binding.otherShare};
    }
    const float share = detail_ == Detail::Fine ? static_cast<float>(binding.otherShare) : 0;
    const float linear = loft.shade * loft.shade;
    Vertex vertex;
    vertex.position = toFloats(point);
    vertex.colour = {linear, linear, linear, 1};
    vertex.joints = {jointOf(binding.bone), jointOf(share > 0 ? binding.other : binding.bone), 0, 0};
    vertex.weights = {1 - share, share, 0, 0};
    vertices_.push_back(vertex);
}

void ShapeBuilder::addSkin(std::uint32_t first, std::uint32_t rings, std::uint32_t sides) {
    const auto at = [&](std::uint32_t ring, std::uint32_t step) { return first + 1 + ring * sides + step % sides; };
    const std::uint32_t last = first + 1 + rings * sides;
    for (std::uint32_t step = 0; step < sides; ++step) {
        indices_.insert(indices_.end(), {first, at(0, step + 1), at(0, step)});
        for (std::uint32_t ring = 0; ring + 1 < rings; ++ring) {
            indices_.insert(indices_.end(), {at(ring, step), at(ring, step + 1), at(ring + 1, step + 1), at(ring, step),
                                             at(ring + 1, step + 1), at(ring + 1, step)});
        }
        indices_.insert(indices_.end(), {last, at(rings - 1, step), at(rings - 1, step + 1)});
    }
}

std::uint16_t ShapeBuilder::jointOf(int bone) {
    if (jointOfBone_[bone] < 0) {
        jointOfBone_[bone] = static_cast<int>(joints_.size());
        joints_.push_back({bone, inverse(rest_[bone])});
    }
    return static_cast<std::uint16_t>(jointOfBone_[bone]);
}

} // namespace clipweave::render
