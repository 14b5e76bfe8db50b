#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <optional>
#include <span>
#include <vector>

namespace clipweave::motion {

/// Whether a clip for one plays on the other as it is.
bool haveSameBones(const Skeleton& a, const Skeleton& b);

struct AddedClips {
    SkeletonId skeleton;       ///< As it is in the project, which may have had an equal one already.
    std::vector<ClipId> clips; ///< In the order given.
};

/// Adds a file's skeleton and clips to the library, under names that are not taken. The clips must be in the
/// project's frames. A skeleton equal to one that is there is not added again.
AddedClips addClips(Project& project, const Shared<Skeleton>& skeleton, std::span<const Shared<Clip>> clips);

/// A clip that plays `clip` rightly on `skeleton`: itself if it was made for it; else one that is retargeted, with
/// its feet on the floor, and added to the project the first time. `warnings` names the bones left unbound.
Result<ClipId> clipFor(Project& project, ClipId clip, SkeletonId skeleton, Warnings* warnings = nullptr);

/// A strip of the whole clip, ready to go on one of the character's tracks: retargeted by `clipFor`, with a name of
/// its own, matched and naturally joined to whatever comes before it, and carrying on when it repeats.
Result<ClipStrip> makeStrip(Project& project, CharacterId character, ClipId clip, Frame start,
                            Warnings* warnings = nullptr);

struct PlaceOptions {
    std::optional<Frame> start; ///< Unset: after the track's last strip, or at frame 0.
    Frame overlap = 0;          ///< A plain fade with that last strip, when `start` is unset. Shortened to fit.
    bool match = true;
};

struct PlacedClip {
    Project project;
    StripId strip;
};

/// Puts `makeStrip`'s strip on a track. Fails if the track is locked or the strip does not fit there.
Result<PlacedClip> placeClip(const Project& project, TrackId track, ClipId clip, const PlaceOptions& options = {},
                             Warnings* warnings = nullptr);

} // namespace clipweave::motion
