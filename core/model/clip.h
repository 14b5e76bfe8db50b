#pragma once

#include "core/model/curve.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave {

/// All relative to the bone's rest transform. A bone plays `Rotation` or `RotationEuler`, by its mode.
enum class Property : std::uint8_t { Location, Rotation, RotationEuler, Scale };

constexpr int componentCount(Property property) {
    return property == Property::Rotation ? 4 : 3;
}

constexpr double defaultComponent(Property property, int index) {
    return property == Property::Scale || (property == Property::Rotation && index == 0) ? 1 : 0;
}

/// One property of one bone, with all of its components.
struct Channel {
    std::string bone;
    Property property = Property::Location;

    auto operator<=>(const Channel&) const = default;
};

struct ClipCurve {
    Channel channel;
    int index = 0; ///< The component: x y z, or w x y z.
    Shared<Curve> curve;
};

enum class Side : std::uint8_t { Left, Right };

/// A time for which a foot is planted.
struct Contact {
    Side foot = Side::Left;
    FrameRange frames;

    bool operator==(const Contact&) const = default;
};

struct BonePair {
    std::string source;
    std::string target;

    bool operator==(const BonePair&) const = default;
};

/// How a clip was made from one for another skeleton, so that it can be made again with a corrected map.
struct Retargeting {
    ClipId source;
    std::vector<BonePair> bones;
};

/// Motion that binds to any skeleton by bone name. Strips and characters share it.
struct Clip {
    ClipId id = ClipId::fresh();
    std::string name; ///< Unique in the project.
    std::vector<ClipCurve> curves;
    SkeletonId skeleton;   ///< The one that it was made for, if known.
    double sourceRate = 0; ///< Frames a second of the file that it came from; 0 if unknown.
    std::optional<Rgb> colour;
    std::optional<std::vector<Contact>> contacts; ///< In clip time. Unset until detected.
    std::optional<Retargeting> retargeting;
    UnknownFields unknown;

    /// From the first key of any curve to the last.
    FrameRange span() const;
    size_t keyCount() const;
    /// Null if there is none.
    const Curve* findCurve(const Channel& channel, int index) const;
    /// Adds an empty curve if there is none.
    Curve& editCurve(const Channel& channel, int index);
};

} // namespace clipweave
