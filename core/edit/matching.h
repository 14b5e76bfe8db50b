#pragma once

#include "core/edit/strips.h"
#include "core/edit/tracks.h"

#include <map>

/// How edits keep strips in their place on the floor.
namespace clipweave::edit {

/// Whether a strip says where the figure is, and not how it differs from the layers below.
bool carriesTravel(const Strip& strip);

/// Matches a strip to the one before it in `row`, if it has no match and both carry travel.
void matchByDefault(StripRow& row, size_t index);

/// After an edit of one track: matches the strips that came to follow another, and pins those whose match has lost
/// its neighbour to where they were.
void mendMatches(const Project& before, Project& after, const TrackPath& track, const StripIds& arrivals);

/// Where a row puts the figure: the placement of its first strip that carries travel and follows no other.
std::optional<Placement> footingOf(const StripRow& row);

/// If an edit took a character's last strips, its place becomes the one that they gave it.
void keepFooting(const Project& before, Project& after, size_t character);

/// Switches a strip's match off in `after`, and leaves it where it stood in `before`.
void pinStrip(const Project& before, Project& after, StripId strip);

/// Sets offsets on a track of `after` until each clip strip stands where it did on that track of `before`.
/// `originals` maps a new strip to the one that it was cut from.
void keepPlacements(const Project& before, Project& after, const TrackPath& track,
                    const std::map<StripId, StripId>& originals = {});

/// The first frame in or just beside `frames`, or in a strip that foot lock ties to them, at which a character visibly
/// differs between two versions.
std::optional<Frame> firstVisibleChange(const Project& before, const Project& after, size_t character,
                                        FrameRange frames);

} // namespace clipweave::edit
