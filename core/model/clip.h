#pragma once

#include "core/model/curve.h"
#include "core/model/property.h"
#include "core/model/source_file.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave {

/// One property of one bone or morph, with all of its components.
struct Channel {
    std::string bone; ///< Or the morph's name.
    Property property = Property::Location;

    auto operator<=>(const Channel&) const = default;
};

struct ClipCurve {
    Channel channel;
    int index = 0; ///< The component: x y z, or w x y z.
    Shared<Curve> curve;
    /// Set once the user has edited the curve: as it was before, with no keys if the user made it. The difference is
    /// what Unmerge and a new bone map carry over.
    Shared<Curve> original;
    /// Set while the user's latest edits are keys of limited reach: the curve without them. Matches, loops and foot
    /// lock are worked out from this one, or such a key would move frames far from it.
    Shared<Curve> untweaked;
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
    bool keepsContact = true; ///< Hands that touch still touch, and arms stay out of the trunk.
    double armSpacing = 0;    ///< Radians by which hanging arms are swung away from the body.
};

/// How a cycle was cut from another clip, so that it can be cut again when that one is reloaded.
struct Looping {
    ClipId source; ///< It may be gone.
    FrameRange frames;
    bool straight = false; ///< Whether the cycle's turn was taken out.
};

/// An instant that a game reacts to, such as a footstep or a hit.
struct ClipEvent {
    std::string name;
    Frame frame = 0;

    bool operator==(const ClipEvent&) const = default;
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
    /// Radians by which the hips are turned from the way that the figure faces. A merge sets it, so that masks in the
    /// character's space above it play on as they did. Else it is worked out from the motion.
    Shared<Curve> swing;
    std::optional<Retargeting> retargeting;
    std::optional<Looping> looping;
    Shared<SourceFile> source;     ///< Set if it, or the clip that it is a copy of, was read from a file.
    std::vector<ClipEvent> events; ///< In clip time, rising.
    std::vector<std::string> tags; ///< For the library's search.
    ClipId copyOf; ///< The clip that it, or the clip that it was copied from, was first copied from. It may be gone.
    UnknownFields unknown;

    /// The same for a clip and all of its copies, which count as one motion where their strips meet.
    ClipId take() const { return copyOf ? copyOf : id; }
    bool isEdited() const;

    /// From the first key of any curve to the last.
    FrameRange span() const;
    size_t keyCount() const;
    /// These two give null if there is none.
    const ClipCurve* findEntry(const Channel& channel, int index) const;
    const Curve* findCurve(const Channel& channel, int index) const;
    /// Adds an empty curve if there is none.
    Curve& editCurve(const Channel& channel, int index);
};

/// Whether a plain key in this clip would be a spike, because keys crowd it as they do in motion capture.
bool isDense(const Clip& clip, double fps);

/// Whether an edit leaves all but a few frames of a curve as they were.
enum class EditReach : std::uint8_t { Local, Whole };

/// Keeps `original` and `untweaked` on those curves of `clip` that the user has just changed from `before`.
void recordEdit(const Clip& before, Clip& clip, EditReach reach);

/// The clip with that earlier version of each curve that has one: `&ClipCurve::original` or `&ClipCurve::untweaked`.
Clip earlierVersion(Clip clip, Shared<Curve> ClipCurve::* version);

} // namespace clipweave
