#include "core/render/image.h"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <array>
#include <bit>
#include <memory>

namespace clipweave::render {
namespace {

static_assert(std::endian::native == std::endian::little, "The libraries write a pixel as the bytes B, G, R, A");

using ImageBytes = std::span<const std::uint8_t>;

/// Unset past the limit, since a small file can claim any size.
std::optional<Image> blankImage(std::int64_t width, std::int64_t height) {
    constexpr std::int64_t mostPixels = std::int64_t{16384} * 8192;
    if (width < 1 || height < 1 || width > mostPixels / height) {
        return std::nullopt;
    }
    return Image(static_cast<int>(width), static_cast<int>(height));
}

std::uint8_t* bytesOfPixels(Image& image) {
    return reinterpret_cast<std::uint8_t*>(image.pixels.data());
}

std::optional<Image> decodePng(ImageBytes bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> cleanUp(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return std::nullopt;
    }
    png.format = PNG_FORMAT_BGRA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    std::optional<Image> image = blankImage(png.width, png.height);
    const bool isRead = image && png_image_finish_read(&png, nullptr, image->pixels.data(), 0, nullptr) != 0;
    return isRead ? std::move(image) : std::nullopt;
}

std::optional<Image> decodeJpeg(ImageBytes bytes) {
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colours = 0;
    tjDecompressHeader3(decoder.get(), bytes.data(), bytes.size(), &width, &height, &sampling, &colours);
    std::optional<Image> image = blankImage(width, height);
    const bool isRead = image && (tjDecompress2(decoder.get(), bytes.data(), bytes.size(), bytesOfPixels(*image), width,
                                                0, height, TJPF_BGRA, TJFLAG_LIMITSCANS) == 0 ||
                                  tjGetErrorCode(decoder.get()) == TJERR_WARNING);
    return isRead ? std::move(image) : std::nullopt;
}

std::optional<Image> decodeWebP(ImageBytes bytes) {
    int width = 0;
    int height = 0;
    WebPGetInfo(bytes.data(), bytes.size(), &width, &height);
    std::optional<Image> image = blankImage(width, height);
    const bool isRead = image && WebPDecodeBGRAInto(bytes.data(), bytes.size(), bytesOfPixels(*image),
                                                    4 * image->pixels.size(), 4 * width) != nullptr;
    return isRead ? std::move(image) : std::nullopt;
}

std::vector<std::uint8_t> pngFileOf(const Image& image, png_uint_32 format, const void* rows) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = format};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::vector<std::uint8_t> file(size);
    const bool isWritten = png_image_write_to_memory(&png, file.data(), &size, 0, rows, 0, nullptr) != 0;
    file.resize(isWritten ? size : 0);
    return file;
}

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
    return pngFileOf(image, PNG_FORMAT_RGB, toRgbBytes(image).data());
}

std::vector<std::uint8_t> encodePngWithAlpha(const Image& image) {
    return pngFileOf(image, PNG_FORMAT_BGRA, image.pixels.data());
}

std::optional<Image> decodeImage(std::span<const std::uint8_t> bytes, int longestSide) {
    if (bytes.empty()) {
        return std::nullopt;
    }
    std::optional<Image> image = bytes[0] == 0x89   ? decodePng(bytes)
                                 : bytes[0] == 0xff ? decodeJpeg(bytes)
                                                    : decodeWebP(bytes);
    while (image && std::max(image->width, image->height) > std::max(1, longestSide)) {
        image = halved(*image);
    }
    return image;
}

} // namespace clipweave::render
