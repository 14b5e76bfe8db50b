#include "core/rig/pose_sources.h"
#include "core/rig/roles.h"

#include <map>

namespace clipweave::rig {

namespace {

/// A skin lists each of its bones once, where every prop adds a joint of its own.
std::span<const MeshJoint> largestSkin(std::span<const MeshJoint> joints) {
    std::span<const MeshJoint> largest;
    std::map<int, size_t> pastLastUse;
    size_t first = 0;
    for (size_t index = 0; index < joints.size(); ++index) {
        first = std::max(first, std::exchange(pastLastUse[joints[index].bone], index + 1));
        if (index + 1 - first > largest.size()) {
            largest = joints.subspan(first, index + 1 - first);
        }
    }
    return largest;
}

Vec3 nearestAxis(const Vec3& direction) {
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int index) { return std::abs(direction[index]); });
    Vec3 snapped;
    snapped[axis] = direction[axis] < 0 ? -1 : 1;
    return snapped;
}

} // namespace

Quat nearestQuarterTurns(const Quat& turn) {
    const Vec3 y = nearestAxis(turn * upwards);
    const Vec3 left = turn * Vec3{1, 0, 0};
    const Vec3 x = nearestAxis(left - y * dot(left, y));
    return fromAxes(x, y, cross(x, y));
}

std::optional<FigurePose> bindPose(const Skeleton& skeleton, std::span<const MeshJoint> joints) {
    const FigurePose rest(skeleton);
    const int hips = skeleton.roles[Role::Hips];
    std::vector<std::optional<Transform>> bound(skeleton.bones.size());
    for (const MeshJoint& joint : largestSkin(joints)) {
        if (!std::ranges::all_of(joint.inverseBind.m, [](float value) { return std::abs(value) < 1e9F; })) {
            return std::nullopt;
        }
        bound[joint.bone] = toTransform(inverse(joint.inverseBind));
    }
    // A mesh has a unit of its own. Bones are as long in any pose, which gives that unit and tells a skin from props.
    std::vector<double> units;
    const double shortest = 0.05 * legLength(skeleton);
    int anchor = noBone;
    for (const int bone : rest.tree().order) {
        const int parent = skeleton.bones[bone].parent;
        if (!bound[bone] || !rest.tree().carries(hips, bone)) {
            continue;
        }
        anchor = anchor == noBone ? bone : anchor;
        if (bone != hips && parent == rest.tree().carriers[bone] && bound[parent] &&
            length(rest.way(parent, bone)) > shortest) {
            units.push_back(distance(bound[bone]->translation, bound[parent]->translation) /
                            length(rest.way(parent, bone)));
        }
    }
    std::ranges::sort(units);
    constexpr size_t fewestBones = 6;
    if (units.size() < fewestBones || !(units[units.size() * 3 / 4] < 1.2 * units[units.size() / 4])) {
        return std::nullopt;
    }
    const double metres = 1 / units[units.size() / 2];

    // It has axes of its own too, whole quarter turns from the scene's. What is left over is the pose.
    const Quat toRest = rest[anchor].rotation * inverse(bound[anchor]->rotation);
    const Quat toScene = nearestQuarterTurns(toRest);
    FigurePose pose = rest;
    bool isRest = true;
    for (const int bone : rest.tree().order) {
        const int carrier = rest.tree().carriers[bone];
        const Vec3& scale = rest[bone].scale;
        if (!rest.tree().carries(hips, bone)) {
            continue;
        }
        // A matrix does not say which axis of a mirrored bone is the negative one.
        if (bound[bone] && std::min({scale.x, scale.y, scale.z}) > 0) {
            pose[bone] = {toScene * bound[bone]->translation * metres, toScene * bound[bone]->rotation, scale};
            isRest = isRest && angleBetween(toRest * bound[bone]->rotation, rest[bone].rotation) < toRadians(0.5);
        } else if (bone != hips) {
            pose[bone] = pose[carrier] * rest.relativeTo(carrier, bone);
        }
        if (bone == anchor && bone != hips) {
            for (int above = carrier; rest.tree().carries(hips, above); above = rest.tree().carriers[above]) {
                pose[above] = pose[anchor] * rest.relativeTo(anchor, above);
            }
        }
    }
    // And an origin of its own. A figure that was bound to one side of it stands where its nodes do.
    const Vec3 bindsAt = onFloor(pose[hips].translation);
    const Vec3 restsAt = onFloor(rest[hips].translation);
    if (length(bindsAt) > length(restsAt) + 0.3 * legLength(skeleton)) {
        pose.transform(hips, {restsAt - bindsAt});
    }
    return isRest && angleBetween(toRest, toScene) < toRadians(0.5) ? rest : pose;
}

} // namespace clipweave::rig
