#pragma once

#include "core/edit/strips.h"
#include "core/edit/tracks.h"

#include <unordered_map>
#include <unordered_set>

/// What the edits in this folder share. An edit changes strips where they stand, empties the handles of those that
/// leave a row, appends those that join it, and then calls `settle`.
namespace clipweave::edit {

/// The strips of one row that an edit was given.
struct RowPick {
    StripPath path;              ///< Of the first.
    std::vector<size_t> indices; ///< Rising.
};

/// Whether a strip counts when a meta around it was given too.
enum class Nested : std::uint8_t { Skip, Include };

/// Rows inside metas come before the rows around them. Strips that are gone are left out.
std::vector<RowPick> pickRows(const Project& project, const StripIds& strips, Nested nested = Nested::Skip);
/// Fails if there are no strips, or one is on a locked track.
Result<std::vector<RowPick>> pickEditableRows(const Project& project, const StripIds& strips,
                                              Nested nested = Nested::Skip);

/// Makes a row valid again if order and transitions are all that is wrong with it.
void tidyRow(StripRow& row);
/// Whether a row is tidy and valid, going only by the strips around those that differ from its `old` version.
bool isSoundWhereChanged(const StripRow& old, const StripRow& row);

/// Tidies and checks the tracks that differ, mends matches at their ends, and lets the playback range follow.
/// `arrivals` are the strips that are new to their track. Both versions have the same characters.
Result<Project> settle(const Project& before, Project after, const StripIds& arrivals = {},
                       AutoMatch match = AutoMatch::On);

/// Appends strips to a row that is yet to be tidied, so that no transition takes them for its neighbour.
void appendRun(StripRow& row, const StripRow& run);
/// The strips at `indices`, with the transitions between them.
StripRow runOf(const StripRow& row, const std::vector<size_t>& indices);
/// Whether the row would be valid with the run in it.
bool fitsInRow(const StripRow& row, const StripRow& run);

/// Takes every scene time in a strip from `t` to `t * scale + shift`.
void retimeStrip(Strip& strip, double scale, Frame shift);
/// The same for just its ramps and influence curve.
void retimeWeight(TimedStrip& strip, double scale, Frame shift);
/// Moves the strips from index `from` on.
void shiftRow(StripRow& row, Frame frames, size_t from = 0);

/// Whether an edit should keep one cycle of a clip strip as it is, and play only part of it.
bool playsCycles(const ClipStrip& strip);
/// Makes a clip strip cover `frames`, playing at each what it did or would have.
void cropStrip(ClipStrip& strip, FrameRange frames, bool keepCycle);
/// Makes a clip strip or a meta play its motion backwards in the same span.
void reverseMotion(TimedStrip& strip);

void editEachStrip(Strip& strip, const std::function<void(Strip&)>& change);
void editEachClipStrip(Strip& strip, const std::function<void(ClipStrip&)>& change);

Result<size_t> findCharacterIndex(const Project& project, CharacterId character);
/// Fails if it is empty or only spaces.
Status checkName(const std::string& name);
/// Fails if it is not a number within the limits.
Status checkFrame(Frame frame);

} // namespace clipweave::edit
