#include "core/eval/modifier.h"
#include "core/model/validate.h"
#include "core/solve/merge.h"
#include "tests/support/expect.h"
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::stacks;

namespace {

/// Moves the root by `share` of the way to that of each object that it reads.
class Follow final : public Modifier {
public:
    explicit Follow(double share) : share_(share) {}

    Message name() const override { return message("%1", "following"); }
    void apply(const ModifierInput& input, Pose& pose) const override {
        ++calls;
        for (const WorldPose* other : input.read) {
            pose.setLocation(0, lerp(pose.location(0), inverse(input.rig.rootAxes) * other->position(0), share_));
        }
    }
    bool holds(const BoundSkeleton&, Slot slot) const override { return slot == Slot{0, Property::Location}; }

    mutable std::atomic<int> calls{0};

private:
    double share_;
};

/// Walkers called A, B and so on, a metre apart.
Project walkers(int count) {
    Project project;
    project.skeletons = {Skeleton{.name = "Rig", .bones = {{"root"}}}};
    Clip clip{.name = "Walk"};
    clip.editCurve({"root", Property::Location}, 2).keys = {{0, 0}, {20, 2}};
    project.clips = {clip};
    for (int index = 0; index < count; ++index) {
        Character character{.name = std::string(1, static_cast<char>('A' + index)),
                            .skeleton = project.skeletons[0]->id};
        character.action = Action{clip.id};
        character.place.move.x = index;
        project.characters.emplace_back(std::move(character));
    }
    return project;
}

std::shared_ptr<Follow> follow(Project& project, size_t who, const std::vector<size_t>& leaders, double share = 1) {
    auto modifier = std::make_shared<Follow>(share);
    ModifierUse use{modifier};
    for (const size_t leader : leaders) {
        use.reads.push_back(project.characters[leader]->id);
    }
    project.characters[who].edit().modifiers.push_back(use);
    return modifier;
}

bool standsAt(const WorldPose& pose, const Vec3& place) {
    return distance(pose.position(0), place) < 1e-4;
}

} // namespace

class ModifiersTest : public QObject {
    Q_OBJECT

private slots:
    void eachObjectPlaysOnceAfterThoseThatItReads() {
        Project project = walkers(4);
        follow(project, 0, {1, 2}, 0.5);
        const auto middle = follow(project, 1, {3});
        QCOMPARE(valueOf(evaluationOrder(project)).stages, (std::vector<std::vector<size_t>>{{2, 3}, {1}, {0}}));
        const SceneEvaluator scene(project);
        std::vector<WorldPose> poses;
        scene.evaluateWorld(10, poses);
        QCOMPARE(middle->calls.load(), 1);
        QVERIFY(standsAt(poses[1], {3, 0, 1}) && standsAt(poses[0], {1.75, 0, 1}));
        QVERIFY(playerOfFirst(project).worldAt(10).matrices == poses[0].matrices);
    }

    void aFollowerSeesEachEditOfItsLeader() {
        Project project = walkers(3);
        SceneEvaluator scene(project);
        follow(project, 0, {1});
        follow(project, 1, {2});
        std::vector<WorldPose> poses;
        for (const double x : {5, 7}) {
            project.characters[2].edit().place.move.x = x;
            scene.update(project);
            scene.evaluateWorld(0, poses);
            QVERIFY(standsAt(poses[0], {x, 0, 0}) && standsAt(scene.evaluators()[0].worldAt(0), {x, 0, 0}));
        }
    }

    void aCycleIsRefusedWithItsChain() {
        Project project = walkers(5);
        follow(project, 0, {1});
        follow(project, 1, {4, 2});
        follow(project, 2, {3});
        QVERIFY(validateProject(project));
        Project missing = project;
        missing.characters.pop_back();
        QVERIFY(!validateProject(missing));
        follow(project, 3, {1});
        QVERIFY(validateProject(project).error().message.text.ends_with(R"(: "B" -> "C" -> "D" -> "B")"));
    }

    void aKeyLandsThroughAModifierOrNamesIt() {
        for (const double share : {0.5, 1.0}) {
            Project project = walkers(2);
            project.characters[0].edit().place.turn = 1;
            follow(project, 0, {1}, share);
            const auto keyed =
                keyThroughStack(project, {{project.characters[0]->id}, 5, {{{0, Property::Location}, {2, 1, 3}}}});
            if (share < 1) {
                QVERIFY(standsAt(playerOfFirst(valueOf(keyed)).worldAt(5), {2, 1, 3}));
            } else {
                QVERIFY(!keyed && keyed.error().message.text.ends_with("root.location is held in place by following"));
            }
        }
    }

    void aMergeDoesNotBakeInAModifier() {
        Dice dice(3);
        Project project = randomMotionStack(dice);
        project.characters.emplace_back(Character{.name = "Post", .skeleton = project.skeletons[0]->id});
        follow(project, 0, {1}, 0.5);
        MergeOptions options;
        std::ranges::transform(stripsOfFirst(project), std::back_inserter(options.strips), &Strip::id);
        const Merged merged = valueOf(mergeStrips(project, options));
        QVERIFY(measureError(playerOfFirst(project), playerOfFirst(merged.project), project.range).worst.metres < 1e-3);
    }
};

QTEST_GUILESS_MAIN(ModifiersTest)
#include "modifiers_test.moc"
