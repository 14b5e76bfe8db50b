#include "tests/support/battle_measures.h"

#include "core/crowd/battle_strips.h"
#include "core/crowd/bulk.h"
#include "core/eval/evaluator.h"
#include "core/model/lookup.h"

namespace {

using namespace clipweave;

constexpr int framesBetweenLooks = 3;

double gapBetweenBalls(const std::vector<crowd::Ball>& some, const std::vector<crowd::Ball>& others) {
    double gap = HUGE_VAL;
    for (const crowd::Ball& one : some) {
        for (const crowd::Ball& other : others) {
            gap = std::min(gap, distance(one.centre, other.centre) - one.radius - other.radius);
        }
    }
    return gap;
}

double lagOfReaction(const Character& victim, const Outcome& outcome, Frame impact) {
    double lag = HUGE_VAL;
    for (const Shared<Strip>& strip : victim.tracks.front()->strips) {
        if (std::ranges::count(outcome.reactions, strip->name.substr(0, strip->name.rfind(" #"))) > 0) {
            lag = std::min(lag, std::abs(strip->span().first - impact));
        }
    }
    return lag;
}

bool waitsLong(const crowd::FighterPlan& fighter, Frame frame, double fps) {
    return std::ranges::any_of(fighter.steps, [&](const crowd::Step& step) {
        return step.move->kind == MoveKind::Wait && frame > step.start + fps && frame < step.end();
    });
}

} // namespace

void BattleMeasures::add(const Project& project) {
    const crowd::BattlePlan plan = *crowd::replayBattle(project);
    const eval::SceneEvaluator scene(project);
    const auto& fighters = scene.evaluators();
    const crowd::Bulk bulk(skeletonOf(project, *project.characters.front()));
    std::vector<Frame> deaths(fighters.size(), HUGE_VAL);
    Frame lastDeath = 0;
    for (auto event = plan.events.begin(); event != plan.events.end(); ++event) {
        if (event->kind == EventKind::Death) {
            lastDeath = deaths[event->actor] = event->frame;
        } else if (event->kind == EventKind::Engage) {
            const auto attack = std::find_if(event, plan.events.end(), [&](const BattleEvent& one) {
                return one.kind == EventKind::Attack &&
                       std::minmax(one.actor, one.target) == std::minmax(event->actor, event->target);
            });
            waits.push_back(attack != plan.events.end() ? (attack->frame - event->frame) / project.fps : HUGE_VAL);
            assists += event->isAssist ? 1 : 0;
        } else if (event->kind == EventKind::Attack) {
            misses.push_back(gapBetweenBalls(bulk.strikersOf(fighters[event->actor].poseAt(event->impact), {}),
                                             bulk.bodyOf(fighters[event->target].poseAt(event->impact), {})));
            lags.push_back(lagOfReaction(*project.characters[event->target],
                                         project.battle->recipe.outcomes[event->outcome], event->impact));
        }
    }
    const double near = 3 * project.battle->recipe.distances.fight;
    std::vector<std::vector<crowd::Ball>> trunks(fighters.size());
    auto bodies = trunks;
    for (int frame = 0; frame <= lastDeath; frame += framesBetweenLooks) {
        for (size_t one = 0; one < fighters.size(); ++one) {
            if (frame < deaths[one] + 5 * project.fps) {
                const pose::Pose pose = fighters[one].poseAt(frame);
                trunks[one] = bulk.trunkOf(pose, {});
                bodies[one] = bulk.bodyOf(pose, {});
            }
        }
        const auto isWithin = [&](size_t one, size_t other, double reach) {
            return one != other && distance(trunks[one].front().centre, trunks[other].front().centre) < reach;
        };
        for (size_t one = 0; one < fighters.size(); ++one) {
            if (frame >= deaths[one]) {
                continue;
            }
            bool clashes = false;
            bool tramples = false;
            for (size_t other = 0; other < fighters.size(); ++other) {
                if (isWithin(one, other, 0.6 * near)) {
                    const bool lives = frame < deaths[other];
                    const auto& balls = lives ? trunks : bodies;
                    (lives ? clashes : tramples) |= gapBetweenBalls(balls[one], balls[other]) < -0.05;
                }
            }
            const auto isBeside = [&](const BattleEvent& event) {
                return event.kind == EventKind::Attack && std::abs(event.impact - frame) < project.fps &&
                       event.target != one && isWithin(one, event.actor, near);
            };
            ++frames;
            clashFrames += clashes ? 1 : 0;
            trampleFrames += tramples ? 1 : 0;
            idleFrames +=
                waitsLong(plan.fighters[one], frame, project.fps) && std::ranges::any_of(plan.events, isBeside) ? 1 : 0;
        }
    }
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<size_t>(std::ceil(share * static_cast<double>(values.size() - 1))));
}
