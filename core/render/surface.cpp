#include "core/render/surface.h"

namespace clipweave {
namespace {

/// Bilinear, and repeating.
Paint sampleTexture(const Image& texture, float u, float v) {
    if (!std::isfinite(u + v)) {
        return {};
    }
    const float x = (u - std::floor(u) + 1) * static_cast<float>(texture.width) - 0.5F;
    const float y = (v - std::floor(v) + 1) * static_cast<float>(texture.height) - 0.5F;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float across = x - static_cast<float>(column);
    const float down = y - static_cast<float>(row);
    Paint sum{{}, 0};
    for (int corner = 0; corner < 4; ++corner) {
        const std::uint32_t texel =
            texture.at((column + corner % 2) % texture.width, (row + corner / 2) % texture.height);
        const float weight = (corner % 2 != 0 ? across : 1 - across) * (corner / 2 != 0 ? down : 1 - down);
        sum.colour = sum.colour + toColour(texel) * weight;
        sum.opacity += static_cast<float>(texel >> 24) / 255 * weight;
    }
    return sum;
}

SurfacePoint projectVertex(const Vertex& vertex, const Matrix& matrix, const Lens& lens) {
    SurfacePoint point;
    const Vec3 position = matrix * positionOf(vertex);
    if (const auto pixel = lens.project(position)) {
        point.pixel = {static_cast<float>(pixel->x), static_cast<float>(pixel->y),
                       static_cast<float>(1 / lens.toView(position).z)};
    }
    const Vec3 normal = normalised(matrix.direction(toVec3(vertex.normal)));
    point.normal = {static_cast<float>(normal.x), static_cast<float>(normal.y), static_cast<float>(normal.z)};
    point.uv = vertex.uv;
    point.colour = {std::sqrt(vertex.colour[0]), std::sqrt(vertex.colour[1]), std::sqrt(vertex.colour[2])};
    point.alpha = vertex.colour[3];
    point.height = static_cast<float>(position.y);
    return point;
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
    std::vector<Matrix> matrices;
    std::vector<BoneTint> tints;
    skinMatrices(*figure.shape, figure.pose, matrices);
    if (!figure.tints.empty()) {
        jointTints(figure, tints);
    }
    std::vector<Surface> surfaces;
    for (const ShapePart& part : figure.shape->parts) {
        Surface& surface = surfaces.emplace_back(Surface{&figure, &part, {}});
        surface.points.reserve(part.vertices->size());
        for (const Vertex& vertex : *part.vertices) {
            SurfacePoint& point =
                surface.points.emplace_back(projectVertex(vertex, blendedMatrix(vertex, matrices), lens));
            tintPoint(point, vertex, tints);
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
                           std::array<float, 3> shares) const {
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

    Vec3 normal = normalised(blend([](const SurfacePoint& p) { return toVec3(p.normal); }));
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
    if (part.texture) {
        const Paint texel = sampleTexture(*part.texture, blend([](const SurfacePoint& p) { return p.uv[0]; }),
                                          blend([](const SurfacePoint& p) { return p.uv[1]; }));
        paint = {paint.colour * texel.colour, paint.opacity * texel.opacity};
    }
    if (paint.opacity < part.alphaCutoff) {
        return {{}, 0};
    }
    const Colour albedo = paint.colour * (1 - blend([](const SurfacePoint& p) { return p.tintStrength; })) +
                          blend([](const SurfacePoint& p) { return p.tint; });
    auto highlight = static_cast<float>(std::max(0.0, dot(normal, halfway_)));
    for (int squaring = 0; squaring < 5; ++squaring) {
        highlight *= highlight;
    }
    const Colour lit = albedo * light + part.emission + Colour{1, 1, 1} * (0.22F * part.gloss * highlight) +
                       Colour{0.1F, 0.12F, 0.15F} * rim;
    const bool isSunken = figure.layer == DrawLayer::Solid && blend([](const SurfacePoint& p) { return p.height; }) < 0;
    return {isSunken ? mix(lit, floor_, sunkenVeil) : lit, 1};
}

} // namespace clipweave
