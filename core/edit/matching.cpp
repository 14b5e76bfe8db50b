#include "core/edit/matching.h"

#include "core/edit/rows.h"
#include "core/eval/bound_stack.h"
#include "core/eval/evaluator.h"
#include "core/eval/root_motion.h"

#include <cmath>
#include <set>

namespace clipweave::edit {
namespace {

/// Placements come from a track alone, so the others need not be bound.
eval::Evaluator evaluatorOfTrack(const Project& project, const TrackPath& path,
                                 const eval::Evaluator* previous = nullptr) {
    Character alone = *project.characters[path.character];
    alone.tracks = {alone.tracks[path.track]};
    alone.action.reset();
    alone.place = {};
    alone.constraints.clear();
    return {project, Shared<Character>(std::move(alone)), previous};
}

bool isSamePlace(const Placement& a, const Placement& b) {
    return distance(a.move, b.move) < 2e-6 && std::abs(wrapAngle(a.turn - b.turn)) < 2e-6;
}

/// The strips that `matchOf` looks at, outermost first.
void editLeadingStrips(TimedStrip& strip, const std::function<void(TimedStrip&)>& change) {
    change(strip);
    if (auto* meta = strip.as<Meta>(); meta && matchOf(meta->front()).to != MatchTo::Next) {
        editLeadingStrips(meta->strips.front().edit().get<TimedStrip>(), change);
    }
}

/// A strip whose offset can be set, and the clip strip by which its place is judged.
struct Anchored {
    StripId strip;
    StripId anchor;
};

/// Lists the clip strips, and the metas that have a match of their own, each after the one that it is matched to.
void listInMatchOrder(const StripRow& row, std::vector<Anchored>& order) {
    const auto list = [&](const Strip& strip, bool backwards) {
        const auto* timed = strip.as<TimedStrip>();
        if (!timed || (timed->join.match.to == MatchTo::Next) != backwards) {
            return;
        }
        if (strip.type == StripType::Clip || timed->join.match.to != MatchTo::Nothing) {
            order.push_back({strip.id, firstClipStrip(strip).id});
        }
        listInMatchOrder(strip.inner(), order);
    };
    std::for_each(row.begin(), row.end(), [&](const Shared<Strip>& strip) { list(*strip, false); });
    std::for_each(row.rbegin(), row.rend(), [&](const Shared<Strip>& strip) { list(*strip, true); });
}

void restorePlaces(Project& project, const TrackPath& track, const StripRow& row,
                   const std::function<Placement(StripId)>& wantedFor) {
    std::vector<Anchored> order;
    listInMatchOrder(row, order);
    eval::Evaluator evaluator = evaluatorOfTrack(project, track);
    for (const auto& [strip, anchor] : order) {
        const Placement wanted = wantedFor(anchor);
        const Placement now = evaluator.placementOf(anchor);
        if (isSamePlace(now, wanted)) {
            continue;
        }
        if (const auto path = findStrip(project, strip)) {
            editStripAt(project, *path).get<TimedStrip>().placement = evaluator.placementFieldFor(
                strip, strip == anchor ? wanted : wanted * inverse(now) * evaluator.placementOf(strip));
            evaluator = evaluatorOfTrack(project, track, &evaluator);
        }
    }
}

/// The strip on that side in its row, past a transition; null if there is none.
const Strip* neighbourOf(const Project& project, const StripPath& path, MatchTo side) {
    const StripRow& row = rowAt(project, path);
    size_t index = path.rows.back();
    do {
        if (side == MatchTo::Nothing || side == MatchTo::Below ||
            index == (side == MatchTo::Previous ? 0 : row.size() - 1)) {
            return nullptr;
        }
        index = side == MatchTo::Previous ? index - 1 : index + 1;
    } while (row[index]->type == StripType::Transition);
    return row[index].get();
}

/// As neighbourOf, but the first strip of a meta hands a match to the previous strip up to that meta.
const Strip* targetOf(const Project& project, StripPath path, MatchTo side) {
    while (side == MatchTo::Previous && path.rows.size() > 1 && path.rows.back() == 0) {
        path.rows.pop_back();
    }
    return neighbourOf(project, path, side);
}

void switchMatchOff(TimedStrip& strip) {
    editLeadingStrips(strip, [](TimedStrip& leading) { leading.join.match.to = MatchTo::Nothing; });
}

/// Whether the strip was in `project` with a neighbour on that side, or inside a meta.
bool hadNeighbour(const Project& project, StripId strip, MatchTo side) {
    const auto path = findStrip(project, strip);
    if (!path) {
        return false;
    }
    const size_t end = side == MatchTo::Previous ? 0 : clipweave::trackAt(project, *path).strips.size() - 1;
    return path->rows.size() > 1 || path->rows.front() != end;
}

bool isSamePose(const pose::WorldPose& a, const pose::WorldPose& b) {
    constexpr double metres = 1e-4;
    constexpr double radians = 2e-3;
    for (int bone = 0; bone < a.boneCount(); ++bone) {
        for (size_t column = 0; column < 4; ++column) {
            const Vec3 was = a.matrices[bone].column(column);
            if (distance(was, b.matrices[bone].column(column)) > (column == 3 ? metres : radians * length(was))) {
                return false;
            }
        }
    }
    return true;
}

/// Foot lock carries a change on into the strips that are joined to those in `frames`.
FrameRange withLockedNeighbours(const eval::BoundStack& stack, FrameRange frames) {
    FrameRange reach = frames;
    for (const eval::BoundTrack& track : stack.tracks) {
        for (const auto& run : track.row->lockedRuns) {
            for (const eval::Leaf& leaf : run->leaves) {
                const FrameRange span = leaf.bound->span;
                if (span.first <= frames.last + frameEpsilon && span.last >= frames.first - frameEpsilon) {
                    reach = reach.united(span);
                }
            }
        }
    }
    return reach;
}

} // namespace

bool carriesTravel(const Strip& any) {
    if (any.type == StripType::Transition) {
        return false;
    }
    const ClipStrip& strip = firstClipStrip(any);
    // A merge of only locations, or only rotations, leaves the rest of where the figure is to the strips below.
    const auto isWhole = [](const std::vector<Channel>& channels) {
        const auto has = [&](Property property) {
            return std::ranges::count(channels, property, &Channel::property) > 0;
        };
        return channels.empty() ||
               (has(Property::Location) && (has(Property::Rotation) || has(Property::RotationEuler)));
    };
    return strip.blend == BlendMode::Replace && !strip.additiveReference &&
           (!strip.merge || isWhole(strip.merge->channels));
}

void matchByDefault(StripRow& row, size_t index) {
    if (index == 0 || !carriesTravel(*row[index]) || matchOf(*row[index]).to != MatchTo::Nothing) {
        return;
    }
    const Strip& previous = *row[joinInRow(row, index).value().earlier];
    if (carriesTravel(previous) && matchOf(previous).to != MatchTo::Next) {
        TimedStrip& strip = row[index].edit().get<TimedStrip>();
        editLeadingStrips(strip, [](TimedStrip& leading) { leading.placement = {}; });
        strip.join.match.to = MatchTo::Previous;
    }
}

void mendMatches(const Project& before, Project& after, const TrackPath& track, const StripIds& arrivals) {
    if (trackAt(after, track).strips.empty()) {
        keepFooting(before, after, track.character);
        return;
    }
    for (const MatchTo side : {MatchTo::Previous, MatchTo::Next}) {
        const StripRow& row = trackAt(after, track).strips;
        const Strip& outermost = side == MatchTo::Previous ? *row.front() : *row.back();
        if (matchOf(outermost).to == side && hadNeighbour(before, outermost.id, side)) {
            pinStrip(before, after, outermost.id);
        }
    }
    StripIds followers = arrivals;
    StripRow& row = editTrackAt(after, track).strips;
    const Shared<Track>& old = findById(before.characters[track.character]->tracks, trackAt(after, track).id);
    if (old && !old->strips.empty() && old->strips.front()->id != row.front()->id) {
        followers.push_back(old->strips.front()->id);
    }
    std::ranges::sort(followers);
    for (size_t index = 1; index < row.size() && !followers.empty(); ++index) {
        if (std::ranges::binary_search(followers, row[index]->id)) {
            matchByDefault(row, index);
        }
    }
}

Result<Project> matchStrips(const Project& project, const StripIds& strips, const std::function<void(Match&)>& change) {
    std::map<StripId, MatchTo> turned;
    auto result = changeStrips(project, strips, [&](Strip& strip) {
        if (strip.type == StripType::Transition) {
            return;
        }
        Match match = matchOf(strip);
        const Match was = match;
        change(match);
        if (match.to != was.to) {
            turned[strip.id] = match.to;
        }
        // A meta that goes by its first strip's match goes on doing so.
        TimedStrip* holder = &strip.get<TimedStrip>();
        while (match.to == was.to && was.to != MatchTo::Nothing && holder->join.match.to == MatchTo::Nothing) {
            holder = &holder->get<Meta>().strips.front().edit().get<TimedStrip>();
        }
        holder->join.match = match;
    });
    CLIPWEAVE_TRY(result);

    std::vector<std::pair<StripPath, MatchTo>> snapping;
    std::set<std::pair<size_t, size_t>> tracks;
    for (const auto& [strip, to] : turned) {
        const StripPath path = findStrip(project, strip).value_or(StripPath{});
        const Strip* target = targetOf(project, path, to);
        const MatchTo back = to == MatchTo::Next ? MatchTo::Previous : MatchTo::Next;
        const bool leads = target && matchOf(*target).to == back;
        if (target && !leads && !targetOf(project, path, matchOf(stripAt(project, path)).to)) {
            snapping.emplace_back(path, to);
            continue;
        }
        if (leads && !turned.contains(target->id)) {
            switchMatchOff(editStripAt(*result, findStrip(project, target->id).value_or(path)).get<TimedStrip>());
        }
        TimedStrip& timed = editStripAt(*result, path).get<TimedStrip>();
        switchMatchOff(timed);
        timed.join.match.to = to;
        tracks.emplace(path.character, path.track);
    }
    for (const auto& [character, track] : tracks) {
        keepPlacements(project, *result, {character, track});
    }
    for (const auto& [path, to] : snapping) {
        TimedStrip& strip = editStripAt(*result, path).get<TimedStrip>();
        strip.join.match.to = to;
        strip.placement = {};
    }
    return result;
}

std::optional<Placement> footingOf(const StripRow& row) {
    for (const Shared<Strip>& strip : row) {
        if (carriesTravel(*strip) && (matchOf(*strip).to != MatchTo::Next || strip == row.back())) {
            return strip->get<TimedStrip>().placement * footingOf(strip->inner()).value_or(Placement{});
        }
    }
    return std::nullopt;
}

void keepFooting(const Project& before, Project& after, size_t character) {
    if (stripSpan(*after.characters[character]) || after.characters[character]->action) {
        return;
    }
    const Character& was = *before.characters[character];
    for (const Shared<Track>& track : was.tracks) {
        if (const auto footing = footingOf(track->strips)) {
            after.characters[character].edit().place = was.place * *footing;
            return;
        }
    }
}

void pinStrip(const Project& before, Project& after, StripId strip) {
    const auto was = findStrip(before, strip);
    const auto now = findStrip(after, strip);
    if (!was || !now) {
        return;
    }
    const eval::Evaluator old = evaluatorOfTrack(before, {was->character, was->track});
    TimedStrip& pinned = editStripAt(after, *now).get<TimedStrip>();
    switchMatchOff(pinned);
    if (pinned.type == StripType::Clip && now->rows.size() == 1) {
        pinned.placement = old.placementOf(strip);
        return;
    }
    restorePlaces(after, {now->character, now->track}, {rowAt(after, *now)[now->rows.back()]},
                  [&](StripId each) { return old.placementOf(each); });
}

void keepPlacements(const Project& before, Project& after, const TrackPath& track,
                    const std::map<StripId, StripId>& originals) {
    const eval::Evaluator old = evaluatorOfTrack(before, track);
    const auto wantedFor = [&](StripId strip) {
        const auto original = originals.find(strip);
        return old.placementOf(original != originals.end() ? original->second : strip);
    };
    restorePlaces(after, track, trackAt(after, track).strips, wantedFor);
}

std::optional<Frame> firstVisibleChange(const Project& before, const Project& after, size_t character,
                                        FrameRange frames) {
    const eval::Evaluator old(before, before.characters[character]);
    const eval::Evaluator now(after, after.characters[character], &old);
    frames = withLockedNeighbours(old.stack(), frames);
    const Frame first = std::ceil(frames.first) - 1;
    constexpr Frame stride = 0.5;
    const auto count = static_cast<int>((std::floor(frames.last) + 1 - first) / stride);
    pose::WorldPose a;
    pose::WorldPose b;
    for (int step = 0; step <= count; ++step) {
        old.evaluateWorld(first + step * stride, a);
        now.evaluateWorld(first + step * stride, b);
        if (!isSamePose(a, b)) {
            return first + step * stride;
        }
    }
    return std::nullopt;
}

} // namespace clipweave::edit
