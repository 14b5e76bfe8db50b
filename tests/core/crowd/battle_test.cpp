#include "core/base/parallel.h"
#include "core/crowd/battle.h"
#include "core/crowd/cast.h"
#include "core/crowd/simulation.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/model/validate.h"
#include "tests/support/expect.h"

#include <QTest>

#include <map>
#include <set>

using namespace clipweave;

namespace {

/// The worst of each measure, and where it was.
struct Worst {
    double value = 0;
    std::string where;

    void note(double candidate, const Character& fighter, Frame frame) {
        if (candidate > value) {
            value = candidate;
            where = fighter.name + " at " + numberText(frame) + ":";
            for (const Shared<Strip>& strip : fighter.tracks.front()->strips) {
                where += strip->span().contains(frame) ? " " + strip->name : "";
            }
        }
    }
    std::string text() const { return numberText(value) + ", " + where; }
};

struct Measures {
    Worst jump;      ///< Of any joint in a quarter of a frame.
    Worst slide;     ///< Of a planted ankle or toe in a frame.
    Worst closeness; ///< One over the distance between the hips of the living.
    Worst range;     ///< At an attack.
    Worst facing;    ///< Degrees, at an attack.
};

Recipe recipeOf(std::uint64_t fighters, std::uint64_t seed) {
    Recipe recipe = crowd::defaultRecipe();
    valueOf(crowd::setFighterCount(recipe, fighters));
    recipe.seed = seed;
    return recipe;
}

crowd::BattlePlan planOf(const Battle& record) {
    return valueOf(crowd::simulateBattle(record));
}

/// A joint is planted while it is within 3 cm of the height at which it stands.
void measureFighter(const eval::Evaluator& fighter, Frame end, Frame death, Measures& worst, std::vector<Vec3>& hips) {
    const Skeleton& skeleton = fighter.skeleton();
    const pose::WorldPose standing = fighter.worldAt(0);
    pose::WorldPose last = standing;
    pose::WorldPose lastWhole = standing;
    pose::WorldPose now;
    for (int quarter = 0; quarter <= 4 * end; ++quarter) {
        const Frame frame = quarter / 4.0;
        fighter.evaluateWorld(frame, now);
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            worst.jump.note(distance(now.position(bone), last.position(bone)), fighter.character(), frame);
        }
        last = now;
        if (quarter % 4 != 0) {
            continue;
        }
        for (const Role role : {Role::LeftFoot, Role::RightFoot, Role::LeftToe, Role::RightToe}) {
            const int bone = skeleton.roles[role];
            if (std::max(now.position(bone).y, lastWhole.position(bone).y) < standing.position(bone).y + 0.03) {
                worst.slide.note(length(onFloor(now.position(bone) - lastWhole.position(bone))), fighter.character(),
                                 frame);
            }
        }
        lastWhole = now;
        if (frame <= death) {
            hips.push_back(onFloor(now.position(skeleton.roles[Role::Hips])));
        }
    }
}

Measures measure(const Project& project, const crowd::BattlePlan& plan) {
    const eval::SceneEvaluator scene(project);
    const auto& fighters = scene.evaluators();
    std::vector<Frame> deaths(fighters.size(), HUGE_VAL);
    Measures worst;
    for (const BattleEvent& event : plan.events) {
        if (event.kind == EventKind::Death) {
            deaths[event.actor] = event.frame;
        }
        for (const auto& [one, other] : {std::pair(event.actor, event.target), std::pair(event.target, event.actor)}) {
            if (event.kind == EventKind::Attack) {
                // The victim may still be arriving as the attack starts.
                const Frame frame = one == event.actor ? event.frame : event.impact;
                const int hips = fighters[one].skeleton().roles[Role::Hips];
                const pose::WorldPose pose = fighters[one].worldAt(frame);
                const Vec3 offset = onFloor(fighters[other].worldAt(event.impact).position(hips) - pose.position(hips));
                worst.range.note(length(offset), fighters[one].character(), event.frame);
                worst.facing.note(toDegrees(angleBetween(onFloor(pose.rotation(hips) * Vec3{0, 0, 1}), offset)),
                                  fighters[one].character(), event.frame);
            }
        }
    }
    std::vector<std::vector<Vec3>> hips(fighters.size());
    for (size_t one = 0; one < fighters.size(); ++one) {
        measureFighter(fighters[one], plan.end, deaths[one], worst, hips[one]);
        for (size_t other = 0; other < one; ++other) {
            for (size_t frame = 0; frame < std::min(hips[one].size(), hips[other].size()); ++frame) {
                worst.closeness.note(1 / distance(hips[one][frame], hips[other][frame]), fighters[one].character(),
                                     static_cast<Frame>(frame));
            }
        }
    }
    return worst;
}

