#pragma once

#include "core/model/lookup.h"

#include <optional>

namespace clipweave {

/// A clip strip with what it plays, as one version of a project has them.
struct ClipStrip {
    StripPath path;
    Shared<Strip> strip;
    Shared<Clip> clip;
    Shared<Skeleton> skeleton;
};

/// Fails if the strip is gone, or is a meta or a transition.
Result<ClipStrip> findClipStrip(const Project& project, StripId strip);
Result<ClipStrip> clipStripAt(const Project& project, const StripPath& path);
/// Also fails if its track is locked.
Result<ClipStrip> findEditableClipStrip(const Project& project, StripId strip);

/// The index of the strip before the one at `index`, past a transition.
std::optional<size_t> indexBefore(const StripRow& row, size_t index);

/// Adds a clip under a name that is not taken.
ClipId addNamedClip(Project& project, Clip clip, std::string_view wantedName);

} // namespace clipweave
