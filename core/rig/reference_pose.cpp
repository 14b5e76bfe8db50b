#include "core/rig/reference_pose.h"

#include "core/model/lookup.h"
#include "core/rig/pose_sources.h"
#include "core/rig/roles.h"

namespace clipweave::rig {

namespace {

constexpr std::array limbTops{Role::LeftUpperArm, Role::RightUpperArm, Role::LeftThigh, Role::RightThigh};

bool hasTwoLegs(const Skeleton& skeleton) {
    return limbFrom(skeleton, Role::LeftThigh) && limbFrom(skeleton, Role::RightThigh);
}

Vec3 upTheLegs(const FigurePose& pose) {
    return normalised(pose.middle(Role::LeftThigh) - pose.middle(Role::LeftFoot));
}

/// Whether it is a figure that stands upright, with its two sides alike to within `degrees`.
bool standsAtEase(const FigurePose& pose, double degrees) {
    const Skeleton& skeleton = pose.skeleton();
    const Vec3 left = normalised(pose.across(Role::LeftThigh));
    const Vec3 up = upTheLegs(pose);
    const auto isWithin = [](const Vec3& a, const Vec3& b, double most) {
        return angleBetween(a, b) < toRadians(most);
    };
    bool holds = length(cross(left, up)) > 0.9;
    for (const Role from : {Role::LeftUpperArm, Role::LeftForearm, Role::LeftThigh, Role::LeftShin}) {
        const auto to = static_cast<Role>(static_cast<int>(from) + 1);
        if (pose.hasBoth(from) && pose.hasBoth(to)) {
            const Vec3 way = pose.at(to) - pose.at(from);
            const Vec3 twin = pose.at(onSide(to, Side::Right)) - pose.at(onSide(from, Side::Right));
            holds = holds && isWithin(way - left * (2 * dot(way, left)), twin, degrees) &&
                    (from < Role::LeftThigh || isWithin(way, -up, 40));
        }
    }
    if (pose.hasBoth(Role::LeftToe)) {
        holds = holds && isWithin(pose.middle(Role::LeftToe) - pose.middle(Role::LeftFoot), cross(left, up), 75);
    }
    int below = skeleton.roles[Role::Hips];
    for (const int bone : chainBetween(skeleton, below, skeleton.roles[Role::Head])) {
        const Vec3 way = pose.way(std::exchange(below, bone), bone);
        holds = holds && (length(way) < 0.1 * legLength(skeleton) || isWithin(way, up, 55));
    }
    return holds && (!pose.hasBoth(Role::LeftUpperArm) || isWithin(pose.across(Role::LeftUpperArm), left, 25));
}

/// Zero rotations, or else the rest pose, if the figure stands in it.
std::optional<FigurePose> standingPose(const Skeleton& skeleton, std::span<const FigurePose> motion) {
    FigurePose rest(skeleton);
    const int hips = skeleton.roles[Role::Hips];
    // A person who was saved in a deep crouch gets up in the motion.
    const bool staysDown = 4 * std::ranges::count_if(motion, isOnFourLegs) >= std::ssize(motion);
    if (!hasTwoLegs(skeleton) || (isOnFourLegs(rest) && staysDown)) {
        return rest;
    }
    FigurePose zero = rest;
    bool isTurned = false;
    zero.assign([&](int bone) {
        Transform local = skeleton.bones[bone].rest;
        if (bone != hips && skeleton.isWithin(bone, hips)) {
            isTurned = isTurned || angleBetween(local.rotation, {}) > toRadians(0.1);
            local.rotation = {};
        }
        return local;
    });
    if (standsAtEase(zero, 15)) {
        // Zero rotations face along the axes of the hips, so any other turn of those is part of a pose.
        zero.turn(hips, nearestQuarterTurns(zero[hips].rotation) * inverse(zero[hips].rotation));
        return isTurned ? zero : rest;
    }
    // A performer's two sides differ, but a modeller's do not: nodes that are uneven were saved in a pose.
    return isTurned && standsAtEase(rest, 4) ? std::optional(rest) : std::nullopt;
}

/// Stands up a figure that was built lying down.
void standUp(FigurePose& pose) {
    if (!hasTwoLegs(pose.skeleton())) {
        return;
    }
    const Vec3 left = normalised(pose.across(Role::LeftThigh));
    const Vec3 forwards = normalised(cross(left, upTheLegs(pose)));
    if (length(forwards) > 0.5 && angleBetween(upTheLegs(pose), upwards) > toRadians(45)) {
        pose.turn(pose.skeleton().roles[Role::Hips],
                  nearestQuarterTurns(inverse(fromAxes(left, cross(forwards, left), forwards))));
    }
}

/// Offsets do not show how a straight limb is rolled, so the motion overrules them where it clearly disagrees.
void rollLimbsByMotion(FigurePose& pose, std::span<const FigurePose> motion) {
    for (const Role upper : limbTops) {
        const std::optional<Limb> limb = limbFrom(pose.skeleton(), upper);
        const Hinge hinge = limb ? hingeOf(*limb, motion) : Hinge{};
        if (!hinge.isSure) {
            continue;
        }
        const Vec3 axis = normalised(pose.way(limb->upper, limb->lower));
        const Vec3 now = pose[limb->upper].rotation * hinge.inUpper;
        const double roll = std::atan2(dot(cross(now, hingeInTPose(upper)), axis), dot(now, hingeInTPose(upper)));
        if (std::abs(roll) > toRadians(60)) {
            pose.turn(limb->upper, fromAxisAngle(axis, roll));
            pose.turn(limb->end, fromAxisAngle(axis, -roll));
        }
    }
}

double lowestFootJoint(const FigurePose& pose) {
    const Role lowest = pose.hasBoth(Role::LeftToe) ? Role::LeftToe : Role::LeftFoot;
    return std::min(pose.middle(lowest).y, pose.middle(Role::LeftFoot).y);
}

/// How high the motion has the lower toe joint while that is planted. Unset if it is not on the floor for long.
std::optional<double> plantedToeHeight(const FigurePose& pose, std::span<const FigurePose> motion) {
    if (!pose.hasBoth(Role::LeftToe) || motion.empty() || isOnFourLegs(pose)) {
        return std::nullopt;
    }
    std::vector<double> heights;
    for (const FigurePose& moment : motion) {
        heights.push_back(std::min(moment.at(Role::LeftToe).y, moment.at(Role::RightToe).y));
    }
    std::ranges::sort(heights);
    const double usual = heights[heights.size() / 4];
    const double leg = legLength(pose.skeleton());
    return usual > 0.025 * leg && usual < 0.07 * leg ? std::optional(usual) : std::nullopt;
}

/// `height` is that of the lowest joint of the feet as the rig was built, if it was built standing.
void standOnFloor(FigurePose& pose, std::optional<double> height, std::span<const FigurePose> motion) {
    const double leg = legLength(pose.skeleton());
    if (!height || *height < -0.03 * leg || *height > 0.3 * leg) {
        height = (pose.hasBoth(Role::LeftToe) ? 0.025 : 0.09) * leg;
    }
    // A rig with no skin may rest on its very joints. Its own motion shows the floor that other clips are to share.
    height = std::max(*height, plantedToeHeight(pose, motion).value_or(*height));
    pose.transform(pose.skeleton().roles[Role::Hips], {upwards * (*height - lowestFootJoint(pose))});
}

/// Whether the bones with roles have the same names, and point and are rolled alike in their own axes.
bool haveSameAxes(const FigurePose& guessed, const FigurePose& known) {
    const Skeleton& source = guessed.skeleton();
    const Skeleton& model = known.skeleton();
    for (int index = static_cast<int>(Role::Spine); index < roleCount; ++index) {
        const int own = source.roles.bones[index];
        const int theirs = model.roles.bones[index];
        if (own != noBone &&
            (theirs == noBone || source.bones[own].name != model.bones[theirs].name ||
             angleBetween(source.bones[own].rest.translation, model.bones[theirs].rest.translation) > toRadians(30))) {
            return false;
        }
    }
    // Offsets do not show a limb's roll. The motion did, unless the rest pose was taken for an animal's.
    return isOnFourLegs(guessed) || std::ranges::all_of(limbTops, [&](Role upper) {
               return !guessed.has(upper) || angleBetween(guessed[source.roles[upper]].rotation,
                                                          known[model.roles[upper]].rotation) < toRadians(60);
           });
}

void storeReference(Skeleton& skeleton, const FigurePose& pose) {
    const double noise = 1e-5 * legLength(skeleton);
    for (int index = 0; index < skeleton.boneCount(); ++index) {
        Bone& bone = skeleton.bones[index];
        const Transform local = pose.relativeTo(bone.parent, index);
        const Quat undo = inverse(normalised(bone.rest.rotation));
        const Vec3 move = local.translation - bone.rest.translation;
        const Quat turn = nearTo(normalised(undo * local.rotation), {});
        const double metres = bone.parent != noBone ? std::abs(pose[bone.parent].scale.x) : 1;
        bone.reference.location = length(move) * metres > noise ? undo * move : Vec3{};
        bone.reference.rotation = angleBetween(turn, {}) > 1e-5 ? turn : Quat{};
    }
}

} // namespace

void findReferencePose(Skeleton& skeleton, std::span<const Shared<Clip>> clips, std::span<const MeshJoint> skin) {
    for (Bone& bone : skeleton.bones) {
        bone.reference = {};
    }
    const int hips = skeleton.roles[Role::Hips];
    skeleton.hasReferencePose = hips != noBone;
    if (hips == noBone) {
        return;
    }
    const std::optional<FigurePose> bound =
        bindPose(skeleton, skin.empty() && skeleton.mesh ? std::span(skeleton.mesh->joints) : skin);
    const std::vector<FigurePose> motion = bound ? std::vector<FigurePose>{} : samplePoses(skeleton, clips);
    const std::optional<FigurePose> given = bound ? bound : standingPose(skeleton, motion);

    FigurePose pose = given.value_or(FigurePose(skeleton));
    std::vector<int> inDoubt;
    double heading = 0;
    if (given) {
        standUp(pose);
        heading = pose.heading();
        pose.turn(hips, fromHeading(-heading));
    } else if (!motion.empty()) {
        pose = poseFromMotion(motion, inDoubt);
    } else if (pose.has(Role::Head) &&
               dot(normalised(pose.at(Role::Head) - pose.at(Role::Hips)), upTheLegs(pose)) > 0.5) {
        pose = poseFromMotion(std::array{pose}, inDoubt);
    } else {
        unfold(pose);
        for (const Role upper : limbTops) {
            inDoubt.push_back(skeleton.roles[upper]);
        }
    }
    const std::optional<double> height =
        given && hasTwoLegs(skeleton) ? std::optional(lowestFootJoint(pose)) : std::nullopt;
    if (!isOnFourLegs(pose)) {
        straighten(pose, given.has_value());
        if (given) {
            rollLimbsByMotion(pose, motion);
        }
    }
    if (hasTwoLegs(skeleton)) {
        standOnFloor(pose, height, motion);
    }
    pose.turn(hips, fromHeading(heading));
    storeReference(skeleton, pose);
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        skeleton.bones[bone].reference.isInDoubt = std::ranges::count(inDoubt, bone) > 0;
    }
}

