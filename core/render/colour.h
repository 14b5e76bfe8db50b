#pragma once

#include "core/model/basics.h"

#include <algorithm>
#include <cstdint>

namespace clipweave::render {

/// In sRGB, 0 to 1.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
};

inline Colour operator+(const Colour& a, const Colour& b) {
    return {a.r + b.r, a.g + b.g, a.b + b.b};
}
inline Colour operator*(const Colour& a, const Colour& b) {
    return {a.r * b.r, a.g * b.g, a.b * b.b};
}
inline Colour operator*(const Colour& a, float k) {
    return {a.r * k, a.g * k, a.b * k};
}
inline Colour mix(const Colour& a, const Colour& b, float u) {
    return a * (1 - u) + b * u;
}

inline Colour toColour(Rgb rgb) {
    return Colour{static_cast<float>((rgb >> 16) & 0xff), static_cast<float>((rgb >> 8) & 0xff),
                  static_cast<float>(rgb & 0xff)} *
           (1.0F / 255);
}

inline Rgb toRgb(const Colour& colour) {
    // Scaling to just under 256 and truncating gives every byte an equal share, and undoes toColour exactly.
    const auto byte = [](float value) { return static_cast<Rgb>(value > 0 ? std::min(value, 1.0F) * 255.99F : 0.0F); };
    return byte(colour.r) << 16 | byte(colour.g) << 8 | byte(colour.b);
}

inline Rgb mixRgb(Rgb a, Rgb b, float u) {
    return toRgb(mix(toColour(a), toColour(b), u));
}

/// The colours of the empty stage. The defaults are those of a playblast.
struct StageColours {
    Rgb sky = 0x1d2026;
    Rgb horizon = 0x2b2f38;
    Rgb floor = 0x424854;
    Rgb grid = 0x6a7282;

    bool operator==(const StageColours&) const = default;
};

constexpr StageColours lightStage{0xcfd5de, 0xe4e7ec, 0xc5cad3, 0x8f97a5};

/// Pale wood, for a character that has no colour of its own.
constexpr Rgb defaultBodyColour = 0xdcb98c;

} // namespace clipweave::render
