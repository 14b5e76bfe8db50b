#include "core/eval/foot_lock_legs.h"
#include "core/io/bone_map_file.h"
#include "core/model/lookup.h"
#include "core/motion/place_clip.h"
#include "core/motion/retarget.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "tests/support/rig_cases.h"

#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// Chains of bone names with spaces between. In a limb, "%" stands for the side's word.
struct Convention {
    QString trunk; ///< From the top of the tree to the head.
    QString arm;
    QString leg;
    std::array<QString, 2> sides;
    int legsOn = 0; ///< Indices into the trunk.
    int armsOn = 0;
};

/// Every bone is at the origin, so only the names can tell.
Skeleton namedSkeleton(const Convention& names) {
    Skeleton skeleton;
    const auto addChain = [&](const QString& chain, int parent) {
        for (QString name : chain.split(' ')) {
            skeleton.bones.push_back({name.replace('~', ' ').toStdString(), parent, {}, {}, {}, {}});
            parent = skeleton.boneCount() - 1;
        }
    };
    addChain(names.trunk, noBone);
    for (const QString& side : names.sides) {
        addChain(QString(names.arm).replace("%", side), names.armsOn);
        addChain(QString(names.leg).replace("%", side), names.legsOn);
    }
    return skeleton;
}

QString bonesInRoles(const Skeleton& skeleton, std::initializer_list<Role> roles) {
    QStringList names;
    for (const Role role : roles) {
        names << (skeleton.roles[role] != noBone ? skeleton.bones[skeleton.roles[role]].name.c_str() : "-");
    }
    return names.join(' ');
}

/// The mannequin with no names, arms that hang at 45 degrees, a second spine bone, and bone axes of its own.
Skeleton strangeRig(double size) {
    const Skeleton plain = mannequin::mannequinSkeleton();
    Skeleton rig;
    rig.name = "Strange";
    std::vector<Transform> world{{}};
    std::vector<int> renumbered;
    const auto add = [&](int parent, const Vec3& position) {
        const double seed = rig.boneCount();
        const Transform placed{position * size, fromRotationVector({std::sin(seed), std::cos(2 * seed), 0.3 * seed})};
        rig.bones.push_back(
            {"node" + std::to_string(rig.boneCount()), parent, inverse(world[parent + 1]) * placed, {}, {}, {}});
        world.push_back(placed);
        return rig.boneCount() - 1;
    };
    const int floor = add(noBone, {});
    for (int bone = 0; bone < plain.boneCount(); ++bone) {
        Vec3 position = plain.restInWorld(bone).translation;
        for (const Side side : rig::bothSides) {
            if (const int arm = plain.roles[onSide(Role::LeftUpperArm, side)]; plain.isWithin(bone, arm)) {
                const Vec3 shoulder = plain.restInWorld(arm).translation;
                position =
                    shoulder + fromAxisAngle({0, 0, 1}, side == Side::Left ? -pi / 4 : pi / 4) * (position - shoulder);
            }
        }
        const int above = plain.bones[bone].parent;
        int parent = above == noBone ? floor : renumbered[above];
        if (bone == plain.roles[Role::Chest]) {
            parent = add(parent, lerp(plain.restInWorld(above).translation, position, 0.5));
        }
        renumbered.push_back(add(parent, position));
    }
    rig::assignRoles(rig, {});
    return rig;
}

/// With rotations only copied, so that limbs point just as they did.
Project copiedOn(const io::ImportedMotion& motion, const Shared<Skeleton>& skeleton) {
    const Project project = playedOn(motion, skeleton);
    return valueOf(motion::refitArms(project, std::array{stripNumber(project, 0).clip}, false, {}));
}

