#pragma once

#include "core/eval/baked_scene.h"

namespace clipweave {

/// A character's take as glTF plays it: straight lines between keys, and rotations by slerp.
struct KeyedTake {
    struct Track {
        int bone = 0;
        Property property = Property::Location;
        std::vector<ChannelValue> values; ///< In the parent, one for each sample.
        std::vector<size_t> keys;         ///< The samples to write: the first, the last, and some or all between.
        bool isAtRest = false;            ///< All through the take.
    };

    std::vector<float> seconds;
    std::vector<Track> tracks; ///< Location, rotation and scale, bone by bone.
};

/// Keeps every sample of a track that changes. With a tolerance, keeps only enough for no point of the body to be
/// further than that from its place at any sample.
KeyedTake keyTake(const BakedScene& scene, size_t who, double tolerance);

} // namespace clipweave
