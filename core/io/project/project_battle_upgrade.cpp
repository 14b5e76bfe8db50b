#include "core/io/project/project_battle_upgrade.h"

#include "core/edit/scene.h"
#include "core/eval/evaluator.h"
#include "core/model/battle.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/path/body_reader.h"

#include <map>

// Version 1 records a battle by its seed, for a simulation that there is no more. So what happened is read from the
// fighters' strips and the markers, and becomes the battle's opening.
namespace clipweave::io::project_file {
namespace {

constexpr Frame sameFrameWithin = 1e-3;

/// The steps of one fighter.
class StepReader {
public:
    StepReader(const Project& project, const Shared<Character>& fighter, const MoveSet& set)
        : project_(project), fighter_(fighter), set_(set) {
        for (const Shared<Track>& track : fighter->tracks) {
            std::vector<ClipStrip> found;
            forEachClipStrip(track->strips, [&](const ClipStrip& strip) {
                if (strip.join.match.to == MatchTo::Nothing && moveOf(strip, true)) {
                    edit::changeRate(found.emplace_back(strip), set.fps / project.fps);
                }
            });
            strips_ = found.size() > strips_.size() ? found : strips_;
        }
    }

    /// Where the strips end, if that is in a wait.
    std::optional<Frame> lastWait() const {
        return !strips_.empty() && moveOf(strips_.back(), true) == 0U ? std::optional(strips_.back().span().last)
                                                                      : std::nullopt;
    }

    /// `end` is that of the battle.
    std::vector<RecordedStep> read(Frame end, std::optional<Frame> death) {
        for (size_t index = 0; index < strips_.size() && !isDead(); ++index) {
            const bool isLast = index + 1 == strips_.size();
            const ClipStrip& strip = strips_[index];
            const size_t move = moveOf(strip, isLast).value_or(0);
            if (set_.moves[move].to != Footing::Dead || isLast || strip.name.find(" #") != std::string::npos) {
                addStrip(strip, move, isLast && !death ? std::optional(end) : std::nullopt);
            }
        }
        const auto fall = std::ranges::find(set_.moves, Footing::Dead, &Move::to);
        const bool lacksItsFall = death && !isDead() && fall != set_.moves.end();
        if (!isDead()) {
            standUntil(lacksItsFall ? *death : end);
        }
        if (lacksItsFall) {
            steps_.push_back({static_cast<size_t>(fall - set_.moves.begin()), time(), fall->duration, placeAt(time())});
        }
        // From a break in the chain on, any strip may have been moved or trimmed. A record that is a hair off makes
        // them count as the user's work, so that directing keeps them.
        for (size_t index = firstInDoubt_; index < steps_.size(); ++index) {
            steps_[index].at.move.x += 1e-4;
        }
        return std::move(steps_);
    }

private:
    Frame time() const { return steps_.empty() ? 0 : steps_.back().start + steps_.back().duration; }
    bool isDead() const { return !steps_.empty() && set_.moves[steps_.back().move].to == Footing::Dead; }

    /// By its name or its clip. Of the two strides of a gait it is the one at which the strip begins.
    std::optional<size_t> moveOf(const ClipStrip& strip, bool isLast) const {
        std::optional<size_t> best;
        std::tuple<int, double, bool> bestFit{0, HUGE_VAL, true};
        for (size_t index = 0; index < set_.moves.size(); ++index) {
            const Move& move = set_.moves[index];
            const int likeness = (strip.name.starts_with(move.name + " #") ? 2 : 0) + (strip.clip == move.clip ? 1 : 0);
            const double off = std::abs(move.first - set_.at(move.from).overlap / 2 - strip.clipRange.first);
            if (const std::tuple fit{likeness, -off, (move.to == Footing::Dead) == isLast}; fit > bestFit) {
                bestFit = fit;
                best = index;
            }
        }
        return best;
    }

    Placement placeAt(Frame frame) {
        if (!player_) {
            player_.emplace(project_, fighter_);
        }
        pose::Pose pose;
        player_->evaluateStack(frame * project_.fps / set_.fps, pose, {});
        const Placement hips = path::BodyReader(player_->skeleton()).read(pose).hips;
        return {onFloor(hips.move), hips.turn};
    }

    /// Where the strips are missing, as after a merge, waits follow the figure.
    void standUntil(Frame frame) {
        const Frame shortest = set_.at(Footing::Stand).overlap + 1;
        const Frame each = std::max({shortest, set_.fps / 3, (frame - time()) / 1000});
        while (frame - time() > shortest || steps_.empty()) {
            const Frame duration = frame - time() < 2 * each ? std::max(shortest, frame - time()) : each;
            steps_.push_back({0, time(), duration, placeAt(time() + duration)});
        }
    }