/// In degrees, over upper arms, forearms, thighs and shins on every frame.
double meanLimbError(const io::ImportedMotion& motion, const Project& retargeted) {
    const eval::Evaluator source(motion.skeleton, motion.clips.front());
    const eval::Evaluator target = playerOf(retargeted);
    double sum = 0;
    int count = 0;
    for (int frame = 0; frame < retargeted.range.last; ++frame) {
        for (const Side side : rig::bothSides) {
            for (const Role role : {Role::LeftUpperArm, Role::LeftForearm, Role::LeftThigh, Role::LeftShin}) {
                const auto way = [&](const eval::Evaluator& of, Frame at) {
                    const Role from = onSide(role, side);
                    return jointAt(of, static_cast<Role>(static_cast<int>(from) + 1), at) - jointAt(of, from, at);
                };
                sum += angleBetween(way(source, motion.clips.front()->span().first + frame), way(target, frame));
                ++count;
            }
        }
    }
    return toDegrees(sum / count);
}

} // namespace

class RetargetTest : public QObject {
    Q_OBJECT

private slots:
    void rolesComeFromNames() {
        const std::vector<std::pair<Convention, QString>> cases{
            {{"mixamorig:Hips mixamorig:Spine mixamorig:Spine1 mixamorig:Neck mixamorig:Head mixamorig:HeadTop_End",
              "m:%Shoulder m:%Arm m:%ForeArm m:%Hand m:%HandIndex1",
              "m:%UpLeg m:%Leg m:%Foot m:%ToeBase m:%Toe_End",
              {"Left", "Right"},
              0,
              2},
             "mixamorig:Hips mixamorig:Spine1 mixamorig:Head m:LeftArm m:LeftHand m:RightUpLeg m:RightLeg "
             "m:RightToeBase"},
            {{"Character1_Reference Character1_Hips Character1_Spine Character1_Neck Character1_Head",
              "C1_%Shoulder C1_%Arm C1_%ArmRoll C1_%ForeArm C1_%ForeArmRoll C1_%Hand",
              "C1_%UpLeg C1_%UpLegRoll C1_%Leg C1_%Foot C1_%ToeBase",
              {"Left", "Right"},
              1,
              2},
             "Character1_Hips Character1_Spine Character1_Head C1_LeftArm C1_LeftHand C1_RightUpLeg C1_RightLeg "
             "C1_RightToeBase"},
            {{"hip abdomen chest neck head",
              "%Collar %Shldr %ForeArm %Hand",
              "%Buttock %Thigh %Shin %Foot",
              {"l", "r"},
              0,
              2},
             "hip chest head lShldr lHand rThigh rShin -"},
            {{"hip abdomenLower chestUpper neckLower head",
              "%Collar %ShldrBend %ShldrTwist %ForearmBend %ForearmTwist %Hand",
              "%ThighBend %ThighTwist %Shin %Foot %Metatarsals %Toe",
              {"l", "r"},
              0,
              2},
             "hip chestUpper head lShldrBend lHand rThighBend rShin rToe"},
            {{"Bip01 Bip01~Pelvis Bip01~Spine Bip01~Spine1 Bip01~Neck Bip01~Head",
              "Bip01~%~Clavicle Bip01~%~UpperArm Bip01~%~Forearm Bip01~%~Hand",
              "Bip01~%~Thigh Bip01~%~Calf Bip01~%~Foot Bip01~%~Toe0",
              {"L", "R"},
              2,
              4},
             "Bip01 Pelvis Bip01 Spine1 Bip01 Head Bip01 L UpperArm Bip01 L Hand Bip01 R Thigh Bip01 R Calf Bip01 R "
             "Toe0"},
            {{"Hips Chest Chest2 Neck Head",
              "%Collar %Shoulder %Elbow %Wrist",
              "%Hip %Knee %Ankle %Toe",
              {"Left", "Right"},
              0,
              2},
             "Hips Chest2 Head LeftShoulder LeftWrist RightHip RightKnee RightToe"},
            {{"root pelvis spine_01 spine_02 neck_01 head",
              "clavicle_% upperarm_% lowerarm_% hand_% ik_hand_%",
              "thigh_% calf_% foot_% ball_%",
              {"l", "r"},
              1,
              3},
             "pelvis spine_02 head upperarm_l hand_l thigh_r calf_r ball_r"},
            {{"root DEF-spine DEF-spine.001 DEF-spine.003 DEF-neck DEF-head",
              "DEF-shoulder.% DEF-upper_arm.% DEF-upper_arm.%.001 DEF-forearm.% DEF-forearm.%.001 DEF-hand.%",
              "DEF-thigh.% DEF-thigh.%.001 DEF-shin.% DEF-shin.%.001 DEF-foot.% DEF-toe.%",
              {"L", "R"},
              1,
              3},
             "DEF-spine DEF-spine.003 DEF-head DEF-upper_arm.L DEF-hand.L DEF-thigh.R DEF-shin.R DEF-toe.R"},
            {{"Root J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_UpperChest J_Bip_C_Neck J_Bip_C_Head",
              "J_Bip_%_Shoulder J_Bip_%_UpperArm J_Bip_%_LowerArm J_Bip_%_Hand",
              "J_Bip_%_UpperLeg J_Bip_%_LowerLeg J_Bip_%_Foot J_Bip_%_ToeBase",
              {"L", "R"},
              1,
              3},
             "J_Bip_C_Hips J_Bip_C_UpperChest J_Bip_C_Head J_Bip_L_UpperArm J_Bip_L_Hand J_Bip_R_UpperLeg "
             "J_Bip_R_LowerLeg J_Bip_R_ToeBase"},
            {{"root hips spine chest head",
              "upperarm.% lowerarm.% wrist.% hand.% handslot.%",
              "upperleg.% lowerleg.% foot.% toes.%",
              {"l", "r"},
              1,
              3},
             "hips chest head upperarm.l hand.l upperleg.r lowerleg.r toes.r"}};
        for (const auto& [names, expected] : cases) {
            Skeleton skeleton = namedSkeleton(names);
            skeleton.roles = rig::guessRoles(skeleton);
            QCOMPARE(bonesInRoles(skeleton, {Role::Hips, Role::Chest, Role::Head, Role::LeftUpperArm, Role::LeftHand,
                                             Role::RightThigh, Role::RightShin, Role::RightToe}),
                     expected);
        }
    }

