#include "core/rig/roles.h"

#include "core/model/labels.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/rig/bone_names.h"
#include "core/rig/reference_pose.h"

namespace clipweave::rig {

namespace {

/// How far a curve's keys range.
double valueSpread(const Curve& curve) {
    if (curve.isSampled()) {
        const auto [low, high] = std::ranges::minmax(curve.samples.values);
        return high - low;
    }
    if (curve.keys.empty()) {
        return 0;
    }
    const auto [low, high] = std::ranges::minmax(curve.keys, {}, &Key::value);
    return high.value - low.value;
}

/// Whether any clip moves the bone, or with `orTurns` also whether one turns it.
bool isMovedByClips(const Skeleton& skeleton, int bone, std::span<const Shared<Clip>> clips, bool orTurns) {
    const double metres = std::abs(skeleton.restInWorld(skeleton.bones[bone].parent).scale.x);
    return std::ranges::any_of(clips, [&](const Shared<Clip>& clip) {
        return std::ranges::any_of(clip->curves, [&](const ClipCurve& curve) {
            const bool moves = curve.channel.property == Property::Location;
            return curve.channel.bone == skeleton.bones[bone].name && (moves || orTurns) &&
                   valueSpread(*curve.curve) * (moves ? metres : 1) > 1e-4;
        });
    });
}

/// The role that a bone in `role` must lie below.
std::optional<Role> leadingRole(Role role) {
    if (role == Role::Root) {
        return std::nullopt;
    }
    if (role == Role::Hips) {
        return Role::Root;
    }
    return continuesLimb(role) ? static_cast<Role>(static_cast<int>(role) - 1) : Role::Hips;
}

/// The lowest bone that has the whole body below it, IK helpers included.
int topOfBody(const Skeleton& skeleton) {
    const BodyTree tree(skeleton);
    const int hips = skeleton.roles[Role::Hips];
    int top = hips;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        int above = tree.carries(hips, bone) ? top : noBone;
        while (above != noBone && !skeleton.isWithin(bone, above)) {
            above = skeleton.bones[above].parent;
        }
        top = above != noBone ? above : top;
    }
    return top;
}

} // namespace

bool isMeantAsRoot(const Skeleton& skeleton, int bone) {
    return parseBoneName(skeleton.bones[bone].name).mentions({"root", "reference", "master", "trajectory", "motion"});
}

int chooseRootBone(const Skeleton& skeleton, std::span<const Shared<Clip>> clips) {
    const int hips = skeleton.roles[Role::Hips];
    if (hips == noBone) {
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            if (isMovedByClips(skeleton, bone, clips, true)) {
                return bone;
            }
        }
        return 0;
    }
    // Bones above the root must rest, so the highest one that is animated has to be it.
    int root = topOfBody(skeleton);
    for (int bone = skeleton.bones[root].parent; bone != noBone; bone = skeleton.bones[bone].parent) {
        if (isMovedByClips(skeleton, bone, clips, true)) {
            root = bone;
        }
    }
    const int above = skeleton.bones[hips].parent;
    if (root != hips || above == noBone || (clips.empty() && !isMeantAsRoot(skeleton, above))) {
        return root;
    }
    // Hips that only bob and sway leave the travel to the bone on the floor beneath them.
    const double leg = legLength(skeleton);
    const Transform parent = skeleton.restInWorld(above);
    const Quat axes = parent.rotation * skeleton.bones[hips].rest.rotation;
    const auto travels = [&](const Shared<Clip>& clip) {
        Vec3 way;
        for (int axis = 0; axis < 3; ++axis) {
            if (const Curve* curve = clip->findCurve({skeleton.bones[hips].name, Property::Location}, axis)) {
                way[axis] = valueSpread(*curve) * std::abs(parent.scale.x);
            }
        }
        return length(onFloor(axes * way)) > leg;
    };
    const bool mostlyTravel =
        !clips.empty() && 4 * static_cast<size_t>(std::ranges::count_if(clips, travels)) >= clips.size();
    return !mostlyTravel && std::abs(parent.translation.y) < 0.1 * leg ? above : hips;
}

void assignRoles(Skeleton& skeleton, std::span<const Shared<Clip>> clips) {
    skeleton.roles = guessRoles(skeleton);
    skeleton.roles[Role::Root] = chooseRootBone(skeleton, clips);
}

std::vector<Shared<Clip>> clipsMadeFor(const Project& project, SkeletonId skeleton) {
    std::vector<Shared<Clip>> clips;
    std::ranges::copy_if(project.clips, std::back_inserter(clips),
                         [&](const Shared<Clip>& clip) { return clip->skeleton == skeleton && !clip->retargeting; });
    return clips;
}

