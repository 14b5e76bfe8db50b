#include "core/game/root_bone.h"

#include "core/base/unique_names.h"
#include "core/pose/two_bone_ik.h"
#include "core/rig/bone_names.h"
#include "core/rig/roles.h"

namespace clipweave::game {
namespace {

bool liesStill(const Skeleton& skeleton, int bone, std::span<const pose::Pose> poses) {
    const Transform first = pose::boneInWorld(skeleton, poses.front(), bone);
    for (int below = bone; below < skeleton.boneCount(); ++below) {
        const auto differs = [&](const pose::Pose& pose) {
            return distance(pose.location(below), poses.front().location(below)) > 1e-6;
        };
        if (skeleton.isWithin(below, bone) &&
            (below == skeleton.rootBone() || rig::roleOf(skeleton, below) || std::ranges::any_of(poses, differs))) {
            return false;
        }
    }
    return std::ranges::all_of(poses, [&](const pose::Pose& pose) {
        const Transform now = pose::boneInWorld(skeleton, pose, bone);
        return distance(now.translation, first.translation) < 1e-5 && angleBetween(now.rotation, first.rotation) < 1e-4;
    });
}

} // namespace

int findMotionRoot(const Skeleton& skeleton) {
    const int hips = skeleton.roles[Role::Hips];
    const int carrier = skeleton.rootBone();
    const double near = 0.1 * rig::legLength(skeleton);
    for (int bone = carrier; bone != noBone; bone = skeleton.bones[bone].parent) {
        const bool isMeant = bone == carrier || rig::isMeantAsRoot(skeleton, bone);
        if (bone != hips && isMeant && std::abs(skeleton.restInWorld(bone).translation.y) <= near) {
            return bone;
        }
    }
    return noBone;
}

Shared<Skeleton> withMotionRoot(Shared<Skeleton> skeleton) {
    if (findMotionRoot(*skeleton) != noBone) {
        return skeleton;
    }
    Skeleton& rig = skeleton.edit();
    const int place = rig.rootBone();
    Bone root;
    root.name = uniqueName("root", [&](const std::string& name) { return rig.findBone(name) != noBone; });
    root.parent = rig.bones[place].parent;
    root.rest.translation = inverse(rig.restInWorld(root.parent)).translation;
    rig.roles[Role::Root] = place;

    const auto renumber = [&](int& bone) { bone += bone >= place ? 1 : 0; };
    for (Bone& bone : rig.bones) {
        renumber(bone.parent);
    }
    std::ranges::for_each(rig.roles.bones, renumber);
    rig.bones[place].parent = place;
    rig.bones[place].rest.translation -= root.rest.translation;
    rig.bones.insert(rig.bones.begin() + place, std::move(root));
    if (rig.mesh) {
        std::vector<MeshJoint>& joints = rig.mesh.edit().joints;
        for (MeshJoint& joint : joints) {
            renumber(joint.bone);
        }
        // Engines take only a skin's joints for bones.
        joints.push_back({place, inverse(toMatrix(rig.restInWorld(place)))});
    }
    return skeleton;
}

void putRootOnPath(const Skeleton& skeleton, int root, std::span<const Placement> path, std::span<pose::Pose> poses) {
    std::vector<int> kept;
    for (int bone = root + 1; bone < skeleton.boneCount(); ++bone) {
        if (skeleton.bones[bone].parent == root && !liesStill(skeleton, bone, poses)) {
            kept.push_back(bone);
        }
    }
    const Quat atRest = skeleton.restInWorld(root).rotation;
    for (size_t sample = 0; sample < poses.size(); ++sample) {
        pose::Pose& pose = poses[sample];
        const Transform was = pose::boneInWorld(skeleton, pose, root);
        const Transform now{path[sample].move, fromHeading(path[sample].turn) * atRest, was.scale};
        for (const int bone : kept) {
            pose.setLocal(skeleton, bone, inverse(now) * was * pose.local(skeleton, bone));
        }
        pose.setLocal(skeleton, root, inverse(pose::boneInWorld(skeleton, pose, skeleton.bones[root].parent)) * now);
    }
}

} // namespace clipweave::game
