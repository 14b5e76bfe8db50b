#pragma once

#include "core/io/gltf/accessors.h"
#include "core/io/gltf/scalars.h"
#include "core/io/node_tracks.h"

namespace clipweave::io::gltf {

/// A sampler's keys as the file has them. A cubic's has the slope in, the value and the slope out.
struct SamplerKeys {
    Interpolation interpolation = Interpolation::Linear;
    std::vector<double> seconds;
    std::vector<double> numbers;
    size_t width = 1; ///< Numbers in a value.

    /// Of a vector or a rotation.
    NodeTrack track() const;
    NodeTrack scalarTrack(size_t column) const;
};

/// Its accessor has `width` numbers to an element, and `elements` of those to a value.
SamplerKeys readSampler(const Document& document, AccessorReader& reader, int animation, const Json& channel,
                        size_t width, size_t elements = 1);

bool staysAt(const NodeTrack& scalar, double value);

/// Set in an animation of a SourceScene whose other channels became a clip of its name.
constexpr const char* hasClipKey = "clipweaveClip";

/// Moves the channels that a clip can hold out of the document and into `motion`, which has its skeleton. `bones` has
/// each node's bone. The other channels stay, timed from the clip's start.
void takeClips(Document& document, const SourceScene& scene, const std::vector<int>& bones, const ImportSource& source,
               ImportedMotion& motion);

} // namespace clipweave::io::gltf
