#include "core/crowd/opening.h"

#include "core/crowd/footwork_clips.h"
#include "core/crowd/move_maker.h"
#include "core/model/lookup.h"
#include "core/rig/reference_pose.h"

#include <set>

namespace clipweave::crowd {
namespace {

void changeRateOf(Battle& battle, Opening& opening, double fps) {
    const double factor = fps / opening.moves.fps;
    const auto scale = [factor](auto&... frames) { ((frames *= factor), ...); };
    opening.moves.fps = fps;
    battle.recipe.overlap = std::max(shortestOverlap, battle.recipe.overlap * factor);
    for (Move& move : opening.moves.moves) {
        scale(move.first, move.duration, move.clipEnd, move.impact);
    }
    for (Handover& handover : opening.moves.handovers) {
        scale(handover.overlap);
    }
    for (std::vector<RecordedStep>& steps : opening.steps) {
        for (RecordedStep& step : steps) {
            scale(step.start, step.duration);
        }
    }
    for (BattleEvent& event : opening.events) {
        scale(event.frame, event.impact);
    }
    for (Reroll& reroll : battle.direction.rerolls) {
        scale(reroll.frame);
    }
    for (ChosenWinner& chosen : battle.direction.winners) {
        scale(chosen.frame);
    }
}

/// The new moves come from the clips that the recorded ones play, whatever those are called by now.
Status addMovesAfter(Project& project, Battle& battle, Opening& opening) {
    const auto fighters = findFighters(project, battle);
    const auto first = std::ranges::find_if(fighters, [](const auto& index) { return index.has_value(); });
    if (first == fighters.end()) {
        return badInput("The battle has no fighters left. Generate it again");
    }
    const Shared<Skeleton> skeleton = skeletonOf(project, *project.characters[first->value_or(0)]);
    const Recipe& recipe = battle.recipe;
    CastClips clips;
    for (const Move& move : opening.moves.moves) {
        const Shared<Clip>& clip = findById(project.clips, move.clip);
        if (!clip) {
            return goneClip(move);
        }
        if (move.kind == MoveKind::Stride) {
            clips.emplace(isRunning(move.from) ? recipe.run : recipe.walk, clip);
        } else if (!move.isFootwork()) {
            clips.emplace(move.name, clip);
        }
    }
    auto moves = addFootwork(project, skeleton, clips, recipe);
    CLIPWEAVE_TRY(moves);
    battle.moves = std::move(*moves);
    const Bulk bulk(rig::withReferencePose(skeleton, rig::clipsMadeFor(project, skeleton->id)));
    for (Move& move : opening.moves.moves) {
        measureBodies(bulk, eval::Evaluator(skeleton, findById(project.clips, move.clip)), move);
    }
    return {};
}

/// Leaves what begins before `until`, and the answers to the blows among that.
void cutOpening(Opening& opening, Frame until, Frame shortestWait) {
    std::vector<Frame> ends(opening.steps.size(), until);
    for (const BattleEvent& event : opening.events) {
        if (event.kind == EventKind::Attack && event.frame < until) {
            ends[event.target] = std::max(ends[event.target], event.impact + 0.5);
        }
    }
    const auto moveOf = [&](const RecordedStep& step) -> const Move& { return opening.moves.moves[step.move]; };
    for (size_t fighter = 0; fighter < ends.size(); ++fighter) {
        std::vector<RecordedStep>& steps = opening.steps[fighter];
        while (steps.size() > 1 && steps.back().start >= ends[fighter]) {
            steps.pop_back();
        }
        if (!steps.empty() && moveOf(steps.back()).kind == MoveKind::Wait) {
            RecordedStep& wait = steps.back();
            wait.duration = std::min(wait.duration, std::max(shortestWait, until - wait.start));
        }
    }
    const auto isDead = [&](size_t fighter) {
        return !opening.steps[fighter].empty() && moveOf(opening.steps[fighter].back()).to == Footing::Dead;
    };
    std::erase_if(opening.events, [&](const BattleEvent& event) {
        if (event.kind == EventKind::Death) {
            return !isDead(event.actor);
        }
        return event.frame >= until && !(event.kind == EventKind::Disengage && isDead(event.target));
    });
    opening.until = until;
}

} // namespace

std::vector<Step> recordedSteps(const Opening& opening, size_t fighter) {
    std::vector<Step> steps;
    for (const RecordedStep& step : opening.steps[fighter]) {
        steps.push_back(
            {&opening.moves.moves[step.move], step.start, step.duration, step.at, step.tempo, step.opensStrip, true});
    }
    return steps;
}

BattlePlan recordedPlan(const Battle& battle) {
    BattlePlan plan;
    for (size_t team = 0; battle.opening && team < battle.recipe.teams.size(); ++team) {
        for (int number = 0; number < battle.recipe.teams[team].size; ++number) {
            std::vector<Step> steps = recordedSteps(*battle.opening, plan.fighters.size());
            const bool survives = !steps.empty() && steps.back().move->to != Footing::Dead;
            plan.end = std::max(plan.end, steps.empty() ? 0 : steps.back().end());
            plan.fighters.push_back({team, std::move(steps), survives});
        }
    }
    plan.events = battle.opening ? battle.opening->events : std::vector<BattleEvent>();
    return plan;
}

Status endOpeningAt(Project& project, Battle& battle, Frame frame) {
    if (!battle.opening) {
        return {};
    }
    Opening& opening = *battle.opening;
    if (!opening.until) {
        frame *= project.fps / opening.moves.fps;
        changeRateOf(battle, opening, project.fps);
        CLIPWEAVE_TRY(addMovesAfter(project, battle, opening));
    }
    // A step shows from the start of its fade.
    if (const Frame until = std::max(frame, 0.0) + battle.recipe.overlap / 2;
        until < opening.until.value_or(HUGE_VAL)) {
        cutOpening(opening, until, battle.recipe.overlap);
    }
    return {};
}

} // namespace clipweave::crowd
