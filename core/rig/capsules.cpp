#include "core/rig/capsules.h"

#include "core/rig/bone_names.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "core/rig/scalars.h"

#include <map>

namespace clipweave::rig {

namespace {

/// In the reference pose, facing +Z.
struct BodyBox {
    Vec3 centre;
    Vec3 half;
};

/// Without the outermost points, which are buckles and spikes. Too few points give `otherwise`.
BodyBox boxAround(std::vector<Vec3> points, const BodyBox& otherwise) {
    constexpr size_t fewest = 12;
    if (points.size() < fewest) {
        return otherwise;
    }
    BodyBox box;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::sort(points, {}, [axis](const Vec3& point) { return point[axis]; });
        const double low = points[points.size() / 20][axis];
        const double high = points[points.size() - 1 - points.size() / 20][axis];
        box.centre[axis] = (low + high) / 2;
        box.half[axis] = (high - low) / 2;
    }
    return box;
}

/// The vertices of each part of the body. The trunk is `Role::Hips`, and what a hand holds is left out.
std::map<Role, std::vector<Vec3>> verticesByPart(const FigurePose& pose) {
    const Skeleton& skeleton = pose.skeleton();
    std::map<Role, std::vector<Vec3>> parts;
    if (!skeleton.mesh) {
        return parts;
    }
    std::vector<Role> partOf(skeleton.bones.size(), Role::Root);
    for (const int bone : pose.tree().order) {
        const int carrier = pose.tree().carriers[bone];
        if (const std::optional<Role> role = roleOf(skeleton, bone)) {
            const bool isTrunk =
                role == Role::Spine || role == Role::Chest || role == Role::LeftShoulder || role == Role::RightShoulder;
            partOf[bone] = isTrunk ? Role::Hips : *role;
        } else if (carrier != noBone &&
                   !parseBoneName(skeleton.bones[bone].name).mentions({"slot", "weapon", "prop"})) {
            partOf[bone] = partOf[carrier];
        }
    }
    std::vector<Matrix> skinning;
    for (const MeshJoint& joint : skeleton.mesh->joints) {
        skinning.push_back(toMatrix(pose[joint.bone]) * joint.inverseBind);
    }
    for (const MeshPart& part : skeleton.mesh->parts) {
        for (const Vertex& vertex :
             isShownAtRest(skeleton, part) ? std::span(*part.vertices) : std::span<const Vertex>{}) {
            Vec3 point;
            for (size_t slot = 0; slot < vertex.joints.size(); ++slot) {
                if (vertex.weights[slot] > 0) {
                    point += skinning[vertex.joints[slot]] *
                             Vec3{vertex.position[0], vertex.position[1], vertex.position[2]} * vertex.weights[slot];
                }
            }
            const auto strongest = std::ranges::max_element(vertex.weights) - vertex.weights.begin();
            parts[partOf[skeleton.mesh->joints[vertex.joints[strongest]].bone]].push_back(point);
        }
    }
    return parts;
}

} // namespace

double Capsule::nearest(const FigurePose& pose, const Vec3& point) const {
    const Vec3 start = axisAt(pose, 0);
    const Vec3 axis = axisAt(pose, 1) - start;
    return dot(axis, axis) > 1e-12 ? std::clamp(dot(point - start, axis) / dot(axis, axis), 0.0, 1.0) : 0.5;
}

std::optional<BodyCapsules> BodyCapsules::of(const Skeleton& skeleton) {
    const FigurePose pose = referenceFacingAhead(skeleton);
    const auto isWhole = [&](Role upper) { return limbFrom(skeleton, upper).has_value(); };
    if (!std::ranges::all_of(std::array{Role::LeftUpperArm, Role::RightUpperArm, Role::LeftThigh, Role::RightThigh},
                             isWhole) ||
        !pose.has(Role::Hips) || !pose.has(Role::Head) || isOnFourLegs(pose)) {
        return std::nullopt;
    }
    std::map<Role, std::vector<Vec3>> vertices = verticesByPart(pose);
    const auto capsule = [&](int bone, const Vec3& centre, const Vec3& half, double radius) {
        return Capsule{bone, inverse(pose[bone]) * (centre - half), inverse(pose[bone]) * (centre + half), radius};
    };
    // Without a mesh, the proportions are those of a slim adult.
    const double leg = legLength(skeleton);
    const Vec3 bottom = pose.middle(Role::LeftThigh);
    const Vec3 top = pose.middle(Role::LeftUpperArm);
    BodyCapsules made;
    for (const double level : std::array<double, trunkCount>{0.05, 0.3, 0.55, 0.8}) {
        const Vec3 centre = lerp(bottom, top, level);
        std::vector<Vec3> slice;
        for (const Role part : {Role::Hips, Role::LeftThigh, Role::RightThigh}) {
            std::ranges::copy_if(vertices[part], std::back_inserter(slice), [&](const Vec3& point) {
                return std::abs(point.y - centre.y) < 0.15 * (top.y - bottom.y);
            });
        }
        const double width = std::lerp(length(pose.across(Role::LeftThigh)) / 2 + 0.06 * leg,
                                       0.36 * length(pose.across(Role::LeftUpperArm)), level);
        const BodyBox box = boxAround(std::move(slice), {centre, {width, 0, std::min(width, 0.115 * leg)}});
        int bone = skeleton.roles[Role::Hips];
        for (const int above : chainBetween(skeleton, bone, skeleton.roles[Role::Chest])) {
            bone = pose[above].translation.y < centre.y ? above : bone;
        }
        const double radius = std::min(box.half.x, box.half.z);
        made.body.push_back(capsule(bone, {box.centre.x, centre.y, box.centre.z}, {box.half.x - radius, 0, 0}, radius));
    }
    const BodyBox head =
        boxAround(vertices[Role::Head], {pose.at(Role::Head) + upwards * (0.09 * leg), Vec3{0.1, 0.13, 0.11} * leg});
    const double headRadius = (head.half.x + head.half.z) / 2;
    made.body.push_back(capsule(skeleton.roles[Role::Head], head.centre,
                                upwards * std::max(0.0, head.half.y - headRadius), headRadius));
    for (const Side side : bothSides) {
        const auto boxOf = [&](Role role, const Vec3& centre, double radius) {
            return boxAround(vertices[onSide(role, side)], {centre, Vec3{1, 1, 1} * radius});
        };
        const Limb limb = limbFrom(skeleton, onSide(Role::LeftThigh, side)).value();
        const Vec3 half = pose.way(limb.upper, limb.lower) / 2;
        const Vec3 thigh = boxOf(Role::LeftThigh, {}, 0.075 * leg).half;
        made.body.push_back(capsule(limb.upper, pose[limb.upper].translation + half, half, (thigh.x + thigh.z) / 2));

        const Role hand = onSide(Role::LeftHand, side);
        const BodyBox palm = boxOf(Role::LeftHand, pose.at(hand) + outwards(side) * (0.08 * leg), 0.035 * leg);
        made.palms[indexOf(side)] = capsule(skeleton.roles[hand], palm.centre, {}, (palm.half.y + palm.half.z) / 2);
        const Vec3 forearm = boxOf(Role::LeftForearm, {}, 0.04 * leg).half;
        made.armRadius += (forearm.y + forearm.z) / 4;
    }
    return made;
}

} // namespace clipweave::rig
