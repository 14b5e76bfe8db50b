#include "core/demos/performance.h"
#include "core/edit/strips.h"
#include "core/io/project/project_file.h"
#include "core/motion/clip_grid.h"
#include "core/posing/waiting_pose.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "tests/core/motion/join_scenes.h"
#include "tests/support/rig_cases.h"

#include <QTest>

#include <random>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// In degrees, between two performances on one skeleton.
double worstTurn(const Project& a, const Project& b) {
    const eval::Evaluator one = playerOf(a);
    const eval::Evaluator other = playerOf(b);
    double worst = 0;
    for (int frame = 0; frame <= 30; frame += 2) {
        const pose::WorldPose first = one.worldAt(frame);
        const pose::WorldPose second = other.worldAt(frame);
        for (int bone = 0; bone < first.boneCount(); ++bone) {
            worst = std::max(worst, angleBetween(first.rotation(bone), second.rotation(bone)));
        }
    }
    return toDegrees(worst);
}

Project mirrored(const Project& project) {
    return valueOf(
        edit::changeStripsOf<ClipStrip>(project, allStrips(project), [](ClipStrip& strip) { strip.mirror = true; }));
}

/// How far a joint of the mirrored motion is from the reflection of its twin, in metres.
double mirrorError(const io::ImportedMotion& motion) {
    const Project project = sequenced({motion}, 0);
    const eval::Evaluator plain = playerOf(project);
    const eval::Evaluator other = playerOf(mirrored(project));
    double worst = 0;
    for (int frame = 0; frame <= 30; frame += 3) {
        for (const Role role : {Role::LeftForearm, Role::LeftHand, Role::LeftShin, Role::LeftToe}) {
            worst = std::max(worst, distance(scaled(jointAt(plain, role, frame), {-1, 1, 1}),
                                             jointAt(other, onSide(role, Side::Right), frame)));
        }
    }
    return worst;
}

/// The same motion of the same body, as another program might store it: with bone axes of its own, below a node that
/// changes the unit, with twist and IK bones, at rest in any pose, and with or without a bind pose.
io::ImportedMotion storedAtRandom(const io::ImportedMotion& motion, unsigned seed, const Vec3& boundAt = {}) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max());
    };
    const auto anyTurn = [&](double most) {
        return fromRotationVector({between(-most, most), between(-most, most), between(-most, most)});
    };
    const Skeleton& plain = *motion.skeleton;
    const Vec3 unit = Vec3{1, 1, 1} * std::pow(10.0, between(-2, 1));
    Skeleton rig;
    rig.name = "Random";
    rig.bones.push_back({"Scene", noBone, {{}, anyTurn(2), unit}});
    std::vector<std::pair<int, Transform>> places{{noBone, {}}}; // Each bone in a bone of the plain skeleton.
    const auto add = [&](const std::string& name, int parent, int follows, const Vec3& offset = {}) {
        rig.bones.push_back({name, parent});
        places.emplace_back(follows, Transform{offset, anyTurn(2), unit});
        return rig.boneCount() - 1;
    };
    std::vector<int> renumbered;
    for (int bone = 0; bone < plain.boneCount(); ++bone) {
        const Bone& own = plain.bones[bone];
        int parent = own.parent != noBone ? renumbered[own.parent] : 0;
        if (rig::continuesLimb(rig::roleOf(plain, bone).value_or(Role::Root)) && !own.name.ends_with("ToeBase") &&
            random() % 2 == 0) {
            const int twist = add(plain.bones[own.parent].name + "Twist", parent, own.parent, own.rest.translation / 2);
            parent = random() % 2 == 0 ? twist : parent;
        }
        renumbered.push_back(add(own.name, parent, bone));
    }
    if (random() % 2 == 0) {
        add("ik_foot_l", 0, plain.roles[Role::LeftFoot]);
        add("ik_hand_r", 0, plain.roles[Role::RightHand]);
    }
    const auto inWorld = [&](int bone, const rig::FigurePose& pose) {
        return bone == 0 ? rig.bones[0].rest : pose[places[bone].first] * places[bone].second;
    };
    const auto inParent = [&](int bone, const rig::FigurePose& pose) {
        return inverse(inWorld(rig.bones[bone].parent, pose)) * inWorld(bone, pose);
    };

    const eval::Evaluator player(motion.skeleton, motion.clips.front());
    rig::FigurePose pose(plain);
    std::vector<MeshJoint> skin;
    for (int bone = 1; seed % 2 == 0 && bone < rig.boneCount(); ++bone) {
        skin.push_back({bone, inverse(toMatrix(Transform{boundAt} * inWorld(bone, pose)))});
    }
    const pose::Pose saved = player.poseAt(between(0, 30));
    pose.assign([&](int bone) { return saved.local(plain, bone) * Transform{{}, anyTurn(0.3)}; });
    std::vector<Channel> channels;
    for (int bone = 1; bone < rig.boneCount(); ++bone) {
        rig.bones[bone].rest = inParent(bone, pose);
        channels.push_back({rig.bones[bone].name, Property::Location});
        channels.push_back({rig.bones[bone].name, Property::Rotation});
    }
    const motion::ClipGrid grid{0, 1, 31};
    motion::ChannelRecorder recorder(rig, channels);
    for (size_t sample = 0; sample < grid.count; ++sample) {
        const pose::Pose played = player.poseAt(grid.frameOf(sample));
        pose.assign([&](int bone) { return played.local(plain, bone); });
        pose::Pose stored(rig.boneCount());
        for (int bone = 1; bone < rig.boneCount(); ++bone) {
            stored.setLocal(rig, bone, inParent(bone, pose));
        }
        recorder.add(stored);
    }
    Clip clip;
    clip.name = "Walk";
    clip.skeleton = rig.id;
    clip.curves = std::move(recorder).curves(grid);
    io::ImportedMotion stored;
    stored.clips.emplace_back(std::move(clip));
    rig::assignRoles(rig, stored.clips);
    rig::findReferencePose(rig, stored.clips, skin);
    stored.skeleton = std::move(rig);
    return stored;
}

} // namespace

