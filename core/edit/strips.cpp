#include "core/edit/strips.h"

#include "core/edit/layering.h"
#include "core/edit/rows.h"
#include "core/edit/scene.h"
#include "core/edit/strip_timing.h"

#include <cmath>
#include <limits>

namespace clipweave::edit {
namespace {

Status checkClipsOf(const Project& project, const Strip& strip) {
    if (const auto* played = strip.as<ClipStrip>();
        played && (!findById(project.clips, played->clip) ||
                   (played->additiveReference && !findById(project.clips, played->additiveReference)))) {
        return badInput("The clip of strip \"%1\" is not in the project.", strip.name);
    }
    for (const Shared<Strip>& inner : strip.inner()) {
        CLIPWEAVE_TRY(checkClipsOf(project, *inner));
    }
    return {};
}

/// How far what follows moves up when the strip at `index` is deleted.
Frame rippleOfDeleting(const StripRow& row, size_t index) {
    if (row[index]->type == StripType::Transition || index + 1 == row.size()) {
        return spanInRow(row, index).length();
    }
    const FrameRange span = row[index]->span();
    const Strip& next = *row[row[index + 1]->type == StripType::Transition ? index + 2 : index + 1];
    const bool bridged = row[index + 1]->type == StripType::Transition;
    return bridged ? next.span().first - span.first : std::min(span.length(), next.span().first - span.first);
}

void deleteFromRow(StripRow& row, const StripRow& old, const std::vector<size_t>& indices, Ripple ripple) {
    Frame shift = 0;
    auto next = indices.begin();
    for (size_t index = indices.front(); index < row.size(); ++index) {
        if (next != indices.end() && *next == index) {
            // A transition's gap closes with the strip before it.
            const bool counted = old[index]->type == StripType::Transition && !row[index - 1];
            shift += ripple == Ripple::On && !counted ? rippleOfDeleting(old, index) : 0;
            row[index] = {};
            ++next;
        } else if (shift != 0 && row[index]->type != StripType::Transition) {
            if (auto* meta = row[index].edit().as<Meta>()) {
                tidyRow(meta->strips);
            }
            retimeStrip(row[index].edit(), 1, -shift);
        }
    }
}

} // namespace

ClipStrip stripOfClip(const Clip& clip, Frame start, Frame poseLength) {
    ClipStrip strip;
    strip.name = clip.name;
    strip.clip = clip.id;
    strip.start = start;
    strip.clipRange = clip.curves.empty() ? FrameRange{} : clip.span();
    if (strip.clipRange.length() < shortestStrip) {
        strip.clipRange.last = strip.clipRange.first + poseLength;
    }
    return strip;
}

Result<Project> addStrip(const Project& project, TrackId track, ClipStrip strip, AutoMatch match) {
    const auto path = findEditableTrack(project, track);
    CLIPWEAVE_TRY(path);
    CLIPWEAVE_TRY(checkClipsOf(project, strip));
    const FrameRange span = strip.span();
    CLIPWEAVE_TRY(checkFrame(span.first));
    CLIPWEAVE_TRY(checkFrame(span.last));
    strip.name = stripNamesOf(*project.characters[path->character]).claim(strip.name.empty() ? "Strip" : strip.name);
    stopHoldingOverLowerTracks(*project.characters[path->character], path->track, strip);
    const StripId id = strip.id;
    Project result = project;
    appendRun(editTrackAt(result, *path).strips, {std::move(strip)});
    growRange(result, span);
    return settle(project, std::move(result), {id}, match);
}

Frame nearestStartThatFits(const StripRow& row, Frame wanted, Frame length) {
    constexpr Frame never = std::numeric_limits<Frame>::infinity();
    std::vector<FrameRange> spans{{-never, -never}, {-never, -never}};
    for (const Shared<Strip>& strip : row) {
        if (strip->type != StripType::Transition) {
            spans.push_back(strip->span());
        }
    }
    spans.insert(spans.end(), 2, {never, never});
    // Between each two neighbours, the starts that fit form one interval. Keep a frame clear of lying inside either.
    Frame best = never;
    for (size_t index = 1; index + 2 < spans.size(); ++index) {
        const FrameRange before = spans[index];
        const FrameRange after = spans[index + 1];
        if (before.last > after.first + frameEpsilon) {
            continue;
        }
        const Frame margin = std::min(
            {1.0, length, before.first > -never ? before.length() : 1.0, after.last < never ? after.length() : 1.0});
        const Frame low = std::max({before.first + margin, before.last + margin - length, spans[index - 1].last});
        const Frame high =
            std::min({after.first - margin, after.last - margin - length, spans[index + 2].first - length});
        if (const Frame start = FrameRange{low, high}.clamp(wanted);
            low <= high && std::abs(start - wanted) <= std::abs(best - wanted)) {
            best = start;
        }
    }
    return best;
}

Result<Project> deleteStrips(const Project& project, const StripIds& strips, Ripple ripple) {
    const auto picks = pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    Project result = project;
    for (const RowPick& pick : *picks) {
        deleteFromRow(editRowAt(result, pick.path), rowAt(project, pick.path), pick.indices, ripple);
    }
    return settle(project, std::move(result));
}

Result<Project> renameStrip(const Project& project, StripId strip, const std::string& name) {
    const auto path = findEditableStrip(project, strip);
    CLIPWEAVE_TRY(path);
    CLIPWEAVE_TRY(checkName(name));
    const Character& owner = characterAt(project, *path);
    if (const Strip* holder = findStripByName(owner, name)) {
        if (holder->id == strip) {
            return project;
        }
        return badInput("\"%1\" already has a strip called \"%2\".", owner.name, name);
    }
    Project result = project;
    editStripAt(result, *path).name = name;
    return result;
}

Result<Project> changeStrips(const Project& project, const StripIds& strips,
                             const std::function<void(Strip&)>& change) {
    const auto picks = pickEditableRows(project, strips, Nested::Include);
    CLIPWEAVE_TRY(picks);
    Project result = project;
    for (const RowPick& pick : *picks) {
        StripRow& row = editRowAt(result, pick.path);
        for (const size_t index : pick.indices) {
            change(row[index].edit());
            CLIPWEAVE_TRY(checkClipsOf(project, *row[index]));
        }
    }
    return settle(project, std::move(result), {}, AutoMatch::Off);
}

Result<Project> muteStrips(const Project& project, const StripIds& strips, bool mute) {
    return changeStrips(project, strips, [mute](Strip& strip) { strip.mute = mute; });
}

} // namespace clipweave::edit
