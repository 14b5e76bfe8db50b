#pragma once

#include "core/edit/rows.h"
#include "core/model/lookup.h"

#include <functional>
#include <vector>

/// Where in time strips have an effect, for drawing a stack.
namespace clipweave::edit {

/// The indices from `begin` up to, but not including, `end`.
struct RowSlice {
    size_t begin = 0;
    size_t end = 0;
};

/// The strips of a row that reach into `frames`, by binary search.
RowSlice stripsTouching(const StripRow& row, FrameRange frames);

/// The span of a strip with the frames in which it is held at either end. An open end is infinite.
FrameRange spanWithHolds(const StripRow& row, size_t index);

/// From the start of the first of these strips to the end of the last, as the scene sees them. Unset for none.
std::optional<FrameRange> spanInScene(const Project& project, const std::vector<RowPick>& picks);

/// Whether `upper` has a curve for everything that `lower` has one for.
bool coversChannels(const Clip& upper, const Clip& lower);

/// The parts of `frames` in which a full Replace above the character's `track` plays a clip that `hides` accepts.
/// They are in order and do not touch.
std::vector<FrameRange> framesHiddenFromAbove(const Project& project, const Character& character, size_t track,
                                              FrameRange frames, const std::function<bool(ClipId)>& hides);

/// A strip that a merge of some channels made, with the scene frames in which it stands in for its sources.
struct StandIn {
    const ClipStrip* strip = nullptr;
    FrameRange frames;
};

/// Those of a character that play.
std::vector<StandIn> standInsOf(const Character& character);

} // namespace clipweave::edit