class ReferencePoseTest : public QObject {
    Q_OBJECT

private slots:
    void oneMotionRetargetsAlikeHoweverItIsStored() {
        const io::ImportedMotion walk = rigCase("walk");
        const Shared<Skeleton> target = rigCase("rig_t").skeleton;
        const Project truth = playedOn(walk, target);
        double worst = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const double error = worstTurn(truth, playedOn(storedAtRandom(walk, seed), target));
            QVERIFY2(error < 3, qPrintable(QString("seed %1: %2 degrees").arg(seed).arg(error)));
            worst = std::max(worst, error);
        }
        qInfo("The worst bone is off by %.2f degrees", worst);
    }

    void aFileWithNoSkinThatWasSavedInACrouchPlaysOnItsCharacter() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 2);
        const Shared<Skeleton> character = valueOf(demos::performanceDemo()).skeletons.front();
        // The same motion, from a rest pose that leans on its hands as an animal stands.
        io::ImportedMotion crouched = walk;
        Skeleton& rig = crouched.skeleton.edit();
        for (const auto& [role, turn] : {std::pair(Role::Spine, Vec3{1.5, 0, 0}),
                                         {Role::LeftUpperArm, {0, -1.5, 0}},
                                         {Role::RightUpperArm, {0, 1.5, 0}}}) {
            Bone& bone = rig.bones[rig.roles[role]];
            bone.rest.rotation = fromRotationVector(turn);
            turnBone(crouched, role, [&](double) { return -turn; });
        }
        QVERIFY(rig::isOnFourLegs(rig::FigurePose(rig)));
        rig::findReferencePose(rig, crouched.clips);
        QVERIFY(!rig::isOnFourLegs(rig::referencePose(rig)));
        QCOMPARE_LT(worstTurn(playedOn(walk, character), playedOn(crouched, character)), 1);
    }

    void aGuessFromMotionGivesWayToTheSkinOfTheSameRig() {
        const io::ImportedMotion skinned = storedAtRandom(rigCase("walk"), 1);
        Skeleton character = *skinned.skeleton;
        character.mesh = Mesh{};
        // As the motion of a fall, with its pointed toes, would suggest.
        Skeleton guessed = *skinned.skeleton;
        const int foot = guessed.roles[Role::LeftFoot];
        guessed.bones[foot].reference.rotation = guessed.bones[foot].reference.rotation * fromAxisAngle({1, 0, 0}, 0.6);
        const Skeleton mended = rig::withReferencePoseOf(guessed, character).value();
        QCOMPARE_LT(
            angleBetween(rig::referencePose(mended)[foot].rotation, rig::referencePose(character)[foot].rotation),
            1e-4);
        Skeleton other = *storedAtRandom(rigCase("walk"), 2).skeleton;
        other.mesh = Mesh{};
        QVERIFY(!rig::withReferencePoseOf(guessed, other));
    }

    void posedAndFoldedFilesRetargetAndMirrorLikePlainOnes() {
        const Shared<Skeleton> target = rigCase("rig_t").skeleton;
        const Project truth = playedOn(rigCase("walk"), target);
        for (const char* name : {"walk_posed_nodes", "walk_posed_noskin"}) {
            QCOMPARE_LT(worstTurn(truth, playedOn(rigCase(name), target)), 0.5);
            QCOMPARE_LT(mirrorError(rigCase(name)), 0.001);
        }
        QCOMPARE_LT(mirrorError(rigCase("walk_bones_along_x.bvh")), 0.01);
        for (unsigned seed = 0; seed < 10; ++seed) {
            QCOMPARE_LT(mirrorError(storedAtRandom(rigCase("walk"), seed)), 0.02);
        }
    }

    void aFigureThatWasBoundToOneSideStandsWhereItsNodesDo() {
        const io::ImportedMotion stored = storedAtRandom(rigCase("walk"), 2, {5, 0, 0});
        const Vec3 off =
            rig::referencePose(*stored.skeleton).at(Role::Hips) - rig::FigurePose(*stored.skeleton).at(Role::Hips);
        QCOMPARE_LT(length(onFloor(off)), 1e-3);
    }

    void itChangesNothingInHowAFilePlays() {
        const Project project = valueOf(io::projectFromMotion(rigCase("walk_posed_nodes")));
        Project without = project;
        for (Bone& bone : without.skeletons.front().edit().bones) {
            bone.reference = {};
        }
        QVERIFY(playerOf(project).worldAt(7).matrices == playerOf(without).worldAt(7).matrices);
    }

    void aFoldedFigureWithNoMotionWaitsInIt() {
        const auto bare = [](const char* name) {
            Project project = valueOf(io::projectFromMotion(rigCase(name)));
            project.characters.front().edit().tracks.clear();
            project.characters.front().edit().place.move.x = 2;
            return playerOf(project);
        };
        for (const char* name : {"walk_bones_along_x.bvh", "walk_posed_nodes"}) {
            const eval::Evaluator player = bare(name);
            pose::WorldPose shown;
            player.kinematics().toWorld(posing::waitingPose(player).value(), shown);
            const rig::FigurePose reference = rig::referencePose(player.skeleton());
            for (int bone = 0; bone < shown.boneCount(); ++bone) {
                QCOMPARE_LT(distance(shown.position(bone), reference[bone].translation + Vec3{2, 0, 0}), 1e-4);
            }
            QVERIFY(!posing::waitingPose(playerOf(valueOf(io::projectFromMotion(rigCase(name))))));
        }
        QVERIFY(!posing::waitingPose(bare("walk")));
    }

    void aLimbThatNeverBendsIsInDoubtUntilItIsRolled() {
        io::ImportedMotion stiff = rigCase("walk_bones_along_x.bvh");
        QVERIFY(rig::bonesInDoubt(*stiff.skeleton).empty());
        std::erase_if(stiff.clips.front().edit().curves,
                      [](const ClipCurve& curve) { return curve.channel.bone == "LeftForeArm"; });
        rig::findReferencePose(stiff.skeleton.edit(), stiff.clips);
        QCOMPARE(rig::bonesInDoubt(*stiff.skeleton), (std::vector<std::string>{"LeftArm", "LeftForeArm"}));

        const int arm = stiff.skeleton->roles[Role::LeftUpperArm];
        const Project rolled =
            valueOf(rig::rollReferenceBone(valueOf(io::projectFromMotion(stiff)), stiff.skeleton->id, arm, pi / 2));
        const Project reopened =
            valueOf(io::project_file::projectFromText(io::project_file::projectToText(rolled), "rolled"));
        const rig::FigurePose before = rig::referencePose(*stiff.skeleton);
        const rig::FigurePose after = rig::referencePose(*reopened.skeletons.front());
        QCOMPARE(rig::bonesInDoubt(after.skeleton()), std::vector<std::string>{"LeftForeArm"});
        QCOMPARE_LT(std::abs(angleBetween(before[arm].rotation, after[arm].rotation) - pi / 2), 1e-4);
        QCOMPARE_LT(distance(before.at(Role::LeftHand), after.at(Role::LeftHand)), 1e-4);
    }

    void rolesComeFromAVrmTable() {
        const std::string nodes = R"({"asset": {"version": "2.0"}, "nodes": [{"name": "a", "children": [1]},
            {"name": "b", "translation": [0, 1, 0]}], "extensions": )";
        for (
            const char* table :
            {R"({"VRMC_vrm": {"humanoid": {"humanBones": {"hips": {"node": 0}, "head": {"node": 1}}}}}})",
             R"({"VRM": {"humanoid": {"humanBones": [{"bone": "hips", "node": 0}, {"bone": "head", "node": 1}]}}}})"}) {
            const RoleMap roles = valueOf(io::importMotionBytes(nodes + table, "model.gltf")).skeleton->roles;
            QVERIFY(roles[Role::Hips] == 0 && roles[Role::Head] == 1);
        }
    }
};

QTEST_GUILESS_MAIN(ReferencePoseTest)
#include "reference_pose_test.moc"
