#include "core/staging/partners.h"

#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/strip_timing.h"
#include "core/eval/bound_stack.h"
#include "core/eval/evaluator.h"

#include <set>

namespace clipweave::staging {
namespace {

bool isSameSpot(const Placement& a, const Placement& b) {
    return distance(a.move, b.move) < 1e-5 && std::abs(wrapAngle(a.turn - b.turn)) < 1e-5;
}

/// The strips that `picks`, of the characters that are not as they were in `before`.
edit::StripIds stripsOfChanged(const Project& before, const Project& after,
                               const std::function<bool(const TimedStrip&)>& picks) {
    edit::StripIds found;
    for (size_t index = 0; index < after.characters.size(); ++index) {
        if (index >= before.characters.size() || before.characters[index] != after.characters[index]) {
            forEachStrip(*after.characters[index], [&](const Strip& strip) {
                if (strip.as<TimedStrip>() && picks(strip.get<TimedStrip>())) {
                    found.push_back(strip.id);
                }
            });
        }
    }
    return found;
}

edit::StripIds stripsOfPair(const Project& project, PairId pair) {
    return stripsOfChanged({}, project, [&](const TimedStrip& strip) { return strip.pair == pair; });
}

Placement placementIn(const Project& project, StripId strip) {
    return eval::Evaluator(project, project.characters[findStrip(project, strip).value().character]).placementOf(strip);
}

Status placeInScene(Project& project, StripId strip, const Placement& wanted) {
    const StripPath path = findStrip(project, strip).value();
    const eval::Evaluator evaluator(project, project.characters[path.character]);
    if (!isSameSpot(evaluator.placementOf(strip), wanted)) {
        CLIPWEAVE_TRY(findEditableStrip(project, strip));
        editStripAt(project, path).get<TimedStrip>().placement = evaluator.placementFieldFor(strip, wanted);
    }
    return {};
}

/// Where the body is and which way it faces, as the tracks from `first` up to `end` play it. Unset if none of them
/// does.
std::optional<Placement> stanceOn(const Project& project, const StripPath& path, size_t first, size_t end,
                                  StripId side) {
    Character part = characterAt(project, path);
    part.action.reset();
    part.constraints.clear();
    part.tracks.erase(part.tracks.begin() + static_cast<std::ptrdiff_t>(end), part.tracks.end());
    part.tracks.erase(part.tracks.begin(), part.tracks.begin() + static_cast<std::ptrdiff_t>(first));
    bool plays = false;
    for (Shared<Track>& track : part.tracks) {
        // Listening to one track must not move the others.
        if (track->solo || (side && track->mute)) {
            track.edit().solo = false;
            track.edit().mute = track->mute && !side;
        }
        plays = plays || (!track->mute && std::ranges::any_of(track->strips, [](const Shared<Strip>& strip) {
                    return !strip->mute && edit::carriesTravel(*strip);
                }));
    }
    if (!plays) {
        return std::nullopt;
    }
    Project alone = project;
    alone.characters = {part};
    const StripPath own = side ? findStrip(alone, side).value() : StripPath{};
    if (side) {
        TimedStrip& strip = editStripAt(alone, own).get<TimedStrip>();
        strip.influence = 1;
        strip.influenceCurve = {};
        strip.blendIn = strip.blendOut = 0;
        strip.mute = false;
    }
    const eval::Evaluator evaluator(alone, alone.characters[0]);
    const eval::BoundSkeleton& rig = *evaluator.stack().rig;
    const pose::WorldPose world =
        evaluator.worldAt(eval::rowTimeAt(project, path).toScene(stripAt(project, path).span()).first, {{}, side});
    return Placement{onFloor(world.position(rig.body)), headingOf(world.rotation(rig.body) * inverse(rig.bodyAtRest))};
}

/// Where a strip starts, and where the tracks below are then.
std::optional<std::pair<Placement, Placement>> stancesOf(const Project& project, StripId strip) {
    const StripPath path = findStrip(project, strip).value();
    const auto own = stanceOn(project, path, path.track, path.track + 1, strip);
    const auto below = stanceOn(project, path, 0, path.track, {});
    return own && below ? std::optional(std::pair(*own, *below)) : std::nullopt;
}

Status followTracksBelow(const Project& before, Project& after) {
    const auto isMatchedBelow = [](const TimedStrip& strip) { return strip.join.match.to == MatchTo::Below; };
    for (const StripId id : stripsOfChanged(before, after, isMatchedBelow)) {
        const TimedStrip& now = *findStripAs<TimedStrip>(after, id);
        const auto* was = findStripAs<TimedStrip>(before, id);
        const bool wasMatched = was && isMatchedBelow(*was);
        // An offset that this very edit has set stands, and a merge stands for its sources as they were.
        if ((wasMatched && was->placement != now.placement) || !now.mergedInto.empty() || (!was && now.mask) ||
            !findEditableStrip(after, id)) {
            continue;
        }
        const auto stances = stancesOf(after, id);
        const auto earlier = wasMatched ? stancesOf(before, id) : std::nullopt;
        if (!stances && was && !wasMatched) {
            return badInput("No track below \"%1\" says where the character is.", now.name);
        }
        if (stances) {
            const Placement offset = earlier ? inverse(earlier->second) * earlier->first : Placement{};
            const Placement change = stances->second * offset * inverse(stances->first);
            CLIPWEAVE_TRY(placeInScene(after, id, change * placementIn(after, id)));
        }
    }
    return {};
}

/// The parts of a pair follow the first that moved.
Status followPartner(const Project& before, Project& after, PairId pair) {
    edit::StripIds strips = stripsOfPair(after, pair);
    std::erase_if(strips, [&](StripId id) { return !findStripAs<TimedStrip>(before, id); });
    const auto shiftOf = [&](StripId id) {
        const FrameRange was = findStripAs<TimedStrip>(before, id)->span();
        const FrameRange now = findStripAs<TimedStrip>(after, id)->span();
        return std::abs(now.length() - was.length()) < frameEpsilon ? now.first - was.first : 0;
    };
    const auto isInPlace = [&](StripId id) {
        // Another clip has another origin, so its placement says nothing of a move.
        return firstClipStrip(*findStripAs<TimedStrip>(before, id)).clip !=
                   firstClipStrip(*findStripAs<TimedStrip>(after, id)).clip ||
               isSameSpot(placementIn(before, id), placementIn(after, id));
    };
    auto leader = std::ranges::find_if(strips, [&](StripId id) { return std::abs(shiftOf(id)) > frameEpsilon; });
    const Frame shift = leader != strips.end() ? shiftOf(*leader) : 0;
    leader = leader != strips.end() ? leader : std::ranges::find_if_not(strips, isInPlace);
    if (leader == strips.end()) {
        return {};
    }
    edit::StripIds late;
    std::ranges::copy_if(strips, std::back_inserter(late),
                         [&](StripId id) { return shift != 0 && std::abs(shiftOf(id)) <= frameEpsilon; });
    if (!late.empty()) {
        Result<Project> moved = edit::moveStrips(after, late, {shift});
        CLIPWEAVE_TRY(moved);
        after = *std::move(moved);
    }
    const Placement change = placementIn(after, *leader) * inverse(placementIn(before, *leader));
    for (const StripId id : strips) {
        CLIPWEAVE_TRY(placeInScene(after, id, change * placementIn(before, id)));
    }
    return {};
}

Result<Project> setPair(const Project& project, const edit::StripIds& strips, PairId pair) {
    edit::StripIds all = strips;
    for (const StripId id : strips) {
        if (const auto* strip = findStripAs<TimedStrip>(project, id); strip && strip->pair) {
            std::ranges::copy(stripsOfPair(project, strip->pair), std::back_inserter(all));
        }
    }
    Project result = project;
    for (const StripId id : all) {
        const Result<StripPath> path = findEditableStrip(result, id);
        CLIPWEAVE_TRY(path);
        if (auto* strip = editStripAt(result, *path).as<TimedStrip>()) {
            strip->pair = pair;
        }
    }
    return result;
}

} // namespace

Result<Project> pairStrips(const Project& project, const edit::StripIds& strips) {
    std::set<size_t> owners;
    for (const StripId id : strips) {
        if (findStripAs<TimedStrip>(project, id)) {
            owners.insert(findStrip(project, id).value().character);
        }
    }
    return owners.size() > 1 ? setPair(project, strips, PairId::fresh())
                             : badInput("A pair needs strips of two characters.");
}

Result<Project> unpairStrips(const Project& project, const edit::StripIds& strips) {
    return setPair(project, strips, {});
}

Result<Project> carryPartnersAlong(const Project& before, Project after) {
    if (before.fps != after.fps) {
        return after;
    }
    CLIPWEAVE_TRY(followTracksBelow(before, after));
    // A partner that moves takes along the strips that are matched to it, and those may have partners too.
    std::set<PairId> done;
    for (bool isNew = true; isNew;) {
        isNew = false;
        for (const StripId id :
             stripsOfChanged(before, after, [](const TimedStrip& strip) { return strip.pair != PairId{}; })) {
            const TimedStrip& strip = *findStripAs<TimedStrip>(after, id);
            const std::string name = strip.name;
            const PairId pair = strip.pair;
            if (done.contains(pair)) {
                continue;
            }
            const Project unmoved = after;
            if (const Status moved = followPartner(before, after, pair); !moved) {
                return badInput("\"%1\" is paired with a strip that cannot follow it: %2", name, moved.error().message);
            }
            if (!isSameVersion(unmoved, after)) {
                isNew = done.insert(pair).second;
            }
        }
    }
    return after;
}

} // namespace clipweave::staging