std::optional<Skeleton> withReferencePoseOf(const Skeleton& source, const Skeleton& model) {
    if (source.mesh || !model.mesh || !source.hasReferencePose || !model.hasReferencePose || !hasTwoLegs(source)) {
        return std::nullopt;
    }
    // A clip that crouches all through passes for an animal's, until the model says otherwise.
    const FigurePose known = referenceFacingAhead(model);
    FigurePose pose = referenceFacingAhead(source);
    if (standingPose(source, std::array{known}) || !haveSameAxes(pose, known)) {
        return std::nullopt;
    }
    for (const int bone : pose.tree().order) {
        const int twin = model.findBone(source.bones[bone].name);
        if (twin != noBone && pose.tree().carries(source.roles[Role::Hips], bone)) {
            pose.turn(bone, known[twin].rotation * inverse(pose[bone].rotation));
        }
    }
    standOnFloor(pose, lowestFootJoint(known) * legLength(source) / legLength(model), {});
    pose.turn(source.roles[Role::Hips], fromHeading(referencePose(source).heading()));
    Skeleton posed = source;
    storeReference(posed, pose);
    for (Bone& bone : posed.bones) {
        bone.reference.isInDoubt = false;
    }
    return posed;
}

Shared<Skeleton> withReferencePose(Shared<Skeleton> skeleton, std::span<const Shared<Clip>> clips) {
    if (!skeleton->hasReferencePose) {
        findReferencePose(skeleton.edit(), clips);
    }
    return skeleton;
}

