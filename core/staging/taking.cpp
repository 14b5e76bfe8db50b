#include "core/staging/taking.h"

#include "core/rig/reference_pose.h"
#include "core/staging/constraints.h"
#include "core/staging/fist.h"

namespace clipweave::staging {
namespace {

constexpr double reachSeconds = 0.6;
constexpr double closeSeconds = 0.2;
constexpr double holdSeconds = 0.1; ///< To each side of the frame.

/// An arm at one frame, in the world.
struct Arm {
    CharacterId owner;
    Side side = Side::Right;
    std::string hand;
    Vec3 shoulder;
    Vec3 front; ///< The figure's, along the floor.
    Transform wrist;
    double length = 0;
    Transform palm; ///< Where a prop's grip sits, in the axes of the wrist.
    Vec3 pointing;  ///< From the wrist to the fingers, in the same.

    static std::optional<Arm> of(const Project& project, CharacterId owner, Side side, Frame frame) {
        const Shared<Character>& figure = findById(project.characters, owner);
        const Skeleton& skeleton = *skeletonOf(project, *figure);
        const std::optional<rig::Limb> limb = rig::limbFrom(skeleton, onSide(Role::LeftUpperArm, side));
        if (!limb) {
            return std::nullopt;
        }
        const auto [upper, lower, end] = *limb;
        const pose::WorldPose world = eval::Evaluator(project, figure).worldAt(frame);
        const rig::FigurePose reference = rig::referencePose(skeleton);
        const int body = std::max(0, skeleton.roles[Role::Hips]);
        const Transform wrist{world.position(end), world.rotation(end)};
        return Arm{owner,
                   side,
                   skeleton.bones[end].name,
                   world.position(upper),
                   normalised(onFloor(world.rotation(body) * inverse(reference[body].rotation) *
                                      fromHeading(reference.heading()) * Vec3{0, 0, 1})),
                   wrist,
                   clipweave::length(reference.way(upper, lower)) + clipweave::length(reference.way(lower, end)),
                   inverse(wrist) * targetAt(project, socketOn(project, *figure, end), frame),
                   inverse(reference[end].rotation) * normalised(reference.way(lower, end))};
    }

    /// The wrist that puts `inHand` on `grip`, turned about the grip's Y axis until the hand is most in line with a
    /// forearm that reaches there.
    Transform wristFor(const Transform& grip, const Transform& inHand) const {
        const Vec3 elbow = shoulder - rig::upwards * (0.3 * length);
        const Vec3 wanted = inverse(grip.rotation) * (grip.translation - elbow);
        const Vec3 own = inverse(inHand.rotation) * pointing;
        return grip * Transform{{}, fromHeading(std::atan2(wanted.x, wanted.z) - std::atan2(own.x, own.z))} *
               inverse(inHand);
    }
};

/// The lowest and the highest corner of a prop's box, in metres along the axes of its origin.
std::pair<Vec3, Vec3> boxOf(const Skeleton& prop) {
    Vec3 low;
    Vec3 high;
    const Matrix toOrigin = toMatrix(inverse(Transform{prop.bones[0].rest.translation, prop.bones[0].rest.rotation}));
    std::vector<Matrix> joints;
    for (const MeshJoint& joint : prop.mesh ? std::span(prop.mesh->joints) : std::span<const MeshJoint>()) {
        joints.push_back(toOrigin * toMatrix(prop.restInWorld(joint.bone)) * joint.inverseBind);
    }
    for (const MeshPart& part : prop.mesh ? std::span(prop.mesh->parts) : std::span<const MeshPart>()) {
        for (const Vertex& vertex : *part.vertices) {
            const Vec3 at = joints[vertex.joints[0]] * Vec3{vertex.position[0], vertex.position[1], vertex.position[2]};
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], at[axis]);
                high[axis] = std::max(high[axis], at[axis]);
            }
        }
    }
    return {low, high};
}

/// In the prop's axes. A weapon or a tool has its origin in its handle; what stands on its origin, as a cup does, is
/// taken half way up its near side.
Vec3 gripIn(const Skeleton& prop, const Vec3& shoulder) {
    const auto [low, high] = boxOf(prop);
    if (low.y < -0.03 * (high.y - low.y)) {
        return {};
    }
    const Vec3 middle = (low + high) / 2;
    return middle + scaled(normalised(onFloor(shoulder - middle)), (high - low) / 2) * 0.7;
}