    void rolesComeFromShape() {
        const Skeleton named = mannequin::mannequinSkeleton();
        QVERIFY(rig::guessRoles(named) == named.roles);
        for (const double heading : {0.0, pi}) {
            Skeleton nameless = named;
            for (int bone = 0; bone < nameless.boneCount(); ++bone) {
                nameless.bones[bone].name = "node" + std::to_string(bone);
            }
            nameless.bones[0].rest.rotation = fromHeading(heading);
            QVERIFY(rig::guessRoles(nameless) == named.roles);
        }
    }

    void theRootIsTheBoneThatTravels() {
        Skeleton rig = strangeRig(1);
        const auto moving = [&](int bone, float metres) {
            Clip clip;
            for (int axis = 0; axis < 3; ++axis) {
                clip.editCurve({rig.bones[bone].name, Property::Location}, axis) = sampledCurve(0, 1, {0, metres});
            }
            return std::array{Shared<Clip>(std::move(clip))};
        };
        const int hips = rig.roles[Role::Hips];
        QCOMPARE(rig::chooseRootBone(rig, moving(hips, 3)), hips);
        QCOMPARE(rig::chooseRootBone(rig, moving(hips, 0.05F)), 0);
        QCOMPARE(rig::chooseRootBone(rig, moving(0, 3)), 0);
    }

    void aRoleCanBeOverruled() {
        const Project project = mannequin::mannequinProject();
        const Skeleton& skeleton = *project.skeletons.front();
        QVERIFY(!rig::setRole(project, skeleton.id, Role::LeftShin, skeleton.roles[Role::RightShin]));
        const Project edited =
            valueOf(rig::setRole(project, skeleton.id, Role::LeftFoot, skeleton.roles[Role::LeftToe]));
        QCOMPARE(edited.skeletons.front()->roles[Role::LeftFoot], skeleton.roles[Role::LeftToe]);
        QVERIFY(valueOf(rig::resetRoles(edited, skeleton.id)).skeletons.front()->roles == skeleton.roles);
    }

