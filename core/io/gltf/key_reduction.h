#pragma once

#include "core/base/progress.h"
#include "core/eval/baked_scene.h"

#include <functional>
#include <map>

namespace clipweave::io::gltf {

/// A character's take as glTF plays it: straight lines between keys, and rotations by slerp.
struct KeyedTake {
    struct Track {
        int bone = 0;
        Property property = Property::Location;
        std::vector<ChannelValue> values; ///< In the parent, one for each sample.
        std::vector<size_t> keys;         ///< The samples to write: the first, the last, and some or all between.
        bool isAtRest = false;            ///< All through the take.
        std::string filtered{};           ///< Set if the values are rounded: all of them, as meshopt's filter has them.
    };

    std::vector<Frame> frames;
    std::vector<float> seconds;
    std::vector<Track> tracks;                 ///< Location, rotation and scale, bone by bone.
    std::map<int, std::vector<float>> scalars; ///< By their slots' owners.
};

/// Keeps every sample of a track that changes.
KeyedTake sampleTake(const eval::BakedScene& scene, size_t who, std::vector<Frame> frames, std::vector<float> seconds);

/// Small steps between rounded values pack better than fewer keys at uneven times do.
enum class Saving : std::uint8_t { FewerKeys, CoarserValues };

/// Saves what it can while no point of the body is further than `tolerance` metres from its place at any sample.
/// Returns false if it was cancelled.
[[nodiscard]] bool fitTake(KeyedTake& take, const eval::BakedScene& scene, size_t who, double tolerance, Saving saving,
                           const Progress& progress);

/// How far a sample is from what plays there, a share `u` of the way between two keys.
using GapAtSample = std::function<double(size_t from, size_t to, double u, size_t sample)>;

/// Splits each span at its worst sample until none is further off than `allowed`.
std::vector<size_t> keysWithin(const std::vector<float>& seconds, double allowed, const GapAtSample& gapAt);

} // namespace clipweave::io::gltf