    bool followsOn(const RecordedStep& step) const {
        if (steps_.empty()) {
            return std::abs(step.start) < sameFrameWithin;
        }
        const Move& before = set_.moves[steps_.back().move];
        const Placement end = steps_.back().at * before.travel;
        const Vec3 pivot = set_.at(before.to).pivot;
        return std::abs(step.start - time()) < sameFrameWithin && distance(end * pivot, step.at * pivot) < 1e-5 &&
               std::abs(wrapAngle(step.at.turn - end.turn)) < set_.at(before.to).maxTurn + 1e-5;
    }

    void addStrip(const ClipStrip& strip, size_t index, std::optional<Frame> lastsUntil) {
        const Move* move = &set_.moves[index];
        const Frame after = set_.at(move->to).overlap / 2;
        RecordedStep step{index, strip.start + (move->first - strip.clipRange.first) * strip.scale,
                          move->duration * strip.scale, strip.placement * move->entry, 1 / strip.scale};
        if (move->kind == MoveKind::Wait) {
            step.start = strip.start + (steps_.empty() && strip.start < after ? 0 : after);
            step.duration = std::max(after, lastsUntil.value_or(strip.span().last - after) - step.start);
        }
        if (!followsOn(step)) {
            firstInDoubt_ = std::min(firstInDoubt_, lastStrip_);
            if (step.start < time() - step.duration / 2) {
                return; // The second half of a strip that was split.
            }
            if (step.start > time() + 2 * after) {
                standUntil(step.start);
            }
        }
        lastStrip_ = steps_.size();
        steps_.push_back(step);
        // Strides in a straight line share a strip.
        for (Frame played = move->first + move->duration; move->kind == MoveKind::Stride; played += move->duration) {
            const Placement at = steps_.back().at * move->travel;
            move = set_.find(MoveKind::Stride, move->to);
            if (!move || played + move->duration / 2 > std::min(strip.clipRange.last - after, move->clipEnd) ||
                steps_.size() > lastStrip_ + 100) {
                break;
            }
            steps_.push_back({static_cast<size_t>(move - set_.moves.data()), time(), move->duration * strip.scale, at,
                              step.tempo, false});
        }
    }

