#include "core/io/bvh/second_life.h"

#include "core/io/refusal.h"
#include "core/rig/reference_pose.h"
#include "core/system/text.h"

namespace clipweave::io::bvh {
namespace {

struct AvatarJoint {
    std::string_view name;
    Role role;
    int parent;
};

constexpr auto avatarJoints = std::to_array<AvatarJoint>({{"hip", Role::Hips, noBone},
                                                          {"abdomen", Role::Spine, 0},
                                                          {"chest", Role::Chest, 1},
                                                          {"neck", Role::Neck, 2},
                                                          {"head", Role::Head, 3},
                                                          {"lCollar", Role::LeftShoulder, 2},
                                                          {"lShldr", Role::LeftUpperArm, 5},
                                                          {"lForeArm", Role::LeftForearm, 6},
                                                          {"lHand", Role::LeftHand, 7},
                                                          {"rCollar", Role::RightShoulder, 2},
                                                          {"rShldr", Role::RightUpperArm, 9},
                                                          {"rForeArm", Role::RightForearm, 10},
                                                          {"rHand", Role::RightHand, 11},
                                                          {"lThigh", Role::LeftThigh, 0},
                                                          {"lShin", Role::LeftShin, 13},
                                                          {"lFoot", Role::LeftFoot, 14},
                                                          {"rThigh", Role::RightThigh, 0},
                                                          {"rShin", Role::RightShin, 16},
                                                          {"rFoot", Role::RightFoot, 17}});

/// The classic names, Poser's two extra ones, or the viewer's own, such as "mHandIndex1Left".
bool isAvatarJoint(std::string_view name) {
    return std::ranges::find(avatarJoints, name, &AvatarJoint::name) != avatarJoints.end() || name == "neckDummy" ||
           name == "figureHair" || (name.size() > 1 && name[0] == 'm' && name[1] >= 'A' && name[1] <= 'Z');
}

template <class Joint>
bool isAvatar(const std::vector<Joint>& joints) {
    constexpr size_t fewestJoints = 10;
    return joints.size() >= fewestJoints && (joints[0].name == "hip" || joints[0].name == "mPelvis") &&
           std::ranges::all_of(joints, isAvatarJoint, &Joint::name);
}

} // namespace

bool looksMadeForSecondLife(const BvhFile& file) {
    const auto isUnturned = [&](const BvhJoint& joint) {
        return angleBetween(joint.rotationIn(file.row(0)), {}) < 0.02;
    };
    return file.rows > 1 && isAvatar(file.joints) && file.joints[0].hasPosition() &&
           std::ranges::all_of(file.joints, isUnturned);
}

std::vector<WrittenJoint> secondLifeJoints(const ExportJob& job) {
    const Skeleton& own = job.scene().skeleton(0);
    if (job.scene().characterCount() > 1 || own.roles[Role::Hips] == noBone) {
        throw Refusal(badInput("%1: Second Life takes one character, with a bone in the role of the hips.",
                               system::pathText(job.path)));
    }
    const auto isUnturned = [](const Bone& bone) { return bone.rest.rotation == Quat(); };
    if (isAvatar(own.bones) && std::ranges::all_of(own.bones, isUnturned) &&
        std::ranges::count(own.bones, noBone, &Bone::parent) == 1) {
        return jointsOfScene(job);
    }
    const Shared<Skeleton> skeleton = rig::withReferencePose(own, {});
    const rig::FigurePose reference = rig::referenceFacingAhead(*skeleton);
    const Vec3 middle = onFloor(reference.at(Role::Hips));
    std::vector<WrittenJoint> joints;
    std::vector<int> standIns; // For each of the avatar's joints: its own or, if no bone has its role, its parent's.
    for (const AvatarJoint& joint : avatarJoints) {
        const int parent = joint.parent == noBone ? noBone : standIns[joint.parent];
        const int bone = own.roles[joint.role];
        if (bone == noBone || (parent != noBone && joints[parent].bone == bone)) {
            standIns.push_back(parent);
            continue;
        }
        standIns.push_back(static_cast<int>(joints.size()));
        const Transform zero{reference[bone].translation - middle, reference[bone].rotation};
        joints.push_back({std::string(joint.name), parent, 0, bone, zero, reference.along(bone), parent == noBone});
    }
    return joints;
}

void reportSecondLifeLosses(ExportJob& job) {
    constexpr double mostSeconds = 60;
    constexpr double mostMetres = 5;
    const eval::BakedScene& scene = job.scene();
    const Skeleton& skeleton = scene.skeleton(0);
    const std::vector<WrittenJoint> joints = secondLifeJoints(job);
    // A bone between two joints is not lost: its turn goes to the joint below it.
    std::vector<bool> isKept(skeleton.bones.size());
    for (const WrittenJoint& joint : joints) {
        for (int bone = joint.bone; bone != noBone; bone = skeleton.bones[bone].parent) {
            isKept[bone] = true;
        }
    }
    double furthest = 0;
    std::vector<std::string_view> lost;
    pose::Pose pose;
    pose::WorldPose world;
    for (size_t sample = 0; sample < scene.sampleCount(); ++sample) {
        job.advance(1);
        scene.poseAt(0, scene.frameAt(sample), pose);
        scene.kinematics(0).toWorld(pose, world);
        const Vec3 gone = world.position(joints[0].bone) - joints[0].zero.translation;
        furthest = std::max({furthest, std::abs(gone.x), std::abs(gone.y), std::abs(gone.z)});
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            if (!isKept[bone] && angleBetween(pose.rotation(skeleton, bone), {}) > toRadians(1)) {
                isKept[bone] = true;
                lost.emplace_back(skeleton.bones[bone].name);
            }
        }
    }
    Warnings& warnings = job.report.warnings;
    if (!lost.empty()) {
        warnings.push_back(message("The Second Life export has no joints for %1.", system::nameList(lost)));
    }
    if (furthest > mostMetres) {
        warnings.push_back(message("Second Life moves the hips by at most %1 m, and they go %2 m. Export in place.",
                                   mostMetres, std::round(furthest * 10) / 10));
    }
    if (scene.secondsAt(scene.sampleCount() - 1) > mostSeconds) {
        warnings.push_back(message("Second Life takes at most %1 seconds. Export fewer frames.", mostSeconds));
    }
}

} // namespace clipweave::io::bvh
