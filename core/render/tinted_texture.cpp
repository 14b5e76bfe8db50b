#include "core/render/tinted_texture.h"

#include "core/model/team_tint.h"
#include "core/render/image.h"

#include <cmath>
#include <limits>

namespace clipweave::render {

std::optional<Texture> tintedTexture(std::span<const std::uint8_t> bytes, const std::array<float, 4>& colour,
                                     Rgb team) {
    std::optional<Image> image = decodeImage(bytes, std::numeric_limits<int>::max());
    if (!image) {
        return std::nullopt;
    }
    constexpr float gamma = 2.2F;
    std::array<std::array<std::uint32_t, 256>, 3> levels{};
    for (size_t level = 0; level < 256; ++level) {
        const float texel = std::pow(static_cast<float>(level) / 255, gamma);
        const std::array<float, 4> tinted =
            tintedForTeam({colour[0] * texel, colour[1] * texel, colour[2] * texel, 1}, team);
        for (size_t part = 0; part < 3; ++part) {
            levels[part][level] =
                static_cast<std::uint32_t>(std::lround(255 * std::pow(std::min(tinted[part], 1.0F), 1 / gamma)));
        }
    }
    for (std::uint32_t& pixel : image->pixels) {
        pixel = (pixel & 0xff000000U) | levels[0][pixel >> 16U & 0xffU] << 16U | levels[1][pixel >> 8U & 0xffU] << 8U |
                levels[2][pixel & 0xffU];
    }
    return Texture{{}, "image/png", encodePngWithAlpha(*image)};
}

} // namespace clipweave::render
