#include "core/render/shape_texture.h"

#include <numeric>

namespace clipweave::render {
namespace {

/// In texels, brought near the image so that it fits an int.
float texelPlace(float coordinate, int size, Wrap wrap) {
    const float near =
        wrap == Wrap::Clamp ? std::clamp(coordinate, 0.0F, 1.0F) : coordinate - 2 * std::floor(coordinate / 2);
    return near * static_cast<float>(size);
}

/// `index` is at least -1.
int wrappedTexel(int index, int size, Wrap wrap) {
    if (wrap == Wrap::Clamp) {
        return std::clamp(index, 0, size - 1);
    }
    const int inPair = (index + 2 * size) % (2 * size);
    return inPair < size ? inPair : (wrap == Wrap::Mirror ? 2 * size - 1 - inPair : inPair - size);
}

} // namespace

ShapeTexture::ShapeTexture(std::shared_ptr<const Image> decoded, const TextureUse& use, bool hasSecondUvs)
    : image(std::move(decoded)), offset(use.offset), wrap(use.wrap), isNearest(use.isNearest) {
    const size_t u = use.uvSet == 1 && hasSecondUvs ? 2 : 0;
    rows[0][u] = std::cos(use.rotation) * use.scale[0];
    rows[0][u + 1] = std::sin(use.rotation) * use.scale[1];
    rows[1][u] = -std::sin(use.rotation) * use.scale[0];
    rows[1][u + 1] = std::cos(use.rotation) * use.scale[1];
}

Paint ShapeTexture::sample(const UvPair& uvs) const {
    const std::array sizes{image->width, image->height};
    std::array<std::array<int, 2>, 2> texels{};
    std::array<float, 2> shares{};
    for (size_t axis = 0; axis < 2; ++axis) {
        const float coordinate = std::inner_product(uvs.begin(), uvs.end(), rows[axis].begin(), offset[axis]);
        if (!std::isfinite(coordinate)) {
            return {};
        }
        const float place = texelPlace(coordinate, sizes[axis], wrap[axis]) - (isNearest ? 0 : 0.5F);
        const auto before = static_cast<int>(std::floor(place));
        shares[axis] = isNearest ? 0 : place - static_cast<float>(before);
        texels[axis] = {wrappedTexel(before, sizes[axis], wrap[axis]),
                        wrappedTexel(before + 1, sizes[axis], wrap[axis])};
    }
    Paint sum{{}, 0};
    for (size_t corner = 0; corner < 4; ++corner) {
        const std::uint32_t texel = image->at(texels[0][corner % 2], texels[1][corner / 2]);
        const float weight =
            (corner % 2 != 0 ? shares[0] : 1 - shares[0]) * (corner / 2 != 0 ? shares[1] : 1 - shares[1]);
        sum.colour = sum.colour + toColour(texel) * weight;
        sum.opacity += static_cast<float>(texel >> 24) / 255 * weight;
    }
    return sum;
}

} // namespace clipweave::render
