#include "core/edit/coverage.h"

#include "core/edit/tracks.h"
#include "core/eval/timing.h"

#include <limits>
#include <set>

namespace clipweave::edit {
namespace {

using HidingRule = std::function<bool(ClipId)>;

/// Whether nothing shows through a strip between its ramps.
bool isOpaque(const Strip& any, const HidingRule& hides) {
    const auto* strip = any.as<TimedStrip>();
    if (any.mute || (strip && (strip->influenceCurve || strip->influence < 1 || strip->mask))) {
        return false;
    }
    if (const auto* played = any.as<ClipStrip>()) {
        return played->blend == BlendMode::Replace && !played->additiveReference && hides(played->clip);
    }
    return std::ranges::all_of(any.inner(), [&](const Shared<Strip>& inner) {
        const auto* timed = inner->as<TimedStrip>();
        const bool leavesGap = timed && timed->extend == Extend::Nothing && inner != any.inner().back();
        return (!timed || (timed->blendIn <= 0 && timed->blendOut <= 0)) && !leavesGap && isOpaque(*inner, hides);
    });
}

std::optional<FrameRange> opaqueFrames(const StripRow& row, size_t index, const HidingRule& hides) {
    if (!isOpaque(*row[index], hides)) {
        return std::nullopt;
    }
    const auto isSolid = [&](size_t at, Frame TimedStrip::* ramp) {
        return (!row[at]->as<TimedStrip>() || row[at]->get<TimedStrip>().*ramp <= 0) && isOpaque(*row[at], hides);
    };
    const bool solidBefore = index > 0 && isSolid(index - 1, &TimedStrip::blendOut);
    const bool solidAfter = index + 1 < row.size() && isSolid(index + 1, &TimedStrip::blendIn);
    const FrameRange span = spanInRow(row, index);
    if (row[index]->type == StripType::Transition) {
        return solidBefore && solidAfter ? std::optional(span) : std::nullopt;
    }
    const TimedStrip& strip = row[index]->get<TimedStrip>();
    FrameRange frames = spanWithHolds(row, index);
    frames.first = strip.blendIn > 0 ? span.first + strip.blendIn : frames.first;
    frames.last = strip.blendOut > 0 ? span.last - strip.blendOut : frames.last;
    if (index > 0 && !solidBefore) {
        frames.first = std::max(frames.first, spanInRow(row, index - 1).last);
    }
    if (index + 1 < row.size() && !solidAfter) {
        frames.last = std::min(frames.last, spanInRow(row, index + 1).first);
    }
    return frames;
}

std::vector<FrameRange> joinedRanges(std::vector<FrameRange> ranges) {
    std::ranges::sort(ranges, {}, &FrameRange::first);
    std::vector<FrameRange> joined;
    for (const FrameRange& range : ranges) {
        if (!joined.empty() && range.first <= joined.back().last + frameEpsilon) {
            joined.back() = joined.back().united(range);
        } else {
            joined.push_back(range);
        }
    }
    return joined;
}

size_t firstIndexWhere(size_t count, const std::function<bool(size_t)>& holds) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (holds(middle)) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

void listStandIns(const StripRow& row, const eval::RowTime& time, FrameRange around, std::vector<StandIn>& found) {
    for (size_t index = 0; index < row.size(); ++index) {
        const auto* meta = row[index]->as<Meta>();
        const auto* played = row[index]->as<ClipStrip>();
        if (row[index]->mute || !(meta || (played && played->merge && !played->merge->channels.empty()))) {
            continue;
        }
        const FrameRange held = time.toScene(spanWithHolds(row, index));
        const FrameRange frames{around.clamp(held.first), around.clamp(held.last)};
        if (meta) {
            listStandIns(meta->strips, time.inside(*meta), frames, found);
        } else {
            found.push_back({played, frames});
        }
    }
}

} // namespace

RowSlice stripsTouching(const StripRow& row, FrameRange frames) {
    const size_t begin =
        firstIndexWhere(row.size(), [&](size_t at) { return spanInRow(row, at).last >= frames.first; });
    const size_t end = firstIndexWhere(row.size(), [&](size_t at) { return spanInRow(row, at).first > frames.last; });
    return {begin, std::max(begin, end)};
}

FrameRange spanWithHolds(const StripRow& row, size_t index) {
    constexpr Frame forever = std::numeric_limits<Frame>::infinity();
    const auto* strip = row[index]->as<TimedStrip>();
    FrameRange frames = spanInRow(row, index);
    if (!strip || strip->extend == Extend::Nothing) {
        return frames;
    }
    if (index == 0 && strip->extend == Extend::Hold) {
        frames.first = -forever;
    }
    frames.last = index + 1 < row.size() ? std::max(frames.last, spanInRow(row, index + 1).first) : forever;
    return frames;
}

std::optional<FrameRange> spanInScene(const Project& project, const std::vector<RowPick>& picks) {
    std::optional<FrameRange> frames;
    for (const RowPick& pick : picks) {
        const StripRow& row = rowAt(project, pick.path);
        for (const Frame end : {spanInRow(row, pick.indices.front()).first, spanInRow(row, pick.indices.back()).last}) {
            const Frame frame = eval::outerFrame(project, pick.path, end);
            frames = FrameRange{frame, frame}.united(frames.value_or(FrameRange{frame, frame}));
        }
    }
    return frames;
}

bool coversChannels(const Clip& upper, const Clip& lower) {
    // A quaternion is all or nothing.
    const auto keyOf = [](const ClipCurve& curve) {
        const Property property = curve.channel.property;
        return std::tuple(std::string_view(curve.channel.bone), property,
                          property == Property::Rotation ? 0 : curve.index);
    };
    std::set<std::tuple<std::string_view, Property, int>> covered;
    for (const ClipCurve& curve : upper.curves) {
        covered.insert(keyOf(curve));
    }
    return !covered.empty() &&
           std::ranges::all_of(lower.curves, [&](const ClipCurve& curve) { return covered.contains(keyOf(curve)); });
}

std::vector<FrameRange> framesHiddenFromAbove(const Project& project, const Character& character, size_t track,
                                              FrameRange frames, const HidingRule& hides) {
    std::vector<FrameRange> hidden;
    const auto add = [&](std::optional<FrameRange> range) {
        if (range && std::min(range->last, frames.last) > std::max(range->first, frames.first) + frameEpsilon) {
            hidden.push_back({frames.clamp(range->first), frames.clamp(range->last)});
        }
    };
    for (size_t above = track + 1; above < character.tracks.size(); ++above) {
        const StripRow& row = character.tracks[above]->strips;
        if (!isPlaying(character, *character.tracks[above])) {
            continue;
        }
        // The strips to either side may be held over these frames.
        const RowSlice slice = stripsTouching(row, frames);
        for (size_t index = std::max<size_t>(slice.begin, 1) - 1; index < std::min(slice.end + 1, row.size());
             ++index) {
            add(opaqueFrames(row, index, hides));
        }
    }
    if (const auto& action = character.action; action && !hasSoloTrack(character) &&
                                               action->blend == BlendMode::Replace && action->influence >= 1 &&
                                               hides(action->clip)) {
        add(eval::actionSpan(*action, *findById(project.clips, action->clip)));
    }
    return joinedRanges(std::move(hidden));
}

std::vector<StandIn> standInsOf(const Character& character) {
    constexpr Frame forever = std::numeric_limits<Frame>::infinity();
    std::vector<StandIn> found;
    for (const Shared<Track>& track : character.tracks) {
        if (isPlaying(character, *track)) {
            listStandIns(track->strips, {}, {-forever, forever}, found);
        }
    }
    return found;
}

} // namespace clipweave::edit
