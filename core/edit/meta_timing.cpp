#include "core/edit/meta_timing.h"

#include "core/base/limits.h"
#include "core/edit/rows.h"
#include "core/edit/strip_timing.h"

namespace clipweave::edit {
namespace {

std::vector<size_t> timedIndices(const StripRow& row) {
    std::vector<size_t> indices;
    for (size_t index = 0; index < row.size(); ++index) {
        if (row[index]->type != StripType::Transition) {
            indices.push_back(index);
        }
    }
    return indices;
}

bool playsAlike(const Strip& a, const Strip& b) {
    return a.type == b.type && firstClipStrip(a).clip == firstClipStrip(b).clip &&
           firstClipStrip(a).clipRange == firstClipStrip(b).clipRange && a.inner().size() == b.inner().size() &&
           firstClipStrip(a).mirror == firstClipStrip(b).mirror &&
           a.get<TimedStrip>().reverse == b.get<TimedStrip>().reverse &&
           std::abs(a.span().length() - b.span().length()) < frameEpsilon;
}

StripRow nextRun(StripRow run, Frame period, UniqueNames& names) {
    shiftRow(run, period);
    for (Shared<Strip>& strip : run) {
        editEachStrip(strip.edit(), [&](Strip& each) {
            each.id = StripId::fresh();
            each.name = names.claim(each.name);
            each.mergedInto.clear();
            if (auto* timed = each.as<TimedStrip>()) {
                timed->pair = {};
            }
            if (auto* played = each.as<ClipStrip>()) {
                played->merge = {};
            }
        });
    }
    const bool isOneMotion = std::all_of(run.begin() + 1, run.end(), [](const Shared<Strip>& strip) {
        return strip->type == StripType::Transition || matchOf(*strip).to == MatchTo::Previous;
    });
    TimedStrip& head = run.front().edit().get<TimedStrip>();
    if (isOneMotion && firstClipStrip(head).blend == BlendMode::Replace && matchOf(head).to != MatchTo::Previous) {
        head.join.match.to = MatchTo::Previous;
        head.placement = {};
    }
    return run;
}

/// But for a fighter's strip, since those after it keep time with the other fighters'.
bool leadsIntoNaturalJoin(const Project& project, StripId strip) {
    const std::optional<StripPath> path = findStrip(project, strip);
    if (!path || !characterAt(project, *path).team.empty()) {
        return false;
    }
    const StripRow& row = rowAt(project, *path);
    const size_t index = path->rows.back();
    const auto* next = index + 1 < row.size() ? row[index + 1]->as<TimedStrip>() : nullptr;
    return next && next->join.fade == FadeShape::Natural && next->span().first < spanInRow(row, index).last;
}

} // namespace

double speedOf(const Strip& strip) {
    return 1 / firstClipStrip(strip).scale;
}

Result<Project> setStripSpeed(const Project& project, StripId strip, double speed, Ripple ripple) {
    ripple = leadsIntoNaturalJoin(project, strip) ? Ripple::On : ripple;
    const Meta* meta = findStripAs<Meta>(project, strip);
    if (!meta) {
        return setStripScale(project, strip, 1 / speed, ripple);
    }
    const FrameRange span = meta->span();
    return scaleStrip(project, strip, Edge::End, span.first + span.length() * speedOf(*meta) / speed, ripple);
}

size_t repeatsOf(const Meta& meta) {
    const std::vector<size_t> timed = timedIndices(meta.strips);
    const auto at = [&](size_t place) -> const Strip& { return *meta.strips[timed[place]]; };
    for (size_t width = 1; 2 * width <= timed.size(); ++width) {
        bool repeats = timed.size() % width == 0;
        for (size_t place = width; repeats && place < timed.size(); ++place) {
            repeats = playsAlike(at(place), at(place - width));
        }
        if (repeats) {
            return timed.size() / width;
        }
    }
    return 1;
}

Result<Project> repeatMeta(const Project& project, StripId meta, double times, Ripple ripple) {
    const Result<StripPath> path = findEditableStrip(project, meta);
    CLIPWEAVE_TRY(path);
    const Meta& old = stripAt(project, *path).get<Meta>();
    const size_t had = repeatsOf(old);
    size_t strips = 0;
    forEachStrip(old.strips, [&](const Strip&) { ++strips; });
    if (!(times >= 1) || times != std::floor(times)) {
        return badInput("A meta repeats a whole number of times, not %1. Trim its end for a part of one.", times);
    }
    if (times / static_cast<double>(had) * static_cast<double>(strips) > limits::strips) {
        return badInput("There are more strips than the limit of %1", limits::strips);
    }
    const auto wanted = static_cast<size_t>(times);
    if (wanted == had) {
        return project;
    }
    const std::vector<size_t> timed = timedIndices(old.strips);
    const size_t width = timed.size() / had;
    Project result = project;
    StripRow& outer = editRowAt(result, *path);
    StripRow& row = outer[path->rows.back()].edit().get<Meta>().strips;
    if (wanted < had) {
        row.resize(timed[wanted * width - 1] + 1);
    } else {
        const auto first = row.begin() + static_cast<std::ptrdiff_t>(timed[(had - 1) * width]);
        for (auto strip = first; strip != row.end(); ++strip) {
            editEachClipStrip(strip->edit(),
                              [](ClipStrip& each) { each.link = each.link ? each.link : LinkId::fresh(); });
        }
        const StripRow last(first, row.end());
        const Frame period =
            had > 1 ? last.front()->span().first - row[timed[(had - 2) * width]]->span().first : old.span().length();
        UniqueNames names = stripNamesOf(characterAt(project, *path));
        for (size_t added = 1; had + added <= wanted; ++added) {
            std::ranges::move(nextRun(last, period * static_cast<double>(added), names), std::back_inserter(row));
        }
    }
    if (ripple == Ripple::On) {
        shiftRow(outer, outer[path->rows.back()]->span().last - old.span().last, path->rows.back() + 1);
    }
    return settle(project, std::move(result), {}, AutoMatch::Off);
}

} // namespace clipweave::edit
