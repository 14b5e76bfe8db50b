#pragma once

#include "core/io/bvh/signature.h"
#include "core/io/import_source.h"

#include <optional>
#include <string>
#include <vector>

namespace clipweave::io::bvh {

struct BvhChannel {
    bool isRotation = false;
    int axis = 0;
};

struct BvhJoint {
    std::string name; ///< Unique.
    int parent = noBone;
    Vec3 offset;
    std::optional<Vec3> endSite;
    std::vector<BvhChannel> channels;
    size_t firstColumn = 0;

    bool hasPosition() const { return !std::ranges::all_of(channels, &BvhChannel::isRotation); }
    bool hasRotation() const { return std::ranges::any_of(channels, &BvhChannel::isRotation); }
    /// In the parent, in one row of numbers.
    Vec3 positionIn(const float* row) const;
    Quat rotationIn(const float* row) const;
};

/// A BVH file as it is written, in its own unit and axes.
struct BvhFile {
    std::vector<BvhJoint> joints;
    size_t columns = 0;
    size_t rows = 0;
    std::vector<float> values;             ///< Row by row.
    double rate = 0;                       ///< Frames a second, with the rounding of the frame time undone.
    std::optional<BvhSignature> signature; ///< Set if Clipweave wrote the file.
    Warnings warnings;

    const float* row(size_t index) const { return values.data() + index * columns; }
};

/// Takes the source's bytes. Throws a Refusal that gives the line.
BvhFile parseBvh(ImportSource& source);

} // namespace clipweave::io::bvh
