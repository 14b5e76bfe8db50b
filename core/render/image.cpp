#include "core/render/image.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <array>
#include <limits>
#include <memory>

namespace clipweave {
namespace {

constexpr int longestDecodedSide = 8192;

Image halved(const Image& image) {
    Image half(std::max(1, image.width / 2), std::max(1, image.height / 2));
    for (int y = 0; y < half.height; ++y) {
        const int below = std::min(2 * y + 1, image.height - 1);
        for (int x = 0; x < half.width; ++x) {
            const int right = std::min(2 * x + 1, image.width - 1);
            const std::array block{image.at(2 * x, 2 * y), image.at(right, 2 * y), image.at(2 * x, below),
                                   image.at(right, below)};
            for (int shift = 0; shift < 32; shift += 8) {
                std::uint32_t sum = 2;
                for (const std::uint32_t pixel : block) {
                    sum += (pixel >> shift) & 0xff;
                }
                half.at(x, y) |= (sum / 4) << shift;
            }
        }
    }
    return half;
}

} // namespace

std::vector<std::uint8_t> toRgbBytes(const Image& image) {
    std::vector<std::uint8_t> bytes(image.pixels.size() * 3);
    auto* out = bytes.data();
    for (const std::uint32_t pixel : image.pixels) {
        *out++ = static_cast<std::uint8_t>(pixel >> 16);
        *out++ = static_cast<std::uint8_t>(pixel >> 8);
        *out++ = static_cast<std::uint8_t>(pixel);
    }
    return bytes;
}

std::vector<std::uint8_t> encodePng(const Image& image) {
    std::vector<std::uint8_t> file;
    const auto append = [](void* context, void* data, int size) {
        auto& bytes = *static_cast<std::vector<std::uint8_t>*>(context);
        const auto* first = static_cast<const std::uint8_t*>(data);
        bytes.insert(bytes.end(), first, first + size);
    };
    stbi_write_png_to_func(append, &file, image.width, image.height, 3, toRgbBytes(image).data(), image.width * 3);
    return file;
}

std::optional<Image> decodeImage(std::span<const std::uint8_t> bytes, int longestSide) {
    // stb reads more formats than glTF allows, and there is no need to expose those readers to a file.
    const bool isPngOrJpeg =
        bytes.size() > 2 && ((bytes[0] == 0x89 && bytes[1] == 'P') || (bytes[0] == 0xff && bytes[1] == 0xd8));
    if (!isPngOrJpeg || bytes.size() > static_cast<size_t>(std::numeric_limits<int>::max())) {
        return std::nullopt;
    }
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), size, &width, &height, &channels) == 0 ||
        std::max(width, height) > longestDecodedSide) {
        return std::nullopt;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(bytes.data(), size, &width, &height, &channels, 4), stbi_image_free);
    if (!rgba || width < 1 || height < 1) {
        return std::nullopt;
    }
    Image image(width, height);
    const stbi_uc* in = rgba.get();
    for (std::uint32_t& pixel : image.pixels) {
        pixel = std::uint32_t{in[3]} << 24 | std::uint32_t{in[0]} << 16 | std::uint32_t{in[1]} << 8 | in[2];
        in += 4;
    }
    while (std::max(image.width, image.height) > std::max(1, longestSide)) {
        image = halved(image);
    }
    return image;
}

} // namespace clipweave
