#pragma once

#include "core/model/lookup.h"

#include <optional>

namespace clipweave::motion {

/// A clip strip with what it plays, as one version of a project has them.
struct StripWithClip {
    StripPath path;
    const ClipStrip* strip = nullptr;
    Shared<Clip> clip;
    Shared<Skeleton> skeleton;
    Shared<Strip> owner; ///< Keeps `strip` alive.
};

/// Fails if the strip is gone, or is a meta or a transition.
Result<StripWithClip> findClipStrip(const Project& project, StripId strip);
Result<StripWithClip> clipStripAt(const Project& project, const StripPath& path);
/// Also fails if its track is locked.
Result<StripWithClip> findEditableClipStrip(const Project& project, StripId strip);

/// Adds a clip under a name that is not taken.
ClipId addNamedClip(Project& project, Clip clip, std::string_view wantedName);

} // namespace clipweave::motion
