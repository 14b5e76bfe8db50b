#include "core/edit/rows.h"
#include "core/eval/blend_rules.h"
#include "core/eval/layers.h"
#include "core/mannequin/mannequin.h"
#include "core/solve/pose_error.h"
#include "core/solve/stack_solver.h"
#include "tests/support/layered_scene.h"
#include "tests/support/random_stacks.h"

#include <QTest>
#include <hwy/targets.h>

using namespace clipweave;
using namespace clipweave::stacks;

namespace {

/// The plain scalar evaluator: one channel through the layers, in double precision.
ChannelValue referenceValue(const eval::Layers& layers, pose::Slot slot, const ChannelValue& rest) {
    const Property property = slot.property;
    std::vector<ChannelValue> stack{rest};
    for (const eval::Layer& layer : layers) {
        ChannelValue top = stack.back();
        if (layer.step == eval::Layer::Step::Fork) {
            stack.push_back(top);
            continue;
        }
        if (layer.step == eval::Layer::Step::Swap) {
            std::swap(stack.back(), stack[stack.size() - 2]);
            continue;
        }
        if (layer.step == eval::Layer::Step::Mix) {
            stack.pop_back();
        } else {
            top = layer.source->sampleChannel(slot, layer.clipTime, layer.placement);
        }
        const auto weight = [&](int index) {
            return layer.weight * (layer.weights ? layer.weights->at(slot, index) : 1);
        };
        ChannelValue& lower = stack.back();
        if (isQuaternion(property)) {
            lower =
                pose::asValue(eval::RotationRule{layer.blend, weight(0)}.blend(pose::asQuat(lower), pose::asQuat(top)));
        }
        for (int index = 0; !isQuaternion(property) && index < componentCount(property); ++index) {
            lower[index] = eval::ScalarRule{layer.blend, weight(index), isFactor(property), rest[index]}.blend(
                lower[index], top[index]);
        }
    }
    return stack.back();
}

void compareWithReference(const eval::Evaluator& player, Frame frame) {
    const Skeleton& skeleton = player.skeleton();
    eval::Layers layers;
    eval::resolveStack(player.stack(), frame, {}, layers);
    pose::Pose wanted = player.layout().rest();
    for (const pose::Slot slot : player.layout().all()) {
        wanted.set(slot, referenceValue(layers, slot, player.layout().rest().get(slot)));
    }
    player.stack().rig->place(player.character().place, wanted);
    std::vector<Matrix> matrices;
    std::vector<Quat> rotations;
    const pose::WorldPose world = player.worldAt(frame);
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const int parent = skeleton.bones[bone].parent;
        const Transform local = wanted.local(skeleton, bone);
        matrices.push_back((parent == noBone ? Matrix{} : matrices[parent]) * toMatrix(local));
        rotations.push_back((parent == noBone ? Quat{} : rotations[parent]) * local.rotation);
        QVERIFY(distance(world.position(bone), matrices[bone].column(3)) < 2e-4 * (1 + length(world.position(bone))));
        QVERIFY(toDegrees(angleBetween(world.rotation(bone), rotations[bone])) < 0.02);
    }
    QCOMPARE(firstDifference(skeleton, player.poseAt(frame), wanted), "");
}

