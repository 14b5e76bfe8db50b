#include "core/crowd/battle_strips.h"

#include "core/crowd/battle.h"
#include "core/edit/scene.h"
#include "core/model/names.h"

#include <unordered_map>

namespace clipweave::crowd {
namespace {

ClipStrip stripOfStep(const Step& step, Frame before, Frame after) {
    const Move& move = *step.move;
    ClipStrip strip;
    strip.start = step.start - before;
    strip.scale = 1 / step.tempo;
    strip.placement = step.at * inverse(move.entry);
    strip.placement.turn = wrapAngle(strip.placement.turn);
    if (move.kind == MoveKind::Wait) {
        strip.clipRange = {move.first, move.clipEnd};
        strip.repeat = (before + step.duration + after) * step.tempo / strip.clipRange.length();
    } else {
        strip.clipRange = {move.first - before * step.tempo, move.first + move.duration + after * step.tempo};
    }
    return strip;
}

/// Whether the simulation will find every move that it counts on, and every stop ends standing.
bool hasEveryMove(const MoveSet& set, const Recipe& recipe) {
    const auto walks = [](Footing footing) { return footing == Footing::WalkLeft || footing == Footing::WalkRight; };
    const auto leadsOn = [&](const Move& move) {
        const Move* next = set.find(isRunning(move.to) ? MoveKind::SlowDown : MoveKind::Stop, move.to);
        const bool isCharge = move.kind == MoveKind::Start && isRunning(move.to);
        return (move.kind != MoveKind::Stop || move.to == Footing::Stand) &&
               ((move.kind != MoveKind::SlowDown && move.kind != MoveKind::Start) || walks(move.to) || isCharge) &&
               (move.isFootwork() || move.from == Footing::Stand) &&
               (move.to == Footing::Stand ||
                (move.to == Footing::Dead ? move.kind == MoveKind::Action : next != nullptr));
    };
    const auto isCast = [&](const Outcome& outcome) {
        const Footing end = outcome.fatal ? Footing::Dead : Footing::Stand;
        return std::ranges::all_of(outcome.attacks,
                                   [&](const std::string& name) { return set.findAction(name, Footing::Stand); }) &&
               std::ranges::all_of(outcome.reactions,
                                   [&](const std::string& name) { return set.findAction(name, end); });
    };
    const Move* stride = set.find(MoveKind::Stride, Footing::WalkLeft);
    const Move* start = set.find(MoveKind::Start, Footing::Stand);
    return stride && stride->travel.move.z > 0 && set.moves.front().kind == MoveKind::Wait && start &&
           walks(start->to) && set.find(MoveKind::Turn, Footing::Stand) &&
           set.find(MoveKind::Shuffle, Footing::Stand) && std::ranges::all_of(set.moves, leadsOn) &&
           std::ranges::all_of(recipe.outcomes, isCast);
}

/// Whether the moves to go on with can be made from those of the opening, or have been.
bool hasEveryMove(const Opening& opening, const Battle& battle) {
    const MoveSet& set = opening.moves;
    const Recipe& recipe = battle.recipe;
    const auto hasBodies = [&](const Move& move) { return !opening.until || !move.bodies.empty(); };
    return hasEveryMove(set, recipe) && std::ranges::all_of(set.moves, hasBodies) &&
           set.moves.front().name == recipe.idle &&
           recipe.run.empty() == !set.find(MoveKind::Stride, Footing::RunLeft) &&
           (recipe.cheer.empty() || set.findAction(recipe.cheer, Footing::Stand));
}

bool isSound(const Battle& battle) {
    const auto hasBodies = [](const Move& move) { return !move.bodies.empty(); };
    const bool isSimulated = !battle.opening || battle.opening->until;
    return std::ssize(battle.fighters) == fighterCount(battle.recipe) &&
           (!battle.opening || hasEveryMove(*battle.opening, battle)) &&
           (!isSimulated ||
            (hasEveryMove(battle.moves, battle.recipe) && std::ranges::all_of(battle.moves.moves, hasBodies)));
}

/// Natural wherever the two strips differ in their overlap: in a gait, which turns there, and out of an action, which
/// may end in a stance of its own. Else both hold the one stand, or a reaction has to come at once.
FadeShape fadeInto(const Step& step, const Step* before, const Recipe& recipe) {
    const bool differs = before && (step.move->from != Footing::Stand ||
                                    (before->move->kind == MoveKind::Action && step.move->kind != MoveKind::Action));
    // Foot lock would be silenced inside a natural join.
    return differs && !step.isRecorded && !recipe.footLock ? FadeShape::Natural : FadeShape::Smooth;
}

} // namespace

Result<BattlePlan> replayBattle(const Project& project, const Progress& progress) {
    const auto recipe = battleRecipe(project);
    CLIPWEAVE_TRY(recipe);
    const Battle& battle = *project.battle;
    if (!isSound(battle)) {
        return badInput("The record of the battle is damaged. Generate the battle again");
    }
    return simulateBattle(battle, progress);
}

StripRow stripsOfSteps(const std::vector<Step>& steps, const Battle& battle, double fps) {
    StripRow row;
    std::unordered_map<std::string_view, int> uses;
    const Step* last = nullptr;
    for (const Step& step : steps) {
        const Move& move = *step.move;
        const MoveSet& set = step.isRecorded && battle.opening ? battle.opening->moves : battle.moves;
        const Frame before = last ? set.at(move.from).overlap / 2 : 0;
        const Frame after = &step != &steps.back() ? set.at(move.to).overlap / 2 : 0;
        const bool carriesOn = last && move.kind == MoveKind::Stride && last->move->clip == move.clip && !step.turned;
        const Frame further = move.duration + (after - before) * step.tempo;
        if (carriesOn && row.back()->get<ClipStrip>().clipRange.last + further <= move.clipEnd) {
            row.back().edit().get<ClipStrip>().clipRange.last += further;
        } else {
            ClipStrip strip = stripOfStep(step, before, after);
            strip.name = move.name + " #" + std::to_string(++uses[move.name]);
            strip.clip = move.clip;
            strip.join.footLock = battle.recipe.footLock;
            strip.join.fade = fadeInto(step, last, battle.recipe);
            // As a strip of version 1 opens.
            strip.climbs = strip.keepsFacing = !step.isRecorded;
            strip.join.footLockEases = !(step.isRecorded && battle.recipe.footLock);
            row.emplace_back(std::move(strip));
        }
        last = &step;
    }
    if (fps != battle.moves.fps) {
        for (Shared<Strip>& strip : row) {
            edit::changeRate(strip.edit(), fps / battle.moves.fps);
        }
    }
    row.shrink_to_fit();
    return row;
}

void recordBattle(Project& project, Battle battle, const BattlePlan& plan) {
    const std::vector<std::string> names = fighterNames(project, battle);
    const std::vector<std::optional<size_t>> found = findFighters(project, battle);
    const double toProject = project.fps / battle.moves.fps;
    std::vector<Marker>& markers = project.markers.edit();
    std::erase_if(markers, [](const Marker& marker) { return !marker.event.empty(); });
    for (const BattleEvent& event : plan.events) {
        if ((event.kind != EventKind::Engage && event.kind != EventKind::Death) || event.isAssist ||
            !found[event.actor] || !found[event.target]) {
            continue;
        }
        const std::string& actor = names[event.actor];
        Marker& marker = markers.emplace_back();
        marker.name = event.kind == EventKind::Death ? "† " + actor : actor + " × " + names[event.target];
        marker.frame = event.frame * toProject;
        marker.event = toWord(event.kind);
        marker.characters = {battle.fighters[event.actor].character, battle.fighters[event.target].character};
    }
    std::ranges::stable_sort(markers, {}, &Marker::frame);
    project.range = {0, std::ceil(plan.end * toProject - frameEpsilon)};
    project.battle = std::make_shared<Battle>(std::move(battle));
}

} // namespace clipweave::crowd