size_t teamsStanding(const crowd::BattlePlan& plan) {
    std::set<size_t> teams;
    for (const crowd::FighterPlan& fighter : plan.fighters) {
        if (fighter.survives) {
            teams.insert(fighter.team);
        }
    }
    return teams.size();
}

/// Attacks and deaths happen only between enemies who are alive and, but for assists, the two of a duel.
bool eventsMakeSense(const crowd::BattlePlan& plan) {
    std::map<size_t, size_t> partners;
    std::set<size_t> dead;
    for (const BattleEvent& event : plan.events) {
        if (event.isAssist) {
            if (plan.fighters[event.actor].team == plan.fighters[event.target].team ||
                (event.kind == EventKind::Attack && dead.contains(event.actor) + dead.contains(event.target) > 0)) {
                return false;
            }
            continue;
        }
        const bool paired = partners.contains(event.actor) && partners[event.actor] == event.target;
        const bool alive = !dead.contains(event.actor) && !dead.contains(event.target);
        if (event.kind == EventKind::Engage) {
            if (!alive || plan.fighters[event.actor].team == plan.fighters[event.target].team ||
                !partners.emplace(event.actor, event.target).second ||
                !partners.emplace(event.target, event.actor).second) {
                return false;
            }
        } else if (!paired || (!alive && event.kind != EventKind::Disengage)) {
            return false;
        } else if (event.kind == EventKind::Death) {
            dead.insert(event.actor);
        } else if (event.kind == EventKind::Disengage) {
            partners.erase(event.actor);
            partners.erase(event.target);
        }
    }
    return true;
}

Frame shortestFade(const Project& project) {
    Frame shortest = HUGE_VAL;
    for (const Shared<Character>& fighter : project.characters) {
        const StripRow& row = fighter->tracks.front()->strips;
        for (size_t index = 1; index < row.size(); ++index) {
            shortest = std::min(shortest, row[index - 1]->span().last - row[index]->get<ClipStrip>().start);
        }
    }
    return shortest;
}

/// Takes the travel out of a cycle, as game characters have it.
Clip inPlace(Clip clip) {
    for (float& value : clip.editCurve({"Hips", Property::Location}, 2).samples.values) {
        value = 0;
    }
    return clip;
}

} // namespace

class BattleTest : public QObject {
    Q_OBJECT

private slots:
    void nobodySnapsSkatesOrCollides_data() {
        QTest::addColumn<int>("fighters");
        QTest::addColumn<int>("seed");
        QTest::newRow("40 fighters, seed 11") << 40 << 11;
        const int seeds = qEnvironmentVariableIsSet("CLIPWEAVE_BATTLE_SEEDS")
                              ? qEnvironmentVariableIntValue("CLIPWEAVE_BATTLE_SEEDS")
                              : 12;
        for (int seed = 0; seed < seeds; ++seed) {
            QTest::addRow("seed %d", seed) << 2 + seed * 7 % (seeds > 12 ? 60 : 15) << seed;
        }
    }

