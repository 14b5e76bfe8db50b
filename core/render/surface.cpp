#include "core/render/surface.h"

namespace clipweave::render {
namespace {

SurfacePoint projectVertex(const ShapePart& part, size_t index, const PosedVertex& posed, const Lens& lens) {
    SurfacePoint point;
    const Vec3 position = toVec3(posed.position);
    if (const auto pixel = lens.project(position)) {
        point.pixel = {static_cast<float>(pixel->x), static_cast<float>(pixel->y),
                       static_cast<float>(1 / lens.toView(position).z)};
    }
    point.world = posed;
    const Vertex& vertex = (*part.vertices)[index];
    const std::array<float, 2>& second = part.secondUvs ? (*part.secondUvs)[index] : vertex.uv;
    point.uvs = {vertex.uv[0], vertex.uv[1], second[0], second[1]};
    point.colour = {std::sqrt(vertex.colour[0]), std::sqrt(vertex.colour[1]), std::sqrt(vertex.colour[2])};
    point.alpha = vertex.colour[3];
    return point;
}

Vec3 normalOfFace(const std::array<const SurfacePoint*, 3>& corners) {
    const Vec3 first = toVec3(corners[0]->world.position);
    const Vec3 normal = cross(toVec3(corners[1]->world.position) - first, toVec3(corners[2]->world.position) - first);
    return normal / std::max(length(normal), 1e-30);
}

void tintPoint(SurfacePoint& point, const Vertex& vertex, const std::vector<BoneTint>& tints) {
    for (size_t slot = 0; slot < 4; ++slot) {
        if (vertex.joints[slot] < tints.size()) {
            const BoneTint& tint = tints[vertex.joints[slot]];
            point.tint = point.tint + toColour(tint.colour) * (tint.strength * vertex.weights[slot]);
            point.tintStrength += tint.strength * vertex.weights[slot];
        }
    }
}

} // namespace

std::vector<Surface> projectFigure(const Figure& figure, const Lens& lens) {
    const ShapePoser poser(*figure.shape, figure.pose);
    std::vector<BoneTint> tints;
    if (!figure.tints.empty() || figure.dye.strength > 0) {
        jointTints(figure, tints);
    }
    std::vector<Surface> surfaces;
    for (const ShapePart& part : figure.shape->parts) {
        if (!poser.shows(part)) {
            continue;
        }
        PosedPart posed = poser.posed(part);
        Surface& surface = surfaces.emplace_back(Surface{&figure, &part, {}, {}});
        surface.depth = surface.blends() ? sortFarthestFirst(posed, lens) : 0;
        surface.indices = posed.indices;
        surface.points.reserve(posed.vertices.size());
        for (size_t index = 0; index < posed.vertices.size(); ++index) {
            SurfacePoint& point = surface.points.emplace_back(projectVertex(part, index, posed.vertices[index], lens));
            tintPoint(point, (*part.vertices)[index], tints);
            if (figure.layer == DrawLayer::Ghost) {
                point.pixel.nearness /= 1 + figure.setback;
            }
        }
    }
    return surfaces;
}

SurfaceShader::SurfaceShader(const Scene& scene, const Lens& lens)
    : toEye_(-lens.ahead), halfway_(normalised(toEye_ + lightDirection)), floor_(toColour(scene.colours.floor)) {}

Paint SurfaceShader::shade(const Surface& surface, const std::array<const SurfacePoint*, 3>& corners,
                           std::array<float, 3> shares, bool isSeeThrough) const {
    const Figure& figure = *surface.figure;
    const ShapePart& part = *surface.part;
    if (figure.layer == DrawLayer::Floor) {
        return {toColour(figure.colour), figure.opacity};
    }
    for (size_t corner = 0; corner < 3; ++corner) {
        shares[corner] *= corners[corner]->pixel.nearness;
    }
    const float scale = 1 / (shares[0] + shares[1] + shares[2]);
    const auto blend = [&](const auto& read) {
        return (read(*corners[0]) * shares[0] + read(*corners[1]) * shares[1] + read(*corners[2]) * shares[2]) * scale;
    };

    Vec3 normal = part.hasNormals ? normalised(blend([](const SurfacePoint& p) { return toVec3(p.world.normal); }))
                                  : normalOfFace(corners);
    if (signedArea(corners[0]->pixel, corners[1]->pixel, corners[2]->pixel) > 0) {
        normal = -normal;
    }
    const auto facing = static_cast<float>(std::max(0.0, dot(normal, toEye_)));
    const auto key = static_cast<float>(std::max(0.0, (dot(normal, lightDirection) + 0.15) / 1.15));
    const float light = std::sqrt(0.13F + 0.07F * static_cast<float>(normal.y) + 0.6F * key + 0.3F * facing * facing);
    const float rim = (1 - facing) * (1 - facing) * (1 - facing);
    if (figure.layer == DrawLayer::Ghost) {
        return {toColour(figure.colour) * (0.45F + 0.6F * light), std::min(1.0F, figure.opacity * (0.8F + 1.6F * rim))};
    }

    Paint paint{blend([](const SurfacePoint& p) { return p.colour; }) * part.colour * toColour(figure.colour),
                blend([](const SurfacePoint& p) { return p.alpha; }) * part.alpha};
    Colour glow = part.emission;
    if (part.texture || part.emissionTexture || part.opacityTexture) {
        UvPair uvs;
        for (size_t index = 0; index < uvs.size(); ++index) {
            uvs[index] = blend([index](const SurfacePoint& p) { return p.uvs[index]; });
        }
        const Paint texel = part.texture ? part.texture.sample(uvs) : Paint{{1, 1, 1}};
        paint = {paint.colour * texel.colour, paint.opacity * texel.opacity};
        glow = part.emissionTexture ? glow * part.emissionTexture.sample(uvs).colour : glow;
        paint.opacity *= part.opacityTexture ? part.opacityTexture.sample(uvs).opacity : 1;
    }
    if ((part.alphaCutoff > 0 && paint.opacity < part.alphaCutoff) != isSeeThrough) {
        return {{}, 0};
    }
    const Colour albedo = paint.colour * (1 - blend([](const SurfacePoint& p) { return p.tintStrength; })) +
                          blend([](const SurfacePoint& p) { return p.tint; });
    auto highlight = static_cast<float>(std::max(0.0, dot(normal, halfway_)));
    for (int squaring = 0; squaring < 5; ++squaring) {
        highlight *= highlight;
    }
    const Colour lit = part.isUnlit ? albedo
                                    : albedo * light + glow + Colour{1, 1, 1} * (0.22F * part.gloss * highlight) +
                                          Colour{0.1F, 0.12F, 0.15F} * rim;
    const bool isSunken =
        figure.layer == DrawLayer::Solid && blend([](const SurfacePoint& p) { return p.world.position[1]; }) < 0;
    return {isSunken ? mix(lit, floor_, sunkenVeil) : lit, isSeeThrough ? paint.opacity : 1};
}

} // namespace clipweave::render
