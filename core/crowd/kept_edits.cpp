#include "core/crowd/kept_edits.h"

#include "core/crowd/battle_strips.h"
#include "core/model/lookup.h"
#include "core/model/validate.h"

namespace clipweave {
namespace {

bool isAlike(double a, double b) {
    return std::abs(a - b) < 1e-5;
}

bool startsAlike(const Strip& a, const Strip& b) {
    return a.type == b.type && isAlike(a.start, b.start) && isAlike(a.clipRange.first, b.clipRange.first) &&
           isAlike(a.scale, b.scale) && isAlike(distance(a.placement.move, b.placement.move), 0) &&
           isAlike(wrapAngle(a.placement.turn - b.placement.turn), 0);
}

bool isTimedAlike(const Strip& a, const Strip& b) {
    return startsAlike(a, b) && isAlike(a.clipRange.last, b.clipRange.last) && isAlike(a.repeat, b.repeat);
}

/// The fields that say how a strip plays, apart from when and where.
template <class AnyStrip>
auto mannerOf(AnyStrip& s) {
    return std::tie(s.clip, s.mute, s.influence, s.influenceCurve, s.timeCurve, s.blendIn, s.blendOut, s.fade,
                    s.reverse, s.mask, s.blend, s.mirror, s.footLock, s.additiveReference, s.silenced, s.match, s.loop,
                    s.extend);
}

bool isUntouched(const Strip& strip, const Strip& generated) {
    return isTimedAlike(strip, generated) && mannerOf(strip) == mannerOf(generated);
}

/// The strip that the battle generated and that became this one; null for one that the user added.
const Strip* originOf(const Strip& strip, std::span<const Shared<Strip>> generated) {
    const auto found = std::ranges::find_if(
        generated, [&](const Shared<Strip>& one) { return one->name == strip.name || isTimedAlike(*one, strip); });
    return found != generated.end() ? found->get() : nullptr;
}

/// Puts an edit on the new strip that plays the same clip nearest in time. False if there is none.
bool transplant(const Strip& edited, const Strip& origin, std::span<Shared<Strip>> fresh) {
    const auto apart = [&](const Shared<Strip>& one) {
        return one->clip == origin.clip ? std::abs(one->start - origin.start) : HUGE_VAL;
    };
    const auto heir = std::ranges::min_element(fresh, {}, apart);
    if (heir == fresh.end() || (*heir)->clip != origin.clip || edited.type != StripType::Clip) {
        return false;
    }
    if (isTimedAlike(**heir, origin)) {
        *heir = edited;
        return true;
    }
    Strip& strip = heir->edit();
    mannerOf(strip) = mannerOf(edited);
    // These are keyed in scene frames.
    for (Shared<Curve>* curve : {&strip.influenceCurve, &strip.timeCurve}) {
        if (*curve) {
            retime(curve->edit(), 1, strip.start - edited.start);
        }
    }
    return isTimedAlike(edited, origin);
}

/// Drops the strips of an unpinned fighter's other tracks that start at or after `frame`.
void dropLaterLayers(Character& fighter, size_t battleTrack, Frame frame, EditTally& tally) {
    for (size_t index = 0; index < fighter.tracks.size(); ++index) {
        StripRow row = fighter.tracks[index]->strips;
        while (!row.empty() && (row.back()->type == StripType::Transition || row.back()->span().first >= frame)) {
            row.pop_back();
        }
        const size_t had = fighter.tracks[index]->strips.size();
        if (index != battleTrack && row.size() != had && !fighter.tracks[index]->locked) {
            tally.dropped += static_cast<int>(had - row.size());
            fighter.tracks[index].edit().strips = std::move(row);
        }
    }
}

/// On muted tracks, as many as it takes for them to fit.
void setAside(Character& fighter, const StripRow& strips) {
    const size_t first = fighter.tracks.size();
    for (const Shared<Strip>& strip : strips) {
        if (fighter.tracks.size() == first || fighter.tracks.back()->strips.back()->span().last > strip->span().first) {
            Track track;
            track.name = uniqueNameAmong(fighter.tracks, "Kept edits");
            track.mute = true;
            fighter.tracks.emplace_back(std::move(track));
        }
        Shared<Strip> copy = strip;
        copy.edit().id = StripId::fresh();
        copy.edit().name = uniqueStripName(fighter, strip->name);
        fighter.tracks.back().edit().strips.push_back(std::move(copy));
    }
}

} // namespace

Character withNewFight(const Character& fighter, const StripRow& before, const StripRow& after, Frame frame,
                       EditTally& tally) {
    Character result = fighter;
    if (result.tracks.empty()) {
        result.tracks.emplace_back().edit().name = battleTrackName;
    }
    const auto named =
        std::ranges::find_if(result.tracks, [](const Shared<Track>& one) { return one->name == battleTrackName; });
    const size_t track = named != result.tracks.end() ? named - result.tracks.begin() : 0;
    const auto [oldRest, newRest] =
        std::ranges::mismatch(before, after, [](const auto& a, const auto& b) { return isUntouched(*a, *b); });
    if (oldRest == before.end() && newRest == after.end()) {
        return result;
    }
    const Frame parting = oldRest != before.end() ? (*oldRest)->start : HUGE_VAL;
    const StripRow current = std::exchange(result.tracks[track].edit().strips, {});
    StripRow row;
    StripRow fresh(newRest, after.end());
    StripRow homeless;
    for (size_t index = 0; index < current.size(); ++index) {
        const Strip& strip = *current[index];
        const Frame start = spanInRow(current, index).first;
        const Strip* origin = originOf(strip, {oldRest, before.end()});
        if (!origin && start < parting - frameEpsilon) {
            row.push_back(current[index]);
        } else if (strip.type == StripType::Transition || (origin && isUntouched(strip, *origin))) {
            continue;
        } else if (!fighter.pinned && start >= frame) {
            ++tally.dropped;
        } else if (!origin || !transplant(strip, *origin, fresh)) {
            homeless.push_back(current[index]);
        }
    }
    row.insert(row.end(), fresh.begin(), fresh.end());
    if (!validateRow(row)) {
        // The user's timing does not fit the new strips, so the edits cannot stay in place.
        homeless.clear();
        std::ranges::copy_if(current, std::back_inserter(homeless), [&](const Shared<Strip>& strip) {
            const Strip* origin = originOf(*strip, before);
            return strip->type != StripType::Transition && !(origin && isUntouched(*strip, *origin));
        });
        row = after;
    }
    if (!fighter.pinned) {
        dropLaterLayers(result, track, frame, tally);
    }
    for (Shared<Strip>& strip : row) {
        if (findStripByName(result, strip->name)) {
            strip.edit().name = uniqueStripName(result, strip->name);
        }
        result.tracks[track].edit().strips.push_back(strip);
    }
    tally.setAside += static_cast<int>(homeless.size());
    setAside(result, homeless);
    return result;
}

} // namespace clipweave
