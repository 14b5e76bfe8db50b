#include "core/io/gltf/rotation_keys.h"

#include "core/io/node_tracks.h"

namespace clipweave::io::gltf {
namespace {

/// Half a circle, in turns of `widestPlainTurn`.
constexpr size_t mostPieces = 8;

size_t placeOfRotation(const OutputTrack& track, size_t key) {
    return 4 * (track.interpolation == Interpolation::Bezier ? 3 * key + 1 : key);
}

Quat rotationAt(const OutputTrack& track, size_t key) {
    const float* v = &track.values[placeOfRotation(track, key)];
    return {v[3], v[0], v[1], v[2]};
}

double turnBetween(const OutputTrack& track, size_t from, size_t to) {
    return angleBetween(normalised(rotationAt(track, from)), normalised(rotationAt(track, to)));
}

/// Whether the keys between these two cut a steady turn into equal pieces.
bool isCutEvenly(const OutputTrack& track, size_t from, size_t to) {
    for (size_t key = from + 1; key < to; ++key) {
        const double u = static_cast<double>(key - from) / static_cast<double>(to - from);
        const Quat steady = slerp(rotationAt(track, from), rotationAt(track, to), u);
        const Quat off = nearTo(rotationAt(track, key), steady) - steady;
        const double seconds = track.seconds[from] + u * (track.seconds[to] - track.seconds[from]);
        if (dot(off, off) > 1e-12 || std::abs(seconds - track.seconds[key]) > 1e-6 * (1 + seconds)) {
            return false;
        }
    }
    return true;
}

/// Reading cuts each wide turn by itself or, if the keys are evenly spaced, all turns alike.
std::vector<size_t> keysBeforeCutting(const OutputTrack& track) {
    const size_t last = track.seconds.size() - 1;
    const auto isWide = [&](size_t from, size_t pieces) {
        return turnBetween(track, from, from + pieces) > 0.999 * widestPlainTurn * static_cast<double>(pieces - 1);
    };
    for (size_t pieces = mostPieces; pieces > 1; --pieces) {
        std::vector<size_t> keys{0};
        bool hasWideTurn = false;
        while (keys.back() + pieces <= last && isCutEvenly(track, keys.back(), keys.back() + pieces)) {
            hasWideTurn |= isWide(keys.back(), pieces);
            keys.push_back(keys.back() + pieces);
        }
        if (hasWideTurn && keys.back() == last) {
            return keys;
        }
    }
    const double step = (track.seconds[last] - track.seconds[0]) / static_cast<double>(last);
    const bool isEvenlySpaced = std::ranges::adjacent_find(track.seconds, [&](float time, float next) {
                                    return std::abs(next - time - step) > 1e-5 * (1 + next);
                                }) == track.seconds.end();
    std::vector<size_t> keys{0};
    while (keys.back() < last) {
        const size_t from = keys.back();
        size_t pieces = !isEvenlySpaced && turnBetween(track, from, from + 1) > 0.49 * widestPlainTurn
                            ? std::min(mostPieces, last - from)
                            : 1;
        while (pieces > 1 && !(isWide(from, pieces) && isCutEvenly(track, from, from + pieces))) {
            --pieces;
        }
        keys.push_back(from + pieces);
    }
    return keys;
}

} // namespace

bool turnsAsOurs(const OutputTrack& track) {
    for (size_t key = 0; track.interpolation != Interpolation::Constant && key < track.seconds.size(); ++key) {
        const Quat rotation = rotationAt(track, key);
        const bool isPlain = track.interpolation == Interpolation::Bezier || key == 0 ||
                             (dot(rotation, rotationAt(track, key - 1)) > 0 &&
                              turnBetween(track, key - 1, key) < 1.001 * widestPlainTurn);
        if (!isPlain || std::abs(dot(rotation, rotation) - 1) > 1e-3) {
            return false;
        }
    }
    return true;
}

void tidyRotations(OutputTrack& track) {
    const bool isCubic = track.interpolation == Interpolation::Bezier;
    Quat previous = rotationAt(track, 0);
    for (size_t key = 0; key < track.seconds.size(); ++key) {
        const Quat unit = normalised(rotationAt(track, key));
        previous = isCubic ? unit : nearTo(unit, previous);
        std::ranges::transform(std::array{previous.x, previous.y, previous.z, previous.w},
                               &track.values[placeOfRotation(track, key)],
                               [](double part) { return static_cast<float>(part); });
    }
    if (track.interpolation != Interpolation::Linear || track.seconds.size() < 3) {
        return;
    }
    const std::vector<size_t> keys = keysBeforeCutting(track);
    for (size_t index = 0; index < keys.size(); ++index) {
        track.seconds[index] = track.seconds[keys[index]];
        for (size_t part = 0; part < 4; ++part) {
            track.values[4 * index + part] = track.values[4 * keys[index] + part];
        }
    }
    track.seconds.resize(keys.size());
    track.values.resize(4 * keys.size());
}

} // namespace clipweave::io::gltf