Constraint holding(const Project& project, const Arm& arm, const std::string& name, const Transform& wrist,
                   Frame frame) {
    const Frame hold = std::max(1.0, std::round(holdSeconds * project.fps));
    const Frame ease = std::round(reachSeconds * project.fps);
    return {.name = name,
            .frames = {frame - hold, frame + hold},
            .easeIn = ease,
            .easeOut = ease,
            .bone = arm.hand,
            .target = {{}, {}, wrist.translation, normalised(wrist.rotation)},
            .holdsRotation = true};
}

std::optional<Arm> armThatCarries(const Project& project, const Constraint* attachment, Frame frame) {
    for (const Side side : rig::bothSides) {
        const Shared<Character> carrier =
            attachment ? findById(project.characters, attachment->target.object) : Shared<Character>();
        const Skeleton* skeleton = carrier ? skeletonOf(project, *carrier).get() : nullptr;
        const int hand = skeleton ? skeleton->roles[onSide(Role::LeftHand, side)] : noBone;
        if (hand != noBone && skeleton->isWithin(std::max(0, skeleton->findBone(attachment->target.bone)), hand)) {
            return Arm::of(project, carrier->id, side, frame);
        }
    }
    return std::nullopt;
}

/// Holds the prop out upright, between the two, unless a pin already says where that hand is.
Result<Project> offer(const Project& project, const Taking& taking, const Arm& giver, const Arm& taker) {
    if (giver.owner == taker.owner ||
        std::ranges::any_of(findById(project.characters, giver.owner)->constraints, [&](const Constraint& pin) {
            return pin.bone == giver.hand && !pin.mute && pin.frames.contains(taking.frame);
        })) {
        return project;
    }
    const double both = giver.length + taker.length;
    Vec3 between = lerp(giver.shoulder, taker.shoulder, giver.length / both) - rig::upwards * (0.2 * both);
    // Two who stand side by side meet in front of both, and not behind a back.
    for (const Arm* arm : {&taker, &giver, &taker, &giver}) {
        between += arm->front * std::max(0.0, 0.55 * arm->length - dot(between - arm->shoulder, arm->front));
    }
    const Transform inHand{giver.palm.translation,
                           inverse(giver.wrist.rotation) * targetAt(project, {taking.prop}, taking.frame).rotation};
    Constraint pin = holding(project, giver, "Hand over", giver.wristFor({between}, inHand), taking.frame);
    pin.frames.first -= pin.easeIn / 2; // The giver is there first.
    return putConstraint(project, giver.owner, pin);
}

/// The taker looks at the prop while it reaches, unless it has a look of its own then.
Result<Project> glance(const Project& project, const Taking& taking) {
    const Character& taker = *findById(project.characters, taking.taker);
    const Frame ease = std::round(reachSeconds * project.fps);
    if (skeletonOf(project, taker)->roles[Role::Head] == noBone ||
        std::ranges::any_of(taker.constraints, [&](const Constraint& look) {
            return look.kind == ConstraintKind::Look && look.weightAt(taking.frame) > 0;
        })) {
        return project;
    }
    return putConstraint(project, taking.taker,
                         {.name = findById(project.characters, taking.prop)->name,
                          .kind = ConstraintKind::Look,
                          .frames = {taking.frame - ease, taking.frame},
                          .easeIn = ease,
                          .easeOut = ease,
                          .influence = 0.7, // The eyes do the rest.
                          .target = {taking.prop}});
}

/// Where the taker's wrist goes. In a hand-over it takes the handle beside the giver's hand.
Transform wristOnProp(const Project& project, const Taking& taking, const Arm& taker, const std::optional<Arm>& giver) {
    const Skeleton& model = *skeletonOf(project, *findById(project.characters, taking.prop));
    const Transform prop = targetAt(project, {taking.prop}, taking.frame);
    Vec3 grip = gripIn(model, inverse(prop) * taker.shoulder);
    if (giver && grip == Vec3{}) {
        const double handWidth = 0.08 * (giver->length + taker.length);
        const double held =
            (inverse(prop) * targetAt(project, {giver->owner, giver->hand}, taking.frame) * giver->palm.translation).y;
        grip.y = held - handWidth > boxOf(model).first.y && held > -handWidth / 2 ? held - handWidth : held + handWidth;
    }
    return taker.wristFor(prop * Transform{grip}, taker.palm);
}