std::optional<Role> roleOf(const Skeleton& skeleton, int bone) {
    for (int role = roleCount - 1; role >= 0; --role) {
        if (skeleton.roles.bones[role] == bone) {
            return static_cast<Role>(role);
        }
    }
    return std::nullopt;
}

bool continuesLimb(Role role) {
    return std::ranges::any_of(
        std::array{Role::LeftForearm, Role::LeftHand, Role::LeftShin, Role::LeftFoot, Role::LeftToe},
        [role](Role left) { return role == left || role == onSide(left, Side::Right); });
}

int leadingBone(const Skeleton& skeleton, Role role) {
    while (role > Role::Hips) {
        if (role == Role::LeftThigh || role == Role::RightThigh || role == Role::Tail) {
            role = Role::Hips;
        } else if (role == Role::LeftShoulder || role == Role::RightShoulder) {
            role = Role::Chest;
        } else {
            role = static_cast<Role>(static_cast<int>(role) - 1);
        }
        if (skeleton.roles[role] != noBone) {
            return skeleton.roles[role];
        }
    }
    return noBone;
}

bool hasLegs(const Skeleton& skeleton) {
    return skeleton.hasReferencePose ? skeleton.roles[Role::Hips] != noBone && limbFrom(skeleton, Role::LeftThigh) &&
                                           limbFrom(skeleton, Role::RightThigh)
                                     : hasJointedLegs(skeleton);
}

bool hasJointedLegs(const Skeleton& skeleton) {
    return skeleton.roles[Role::Hips] != noBone && legOf(skeleton, Side::Left) && legOf(skeleton, Side::Right);
}

double legLength(const Skeleton& skeleton) {
    const auto at = [&](int bone) { return skeleton.restInWorld(bone).translation; };
    double sum = 0;
    int legs = 0;
    for (const Side side : {Side::Left, Side::Right}) {
        if (const auto leg = limbFrom(skeleton, onSide(Role::LeftThigh, side))) {
            sum += distance(at(leg->upper), at(leg->lower)) + distance(at(leg->lower), at(leg->end));
            ++legs;
        }
    }
    if (sum > 0) {
        return sum / legs;
    }
    double size = 0;
    for (int bone = 1; bone < skeleton.boneCount(); ++bone) {
        size = std::max(size, distance(at(bone), at(0)));
    }
    return size > 0 ? size / 2 : 1;
}

double restHeading(const Skeleton& skeleton) {
    return FigurePose(skeleton).heading();
}

Result<Project> setRole(const Project& project, SkeletonId skeleton, Role role, int bone) {
    Project edited = project;
    Skeleton* rig = editById(edited.skeletons, skeleton);
    if (!rig || bone < noBone || bone >= rig->boneCount()) {
        return badInput("That bone is no longer in the project.");
    }
    const std::optional<Role> leader = leadingRole(role);
    if (role == Role::Hips && bone != noBone && !rig->isWithin(bone, rig->rootBone())) {
        rig->roles[Role::Root] = bone;
    }
    const bool hangsFromRoot = role > Role::Hips && bone != noBone && rig->roles[Role::Hips] != noBone &&
                               !rig->isWithin(bone, rig->roles[Role::Hips]) &&
                               !rig->isWithin(rig->roles[Role::Hips], bone);
    if (bone != noBone && !hangsFromRoot && leader && rig->roles[*leader] != noBone &&
        !rig->isWithin(bone, rig->roles[*leader])) {
        return badInput("\"%1\" cannot be the %2: it is not below \"%3\", the %4.", rig->bones[bone].name, named(role),
                        rig->bones[rig->roles[*leader]].name, named(*leader));
    }
    const int hips = rig->roles[Role::Hips];
    if (role == Role::Root && bone != noBone && hips != noBone && !rig->isWithin(hips, bone)) {
        return badInput("\"%1\" cannot be the root: the root is the hips or a bone above them.", rig->bones[bone].name);
    }
    rig->roles[role] = bone;
    if (hangsFromRoot && !rig->isWithin(bone, rig->rootBone())) {
        rig->roles[Role::Root] = topOfBody(*rig);
    }
    if (role != Role::Root && (rig->hasReferencePose || role == Role::Hips)) {
        findReferencePose(*rig, clipsMadeFor(project, skeleton));
    }
    return edited;
}

Result<Project> resetRoles(const Project& project, SkeletonId skeleton) {
    Project edited = project;
    Skeleton* rig = editById(edited.skeletons, skeleton);
    if (!rig) {
        return badInput("That skeleton is no longer in the project.");
    }
    std::vector<Shared<Clip>> clips;
    std::ranges::copy_if(project.clips, std::back_inserter(clips),
                         [&](const Shared<Clip>& clip) { return clip->skeleton == skeleton; });
    assignRoles(*rig, clips);
    findReferencePose(*rig, clipsMadeFor(project, skeleton));
    return edited;
}

} // namespace clipweave::rig
