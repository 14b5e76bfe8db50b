#pragma once

#include "core/mannequin/mannequin.h"

#include <random>

namespace clipweave::scenes {

/// The clip with white noise of `degrees` about each axis of every bone that it turns, and on the hips' location.
inline Clip withNoise(Clip clip, double degrees, unsigned seed = 1) {
    std::mt19937 random(seed);
    std::normal_distribution<double> noise;
    for (ClipCurve& entry : clip.curves) {
        const double size = entry.channel.property == Property::Rotation ? toRadians(degrees) / 2 : 0.004 * degrees;
        for (float& value : entry.curve.edit().samples.values) {
            value += static_cast<float>(size * noise(random));
        }
    }
    return clip;
}

} // namespace clipweave::scenes
