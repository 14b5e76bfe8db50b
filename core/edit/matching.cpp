#include "core/edit/matching.h"

#include "core/edit/rows.h"
#include "core/eval/evaluator.h"
#include "core/eval/root_motion.h"

#include <cmath>
#include <set>

namespace clipweave {
namespace {

/// Placements come from a track alone, so the others need not be bound.
Evaluator evaluatorOfTrack(const Project& project, const TrackPath& path, const Evaluator* previous = nullptr) {
    Character alone = *project.characters[path.character];
    alone.tracks = {alone.tracks[path.track]};
    alone.action.reset();
    alone.place = {};
    return {project, Shared<Character>(std::move(alone)), previous};
}

bool isSamePlace(const Placement& a, const Placement& b) {
    return distance(a.move, b.move) < 2e-6 && std::abs(wrapAngle(a.turn - b.turn)) < 2e-6;
}

/// The strips that `effectiveMatch` looks at, outermost first.
void editLeadingStrips(Strip& strip, const std::function<void(Strip&)>& change) {
    change(strip);
    if (strip.type == StripType::Meta) {
        editLeadingStrips(strip.strips.front().edit(), change);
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
        if (strip.type == StripType::Transition || (strip.match.to == MatchTo::Next) != backwards) {
            return;
        }
        if (strip.type == StripType::Clip || strip.match.to != MatchTo::Nothing) {
            const Strip* anchor = &strip;
            while (anchor->type == StripType::Meta) {
                anchor = anchor->strips.front().get();
            }
            order.push_back({strip.id, anchor->id});
        }
        listInMatchOrder(strip.strips, order);
    };
    std::for_each(row.begin(), row.end(), [&](const Shared<Strip>& strip) { list(*strip, false); });
    std::for_each(row.rbegin(), row.rend(), [&](const Shared<Strip>& strip) { list(*strip, true); });
}

void restorePlaces(Project& project, const TrackPath& track, const StripRow& row,
                   const std::function<Placement(StripId)>& wantedFor) {
    std::vector<Anchored> order;
    listInMatchOrder(row, order);
    Evaluator evaluator = evaluatorOfTrack(project, track);
    for (const auto& [strip, anchor] : order) {
        const Placement wanted = wantedFor(anchor);
        const Placement now = evaluator.placementOf(anchor);
        if (isSamePlace(now, wanted)) {
            continue;
        }
        if (const auto path = findStrip(project, strip)) {
            editStripAt(project, *path).placement = evaluator.placementFieldFor(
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
        if (side == MatchTo::Nothing || index == (side == MatchTo::Previous ? 0 : row.size() - 1)) {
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

void switchMatchOff(Strip& strip) {
    editLeadingStrips(strip, [](Strip& leading) { leading.match.to = MatchTo::Nothing; });
}

/// Whether the strip was in `project` with a neighbour on that side, or inside a meta.
bool hadNeighbour(const Project& project, StripId strip, MatchTo side) {
    const auto path = findStrip(project, strip);
    if (!path) {
        return false;
    }
    const size_t end = side == MatchTo::Previous ? 0 : trackAt(project, *path).strips.size() - 1;
    return path->rows.size() > 1 || path->rows.front() != end;
}

bool isSamePose(const WorldPose& a, const WorldPose& b) {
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

} // namespace

bool carriesTravel(const Strip& strip) {
    if (strip.type == StripType::Meta) {
        return carriesTravel(*strip.strips.front());
    }
    // A merge of only locations, or only rotations, leaves the rest of where the figure is to the strips below.
    const auto isWhole = [](const std::vector<Channel>& channels) {
        const auto has = [&](Property property) {
            return std::ranges::count(channels, property, &Channel::property) > 0;
        };
        return channels.empty() ||
               (has(Property::Location) && (has(Property::Rotation) || has(Property::RotationEuler)));
    };
    return strip.type == StripType::Clip && strip.blend == BlendMode::Replace && !strip.additiveReference &&
           (!strip.merge || isWhole(strip.merge->channels));
}

const Match& effectiveMatch(const Strip& strip) {
    const bool defers = strip.type == StripType::Meta && strip.match.to == MatchTo::Nothing;
    return defers ? effectiveMatch(*strip.strips.front()) : strip.match;
}

void matchByDefault(StripRow& row, size_t index) {
    if (index == 0 || !carriesTravel(*row[index]) || effectiveMatch(*row[index]).to != MatchTo::Nothing) {
        return;
    }
    const Strip& previous = *row[row[index - 1]->type == StripType::Transition ? index - 2 : index - 1];
    if (carriesTravel(previous) && effectiveMatch(previous).to != MatchTo::Next) {
        Strip& strip = row[index].edit();
        editLeadingStrips(strip, [](Strip& leading) { leading.placement = {}; });
        strip.match.to = MatchTo::Previous;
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
        if (effectiveMatch(outermost).to == side && hadNeighbour(before, outermost.id, side)) {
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
        Match match = effectiveMatch(strip);
        const Match was = match;
        change(match);
        if (match.to != was.to) {
            turned[strip.id] = match.to;
        }
        // A meta that goes by its first strip's match goes on doing so.
        Strip* holder = &strip;
        while (match.to == was.to && was.to != MatchTo::Nothing && holder->match.to == MatchTo::Nothing) {
            holder = &holder->strips.front().edit();
        }
        holder->match = match;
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
            switchMatchOff(editStripAt(*result, findStrip(project, target->id).value_or(path)));
        }
        switchMatchOff(editStripAt(*result, path));
        editStripAt(*result, path).match.to = to;
        tracks.emplace(path.character, path.track);
    }
    for (const auto& [character, track] : tracks) {
        keepPlacements(project, *result, {character, track});
    }
    for (const auto& [path, to] : snapping) {
        Strip& strip = editStripAt(*result, path);
        strip.match.to = to;
        strip.placement = {};
    }
    return result;
}

std::optional<Placement> footingOf(const StripRow& row) {
    for (const Shared<Strip>& strip : row) {
        if (carriesTravel(*strip) && (strip->match.to != MatchTo::Next || strip == row.back())) {
            return strip->placement * footingOf(strip->strips).value_or(Placement{});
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
    const Evaluator old = evaluatorOfTrack(before, {was->character, was->track});
    Strip& pinned = editStripAt(after, *now);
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
    const Evaluator old = evaluatorOfTrack(before, track);
    const auto wantedFor = [&](StripId strip) {
        const auto original = originals.find(strip);
        return old.placementOf(original != originals.end() ? original->second : strip);
    };
    restorePlaces(after, track, trackAt(after, track).strips, wantedFor);
}

std::optional<Frame> firstVisibleChange(const Project& before, const Project& after, size_t character,
                                        FrameRange frames) {
    const Evaluator old(before, before.characters[character]);
    const Evaluator now(after, after.characters[character], &old);
    const Frame first = std::ceil(frames.first) - 1;
    constexpr Frame stride = 0.5;
    const auto count = static_cast<int>((std::floor(frames.last) + 1 - first) / stride);
    WorldPose a;
    WorldPose b;
    for (int step = 0; step <= count; ++step) {
        old.evaluateWorld(first + step * stride, a);
        now.evaluateWorld(first + step * stride, b);
        if (!isSamePose(a, b)) {
            return first + step * stride;
        }
    }
    return std::nullopt;
}

} // namespace clipweave
