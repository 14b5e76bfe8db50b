#include "core/edit/strip_timing.h"

#include "core/edit/layering.h"
#include "core/edit/rows.h"

#include <cmath>

namespace clipweave::edit {
namespace {

/// A strip that has become too short for its natural joins shortens them in proportion.
void fitNaturalJoins(StripRow& row, size_t index, Frame formerLength, Ripple ripple) {
    const auto joinInto = [&](size_t later) -> Frame {
        const auto* strip = later > 0 && later < row.size() ? row[later]->as<TimedStrip>() : nullptr;
        return strip && strip->join.fade == FadeShape::Natural && row[later - 1]->as<TimedStrip>()
                   ? std::max(0.0, row[later - 1]->span().last - strip->span().first)
                   : 0;
    };
    const Frame length = row[index]->span().length();
    const Frame into = joinInto(index);
    const Frame outOf = joinInto(index + 1);
    if (length >= formerLength || into + outOf < length) {
        return;
    }
    const double lost = 1 - length / formerLength;
    if (ripple == Ripple::On) {
        shiftRow(row, into * lost, index);
        shiftRow(row, outOf * lost, index + 1);
    } else {
        retimeStrip(row[index].edit(), 1, into * lost);
    }
}

/// Changes one strip that has a span of its own, and with ripple lets the rest of its row follow its end.
Result<Project> reshape(const Project& project, StripId id, Ripple ripple,
                        const std::function<Status(TimedStrip&)>& change, bool fitsJoins = false) {
    const auto path = findEditableStrip(project, id);
    CLIPWEAVE_TRY(path);
    const Strip& old = stripAt(project, *path);
    if (old.type == StripType::Transition) {
        return badInput("Transition \"%1\" takes its timing from its neighbours.", old.name);
    }
    Project result = project;
    StripRow& row = editRowAt(result, *path);
    TimedStrip& strip = row[path->rows.back()].edit().get<TimedStrip>();
    CLIPWEAVE_TRY(change(strip));
    if (strip.span().length() < shortestStrip - frameEpsilon) {
        return badInput("Strip \"%1\" would have no length.", old.name);
    }
    if (ripple == Ripple::On) {
        retimeStrip(strip, 1, old.span().first - strip.span().first);
        shiftRow(row, strip.span().last - old.span().last, path->rows.back() + 1);
    }
    if (fitsJoins) {
        fitNaturalJoins(row, path->rows.back(), old.span().length(), ripple);
    }
    return settle(project, std::move(result));
}

Result<Project> reshapeClipStrip(const Project& project, StripId id, Ripple ripple,
                                 const std::function<void(ClipStrip&)>& change) {
    return reshape(
        project, id, ripple,
        [&](TimedStrip& strip) -> Status {
            if (strip.type != StripType::Clip) {
                return badInput("Strip \"%1\" is a meta, and has no clip of its own.", strip.name);
            }
            change(strip.get<ClipStrip>());
            return {};
        },
        true);
}

Result<FrameRange> withEdgeAt(const TimedStrip& strip, Edge edge, Frame frame) {
    CLIPWEAVE_TRY(checkFrame(frame));
    FrameRange span = strip.span();
    (edge == Edge::Start ? span.first : span.last) = frame;
    if (span.length() < shortestStrip - frameEpsilon) {
        return badInput("Strip \"%1\" would have no length.", strip.name);
    }
    return span;
}

Status trimEdge(TimedStrip& strip, Edge edge, Frame frame) {
    const auto wanted = withEdgeAt(strip, edge, frame);
    CLIPWEAVE_TRY(wanted);
    if (auto* played = strip.as<ClipStrip>()) {
        cropStrip(*played, *wanted, playsCycles(*played));
        return {};
    }
    Meta& meta = strip.get<Meta>();
    const Frame innerFrame = meta.innerFrame(frame);
    const bool atFront = (edge == Edge::Start) != strip.reverse;
    TimedStrip& inner = (atFront ? meta.strips.front() : meta.strips.back()).edit().get<TimedStrip>();
    CLIPWEAVE_TRY(trimEdge(inner, atFront ? Edge::Start : Edge::End, innerFrame));
    if (strip.reverse) {
        shiftRow(meta.strips, wanted->first - strip.span().first);
    }
    return {};
}

std::vector<size_t> movedIndices(const RowPick& pick, size_t rowSize, Ripple ripple) {
    if (ripple == Ripple::Off) {
        return pick.indices;
    }
    std::vector<size_t> indices;
    for (size_t index = pick.indices.front(); index < rowSize; ++index) {
        indices.push_back(index);
    }
    return indices;
}

/// The track that a row moves to, which is made if it is the next above the top.
Result<TrackPath> destinationOf(Project& project, size_t trackCount, const StripPath& from, int tracks) {
    const auto wanted = static_cast<std::ptrdiff_t>(from.track) + tracks;
    if (wanted < 0 || static_cast<size_t>(wanted) > trackCount) {
        return badInput("There is no track to move the strips to.");
    }
    const TrackPath path{from.character, static_cast<size_t>(wanted)};
    auto& all = project.characters[from.character].edit().tracks;
    if (path.track == all.size()) {
        Track track;
        track.name = uniqueNameAmong(all, "Track");
        all.emplace_back(std::move(track));
    }
    if (trackAt(project, path).locked) {
        return badInput("Track \"%1\" is locked.", trackAt(project, path).name);
    }
    return path;
}

Result<Project> moveAcrossTracks(const Project& project, const std::vector<RowPick>& picks, const StripMove& move) {
    Project result = project;
    StripIds arrivals;
    for (const RowPick& pick : picks) {
        if (pick.path.rows.size() > 1) {
            return badInput("Strip \"%1\" cannot leave its meta. Ungroup that first.",
                            stripAt(project, pick.path).name);
        }
        StripRow run = runOf(rowAt(project, pick.path), pick.indices);
        if (run.empty()) {
            continue;
        }
        StripRow& row = editRowAt(result, pick.path);
        for (const size_t index : pick.indices) {
            row[index] = {};
        }
        const auto to = destinationOf(result, characterAt(project, pick.path).tracks.size(), pick.path, move.tracks);
        CLIPWEAVE_TRY(to);
        shiftRow(run, move.frames);
        for (Shared<Strip>& strip : run) {
            stopHoldingOverLowerTracks(*result.characters[to->character], to->track, strip.edit());
        }
        arrivals.push_back(run.front()->id);
        appendRun(editTrackAt(result, *to).strips, run);
    }
    return settle(project, std::move(result), arrivals);
}

} // namespace

Result<Project> moveStrips(const Project& project, const StripIds& strips, const StripMove& move) {
    const auto picks = pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    CLIPWEAVE_TRY(checkFrame(move.frames));
    if (move.tracks != 0) {
        return moveAcrossTracks(project, *picks, move);
    }
    if (move.frames == 0) {
        return project;
    }
    Project result = project;
    for (const RowPick& pick : *picks) {
        StripRow& row = editRowAt(result, pick.path);
        for (const size_t index : movedIndices(pick, row.size(), move.ripple)) {
            if (row[index]->type != StripType::Transition) {
                retimeStrip(row[index].edit(), 1, move.frames);
            }
        }
    }
    return settle(project, std::move(result));
}

Result<Project> trimStrip(const Project& project, StripId strip, Edge edge, Frame frame, Ripple ripple) {
    return reshape(project, strip, ripple, [&](TimedStrip& each) { return trimEdge(each, edge, frame); });
}

Result<Project> scaleStrip(const Project& project, StripId strip, Edge edge, Frame frame, Ripple ripple) {
    return reshape(project, strip, ripple, [&](TimedStrip& each) -> Status {
        const auto wanted = withEdgeAt(each, edge, frame);
        CLIPWEAVE_TRY(wanted);
        const double factor = wanted->length() / each.span().length();
        retimeStrip(each, factor, wanted->first - each.span().first * factor);
        return {};
    });
}

Result<Project> slipStrip(const Project& project, StripId strip, Frame frames) {
    CLIPWEAVE_TRY(checkFrame(frames));
    return reshapeClipStrip(project, strip, Ripple::Off, [frames](ClipStrip& each) {
        if (each.timeCurve) {
            retime(each.timeCurve.edit(), 1, frames);
            return;
        }
        const FrameRange span = each.span();
        cropStrip(each, {span.first - frames, span.last - frames}, playsCycles(each));
        each.start = span.first;
    });
}

Result<Project> setStripScale(const Project& project, StripId strip, double scale, Ripple ripple) {
    if (!std::isfinite(scale) || scale <= 0) {
        return badInput("A strip's scale must be more than 0, not %1.", scale);
    }
    return reshapeClipStrip(project, strip, ripple, [scale](ClipStrip& each) {
        const Frame start = each.start;
        retimeStrip(each, scale / each.scale, start * (1 - scale / each.scale));
        each.start = start;
        each.scale = scale;
    });
}

Result<Project> setClipRange(const Project& project, StripId strip, FrameRange range, Ripple ripple) {
    CLIPWEAVE_TRY(checkFrame(range.first));
    CLIPWEAVE_TRY(checkFrame(range.last));
    return reshapeClipStrip(project, strip, ripple, [range](ClipStrip& each) { each.clipRange = range; });
}

Result<Project> repeatStrip(const Project& project, StripId strip, double repeat, Ripple ripple) {
    if (!std::isfinite(repeat) || repeat <= 0) {
        return badInput("A strip must repeat more than 0 times, not %1.", repeat);
    }
    return reshapeClipStrip(project, strip, ripple, [repeat](ClipStrip& each) {
        if (each.loop == LoopMode::Restart && each.phase + each.repeat <= 1 + 1e-9 && each.phase + repeat > 1) {
            each.loop = LoopMode::Continue;
        }
        each.repeat = repeat;
    });
}

Result<Project> reverseStrips(const Project& project, const StripIds& strips) {
    return changeStrips(project, strips, [](Strip& strip) {
        if (auto* timed = strip.as<TimedStrip>()) {
            reverseMotion(*timed);
        }
    });
}

} // namespace clipweave::edit
