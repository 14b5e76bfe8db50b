#pragma once

#include "core/io/fbx/scene.h"

namespace clipweave::io::fbx {

/// A handle: its slope per second, and its share of the span.
struct FbxTangent {
    double slope = 0;
    double weight = 1.0 / 3;
};

/// A key as version 7 stores it.
struct FbxKey {
    enum Flag : std::uint32_t {
        HoldsValue = 0x2,
        IsCubic = 0x8,
        HoldsNextValue = 0x100, ///< Only with HoldsValue.
        HasTension = 0x200,
        HasUserSlopes = 0x400,
        LevelsBesideEqualKey = 0x1000,
        IgnoresSpacing = 0x2000,
        NeverOvershoots = 0x4000,
        HasOutWeight = 0x1000000,
        HasNextInWeight = 0x2000000,
    };

    double seconds = 0;
    double value = 0;
    std::uint32_t flags = 0;
    std::array<float, 4> data{}; ///< Slopes out and into the next key, then weights; or tension, continuity and bias.
    FbxTangent in;               ///< These two are left for the caller to work out.
    FbxTangent out;

    bool has(Flag flag) const { return (flags & flag) != 0; }
};

/// Of an AnimationCurve record of either version, by rising time. Throws a Refusal.
std::vector<FbxKey> readFbxKeys(const FbxScene& scene, const FbxRecord& curve);

} // namespace clipweave::io::fbx