    void nobodySnapsSkatesOrCollides() {
        QFETCH(int, fighters);
        QFETCH(int, seed);
        const Project project = valueOf(crowd::generateBattle({}, recipeOf(fighters, seed)));
        valueOf(validateProject(project));
        const Battle record = *project.battle;
        const crowd::BattlePlan plan = planOf(record);
        const Measures worst = measure(project, plan);
        qInfo("%g frames; jump %s; slide %s; apart %g; range %g; facing %g", plan.end, worst.jump.text().c_str(),
              worst.slide.text().c_str(), 1 / worst.closeness.value, worst.range.value, worst.facing.value);
        QCOMPARE(std::ssize(project.characters), fighters);
        QCOMPARE(teamsStanding(plan), 1U);
        QVERIFY(eventsMakeSense(plan));
        QVERIFY(shortestFade(project) >= 4);
        QVERIFY2(worst.jump.value < 0.15, worst.jump.text().c_str());
        QVERIFY2(worst.slide.value < 0.01, worst.slide.text().c_str());
        QVERIFY2(worst.closeness.value < 1 / 0.4, worst.closeness.text().c_str());
        QVERIFY2(worst.range.value < 2, worst.range.text().c_str());
        QVERIFY2(worst.facing.value < 20, worst.facing.text().c_str());
    }