FigurePose referencePose(const Skeleton& skeleton) {
    FigurePose pose(skeleton);
    pose.assign([&](int bone) { return skeleton.bones[bone].inReferencePose(); });
    return pose;
}

FigurePose referenceFacingAhead(const Skeleton& skeleton) {
    FigurePose pose = referencePose(skeleton);
    const Transform turn{{}, fromHeading(-pose.heading())};
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        pose[bone] = turn * pose[bone];
    }
    return pose;
}

Skeleton restingInReferencePose(Skeleton skeleton) {
    for (Bone& bone : skeleton.bones) {
        bone.rest = bone.inReferencePose();
        bone.reference = {};
    }
    return skeleton;
}

bool restsAtEase(const Skeleton& skeleton) {
    const FigurePose rest(skeleton);
    return !hasTwoLegs(skeleton) || isOnFourLegs(rest) ||
           (standsAtEase(rest, 15) && angleBetween(upTheLegs(rest), upwards) < toRadians(45));
}

bool isOnFourLegs(const FigurePose& pose) {
    if (!hasTwoLegs(pose.skeleton()) || !pose.hasBoth(Role::LeftUpperArm) || !pose.hasBoth(Role::LeftHand)) {
        return false;
    }
    const Vec3 shoulders = pose.middle(Role::LeftUpperArm);
    const double back = angleBetween(shoulders - pose.middle(Role::LeftThigh), upTheLegs(pose));
    return back > toRadians(55) && back < toRadians(125) &&
           angleBetween(shoulders - pose.middle(Role::LeftHand), upTheLegs(pose)) < toRadians(45);
}