/// The pin goes with the prop, unless that would make a cycle, as when the prop is handed back.
Result<Project> pinOnProp(const Project& project, const Taking& taking, const Constraint& atPlace) {
    Constraint onProp = atPlace;
    onProp.target = movedOnto(project, {taking.prop}, {atPlace.target.point, atPlace.target.rotation}, taking.frame);
    const Result<Project> result = putConstraint(project, taking.taker, onProp);
    return result ? result : putConstraint(project, taking.taker, atPlace);
}

/// The playback range may be a short part of the scene. A strip's last fade, such as a grip's, is no more motion.
Frame endOfMotion(const Project& project) {
    Frame end = project.range.last;
    for (const Shared<Character>& character : project.characters) {
        for (const Shared<Track>& track : character->tracks) {
            if (const auto* last = track->strips.empty() ? nullptr : track->strips.back()->as<TimedStrip>()) {
                end = std::max(end, std::ceil(last->span().last - last->blendOut - frameEpsilon));
            }
        }
    }
    return end;
}

/// Until the next one takes it, or the scene ends.
FrameRange framesOfCarrying(const Project& project, const Character& prop, Frame first) {
    FrameRange frames{first, std::max(first, endOfMotion(project))};
    for (const Constraint& later : prop.constraints) {
        if (later.carries() && later.frames.first > first) {
            frames.last = std::min(frames.last, later.frames.first);
        }
    }
    return frames;
}

} // namespace

const Constraint* attachmentAt(const Character& prop, Frame frame) {
    const Constraint* latest = nullptr;
    for (const Constraint& each : prop.constraints) {
        if (each.carries() && !each.mute && each.frames.first < frame &&
            (!latest || each.frames.first >= latest->frames.first)) {
            latest = &each;
        }
    }
    return latest && latest->frames.last >= frame ? latest : nullptr;
}

Result<Project> takeProp(const Project& project, const Taking& taking) {
    const Character& prop = *findById(project.characters, taking.prop);
    const std::string& takersName = findById(project.characters, taking.taker)->name;
    if (kindOf(project, prop) != ObjectKind::Prop) {
        return badInput("\"%1\" is not a prop.", prop.name);
    }
    const std::optional<Arm> taker = Arm::of(project, taking.taker, taking.hand, taking.frame);
    if (!taker) {
        return badInput("\"%1\" has no such arm. Motion > Bone Roles says which bones it is.", takersName);
    }
    const Constraint* before = attachmentAt(prop, taking.frame);
    const std::optional<Arm> giver = armThatCarries(project, before, taking.frame);
    if (giver && giver->owner == taker->owner && giver->side == taker->side) {
        return badInput("\"%1\" has \"%2\" in that hand already.", takersName, prop.name);
    }
    if (std::ranges::any_of(prop.constraints, [&](const Constraint& other) {
            return other.carries() && !other.mute && other.frames.first == taking.frame;
        })) {
        return badInput("\"%1\" is picked up on that frame already.", prop.name);
    }
    Result<Project> result = giver ? offer(project, taking, *giver, *taker) : glance(project, taking);
    CLIPWEAVE_TRY(result);
    Constraint pin =
        holding(project, *taker, giver ? "Take" : "Pick up", wristOnProp(*result, taking, *taker, giver), taking.frame);
    pin.id = taking.pin;
    if (before) {
        Constraint ended = *before;
        ended.frames.last = taking.frame;
        result = putConstraint(giver ? openHand(*result, giver->owner, giver->side, taking.frame) : *result,
                               taking.prop, ended);
        CLIPWEAVE_TRY(result);
    }
    const FrameRange carried = framesOfCarrying(project, prop, taking.frame);
    result = putConstraint(
        *result, taking.prop,
        {.name = takersName, .kind = ConstraintKind::Attach, .frames = carried, .target = {taking.taker, taker->hand}});
    CLIPWEAVE_TRY(result);
    result = pinOnProp(*result, taking, pin);
    CLIPWEAVE_TRY(result);
    return closeHand(*result, taking.taker, taking.hand, carried,
                     std::max(1.0, std::round(closeSeconds * project.fps)));
}

} // namespace clipweave::staging