    void everySeedEndsAndOutcomesKeepTheirShares() {
        Battle record = *valueOf(crowd::generateBattle({}, recipeOf(2, 0))).battle;
        std::array<double, 8> counts{};
        double total = 0;
        Frame longest = 0;
        std::array<int, 4> kinds{};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            record.recipe = recipeOf(seed % 10 == 0 ? 120 : 40, seed);
            const crowd::BattlePlan plan = planOf(record);
            QCOMPARE(teamsStanding(plan), 1U);
            QVERIFY(eventsMakeSense(plan));
            longest = std::max(longest, plan.end);
            for (const BattleEvent& event : plan.events) {
                ++kinds.at(static_cast<size_t>(event.kind));
                if (event.kind == EventKind::Attack) {
                    ++counts.at(event.outcome);
                    ++total;
                }
            }
        }
        qInfo("%d duels, %d attacks, %d deaths; longest %g frames; shares %g to %g", kinds[0], kinds[1], kinds[2],
              longest, std::ranges::min(counts) / total, std::ranges::max(counts) / total);
        for (const double count : counts) {
            QVERIFY(std::abs(count / total - 0.125) < 0.01);
        }
    }

    void theSameSeedGivesTheSameBytesOnAnyThreads() {
        std::string alone;
        withThreads(
            1, [&] { alone = io::project_file::projectToText(valueOf(crowd::generateBattle({}, recipeOf(40, 11)))); });
        QVERIFY(alone == io::project_file::projectToText(valueOf(crowd::generateBattle({}, recipeOf(40, 11)))));
        QVERIFY(alone != io::project_file::projectToText(valueOf(crowd::generateBattle({}, recipeOf(40, 12)))));
        QVERIFY(alone == io::project_file::projectToText(valueOf(io::project_file::projectFromText(alone, "battle"))));
    }

    void weightsDecideWhoWins() {
        Recipe recipe = recipeOf(10, 3);
        recipe.outcomes.back().weight = 0;
        const Battle record = *valueOf(crowd::generateBattle({}, recipe)).battle;
        for (const crowd::FighterPlan& fighter : planOf(record).fighters) {
            QCOMPARE(fighter.survives, fighter.team == 0);
        }
    }

    void theTimeLimitEndsAFight() {
        Recipe recipe = recipeOf(20, 3);
        recipe.timeLimit = 8;
        const Project project = valueOf(crowd::generateBattle({}, recipe));
        const Battle record = *project.battle;
        const crowd::BattlePlan plan = planOf(record);
        QCOMPARE(teamsStanding(plan), 2U);
        QVERIFY(eventsMakeSense(plan));
        QVERIFY(project.range.last < 12 * 30);
        valueOf(validateProject(project));
    }

    void otherRecipesWork_data() {
        QTest::addColumn<double>("fps");
        QTest::addColumn<double>("overlap");
        QTest::addColumn<int>("teams");
        QTest::newRow("three teams") << 30.0 << 6.0 << 3;
        QTest::newRow("short overlap") << 30.0 << 4.0 << 2;
        QTest::newRow("long overlap") << 30.0 << 12.0 << 2;
        QTest::newRow("24 a second") << 24.0 << 6.0 << 2;
        QTest::newRow("60 a second") << 60.0 << 12.0 << 5;
    }

    void otherRecipesWork() {
        QFETCH(double, fps);
        QFETCH(double, overlap);
        QFETCH(int, teams);
        Recipe recipe = crowd::defaultRecipe();
        recipe.overlap = overlap;
        while (std::ssize(recipe.teams) < teams) {
            recipe.teams.push_back(defaultTeam(recipe.teams.size()));
        }
        valueOf(crowd::setFighterCount(recipe, 10));
        Project empty;
        empty.fps = fps;
        const Project project = valueOf(crowd::generateBattle(empty, recipe));
        valueOf(validateProject(project));
        const Battle record = *project.battle;
        const crowd::BattlePlan plan = planOf(record);
        const Measures worst = measure(project, plan);
        QVERIFY2(worst.slide.value < 0.015, worst.slide.text().c_str());
        QCOMPARE(teamsStanding(plan), 1U);
        QVERIFY(shortestFade(project) > 4 - frameEpsilon);
        QVERIFY2(worst.jump.value < 0.15, worst.jump.text().c_str());
        QVERIFY2(worst.closeness.value < 1 / 0.4, worst.closeness.text().c_str());
    }

    void aWalkInPlaceGetsTheTravelOfItsFeet() {
        Project project = mannequin::mannequinProject();
        project.characters.clear();
        const ClipId walk = findByName(project.clips, "Walk")->id;
        *editById(project.clips, walk) = inPlace(*findById(project.clips, walk));
        const MoveSet moves = valueOf(crowd::generateBattle(project, recipeOf(2, 1))).battle->moves;
        const double stride = moves.find(MoveKind::Stride, Footing::WalkLeft)->travel.move.z +
                              moves.find(MoveKind::Stride, Footing::WalkRight)->travel.move.z;
        QVERIFY2(std::abs(stride - 1.32) < 0.05, numberText(stride).c_str());
    }

    void generatingAgainReplacesTheBattle() {
        const Project first = valueOf(crowd::generateBattle(mannequin::demoProject(), recipeOf(6, 1)));
        const Project second = valueOf(crowd::generateBattle(first, recipeOf(4, 2)));
        QCOMPARE(second.characters.size(), 5U);
        QCOMPARE(second.clips.size(), first.clips.size());
        QCOMPARE(crowd::withoutBystanders(second).characters.size(), 4U);
        valueOf(validateProject(second));
    }

    void itCanBeCancelled() {
        const auto result = crowd::generateBattle({}, recipeOf(6, 1), {{}, [] { return true; }});
        QVERIFY(!result && result.error().kind == ErrorKind::Cancelled);
    }

    void knightsFight() {
        const auto path = samplePath("gltf/Knight.glb");
        if (path.empty()) {
            QSKIP("Knight.glb is not here");
        }
        Project library = valueOf(io::openAsProject(path)).project;
        library.characters.clear();
        Recipe recipe = crowd::suggestRecipe(library, library.skeletons.front()->id);
        QCOMPARE(recipe.walk, "Walking_A");
        QCOMPARE(recipe.outcomes.back().reactions, (std::vector<std::string>{"Death_A", "Death_B"}));
        QCOMPARE(recipe.hiddenParts.size(), 5U);
        valueOf(crowd::setFighterCount(recipe, 8));
        const Project project = valueOf(crowd::generateBattle(library, recipe));
        const Battle record = *project.battle;
        const crowd::BattlePlan plan = planOf(record);
        const Measures worst = measure(project, plan);
        qInfo("%g frames; jump %s; slide %s; range %g; facing %g", plan.end, worst.jump.text().c_str(),
              worst.slide.text().c_str(), worst.range.value, worst.facing.value);
        QCOMPARE(teamsStanding(plan), 1U);
        QVERIFY2(worst.closeness.value < 1 / 0.4, worst.closeness.text().c_str());
        const double longestBlow = std::ranges::max(record.moves.moves, {}, &Move::range).range;
        QVERIFY2(worst.range.value < 1.05 * longestBlow, worst.range.text().c_str());
    }
};

QTEST_GUILESS_MAIN(BattleTest)
#include "battle_test.moc"