Project walking(const std::function<void(ClipStrip&)>& change) {
    Project project = mannequin::mannequinProject();
    ClipStrip strip;
    strip.name = "Walk";
    strip.clip = findByName(project.clips, "Walk")->id;
    strip.clipRange = findByName(project.clips, "Walk")->span();
    change(strip);
    project.characters[0].edit().tracks[0].edit().strips = {strip};
    return project;
}

} // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyVectorTargetAgreesWithTheScalarRules() {
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            qInfo("%s", hwy::TargetName(target));
            hwy::SetSupportedTargetsForTest(target);
            for (int seed = 0; seed < 30 && !QTest::currentTestFailed(); ++seed) {
                Dice dice(seed);
                const eval::Evaluator player = playerOfFirst(seed >= 24      ? randomMorphStack(dice)
                                                             : seed % 3 == 0 ? randomMotionStack(dice)
                                                                             : randomStack(dice, 1 + dice.upTo(36)));
                for (int visit = 0; visit < 12; ++visit) {
                    compareWithReference(player, dice.between(-5, 80));
                }
            }
        }
    }

    void eachRuleIsUndoneByItsInverses() {
        Dice dice(1);
        for (int round = 0; round < 5000; ++round) {
            const auto mode = static_cast<BlendMode>(round % 5);
            const eval::ScalarRule scalar{mode, dice.between(0.1, 0.9), dice.chance(0.5)};
            const double lower = dice.between(0.2, 2);
            const double strip = dice.between(0.2, 2);
            const double result = scalar.blend(lower, strip);
            QVERIFY(std::abs(scalar.stripFor(lower, result).value() - strip) < 1e-9);
            QVERIFY(std::abs(scalar.lowerFor(strip, result).value() - lower) < 1e-9);

            const eval::RotationRule rule{mode, scalar.weight};
            const Quat below = dice.rotation(pi);
            const Quat played = dice.rotation(pi);
            const Quat blended = rule.blend(below, played);
            QVERIFY(angleBetween(rule.blend(below, rule.stripFor(below, blended, played).value()), blended) < 1e-4);
            QVERIFY(angleBetween(rule.blend(rule.lowerFor(played, blended, below).value(), played), blended) < 1e-4);
            QVERIFY(angleBetween(rule.blend(-below, -played), blended) < 1e-9);
        }
    }

    void aRotationLessItselfIsNoNoise() {
        LayeredScene scene;
        const Project plain = scene.project;
        const StripId upper = scene.stack("Walk", BlendMode::Subtract, 1 - 1e-6);
        editStripAt(scene.project, findStrip(scene.project, upper).value()).get<ClipStrip>().scale = 1;
        const Skeleton& rig = *plain.skeletons[0];
        for (const Frame frame : {3.0, 7.3, 12.6}) {
            QCOMPARE_LT(angleBetween(playedPose(scene.project, frame).rotation(rig, scene.arm),
                                     playedPose(plain, frame).rotation(rig, scene.arm)),
                        1e-5);
        }
    }

    void anyOrderOfFramesGivesTheSamePoses() {
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            const Project project = seed % 2 == 0 ? randomMotionStack(dice) : randomStack(dice, 20);
            std::vector<Frame> frames(40);
            std::ranges::generate(frames, [&] { return dice.between(-10, 120); });
            // Each first pose is read from the curves, and the later ones from the clips' tables.
            std::vector<pose::Pose> fresh;
            std::ranges::transform(frames, std::back_inserter(fresh),
                                   [&](Frame frame) { return playerOfFirst(project).poseAt(frame); });
            const eval::Evaluator player = playerOfFirst(project);
            pose::Pose pose;
            for (int visit = 0; visit < 200; ++visit) {
                const int index = dice.upTo(39);
                player.evaluate(frames[index], pose);
                QVERIFY(pose == fresh[index]);
            }
        }
    }

    void bindingAgainGivesWhatBindingAfreshGives() {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Project project = randomMotionStack(dice);
            eval::SceneEvaluator scene(project);
            Strip& strip = editStripAt(project, findStrip(project, dice.among(stripsOfFirst(project))->id).value());
            edit::editEachClipStrip(strip, [](ClipStrip& each) { each.phase += 0.25; });
            if (auto* timed = strip.as<TimedStrip>()) {
                timed->placement.turn += 0.3;
            }
            if (dice.chance(0.3)) {
                setKey(project.clips[0].edit().editCurve({"Hips", Property::Location}, 0), 30, 0.2);
            }
            scene.update(project);
            const eval::Evaluator fresh = playerOfFirst(project);
            for (int frame = 0; frame < 100; frame += 7) {
                QVERIFY(scene.evaluators()[0].poseAt(frame) == fresh.poseAt(frame));
            }
        }
    }

    void mutingChangesNoPlacement() {
        Project project = mannequin::demoProject();
        const StripId last = project.characters[0]->tracks[0]->strips.back()->id;
        const Placement before = playerOfFirst(project).placementOf(last);
        project.characters[0].edit().tracks[0].edit().strips[1].edit().mute = true;
        QVERIFY(length(before.move) > 1);
        QVERIFY(playerOfFirst(project).placementOf(last) == before);
    }

    void aPlacementCanBeSetThroughItsMatch() {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Project project = randomMotionStack(dice);
            const StripId strip = project.characters[0]->tracks[0]->strips[1]->id;
            const Placement wanted{dice.vector(3), dice.between(-3, 3)};
            const Placement field = playerOfFirst(project).placementFieldFor(strip, wanted);
            project.characters[0].edit().tracks[0].edit().strips[1].edit().get<TimedStrip>().placement = field;
            const Placement got = playerOfFirst(project).placementOf(strip);
            QVERIFY(distance(got.move, wanted.move) < 1e-6 && std::abs(wrapAngle(got.turn - wanted.turn)) < 1e-6);
        }
    }

    void aMirroredStripIsTheMirrorImage() {
        const eval::Evaluator plain = playerOfFirst(walking([](ClipStrip&) {}));
        const eval::Evaluator mirrored = playerOfFirst(walking([](ClipStrip& strip) { strip.mirror = true; }));
        const RoleMap& roles = plain.skeleton().roles;
        for (const Role left : {Role::LeftHand, Role::LeftShin, Role::LeftToe}) {
            const Vec3 image = mirrored.worldAt(9).position(roles[onSide(left, Side::Right)]);
            QVERIFY(distance(plain.worldAt(9).position(roles[left]), {-image.x, image.y, image.z}) < 1e-5);
        }
    }

    void aLoopInPlaceGoesNowhere() {
        const eval::Evaluator player = playerOfFirst(walking([](ClipStrip& strip) {
            strip.repeat = 3;
            strip.loop = LoopMode::InPlace;
        }));
        for (int frame = 0; frame < 96; ++frame) {
            QVERIFY(length(onFloor(player.worldAt(frame).position(0) - player.worldAt(0).position(0))) < 0.1);
        }
    }
};

QTEST_GUILESS_MAIN(EvaluatorTest)
#include "evaluator_test.moc"
