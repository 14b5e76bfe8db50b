#include "core/crowd/kept_edits.h"

#include "core/crowd/row_edits.h"
#include "core/edit/action.h"
#include "core/edit/kept_strips.h"
#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/model/battle.h"
#include "core/solve/merge.h"

namespace clipweave::crowd {
namespace {

/// The track with the most of the generated strips, whatever its name and place. Unset if none has any.
std::optional<size_t> findBattleTrack(const Character& fighter, const StripRow& generated) {
    std::optional<size_t> best;
    int most = 0;
    for (size_t index = 0; index < fighter.tracks.size(); ++index) {
        int count = 0;
        forEachStrip(fighter.tracks[index]->strips,
                     [&](const Strip& strip) { count += originOf(strip, generated) ? 1 : 0; });
        if (count > most) {
            most = count;
            best = index;
        }
    }
    return best;
}

/// It goes over whatever has taken the old fight's place, such as a merge whose sources were deleted.
size_t addBattleTrack(Character& fighter) {
    const auto base = std::ranges::find_if(fighter.tracks, [&](const Shared<Track>& track) {
        return isPlaying(fighter, *track) && std::ranges::any_of(track->strips, [](const Shared<Strip>& strip) {
                   return !strip->mute && edit::carriesTravel(*strip) && !strip->get<TimedStrip>().mask;
               });
    });
    Track track;
    track.name = uniqueNameAmong(fighter.tracks, battleTrackName);
    track.solo = hasSoloTrack(fighter);
    const auto added =
        fighter.tracks.emplace(base != fighter.tracks.end() ? base + 1 : fighter.tracks.begin(), std::move(track));
    return static_cast<size_t>(added - fighter.tracks.begin());
}

/// A merged strip that plays after `from`, can be undone, and was not merged again. Null if there is none.
const ClipStrip* findMergeAfter(const Character& fighter, Frame from) {
    const std::map<MergeId, MergeParts> merges = mergesOf(fighter);
    const ClipStrip* found = nullptr;
    forEachClipStrip(fighter, [&](const ClipStrip& strip) {
        const bool isMergedAgain =
            std::ranges::any_of(strip.mergedInto, [&](MergeId id) { return merges.contains(id); });
        // A merge of all channels is undone before those of some, which it may have taken its sources from.
        if (strip.merge && !isMergedAgain && (strip.span().last > from || strip.extend != Extend::Nothing) &&
            !merges.at(strip.merge->id).sources.empty() &&
            (!found || strip.merge->channels.empty() || !found->merge->channels.empty())) {
            found = &strip;
        }
    });
    return found;
}

std::vector<size_t> indicesWhere(const StripRow& row, const std::function<bool(const Strip&)>& test) {
    std::vector<size_t> indices;
    for (size_t index = 0; index < row.size(); ++index) {
        if (test(*row[index])) {
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace

Status EditKeeper::replaceFight(size_t fighter, const StripRow& before, const StripRow& after) {
    auto divergence = findDivergence(before, after);
    if (!divergence) {
        return {};
    }
    divergence->isPoseKnown = !project_.battle || !project_.battle->opening;
    std::vector<StripRow> leftOver;
    if (const auto track = findBattleTrack(*project_.characters[fighter], before)) {
        CLIPWEAVE_TRY(checkUnlocked(fighter, *project_.characters[fighter]->tracks[*track]));
        auto merges = undoMerges(fighter, divergence->frame);
        CLIPWEAVE_TRY(merges);
        leftOver = std::move(*merges);
    }
    Character& character = project_.characters[fighter].edit();
    const auto found = findBattleTrack(character, before);
    const size_t own = found ? *found : addBattleTrack(character);

    // A strip of the old fight that was moved to another track would pull the fighter back to where it was then.
    const auto isStray = [&](const Strip& strip) {
        const auto origin = originOf(strip, before);
        return origin && *origin >= divergence->index && strip.span().first >= divergence->frame - frameEpsilon &&
               !findTwin(before[*origin]->get<ClipStrip>(), after);
    };
    for (Shared<Track>& track : character.tracks) {
        if (track == character.tracks[own] || track->mute) {
            continue;
        }
        if (const auto strays = indicesWhere(track->strips, isStray); !strays.empty()) {
            CLIPWEAVE_TRY(checkUnlocked(fighter, *track));
            leftOver.push_back(edit::runOf(track->strips, strays));
            track.edit().strips = edit::runOf(track->strips, indicesWhere(track->strips, std::not_fn(isStray)));
        }
    }

    RebasedRow rebased = rebaseRow(std::exchange(character.tracks[own].edit().strips, {}), before, after, *divergence);
    edit::nameApart(rebased.row, character);
    character.tracks[own].edit().strips = std::move(rebased.row);
    leftOver.push_back(std::move(rebased.leftOver));
    for (StripRow& strips : leftOver) {
        setAside(fighter, std::move(strips), edit::keptTrackName);
    }
    return {};
}

Status EditKeeper::bequeath(size_t fighter, const StripRow& generated, size_t heir) {
    if (const Character& owner = *project_.characters[fighter];
        owner.action && !findById(project_.clips, owner.action->clip)->curves.empty()) {
        auto pushed = edit::pushDown(project_, owner.id);
        CLIPWEAVE_TRY(pushed);
        project_ = std::move(*pushed);
    }
    const Shared<Character> leaver = project_.characters[fighter];
    for (const Shared<Track>& track : leaver->tracks) {
        CLIPWEAVE_TRY(checkUnlocked(fighter, *track));
        const auto edited =
            indicesWhere(track->strips, [&](const Strip& strip) { return !isGenerated(strip, generated); });
        setAside(heir, edit::runOf(track->strips, edited), edit::keptTrackName + (" of " + leaver->name));
    }
    return {};
}

void EditKeeper::report(Warnings* warnings) const {
    if (warnings && unmerged_ > 0) {
        warnings->push_back(message("Merges that would have hidden the new fight were undone: %1", unmerged_));
    }
    if (warnings && setAside_ > 0) {
        warnings->push_back(message(
            "Edited strips that no longer fit the fight went to the muted track \"Kept edits\": %1", setAside_));
    }
}

Status EditKeeper::checkUnlocked(size_t fighter, const Track& track) const {
    return track.locked ? badInput("Track \"%1\" of \"%2\" is locked, and the new fight would change it", track.name,
                                   project_.characters[fighter]->name)
                        : Status();
}

/// Gives the merged strips, each in a row of its own. Their clips stay in the project.
Result<std::vector<StripRow>> EditKeeper::undoMerges(size_t fighter, Frame from) {
    std::vector<StripRow> undone;
    while (const ClipStrip* merged = findMergeAfter(*project_.characters[fighter], from)) {
        CLIPWEAVE_TRY(checkUnlocked(fighter, trackAt(project_, findStrip(project_, merged->id).value())));
        auto next = solve::unmergeStrip(project_, merged->id);
        CLIPWEAVE_TRY(next);
        // Unmerge may make a layer of the clip, so the strip that is kept gets its own.
        Clip clip = *findById(project_.clips, merged->clip);
        clip.id = ClipId::fresh();
        clip.name = uniqueNameAmong(next->clips, clip.name);
        undone.emplace_back().emplace_back(*merged).edit().get<ClipStrip>().clip = clip.id;
        next->clips.emplace_back(std::move(clip));
        project_ = std::move(*next);
        ++unmerged_;
    }
    return undone;
}

void EditKeeper::setAside(size_t fighter, StripRow strips, const std::string& trackName) {
    if (strips.empty()) {
        return;
    }
    setAside_ += static_cast<int>(strips.size());
    edit::setAside(project_.characters[fighter].edit(), std::move(strips), trackName);
}

} // namespace clipweave::crowd
