#include "core/edit/matching.h"

#include "core/edit/rows.h"
#include "core/eval/evaluator.h"

#include <cmath>

namespace clipweave {
namespace {

/// Placements come from a track alone, so the others need not be bound.
Evaluator evaluatorOfTrack(const Project& project, const TrackPath& path, const Evaluator* previous = nullptr) {
    Character alone = *project.characters[path.character];
    alone.tracks = {alone.tracks[path.track]};
    alone.action.reset();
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

/// Strips are listed so that each comes after the one that it is matched to.
StripIds clipStripsInMatchOrder(const StripRow& row) {
    StripIds order;
    StripIds backwards;
    forEachStrip(row, [&](const Strip& strip) {
        if (strip.type == StripType::Clip) {
            (strip.match.to == MatchTo::Next ? backwards : order).push_back(strip.id);
        }
    });
    order.insert(order.end(), backwards.rbegin(), backwards.rend());
    return order;
}

void placeStrips(Project& project, const TrackPath& track, const StripIds& order,
                 const std::function<Placement(StripId)>& wantedFor) {
    Evaluator evaluator = evaluatorOfTrack(project, track);
    for (const StripId strip : order) {
        const Placement wanted = wantedFor(strip);
        if (isSamePlace(evaluator.placementOf(strip), wanted)) {
            continue;
        }
        if (const auto path = findStrip(project, strip)) {
            editStripAt(project, *path).placement = evaluator.placementFieldFor(strip, wanted);
            evaluator = evaluatorOfTrack(project, track, &evaluator);
        }
    }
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
    constexpr double metres = 5e-4;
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
    return strip.type == StripType::Clip && strip.blend == BlendMode::Replace && !strip.additiveReference;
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

void pinStrip(const Project& before, Project& after, StripId strip) {
    const auto was = findStrip(before, strip);
    const auto now = findStrip(after, strip);
    if (!was || !now) {
        return;
    }
    const Evaluator old = evaluatorOfTrack(before, {was->character, was->track});
    Strip& pinned = editStripAt(after, *now);
    editLeadingStrips(pinned, [](Strip& leading) { leading.match.to = MatchTo::Nothing; });
    if (pinned.type == StripType::Clip && now->rows.size() == 1) {
        pinned.placement = old.placementOf(strip);
        return;
    }
    placeStrips(after, {now->character, now->track}, clipStripsInMatchOrder({rowAt(after, *now)[now->rows.back()]}),
                [&](StripId each) { return old.placementOf(each); });
}

void keepPlacements(const Project& before, Project& after, const TrackPath& track,
                    const std::map<StripId, StripId>& originals) {
    const Evaluator old = evaluatorOfTrack(before, track);
    const auto wantedFor = [&](StripId strip) {
        const auto original = originals.find(strip);
        return old.placementOf(original != originals.end() ? original->second : strip);
    };
    placeStrips(after, track, clipStripsInMatchOrder(trackAt(after, track).strips), wantedFor);
}

std::optional<Frame> firstVisibleChange(const Project& before, const Project& after, size_t character,
                                        FrameRange frames) {
    const Evaluator old(before, before.characters[character]);
    const Evaluator now(after, after.characters[character], &old);
    const Frame first = std::ceil(frames.first) - 1;
    const auto count = static_cast<int>(std::floor(frames.last) + 1 - first);
    WorldPose a;
    WorldPose b;
    for (int step = 0; step <= count; ++step) {
        old.evaluateWorld(first + step, a);
        now.evaluateWorld(first + step, b);
        if (!isSamePose(a, b)) {
            return first + step;
        }
    }
    return std::nullopt;
}

} // namespace clipweave
