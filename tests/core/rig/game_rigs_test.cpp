#include "core/edit/strips.h"
#include "core/motion/joins.h"
#include "core/motion/masks.h"
#include "core/motion/retarget.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "tests/support/rig_cases.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// How far two bones stray from the distance that they have at rest.
double comesApart(const Project& project, std::string_view a, std::string_view b) {
    const eval::Evaluator player = playerOf(project);
    const Skeleton& rig = player.skeleton();
    const double atRest = length(rig::FigurePose(rig).way(rig.findBone(a), rig.findBone(b)));
    double worst = 0;
    for (int frame = 0; frame <= project.range.last; ++frame) {
        worst = std::max(worst, std::abs(distance(boneAt(player, a, frame), boneAt(player, b, frame)) - atRest));
    }
    return worst;
}

/// Four legs of three bones and a tail of `tailBones`, with names that say nothing or that say front and back.
Skeleton animal(double size, int tailBones, bool isNamed) {
    Skeleton rig;
    rig.name = "Animal" + std::to_string(tailBones);
    const auto add = [&](const std::string& name, int parent, const Vec3& offset) {
        const bool keepsName = isNamed || name.starts_with("tail");
        rig.bones.push_back({keepsName ? name : "node" + std::to_string(rig.boneCount()), parent, {offset * size}});
        return rig.boneCount() - 1;
    };
    const int hips = add("hips", noBone, {0, 1, 0});
    const int chest = add("chest", add("spine", hips, {0, 0, 0.5}), {0, 0, 0.5});
    add("head", add("neck", chest, {0, 0.2, 0.2}), {0, 0.2, 0.2});
    for (const std::string end : {"front", "back"}) {
        for (const Side side : rig::bothSides) {
            const std::string tag = side == Side::Left ? "_l" : "_r";
            const int upper = add(end + "_upper" + tag, end == "front" ? chest : hips, rig::outwards(side) * 0.2);
            add(end + "_foot" + tag, add(end + "_lower" + tag, upper, {0, -0.5, 0.05}), {0, -0.45, -0.05});
        }
    }
    for (int index = 0, parent = hips; index < tailBones; ++index) {
        parent = add("tail" + std::to_string(index), parent, {0, 0, -0.2});
    }
    rig::assignRoles(rig, {});
    rig::findReferencePose(rig, {});
    return rig;
}

/// One pose: these bones turned by `angle` about X.
io::ImportedMotion turning(const Shared<Skeleton>& rig, std::initializer_list<Role> roles, double angle) {
    Clip clip;
    clip.name = "Turn";
    clip.skeleton = rig->id;
    for (const Role role : roles) {
        for (int index = 0; index < 4; ++index) {
            const auto value = static_cast<float>(fromAxisAngle({1, 0, 0}, angle)[index]);
            clip.editCurve({rig->bones[rig->roles[role]].name, Property::Rotation}, index) =
                sampledCurve(0, 10, {value, value});
        }
    }
    io::ImportedMotion motion;
    motion.skeleton = rig;
    motion.clips.emplace_back(std::move(clip));
    return motion;
}

} // namespace

class GameRigsTest : public QObject {
    Q_OBJECT

private slots:
    void footLockCarriesWhatHangsFromTheRoot_data() {
        QTest::addColumn<QString>("rig");
        for (const char* rig : {"rig_feet_under_root", "rig_flat_limbs", "rig_ik_bones"}) {
            QTest::newRow(rig) << QString(rig);
        }
    }

