#include "core/crowd/directing.h"

#include "core/crowd/battle_strips.h"
#include "core/crowd/dice.h"
#include "core/crowd/kept_edits.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/model/validate.h"

namespace clipweave {
namespace {

Result<BattleRecord> directableRecord(const Project& project) {
    auto record = recordOf(project);
    if (record && record->moves.fps != project.fps) {
        return badInput("The battle was made at %1 frames a second. Generate it again to direct it at %2",
                        record->moves.fps, project.fps);
    }
    return record;
}

/// Replaces what was generated as `before` with what the record gives now.
Result<Project> replayBattle(Project project, BattleRecord& record, const BattlePlan& before, Frame frame,
                             const Progress& progress, Warnings* warnings) {
    const auto clips = clipsOfMoves(project, record.moves);
    CLIPWEAVE_TRY(clips);
    const auto after = simulateBattle(record.recipe, record.moves, record.direction, progress);
    CLIPWEAVE_TRY(after);
    EditTally tally;
    std::vector<CharacterId> cast;
    for (const std::optional<size_t>& index : findFighters(project, record)) {
        const size_t number = cast.size();
        cast.push_back(index ? project.characters[*index]->id : CharacterId{});
        if (index) {
            Shared<Character>& fighter = project.characters[*index];
            record.fighters[number] = fighter->name;
            fighter = withNewFight(*fighter, stripsOfSteps(before.fighters[number].steps, record, *clips),
                                   stripsOfSteps(after->fighters[number].steps, record, *clips), frame, tally);
        }
    }
    recordBattle(project, record, *after, cast);
    CLIPWEAVE_TRY(validateProject(project));
    if (warnings && tally.dropped > 0) {
        warnings->push_back(
            message("Edits after frame %1 of fighters who are not pinned were dropped: %2", frame, tally.dropped));
    }
    if (warnings && tally.setAside > 0) {
        warnings->push_back(message(
            "Edited strips that no longer fit the fight went to the muted track \"Kept edits\": %1", tally.setAside));
    }
    return project;
}

/// The engage event of a fighter's duel at `frame` or its next, and the last attack in that duel.
std::pair<const BattleEvent*, const BattleEvent*> duelAround(const BattlePlan& plan, size_t fighter, Frame frame) {
    const BattleEvent* engage = nullptr;
    const BattleEvent* blow = nullptr;
    for (const BattleEvent& event : plan.events) {
        if (event.actor != fighter && event.target != fighter) {
            continue;
        }
        if (event.kind == EventKind::Engage) {
            engage = &event;
        } else if (event.kind == EventKind::Attack) {
            blow = &event;
        } else if (event.kind == EventKind::Death && event.frame >= frame) {
            return {engage, blow};
        }
    }
    return {};
}

} // namespace

Result<Project> rerollBattle(const Project& project, Frame frame, std::optional<std::uint64_t> seed,
                             const Progress& progress, Warnings* warnings) {
    auto record = directableRecord(project);
    CLIPWEAVE_TRY(record);
    const auto before = simulateBattle(record->recipe, record->moves, record->direction, progress.part(0, 0.45));
    CLIPWEAVE_TRY(before);
    if (!(frame < before->end)) {
        return badInput("The battle is over by frame %1; it ends at frame %2", frame, before->end);
    }
    std::vector<Reroll>& rerolls = record->direction.rerolls;
    Dice dice{rerolls.empty() ? record->recipe.seed : rerolls.back().seed, rerolls.size()};
    Reroll reroll{frame, seed.value_or(dice.below(size_t{1} << 31U)), {}};
    const auto fighters = findFighters(project, *record);
    for (size_t number = 0; number < fighters.size(); ++number) {
        if (const auto index = fighters[number]; index && project.characters[*index]->pinned) {
            reroll.pinned.push_back(number);
        }
    }
    // Later re-rolls now matter only to the pinned, whose dice must not change.
    std::erase_if(rerolls, [&](const Reroll& other) { return other.frame >= frame && reroll.pinned.empty(); });
    std::erase_if(record->direction.winners, [&](const ChosenWinner& chosen) { return chosen.frame > frame; });
    rerolls.push_back(std::move(reroll));
    return replayBattle(project, *record, *before, frame, progress.part(0.45, 0.9), warnings);
}

Result<Project> chooseWinner(const Project& project, CharacterId winner, Frame frame, const Progress& progress,
                             Warnings* warnings) {
    auto record = directableRecord(project);
    CLIPWEAVE_TRY(record);
    const auto fighters = findFighters(project, *record);
    const auto found = std::ranges::find_if(
        fighters, [&](const auto& index) { return index && project.characters[*index]->id == winner; });
    if (found == fighters.end()) {
        return badInput("That character is not in the battle");
    }
    const auto number = static_cast<size_t>(found - fighters.begin());
    const auto before = simulateBattle(record->recipe, record->moves, record->direction, progress.part(0, 0.45));
    CLIPWEAVE_TRY(before);
    const auto [engage, blow] = duelAround(*before, number, frame);
    if (!engage || !blow) {
        return badInput("\"%1\" has no duel to the death at or after frame %2",
                        findById(project.characters, winner)->name, frame);
    }
    const size_t loser = engage->actor == number ? engage->target : engage->actor;
    std::erase_if(record->direction.winners, [&](const ChosenWinner& chosen) {
        return std::minmax(chosen.winner, chosen.loser) == std::minmax(number, loser);
    });
    record->direction.winners.push_back({engage->frame - 1, number, loser});
    return replayBattle(project, *record, *before, blow->frame, progress.part(0.45, 0.9), warnings);
}

Result<Project> pinFighter(const Project& project, CharacterId fighter, bool pinned) {
    const Shared<Character>& character = findById(project.characters, fighter);
    if (!character || character->team.empty()) {
        return badInput("That character is not in the battle");
    }
    Project result = project;
    if (character->pinned != pinned) {
        editById(result.characters, fighter)->pinned = pinned;
    }
    return result;
}

std::vector<DuelSummary> duelsOf(const Project& project) {
    std::vector<DuelSummary> duels;
    std::unordered_map<CharacterId, size_t> latest;
    for (const Marker& marker : *project.markers) {
        if (marker.characters.size() != 2) {
            continue;
        }
        const auto kind = fromWord<EventKind>(marker.event);
        if (kind == EventKind::Engage) {
            latest[marker.characters[0]] = latest[marker.characters[1]] = duels.size();
            duels.push_back({marker.frame, marker.characters[0], marker.characters[1], {}, marker.frame});
        } else if (const auto duel = latest.find(marker.characters[0]);
                   kind == EventKind::Death && duel != latest.end()) {
            duels[duel->second].winner = marker.characters[1];
            duels[duel->second].end = marker.frame;
        }
    }
    return duels;
}

} // namespace clipweave
