#include "core/edit/rows.h"

#include "core/base/limits.h"
#include "core/edit/matching.h"
#include "core/edit/scene.h"
#include "core/model/validate.h"

#include <cmath>
#include <limits>

namespace clipweave::edit {
namespace {

void pickInRow(const StripRow& row, const StripIds& sorted, Nested nested, StripPath& path,
               std::vector<RowPick>& picks) {
    std::vector<size_t> indices;
    for (size_t index = 0; index < row.size(); ++index) {
        const Strip& strip = *row[index];
        const bool picked = std::binary_search(sorted.begin(), sorted.end(), strip.id);
        if (picked) {
            indices.push_back(index);
        }
        if (strip.type == StripType::Meta && (!picked || nested == Nested::Include)) {
            path.rows.push_back(index);
            pickInRow(strip.inner(), sorted, nested, path, picks);
            path.rows.pop_back();
        }
    }
    if (!indices.empty()) {
        picks.push_back({path, std::move(indices)});
        picks.back().path.rows.push_back(picks.back().indices.front());
    }
}

bool isTransition(const Shared<Strip>& strip) {
    return strip && strip->type == StripType::Transition;
}

bool hasGapBetween(const Strip& earlier, const Strip& later) {
    return later.span().first > earlier.span().last + frameEpsilon;
}

bool isTidy(const StripRow& row) {
    Frame start = -std::numeric_limits<Frame>::infinity();
    const Strip* previous = nullptr;
    bool afterTransition = false;
    for (const Shared<Strip>& handle : row) {
        const Strip* strip = handle.get();
        if (!strip || (strip->type == StripType::Meta && (strip->inner().empty() || !isTidy(strip->inner())))) {
            return false;
        }
        if (strip->type == StripType::Transition) {
            if (!previous || std::exchange(afterTransition, true)) {
                return false;
            }
            continue;
        }
        const Frame first = firstClipStrip(*strip).start;
        if (first < start || (std::exchange(afterTransition, false) && !hasGapBetween(*previous, *strip))) {
            return false;
        }
        start = first;
        previous = strip;
    }
    return !afterTransition;
}

void tidyMetas(StripRow& row) {
    for (Shared<Strip>& strip : row) {
        if (!strip || strip->type != StripType::Meta) {
            continue;
        }
        if (!isTidy(strip->inner())) {
            tidyRow(strip.edit().get<Meta>().strips);
        }
        if (strip->inner().empty()) {
            strip = {};
        }
    }
}

/// A range that took in the whole scene still does, and one that ended with the last strip still does.
void followScene(const Project& before, Project& after) {
    const auto was = stripSpan(before);
    const auto now = stripSpan(after);
    if (!was || !now || *was == *now) {
        return;
    }
    if (before.range.contains(was->first) && before.range.contains(was->last)) {
        growRange(after, *now);
        const Frame end = std::ceil(now->last - frameEpsilon);
        if (before.range.last < was->last + 1 - frameEpsilon && end > after.range.first) {
            after.range.last = end;
        }
    }
}

} // namespace

std::vector<RowPick> pickRows(const Project& project, const StripIds& strips, Nested nested) {
    if (strips.size() < 2) {
        // This search stops where it finds the strip.
        const auto found = strips.empty() ? std::nullopt : findStrip(project, strips.front());
        return found ? std::vector<RowPick>{{*found, {found->rows.back()}}} : std::vector<RowPick>();
    }
    StripIds sorted = strips;
    std::ranges::sort(sorted);
    std::vector<RowPick> picks;
    StripPath path;
    for (path.character = 0; path.character < project.characters.size(); ++path.character) {
        const auto& tracks = project.characters[path.character]->tracks;
        for (path.track = 0; path.track < tracks.size(); ++path.track) {
            pickInRow(tracks[path.track]->strips, sorted, nested, path, picks);
        }
    }
    return picks;
}

Result<std::vector<RowPick>> pickEditableRows(const Project& project, const StripIds& strips, Nested nested) {
    std::vector<RowPick> picks = pickRows(project, strips, nested);
    if (picks.empty()) {
        return badInput("No strip is selected.");
    }
    for (const RowPick& pick : picks) {
        if (const Track& track = clipweave::trackAt(project, pick.path); track.locked) {
            return badInput("Track \"%1\" is locked.", track.name);
        }
    }
    return picks;
}

void tidyRow(StripRow& row) {
    if (isTidy(row)) {
        return;
    }
    tidyMetas(row);
    struct Entry {
        Frame start;
        size_t index;
    };
    std::vector<Entry> order;
    order.reserve(row.size());
    for (size_t index = 0; index < row.size(); ++index) {
        if (row[index] && !isTransition(row[index])) {
            order.push_back({row[index]->span().first, index});
        }
    }
    std::ranges::stable_sort(order, {}, &Entry::start);

    // Undo steps keep rows, so they get no spare capacity.
    StripRow tidy;
    tidy.reserve(order.size() + static_cast<size_t>(std::ranges::count_if(row, isTransition)));
    for (size_t rank = 0; rank < order.size(); ++rank) {
        const size_t index = order[rank].index;
        if (rank > 0 && order[rank - 1].index + 2 == index && isTransition(row[index - 1]) &&
            hasGapBetween(*tidy.back(), *row[index])) {
            tidy.push_back(std::move(row[index - 1]));
        }
        tidy.push_back(std::move(row[index]));
    }
    row = std::move(tidy);
}

bool isSoundWhereChanged(const StripRow& old, const StripRow& row) {
    // Two strips to each side, and the transitions between them.
    constexpr std::ptrdiff_t margin = 4;
    const auto [oldFirst, changedFirst] = std::ranges::mismatch(old, row);
    const auto changedEnd = std::mismatch(old.rbegin(), std::make_reverse_iterator(oldFirst), row.rbegin(),
                                          std::make_reverse_iterator(changedFirst))
                                .second.base();
    auto first = changedFirst - std::min(margin, changedFirst - row.begin());
    auto end = changedEnd + std::min(margin, row.end() - changedEnd);
    first -= first != row.begin() && isTransition(*first) ? 1 : 0;
    end += end != row.end() && isTransition(*(end - 1)) ? 1 : 0;
    const StripRow around(first, end);
    return isTidy(around) && validateRow(around);
}

Result<Project> settle(const Project& before, Project after, const StripIds& arrivals, AutoMatch match) {
    std::vector<TrackPath> changed;
    for (size_t character = 0; character < after.characters.size(); ++character) {
        if (after.characters[character] == before.characters[character]) {
            continue;
        }
        for (size_t track = 0; track < after.characters[character]->tracks.size(); ++track) {
            const Shared<Track>& now = after.characters[character]->tracks[track];
            if (now != findById(before.characters[character]->tracks, now->id)) {
                changed.push_back({character, track});
            }
        }
    }
    for (const TrackPath& path : changed) {
        Track& track = editTrackAt(after, path);
        const Shared<Track>& old = findById(before.characters[path.character]->tracks, track.id);
        if (!old || !isSoundWhereChanged(old->strips, track.strips)) {
            tidyRow(track.strips);
            CLIPWEAVE_TRY(validateRow(track.strips));
        }
    }
    if (match == AutoMatch::On) {
        for (const TrackPath& path : changed) {
            mendMatches(before, after, path, arrivals);
        }
    }
    followScene(before, after);
    return after;
}

void appendRun(StripRow& row, const StripRow& run) {
    row.reserve(row.size() + run.size());
    row.insert(row.end(), run.begin(), run.end());
}

StripRow runOf(const StripRow& row, const std::vector<size_t>& indices) {
    StripRow run;
    std::optional<size_t> last;
    for (const size_t index : indices) {
        if (isTransition(row[index])) {
            continue;
        }
        if (last && *last + 2 == index && isTransition(row[index - 1])) {
            run.push_back(row[index - 1]);
        }
        run.push_back(row[index]);
        last = index;
    }
    return run;
}

bool fitsInRow(const StripRow& row, const StripRow& run) {
    StripRow trial = row;
    appendRun(trial, run);
    tidyRow(trial);
    return static_cast<bool>(validateRow(trial));
}

void editEachStrip(Strip& strip, const std::function<void(Strip&)>& change) {
    change(strip);
    for (size_t index = 0; index < strip.inner().size(); ++index) {
        editEachStrip(strip.get<Meta>().strips[index].edit(), change);
    }
}

void editEachClipStrip(Strip& strip, const std::function<void(ClipStrip&)>& change) {
    editEachStrip(strip, [&](Strip& each) {
        if (auto* played = each.as<ClipStrip>()) {
            change(*played);
        }
    });
}

Result<size_t> findCharacterIndex(const Project& project, CharacterId character) {
    for (size_t index = 0; index < project.characters.size(); ++index) {
        if (project.characters[index]->id == character) {
            return index;
        }
    }
    return badInput("That character is not in the project.");
}

Status checkName(const std::string& name) {
    if (name.find_first_not_of(" \t\r\n") == std::string::npos) {
        return badInput("A name cannot be empty.");
    }
    return {};
}

Status checkFrame(Frame frame) {
    if (!std::isfinite(frame) || std::abs(frame) > limits::frames) {
        return badInput("Frame %1 is past the limit of %2 frames.", frame, static_cast<int>(limits::frames));
    }
    return {};
}

} // namespace clipweave::edit