    void footLockCarriesWhatHangsFromTheRoot() {
        QFETCH(const QString, rig);
        const auto twoWalksOn = [](const std::string& name, bool footLock) {
            const io::SequenceOptions options{.overlap = 12, .onto = rigCase(name).skeleton, .footLock = footLock};
            const std::array walks{mannequinMotion(mannequin::MannequinClip::Walk, 2.875),
                                   mannequinMotion(mannequin::MannequinClip::Walk, 3)};
            return valueOf(io::sequenceMotions(walks, options));
        };
        const Project project = twoWalksOn(rig.toStdString(), true);
        const eval::Evaluator locked = playerOf(project);
        const eval::Evaluator plain = playerOf(twoWalksOn(rig.toStdString(), false));
        const FrameRange fade = motion::joinFrames(project, stripNumber(project, 1).id).value_or(FrameRange{});
        QCOMPARE_GT(motion::measureJoin(plain, fade, 30).slip, 0.1);
        QCOMPARE_LT(motion::measureJoin(locked, fade, 30).slip, 0.01);
        const rig::BodyTree tree(locked.skeleton());
        for (int frame = 70; frame < 110; ++frame) {
            for (int bone = 0; bone < locked.skeleton().boneCount(); ++bone) {
                const auto gapIn = [&](const eval::Evaluator& player) {
                    const pose::WorldPose world = player.worldAt(frame);
                    return distance(world.position(bone), world.position(tree.carriers[bone]));
                };
                QVERIFY(tree.carriers[bone] == locked.skeleton().bones[bone].parent ||
                        std::abs(gapIn(locked) - gapIn(plain)) < 1e-4);
            }
        }
    }

    void partsThatHangFromTheRootStayOnTheBody() {
        const Project feet = playedOn(rigCase("walk"), rigCase("rig_feet_under_root").skeleton);
        QCOMPARE_LT(comesApart(feet, "LeftFoot", "LeftLeg"), 0.001);
        const Project limbs = playedOn(rigCase("bow"), rigCase("rig_flat_limbs").skeleton);
        QCOMPARE_LT(comesApart(limbs, "LeftShoulder", "Neck"), 0.001);
        QVERIFY(valueOf(motion::presetMask(*limbs.skeletons.front(), motion::MaskPreset::UpperBody))
                    .weights.contains("LeftHand"));
    }

    void helpersFollowAndTheRootTravels() {
        const Project project = playedOn(rigCase("walk"), rigCase("rig_ik_bones").skeleton);
        QCOMPARE_LT(comesApart(project, "ik_foot_l", "LeftFoot"), 0.001);
        QCOMPARE_LT(comesApart(project, "ik_hand_gun", "RightHand"), 0.001);
        QCOMPARE_LT(comesApart(project, "ik_hand_l", "LeftHand"), 0.001);
        QCOMPARE_LT(distance(boneAt(playerOf(project), "Root", 30), {0, 0, 1.2}), 0.001);
    }

    void keyedScaleSurvives() {
        const io::ImportedMotion walk = rigCase("walk_scale_events");
        const eval::Evaluator source(walk.skeleton, walk.clips.front());
        const eval::Evaluator target = playerOf(playedOn(walk, rigCase("rig_ik_bones").skeleton));
        for (int frame = 0; frame <= 30; ++frame) {
            QCOMPARE_LT(distance(source.poseAt(frame).scale(walk.skeleton->roles[Role::Head]),
                                 target.poseAt(frame).scale(target.skeleton().roles[Role::Head])),
                        1e-5);
        }
    }

    void aTwistBoneTakesItsShareOfTheRoll() {
        Skeleton rig = mannequin::mannequinSkeleton();
        const Bone hand = rig.bones[rig.roles[Role::LeftHand]];
        rig.bones.push_back({"lowerarm_twist_01_l", hand.parent, {hand.rest.translation * 0.6}});
        const Project project = playedOn(turning(mannequin::mannequinSkeleton(), {Role::LeftHand}, 1), rig);
        const Quat twist = playerOf(project).worldAt(0).rotation(rig.boneCount() - 1);
        QCOMPARE_LT(angleBetween(twist, fromAxisAngle({1, 0, 0}, 0.6)), 0.01);
    }

    void aHugeRigThatFacesBackwardsWalksForwards() {
        Skeleton rig = *rigCase("rig_ik_bones").skeleton;
        rig.bones[0].rest = {{}, fromHeading(pi), {100, 100, 100}};
        rig::findReferencePose(rig, {});
        const eval::Evaluator player = playerOf(playedOn(rigCase("walk"), rig));
        QCOMPARE_LT(distance(boneAt(player, "Hips", 30) - boneAt(player, "Hips", 0), {0, 0, 120}), 0.1);
        QCOMPARE_GT(boneAt(player, "LeftToeBase", 9).z - boneAt(player, "LeftFoot", 9).z, 13);
    }

