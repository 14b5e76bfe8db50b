#pragma once

#include "core/model/basics.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace clipweave::render {

/// Rows from the top. A pixel is 0xAARRGGBB in sRGB, as QImage::Format_ARGB32 has it.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;

    Image() = default;
    Image(int columns, int rows) : width(columns), height(rows), pixels(static_cast<size_t>(columns) * rows) {}

    std::uint32_t& at(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
    std::uint32_t at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }
    bool operator==(const Image&) const = default;
};

/// Three bytes a pixel, without alpha.
std::vector<std::uint8_t> toRgbBytes(const Image& image);

/// The bytes of a PNG file, without alpha.
std::vector<std::uint8_t> encodePng(const Image& image);
std::vector<std::uint8_t> encodePngWithAlpha(const Image& image);

/// Reads a PNG, JPEG or WebP file's bytes, halving the picture until no side is over `longestSide`.
/// Unset if the bytes are none of those, or the picture has more pixels than one of 16,384 by 8,192.
std::optional<Image> decodeImage(std::span<const std::uint8_t> bytes, int longestSide);

} // namespace clipweave::render
