#pragma once

#include "core/model/lookup.h"

#include <functional>
#include <string>
#include <vector>

/// Every edit in this folder happens whole or not at all, refuses to touch a locked track, and leaves valid rows.
/// A transition goes when the gap that it filled does.
namespace clipweave::edit {

using StripIds = std::vector<StripId>;

/// Whether the strips later in the row follow an edit, so that gaps and overlaps keep their lengths.
enum class Ripple : std::uint8_t { Off, On };

/// Whether a Replace strip that comes to follow another is matched to it.
enum class AutoMatch : std::uint8_t { Off, On };

/// A Replace strip that plays the whole clip from `start`. A clip of one pose, or of none, lasts `poseLength`.
ClipStrip stripOfClip(const Clip& clip, Frame start, Frame poseLength = 10);

/// Adds `strip`, which keeps its id and gets a unique name, and grows the playback range to take it in.
/// It may overlap a neighbour, which makes a fade. Over other tracks it holds neither end. Fails if it does not fit.
Result<Project> addStrip(const Project& project, TrackId track, ClipStrip strip, AutoMatch match = AutoMatch::On);

/// The start nearest to `wanted` at which a strip of `length` fits in the row, overlapping or not.
Frame nearestStartThatFits(const StripRow& row, Frame wanted, Frame length);

/// With ripple, what followed each strip moves up into its place. A meta goes with its last strip.
Result<Project> deleteStrips(const Project& project, const StripIds& strips, Ripple ripple = Ripple::Off);

/// Fails if the name is empty, or another strip of the character has it.
Result<Project> renameStrip(const Project& project, StripId strip, const std::string& name);

/// Sets any fields but the id, name and type, and checks the result. For timing, prefer strip_timing.h, where the
/// influence and time curves follow.
Result<Project> changeStrips(const Project& project, const StripIds& strips, const std::function<void(Strip&)>& change);

/// The same for those of the strips that are of one kind.
template <class Kind>
Result<Project> changeStripsOf(const Project& project, const StripIds& strips,
                               const std::function<void(Kind&)>& change) {
    return changeStrips(project, strips, [&](Strip& strip) {
        if (auto* one = strip.as<Kind>()) {
            change(*one);
        }
    });
}

Result<Project> muteStrips(const Project& project, const StripIds& strips, bool mute);

/// Sets how strips are matched. A strip that was joined to neither neighbour by a match of its own, nor to the new one
/// by that one's, moves to meet it. Any other change of direction moves nothing: offsets take up the difference, and a
/// neighbour that followed the strip now leads it.
Result<Project> matchStrips(const Project& project, const StripIds& strips, const std::function<void(Match&)>& change);

} // namespace clipweave::edit