    void anAnimalsFrontLegsAreItsArms() {
        for (const bool isNamed : {true, false}) {
            const Skeleton rig = animal(1, 2, isNamed);
            const rig::FigurePose pose = rig::referencePose(rig);
            QVERIFY(rig::isOnFourLegs(pose) && pose.has(Role::Tail) && pose.has(Role::Head));
            QCOMPARE_LT(distance(pose.at(Role::LeftThigh), {0.2, 1, 0}), 1e-6);
            QCOMPARE_LT(distance(pose.at(Role::LeftHand), {0.2, 0.05, 1}), 1e-6);
        }
    }

    void pawsThatAreIkTargetsTravelWithTheAnimal() {
        Skeleton rig = animal(1, 2, true);
        const int shank = rig.findBone("back_foot_l");
        const Vec3 paw = rig.restInWorld(shank).translation - Vec3{0, 0.05, 0};
        for (Bone& bone : rig.bones) {
            bone.parent = bone.parent == noBone ? 1 : bone.parent + 2;
        }
        rig.bones.insert(rig.bones.begin(), {{"Armature", noBone, {}}, {"Body", 0, {}}});
        rig.bones.push_back({"IKBackLeg.L", 0, {paw}});
        rig.hasReferencePose = false;
        rig::assignRoles(rig, {});
        QCOMPARE(rig.rootBone(), 0);
        QCOMPARE(rig::BodyTree(rig).carriers.back(), shank + 2);
    }

    void anAnimalsClipPlaysOnAnother() {
        const io::ImportedMotion step =
            turning(animal(1, 2, true), {Role::LeftUpperArm, Role::RightThigh, Role::Tail}, 0.5);
        const eval::Evaluator source(step.skeleton, step.clips.front());
        const eval::Evaluator target = playerOf(playedOn(step, animal(2, 4, false)));
        for (const Role role : {Role::LeftHand, Role::RightHand, Role::LeftFoot, Role::RightFoot}) {
            QCOMPARE_LT(distance(jointAt(target, role, 0), jointAt(source, role, 0) * 2), 1e-3);
        }
        QCOMPARE_GT(boneAt(target, "tail3", 0).y, 2.2);
    }

    void anAnimalOfAnotherBuildStandsOnBothPairs() {
        io::ImportedMotion crouch =
            turning(animal(1, 2, true), {Role::LeftShin, Role::RightShin, Role::LeftForearm, Role::RightForearm}, 0.9);
        crouch.clips.front().edit().editCurve({"hips", Property::Location}, 1) = sampledCurve(0, 10, {-0.15F, -0.15F});
        Skeleton other = animal(1, 8, true);
        for (const Side side : rig::bothSides) {
            other.bones[other.roles[onSide(Role::LeftForearm, side)]].rest.translation.y -= 0.3;
            other.bones[other.roles[onSide(Role::LeftHand, side)]].rest.translation.y += 0.3;
        }
        const eval::Evaluator target = playerOf(playedOn(crouch, other));
        QCOMPARE_LT(std::abs(jointAt(target, Role::LeftHand, 0).y - jointAt(target, Role::LeftFoot, 0).y), 0.02);

        io::ImportedMotion drooping = turning(animal(1, 2, true), {Role::Tail}, -1.3);
        drooping.clips.front().edit().editCurve({"hips", Property::Location}, 1) = sampledCurve(0, 10, {0, 0});
        const double tip = boneAt(playerOf(playedOn(drooping, animal(1, 8, true))), "tail7", 0).y;
        QVERIFY2(tip > 0 && tip < 0.3, qPrintable(QString::number(tip)));
    }
};

QTEST_GUILESS_MAIN(GameRigsTest)
#include "game_rigs_test.moc"
