#pragma once

#include "core/model/mesh.h"
#include "core/render/colour.h"
#include "core/render/image.h"

#include <memory>

namespace clipweave::render {

struct Paint {
    Colour colour;
    float opacity = 1;
};

/// A vertex's two UV sets: u and v of the first, then of the second.
using UvPair = std::array<float, 4>;

/// A decoded image, and where a surface reads it.
struct ShapeTexture {
    ShapeTexture() = default;
    ShapeTexture(std::shared_ptr<const Image> decoded, const TextureUse& use, bool hasSecondUvs);

    explicit operator bool() const { return image != nullptr; }
    /// resources/shaders/figure.frag is its twin for OpenGL.
    Paint sample(const UvPair& uvs) const;

    std::shared_ptr<const Image> image; ///< Null for none.
    std::array<UvPair, 2> rows{};       ///< A coordinate is its row times the UVs, plus its offset.
    std::array<float, 2> offset{};
    std::array<Wrap, 2> wrap{};
    bool isNearest = false;
};

} // namespace clipweave::render
