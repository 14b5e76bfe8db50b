#include "core/crowd/directing.h"

#include "core/crowd/battle_strips.h"
#include "core/crowd/kept_edits.h"
#include "core/crowd/opening.h"
#include "core/crowd/random.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/model/validate.h"

namespace clipweave::crowd {
namespace {

/// Replaces what was generated as `before` with what `direction` gives. An opening ends at `from`.
Result<Project> redirect(Project project, const BattlePlan& before, Direction direction, Frame from,
                         const Progress& progress, Warnings* warnings) {
    const std::shared_ptr<const Battle> earlier = project.battle;
    for (const Move& move : earlier->moves.moves) {
        if (!findById(project.clips, move.clip)) {
            return goneClip(move);
        }
    }
    Battle battle = *earlier;
    battle.direction = std::move(direction);
    CLIPWEAVE_TRY(endOpeningAt(project, battle, from));
    const auto after = simulateBattle(battle, progress);
    CLIPWEAVE_TRY(after);
    const std::vector<std::optional<size_t>> fighters = findFighters(project, battle);
    EditKeeper keeper(project);
    for (size_t number = 0; number < fighters.size(); ++number) {
        if (const auto index = fighters[number]) {
            CLIPWEAVE_TRY(keeper.replaceFight(*index,
                                              stripsOfSteps(before.fighters[number].steps, *earlier, project.fps),
                                              stripsOfSteps(after->fighters[number].steps, battle, project.fps)));
        }
    }
    recordBattle(project, std::move(battle), *after);
    CLIPWEAVE_TRY(validateProject(project));
    keeper.report(warnings);
    return project;
}

/// The engage event of a fighter's duel to the death at `frame`, or of its next. Null if there is none.
const BattleEvent* duelAround(const BattlePlan& plan, size_t fighter, Frame frame) {
    const BattleEvent* engage = nullptr;
    for (const BattleEvent& event : plan.events) {
        if (event.isAssist || (event.actor != fighter && event.target != fighter)) {
            continue;
        }
        if (event.kind == EventKind::Engage) {
            engage = &event;
        } else if (event.kind == EventKind::Death && event.frame >= frame) {
            return engage;
        }
    }
    return nullptr;
}

/// The last frame that can stay if `winner` is to win the duel that `engage` began. Unset if it wins already.
std::optional<Frame> beforeFatalBlow(const BattlePlan& plan, const BattleEvent& engage, size_t winner, Frame overlap) {
    Frame blow = engage.frame;
    for (const BattleEvent& event : std::span(plan.events).subspan(static_cast<size_t>(&engage - plan.events.data()))) {
        if (event.actor != winner && event.target != winner) {
            continue;
        }
        if (event.kind == EventKind::Death) {
            return event.actor == winner ? std::optional(std::max(engage.frame, blow - overlap)) : std::nullopt;
        }
        blow = event.kind == EventKind::Attack ? event.frame : blow;
    }
    return std::nullopt;
}

} // namespace

Result<Project> rerollBattle(const Project& project, Frame frame, std::optional<std::uint64_t> seed,
                             const Progress& progress, Warnings* warnings) {
    const auto before = replayBattle(project, progress.part(0, 0.45));
    CLIPWEAVE_TRY(before);
    const Battle& battle = *project.battle;
    const double toBattle = battle.moves.fps / project.fps;
    if (!(frame * toBattle < before->end)) {
        return badInput("The battle is over by frame %1; it ends at frame %2", frame, before->end / toBattle);
    }
    frame *= toBattle;
    Direction direction = battle.direction;
    std::vector<Reroll>& rerolls = direction.rerolls;
    Random random{rerolls.empty() ? battle.recipe.seed : rerolls.back().seed, rerolls.size()};
    Reroll reroll{frame, seed.value_or(random.below(size_t{1} << 31U)), {}};
    const auto fighters = findFighters(project, battle);
    for (size_t number = 0; number < fighters.size(); ++number) {
        if (const auto index = fighters[number]; index && project.characters[*index]->pinned) {
            reroll.pinned.push_back(number);
        }
    }
    // Later re-rolls now matter only to the pinned, whose outcomes must not change.
    std::erase_if(rerolls, [&](const Reroll& other) { return other.frame >= frame && reroll.pinned.empty(); });
    std::erase_if(direction.winners, [&](const ChosenWinner& chosen) { return chosen.frame > frame; });
    // The dice of an opening are gone, so the pinned keep the results of its duels instead.
    for (const BattleEvent& event : battle.opening ? battle.opening->events : std::vector<BattleEvent>()) {
        const auto isInIt = [&](size_t one) { return one == event.actor || one == event.target; };
        if (event.kind == EventKind::Death && event.frame > frame && std::ranges::any_of(reroll.pinned, isInIt)) {
            direction.winners.push_back({frame + 0.5, event.target, event.actor});
        }
    }
    rerolls.push_back(std::move(reroll));
    return redirect(project, *before, std::move(direction), frame, progress.part(0.45, 0.9), warnings);
}

Result<Project> chooseWinner(const Project& project, CharacterId winner, Frame frame, const Progress& progress,
                             Warnings* warnings) {
    const auto before = replayBattle(project, progress.part(0, 0.45));
    CLIPWEAVE_TRY(before);
    const Battle& battle = *project.battle;
    const auto found = std::ranges::find(battle.fighters, winner, &Combatant::character);
    if (found == battle.fighters.end() || !findById(project.characters, winner)) {
        return badInput("That character is not in the battle");
    }
    const auto number = static_cast<size_t>(found - battle.fighters.begin());
    const Frame from = frame * battle.moves.fps / project.fps - frameEpsilon;
    const BattleEvent* engage = duelAround(*before, number, from);
    if (!engage) {
        return badInput("\"%1\" has no duel to the death at or after frame %2",
                        findById(project.characters, winner)->name, frame);
    }
    const size_t loser = engage->actor == number ? engage->target : engage->actor;
    Direction direction = battle.direction;
    std::erase_if(direction.winners, [&](const ChosenWinner& chosen) {
        return std::minmax(chosen.winner, chosen.loser) == std::minmax(number, loser);
    });
    direction.winners.push_back({engage->frame - 1, number, loser});
    const std::optional<Frame> turn = beforeFatalBlow(*before, *engage, number, battle.recipe.overlap);
    if (!turn && battle.opening && !battle.opening->until) {
        return project;
    }
    return redirect(project, *before, std::move(direction), turn.value_or(HUGE_VAL), progress.part(0.45, 0.9),
                    warnings);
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

} // namespace clipweave::crowd