    void aLimbReachesItsGoal() {
        const Skeleton skeleton = strangeRig(1);
        const rig::Limb leg = rig::legOf(skeleton, Side::Left).value_or(rig::Limb{});
        pose::Pose pose(skeleton.boneCount());
        const Transform before = pose::boneInWorld(skeleton, pose, leg.end);
        const Vec3 goal = before.translation + Vec3{0.1, 0.3, 0.1};
        pose::reachWithLimb(skeleton, pose, leg, goal, {0, 0, 1});
        QCOMPARE_LT(distance(pose::boneInWorld(skeleton, pose, leg.end).translation, goal), 1e-5);
        QCOMPARE_LT(angleBetween(pose::boneInWorld(skeleton, pose, leg.end).rotation, before.rotation), 1e-3);
        QCOMPARE_GT(pose::boneInWorld(skeleton, pose, leg.lower).translation.z, 0.2);
    }

    void aTPoseClipPlaysOnAnAPoseRig() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 2, {{}, 1});
        for (const bool hasOwnRoot : {false, true}) {
            Skeleton rig = strangeRig(0.6);
            rig.roles[Role::Root] = hasOwnRoot ? 0 : rig.roles[Role::Hips];
            const Project project = playedOn(walk, rig);
            QCOMPARE_LT(meanLimbError(walk, project), 0.1);
            const eval::Evaluator source(walk.skeleton, walk.clips.front());
            for (const Frame frame : {0, 20, 64}) {
                for (const Role role : {Role::LeftToe, Role::RightToe, Role::Head}) {
                    QCOMPARE_LT(distance(jointAt(playerOf(project), role, frame), jointAt(source, role, frame) * 0.6),
                                0.01);
                }
            }
        }
    }

    void sameNamesInAnotherRestPoseAreRetargeted() {
        const io::ImportedMotion wave = mannequinMotion(mannequin::MannequinClip::Wave);
        Skeleton rig = mannequin::mannequinSkeleton();
        rig.bones[rig.roles[Role::LeftUpperArm]].rest.rotation = fromAxisAngle({0, 0, 1}, -0.8);
        Vec3& upperArm = rig.bones[rig.roles[Role::RightForearm]].rest.translation;
        upperArm = fromAxisAngle({0, 0, 1}, 0.8) * upperArm;
        QCOMPARE_LT(meanLimbError(wave, playedOn(wave, rig)), 0.1);
    }

    void aRigWithEveryBoneAlongXIsStoodUp() {
        Skeleton folded = mannequin::mannequinSkeleton();
        for (Bone& bone : folded.bones) {
            const int index = folded.findBone(bone.name);
            const bool leavesAFork = bone.parent == noBone || bone.parent == folded.roles[Role::Hips];
            const Vec3 offset = bone.rest.translation;
            if (index == folded.roles[Role::LeftShoulder] || index == folded.roles[Role::RightShoulder]) {
                bone.rest.translation = {offset.y, -offset.x, offset.z};
            } else if (!leavesAFork) {
                bone.rest.translation = {length(offset), 0, 0};
            }
        }
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk);
        const eval::Evaluator source(walk.skeleton, walk.clips.front());
        const eval::Evaluator target = playerOf(playedOn(walk, folded));
        for (const Role role : {Role::Head, Role::LeftHand, Role::RightHand, Role::LeftToe, Role::RightToe}) {
            QCOMPARE_LT(distance(jointAt(target, role, 5), jointAt(source, role, 5)), 0.05);
        }
    }

    void unboundBonesAreNamed() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk);
        Skeleton rig = strangeRig(1);
        rig.roles[Role::LeftToe] = noBone;
        Warnings warnings;
        playedOn(walk, rig, &warnings);
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings.front().text.find(walk.skeleton->bones[walk.skeleton->roles[Role::LeftToe]].name) !=
                std::string::npos);
        motion::BoneMap withoutArm = motion::guessBoneMap(*walk.skeleton, rig);
        std::erase_if(withoutArm, [](const BonePair& pair) { return pair.source == "LeftArm"; });
        QCOMPARE(std::ranges::count(motion::unboundBones(*walk.clips.front(), *walk.skeleton, withoutArm), "LeftArm"),
                 1);
        rig.roles = {};
        io::SequenceOptions options;
        options.onto = rig;
        QVERIFY(!io::sequenceMotions(std::array{walk}, options));
    }

    void aCorrectedMapIsUsedAndSaved() {
        const io::ImportedMotion wave = mannequinMotion(mannequin::MannequinClip::Wave);
        const Project project = playedOn(wave, strangeRig(1));
        const ClipId clip = stripNumber(project, 0).clip;
        const motion::RetargetOrigin origin = valueOf(motion::originOf(project, clip));
        motion::BoneMap map = origin.map;
        motion::bindBone(map, origin.target->bones[origin.target->roles[Role::RightForearm]].name, "");
        Project edited = valueOf(motion::remapClips(project, std::array{clip}, map));
        QCOMPARE_GT(meanLimbError(wave, edited), 3);

        const io::ImportedMotion run = mannequinMotion(mannequin::MannequinClip::Run);
        const ClipId next = valueOf(motion::clipFor(
            edited, motion::addClips(edited, run.skeleton, run.clips).clips.front(), origin.target->id));
        QVERIFY(valueOf(motion::originOf(edited, next)).map == map);
        QCOMPARE(motion::clipsRetargetedLike(edited, clip).size(), 2U);

        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("map.json").toStdU16String();
        valueOf(io::saveBoneMap(map, file));
        QVERIFY(std::ranges::is_permutation(valueOf(io::loadBoneMap(file)), map));
        motion::bindBone(map, "node1", "Tail");
        QVERIFY(!motion::remapClips(project, std::array{clip}, map));
    }

    void debiansCapturePlaysOnAnotherRig() {
        const io::ImportedMotion boxing = motionFile("/usr/share/assimp/models/BVH/Boxing_Toes.bvh");
        QCOMPARE_LT(meanLimbError(boxing, copiedOn(boxing, mannequin::mannequinSkeleton())), 1);
    }

    void aCapturedWalkPlaysOnEverySampleRig() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        const io::ImportedMotion walk = sampleMotion("bvh/cmu/02_01.bvh");
        for (const std::string file :
             {"bvh/exporters/10_03.bvh", "bvh/exporters/jesse_dance.bvh", "bvh/exporters/131_03.bvh",
              "bvh/exporters/kick.bvh", "bvh/exporters/tpose.bvh", "bvh/exporters/wave_hello.bvh",
              "bvh/exporters/bvh_example.bvh", "bvh/exporters/bvh_test2.bvh", "gltf/Knight.glb", "gltf/CesiumMan.glb",
              "gltf/RiggedFigure.glb"}) {
            const Shared<Skeleton> rig = sampleMotion(file).skeleton;
            QVERIFY2(rig::hasLegs(*rig) && rig::armOf(*rig, Side::Left) && rig::armOf(*rig, Side::Right), file.c_str());
            const Project project = copiedOn(walk, rig);
            const double error = meanLimbError(walk, project);
            const double foot = lowestFoot(playerOf(project), 30);
            qInfo("%s: limbs off by %.3f degrees, lowest foot joint at %.3f m", file.c_str(), error, foot);
            QCOMPARE_LT(error, 3);
            QVERIFY(foot > -0.01 && foot < 0.13);
        }
    }
};

QTEST_GUILESS_MAIN(RetargetTest)
#include "retarget_test.moc"