    const Project& project_;
    Shared<Character> fighter_;
    const MoveSet& set_;
    std::vector<ClipStrip> strips_;
    std::optional<eval::Evaluator> player_;
    std::vector<RecordedStep> steps_;
    size_t lastStrip_ = 0; ///< Its first step.
    size_t firstInDoubt_ = SIZE_MAX;
};

std::vector<BattleEvent> markedEvents(const Project& project, const Battle& battle) {
    std::unordered_map<CharacterId, size_t> numbers;
    for (size_t number = 0; number < battle.fighters.size(); ++number) {
        numbers.emplace(battle.fighters[number].character, number);
    }
    std::vector<BattleEvent> events;
    for (const Marker& marker : *project.markers) {
        const auto kind = fromWord<EventKind>(marker.event);
        const std::vector<CharacterId>& pair = marker.characters;
        if (kind && pair.size() == 2 && numbers.contains(pair[0]) && numbers.contains(pair[1])) {
            events.push_back(
                {marker.frame * battle.moves.fps / project.fps, *kind, numbers[pair[0]], numbers[pair[1]]});
        }
    }
    return events;
}

/// Each attack is answered by the nearest enemy whose reaction starts as it lands.
void addBlows(const Recipe& recipe, Opening& opening) {
    std::vector<size_t> teams;
    for (size_t team = 0; team < recipe.teams.size(); ++team) {
        teams.resize(teams.size() + static_cast<size_t>(recipe.teams[team].size), team);
    }
    std::multimap<long, std::pair<size_t, const RecordedStep*>> actions;
    for (size_t fighter = 0; fighter < teams.size(); ++fighter) {
        for (const RecordedStep& step : opening.steps[fighter]) {
            if (opening.moves.moves[step.move].kind == MoveKind::Action) {
                actions.emplace(std::lround(step.start), std::pair(fighter, &step));
            }
        }
    }
    for (const auto& [start, action] : actions) {
        const auto [attacker, blow] = action;
        const Move& attack = opening.moves.moves[blow->move];
        const auto [first, last] = actions.equal_range(std::lround(blow->start + std::max(attack.impact, 1.0)));
        std::optional<BattleEvent> best;
        double least = 2 * recipe.distances.fight;
        for (auto other = first; other != last; ++other) {
            const auto [victim, answer] = other->second;
            const Move& reaction = opening.moves.moves[answer->move];
            for (size_t row = 0; row < recipe.outcomes.size() && teams[victim] != teams[attacker]; ++row) {
                const Outcome& outcome = recipe.outcomes[row];
                const bool isOfOtherSide = outcome.bySecond != (teams[attacker] > teams[victim]);
                const double apart = distance(blow->at.move, answer->at.move) + (isOfOtherSide ? 1e-3 : 0);
                if (apart < least && outcome.fatal == (reaction.to == Footing::Dead) &&
                    std::ranges::count(outcome.attacks, attack.name) > 0 &&
                    std::ranges::count(outcome.reactions, reaction.name) > 0) {
                    least = apart;
                    best = {static_cast<Frame>(start), EventKind::Attack, attacker, victim, row, answer->start};
                }
            }
        }
        if (!best) {
            continue;
        }
        opening.events.push_back(*best);
        if (recipe.outcomes[best->outcome].fatal) {
            std::erase_if(opening.events, [&](const BattleEvent& event) {
                return event.kind == EventKind::Death && event.actor == best->target;
            });
            const Frame death = std::ceil(best->impact - sameFrameWithin);
            const Frame over = std::ceil(blow->start + blow->duration - sameFrameWithin);
            opening.events.push_back({death, EventKind::Death, best->target, attacker, best->outcome});
            opening.events.push_back({std::max(over, death), EventKind::Disengage, attacker, best->target});
        }
    }
    std::ranges::stable_sort(opening.events, {}, [](const BattleEvent& event) {
        return std::pair(event.frame, event.kind == EventKind::Engage);
    });
}

/// Nothing says when two gave their duel up, so it ends as one of them begins another.
void addPartings(Opening& opening) {
    std::vector<BattleEvent> events;
    std::map<size_t, size_t> partners;
    for (const BattleEvent& event : opening.events) {
        for (const size_t fighter : {event.actor, event.target}) {
            if (const auto duel = partners.find(fighter);
                duel != partners.end() && (event.kind == EventKind::Engage || event.kind == EventKind::Disengage)) {
                const size_t partner = duel->second;
                if (event.kind == EventKind::Engage) {
                    events.push_back({event.frame, EventKind::Disengage, fighter, partner});
                }
                partners.erase(fighter);
                partners.erase(partner);
            }
        }
        if (event.kind == EventKind::Engage) {
            partners[event.actor] = event.target;
            partners[event.target] = event.actor;
        }
        events.push_back(event);
    }
    opening.events = std::move(events);
}

} // namespace

void upgradeBattle(Project& project) {
    const Battle* saved = project.battle.get();
    if (!saved || saved->opening || saved->moves.moves.empty() || !saved->moves.moves.front().bodies.empty() ||
        saved->moves.moves.front().kind != MoveKind::Wait ||
        std::ssize(saved->fighters) != fighterCount(saved->recipe)) {
        return;
    }
    Opening opening{saved->moves, {}, markedEvents(project, *saved)};
    std::vector<std::optional<StepReader>> readers;
    std::vector<Frame> ends;
    for (const std::optional<size_t>& index : findFighters(project, *saved)) {
        std::optional<StepReader>& reader = readers.emplace_back();
        if (const auto end =
                index ? reader.emplace(project, project.characters[*index], saved->moves).lastWait() : std::nullopt) {
            ends.push_back(*end);
        }
    }
    std::ranges::sort(ends);
    const Frame end = ends.empty() ? project.range.last * saved->moves.fps / project.fps : ends[ends.size() / 2];
    std::vector<std::optional<Frame>> deaths(readers.size());
    for (const BattleEvent& event : opening.events) {
        deaths[event.actor] = event.kind == EventKind::Death ? event.frame : deaths[event.actor];
    }
    for (std::optional<StepReader>& reader : readers) {
        opening.steps.push_back(reader ? reader->read(end, deaths[opening.steps.size()]) : std::vector<RecordedStep>());
    }
    addBlows(saved->recipe, opening);
    addPartings(opening);
    Battle battle = *saved;
    battle.moves = {saved->moves.fps};
    battle.opening = std::move(opening);
    project.battle = std::make_shared<Battle>(std::move(battle));
}

} // namespace clipweave::io::project_file