std::vector<std::string> bonesInDoubt(const Skeleton& skeleton) {
    std::vector<std::string> names;
    for (const Bone& bone : skeleton.bones) {
        if (bone.reference.isInDoubt) {
            names.push_back(bone.name);
        }
    }
    return names;
}

Result<Project> rollReferenceBone(const Project& project, SkeletonId skeleton, int bone, double radians) {
    Project edited = project;
    Skeleton* rig = editById(edited.skeletons, skeleton);
    if (!rig || bone < 0 || bone >= rig->boneCount()) {
        return badInput("That bone is no longer in the project.");
    }
    if (!std::isfinite(radians)) {
        return badInput("The roll must be a number of degrees.");
    }
    if (!rig->hasReferencePose) {
        findReferencePose(*rig, clipsMadeFor(project, skeleton));
    }
    FigurePose pose = referencePose(*rig);
    if (!rig->hasReferencePose || !pose.tree().carries(rig->roles[Role::Hips], bone)) {
        return badInput("\"%1\" is no part of a figure's body, so it has no roll to correct.", rig->bones[bone].name);
    }
    // The trunk forks, and runs along the vertical.
    const bool isTrunk = bone == rig->roles[Role::Hips] || rig->isWithin(rig->roles[Role::Head], bone);
    const Vec3 axis = isTrunk || length(pose.along(bone)) < 1e-6 ? upwards : normalised(pose.along(bone));
    pose[bone].rotation = fromAxisAngle(axis, radians) * pose[bone].rotation;
    // The bones below keep their rotations, but stay on their joints.
    const FigurePose before = referencePose(*rig);
    for (const int below : pose.tree().order) {
        if (const int carrier = pose.tree().carriers[below]; carrier != noBone) {
            pose[below].translation = pose[carrier] * before.relativeTo(carrier, below).translation;
        }
    }
    storeReference(*rig, pose);
    rig->bones[bone].reference.isInDoubt = false;
    return edited;
}

} // namespace clipweave::rig
