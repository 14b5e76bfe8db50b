#pragma once

#include "core/edit/strips.h"

namespace clipweave::edit {

/// Whether a copy plays the very clip of its original, and is keyed as one with it, or plays a copy of that.
enum class ClipLink : std::uint8_t { Linked, Separate };

/// Strips, with all that is needed to paste them into any project.
struct CopiedStrips {
    std::vector<StripRow> rows; ///< One for each track that they came from, bottom first.
    std::vector<Shared<Clip>> clips;
    std::vector<Shared<Skeleton>> skeletons; ///< Those that the clips were made for.
    double fps = 30;
    Placement place; ///< Of the character that they came from.

    bool empty() const { return rows.empty(); }
};

/// Gives a clip that plays rightly on a skeleton, and adds it to the project if it is new.
using ClipFitter = std::function<Result<ClipId>(Project&, ClipId, SkeletonId)>;

CopiedStrips copyStrips(const Project& project, const StripIds& strips);

/// The earliest strip starts at `frame`. The lowest row goes on `track` (unset: on a new track) and the others on
/// those above it; a row that does not fit there gets a new track. `fit`, if given, is asked for every clip.
Result<Project> pasteStrips(const Project& project, const CopiedStrips& copied, CharacterId character, TrackId track,
                            Frame frame, StripIds* pasted = nullptr, const ClipFitter& fit = {});

/// Puts the copies straight after their originals if there is room, else at the end of their tracks.
Result<Project> duplicateStrips(const Project& project, const StripIds& strips, ClipLink link,
                                StripIds* copies = nullptr);

} // namespace clipweave::edit
