#include "core/staging/constraints.h"
#include "core/ops/operation.h"
#include "core/rig/reference_pose.h"
#include "core/staging/free_place.h"
#include "core/system/text.h"

namespace clipweave::ops::constraints_operations {
namespace {

constexpr double usualEaseSeconds = 0.4;

Result<int> boneOf(const Skeleton& skeleton, const std::string& word) {
    // A prop has no roles, so there any of them stands for its origin.
    const int bone = skeleton.kind != ObjectKind::Figure && skeleton.findBone(word) == noBone && fromWord<Role>(word)
                         ? 0
                         : staging::boneByNameOrRole(skeleton, word);
    return bone != noBone ? Result<int>(bone) : boneNamed(skeleton, word);
}

/// From --to-character and --to-bone. Without the bone it is that in `usual`, or else the first.
Result<Target> objectTarget(const Call& call, CharacterId object, Role usual) {
    if (!object) {
        return Target{};
    }
    const Skeleton& skeleton = *skeletonOf(call.project, *findById(call.project.characters, object));
    const Result<int> bone =
        call.has("to-bone") ? boneOf(skeleton, call.text("to-bone")) : std::max(0, skeleton.roles[usual]);
    CLIPWEAVE_TRY(bone);
    return Target{object, skeleton.bones[*bone].name};
}

Role usualRoleFor(ConstraintKind kind) {
    return std::array{Role::RightHand, Role::Hips, Role::Head, Role::RightHand}[static_cast<size_t>(kind)];
}

Result<Constraint> newConstraint(const Call& call, ConstraintKind kind, const std::string& name) {
    Constraint constraint{
        .name = call.has("name") ? call.text("name") : name, .kind = kind, .frames = call.get<FrameRange>("frames")};
    const Result<Target> target = objectTarget(call, call.get<CharacterId>("to-character"), usualRoleFor(kind));
    CLIPWEAVE_TRY(target);
    constraint.target = *target;
    if (!constraint.carries()) {
        constraint.easeIn = constraint.easeOut = call.number("ease", std::round(usualEaseSeconds * call.project.fps));
        constraint.target.point = call.get<Vec3>("to");
    }
    return constraint;
}

Result<Project> put(Call& call, const Constraint& constraint) {
    const CharacterId owner = call.character()->id;
    Result<Project> result = staging::putConstraint(call.project, owner, constraint);
    call.report.picks.constraint = constraint.id;
    if (result && constraint.kind == ConstraintKind::Pin && !findConstraint(*call.character(), constraint.id)) {
        if (const staging::Shortfall missed =
                staging::shortfallOf(eval::Evaluator(*result, findById(result->characters, owner)), constraint);
            !missed.frames.empty()) {
            // A pin without a target is still to be dragged there, and its bar shows the same.
            (call.has("to") || constraint.target.object ? call.report.warnings : call.report.lines)
                .push_back(message("\"%1\" falls short of its pin by up to %2 cm, first on frame %3.", constraint.bone,
                                   std::ceil(missed.metres * 1000) / 10, missed.frames.front().first));
        }
    }
    return result;
}

Result<Project> pin(Call& call) {
    const Result<int> end = boneOf(call.skeleton(), call.text("bone"));
    CLIPWEAVE_TRY(end);
    const std::string& bone = call.skeleton().bones[*end].name;
    Result<Constraint> made = newConstraint(call, ConstraintKind::Pin, bone);
    CLIPWEAVE_TRY(made);
    made->bone = bone;
    made->holdsRotation = call.isOn("hold-rotation");
    const Frame start = made->frames.first;
    const Target present = staging::movedOnto(
        call.project, made->target, staging::targetAt(call.project, {call.character()->id, bone}, start), start);
    made->target.rotation = present.rotation;
    if (!call.has("to") && (!made->target.object || call.isOn("keep-offset"))) {
        made->target.point = present.point;
    }
    return put(call, *made);
}

Result<Project> look(Call& call) {
    const Shared<Character>& seen = findById(call.project.characters, call.get<CharacterId>("to-character"));
    Result<Constraint> made = newConstraint(call, ConstraintKind::Look, seen ? seen->name : "Look");
    CLIPWEAVE_TRY(made);
    if (!seen && !call.has("to")) {
        // Ahead, to be dragged from there.
        const Skeleton& skeleton = call.skeleton();
        const rig::FigurePose reference = rig::referencePose(skeleton);
        const int head = std::max(0, skeleton.roles[Role::Head]);
        const Transform now =
            staging::targetAt(call.project, {call.character()->id, skeleton.bones[head].name}, made->frames.first);
        const Quat front = skeleton.kind == ObjectKind::Camera
                               ? fromHeading(pi)
                               : inverse(reference[head].rotation) * fromHeading(reference.heading());
        made->target.point = now * (front * Vec3{0, 0, 1.5});
    }
    return put(call, *made);
}

Target snapTarget(const Project& project, const Target& target) {
    const Character& carrier = *findById(project.characters, target.object);
    return staging::socketOn(project, carrier, std::max(0, skeletonOf(project, carrier)->findBone(target.bone)));
}

template <ConstraintKind Kind>
Result<Project> carry(Call& call) {
    Result<Constraint> made =
        newConstraint(call, Kind, findById(call.project.characters, call.get<CharacterId>("to-character"))->name);
    CLIPWEAVE_TRY(made);
    if (Kind == ConstraintKind::Attach && call.isOn("snap")) {
        made->snaps = true;
        made->easeIn = call.number("ease", std::round(usualEaseSeconds / 2 * call.project.fps));
        made->target = snapTarget(call.project, made->target);
    }
    return put(call, *made);
}

Status retarget(const Call& call, Constraint& constraint) {
    Target& target = constraint.target;
    const Frame start = constraint.frames.first;
    if (call.isOn("to-world")) {
        target = staging::movedOnto(call.project, {}, staging::targetAt(call.project, target, start), start);
    } else if (call.has("to-character") || (target.object && call.has("to-bone"))) {
        const Result<Target> other = objectTarget(call, call.find<CharacterId>("to-character").value_or(target.object),
                                                  usualRoleFor(constraint.kind));
        CLIPWEAVE_TRY(other);
        const Transform now = staging::targetAt(call.project, target, start);
        // A place that was put on a prop stays there, and goes with the prop from now on.
        const bool stays =
            !target.object && other->object && staging::isAtProp(call.project, other->object, now.translation, start);
        target =
            constraint.snaps ? snapTarget(call.project, *other) : staging::movedOnto(call.project, *other, now, start);
        if (!constraint.snaps && !stays) {
            target.point = {};
        }
    }
    if (constraint.kind == ConstraintKind::Attach && call.has("snap") &&
        std::exchange(constraint.snaps, call.isOn("snap")) != constraint.snaps && constraint.snaps && target.object) {
        target = snapTarget(call.project, target);
        constraint.easeIn = std::max(constraint.easeIn, std::round(usualEaseSeconds / 2 * call.project.fps));
    }
    if (!constraint.carries() || constraint.snaps) {
        target.point = call.find<Vec3>("to").value_or(target.point);
        if (call.has("rotation")) {
            target.rotation = fromEuler(call.get<Vec3>("rotation") * toRadians(1), RotationMode::Xyz);
        }
    }
    return {};
}

Result<Project> change(Call& call) {
    const std::vector<Constraint>& all = call.character()->constraints;
    const auto found = std::ranges::find(all, call.text("constraint"), &Constraint::name);
    if (found == all.end()) {
        std::vector<std::string_view> names;
        for (const Constraint& other : all) {
            names.emplace_back(other.name);
        }
        return badInput("\"%1\" has no pin, look or attachment \"%2\". There are: %3.", call.character()->name,
                        call.text("constraint"), system::nameList(names));
    }
    if (call.isOn("delete")) {
        return staging::deleteConstraint(call.project, call.character()->id, found->id);
    }
    Constraint changed = *found;
    changed.name = call.find<std::string>("name").value_or(changed.name);
    changed.frames = call.find<FrameRange>("frames").value_or(changed.frames);
    changed.mute = call.find<bool>("mute").value_or(changed.mute);
    changed.influence = call.number("influence", changed.influence);
    CLIPWEAVE_TRY(retarget(call, changed));
    if (!changed.carries() || changed.snaps) {
        changed.easeIn = call.number("ease-in", changed.easeIn);
    }
    if (!changed.carries()) {
        changed.easeOut = call.number("ease-out", changed.easeOut);
    }
    if (changed.kind == ConstraintKind::Pin) {
        changed.holdsRotation = call.find<bool>("hold-rotation").value_or(changed.holdsRotation);
    }
    return put(call, changed);
}

template <int Seconds>
Status fromPlayhead(const Context& context, Values& values) {
    const Frame first = std::round(context.frame);
    values["frames"] = FrameRange{first, Seconds > 0 ? first + std::round(Seconds * context.project.fps)
                                                     : std::max(first, context.project.range.last)};
    return {};
}

template <int Seconds>
Status toOtherFigure(const Context& context, Values& values) {
    const auto other = std::ranges::find_if(context.project.characters, [&](const Shared<Character>& object) {
        return object->id != context.character && kindOf(context.project, *object) == ObjectKind::Figure;
    });
    if (other != context.project.characters.end()) {
        values["to-character"] = (*other)->id;
    }
    return fromPlayhead<Seconds>(context, values);
}

/// A camera aims or follows all along, or it would swing round in the middle of its shot.
template <int Seconds>
Status tracking(const Context& context, Values& values) {
    CLIPWEAVE_TRY(toOtherFigure<Seconds>(context, values));
    if (const Shared<Character>& owner = findById(context.project.characters, context.character);
        owner && kindOf(context.project, *owner) == ObjectKind::Camera) {
        values["frames"] = context.project.range;
    }
    return {};
}

Status ofSelectedLimb(const Context& context, Values& values) {
    const Shared<Character>& owner = findById(context.project.characters, context.character);
    const Skeleton* skeleton = owner ? skeletonOf(context.project, *owner).get() : nullptr;
    // A click may well land on a finger or a toe.
    for (const Role role : {Role::LeftHand, Role::RightHand, Role::LeftFoot, Role::RightFoot}) {
        if (skeleton && !context.bones.empty() && skeleton->roles[role] != noBone &&
            skeleton->isWithin(context.bones.back(), skeleton->roles[role])) {
            values["bone"] = skeleton->bones[skeleton->roles[role]].name;
            return fromPlayhead<1>(context, values);
        }
    }
    return badInput("Pick a hand or a foot first.");
}

const Constraint* selected(const Context& context) {
    const Shared<Character>& owner = findById(context.project.characters, context.character);
    return owner ? findConstraint(*owner, context.constraint) : nullptr;
}

Status ofSelectedBar(const Context& context, Values& values) {
    if (!selected(context)) {
        return badInput("No pin, look or attachment is selected.");
    }
    values["constraint"] = selected(context)->name;
    return {};
}

Names carryingRoles(const Project&) {
    return {"right_hand",    "left_hand",    "head",       "chest",    "hips",
            "right_forearm", "left_forearm", "right_foot", "left_foot"};
}

} // namespace

void declare(Table& define) {
    const Parameter frames = range("frames", "The frames in which it holds"_tr);
    const Parameter to("to", Type::Point, "A place; on another object, an offset in the axes of its bone"_tr,
                       Unit::Metres);
    const Parameter object("to-character", Type::Character, "The character, prop or camera that is its target"_tr);
    const Parameter bone = string("to-bone", "The target's bone, by name or role"_tr);
    const Parameter ease =
        number("ease", Unit::Frames, "How long it eases in and out, outside those frames"_tr).within(0);
    const Parameters common{Parameter(frames).required(), string("name", "Its name"_tr), character()};
    const Place menu{Menu::Scene, 10, {}, Panel::Viewport};

    Operation& pinning =
        define("pin", "Pin"_tr, "Hold a hand or foot at a place, or on another object"_tr,
               Parameters{string("bone", "The hand or foot, by name or role"_tr).required(), to, object, bone, ease,
                          flag("hold-rotation", "Hold its rotation too"_tr),
                          flag("keep-offset", "On another object, hold it from where it is on the first frame"_tr)} +
                   common,
               pin);
    pinning.item("constraint.pin", menu, "Shift+P")
        .withIcon("pin")
        .with(ofSelectedLimb)
        .withTip("Holds the picked hand or foot where it is, for a second from the playhead. Then drag its target."_tr);
    define("look-at", "Look At"_tr, "Turn the head, or a camera, to a place or to another object"_tr,
           Parameters{to, object, bone, ease} + common, look)
        .item("constraint.look", menu)
        .withIcon("eye")
        .with(tracking<2>)
        .asking({"to-character", "frames"});
    define("attach", "Attach"_tr, "Make a prop go with a bone, and stay where it is let go"_tr,
           Parameters{Parameter(object).required(), Parameter(bone).offering(carryingRoles), ease,
                      flag("snap", "Snap it to the bone's socket, or into the palm"_tr)} +
               common,
           carry<ConstraintKind::Attach>)
        .item("constraint.attach", menu)
        .withIcon("attach")
        .with(toOtherFigure<0>)
        .asking({"to-character", "to-bone", "frames", "snap"});
    define("follow", "Follow"_tr, "Make a camera travel over the floor with a character"_tr,
           Parameters{Parameter(object).required(), bone} + common, carry<ConstraintKind::Follow>)
        .item("constraint.follow", menu)
        .with(tracking<0>)
        .asking({"to-character", "frames"});

    Operation& set =
        define("set-constraint", "Edit Constraint"_tr, "Change or delete a pin, a look or an attachment"_tr,
               {string("constraint", "Its name"_tr).required(),
                frames,
                number("ease-in", Unit::Frames, "The ease before its frames"_tr).within(0),
                number("ease-out", Unit::Frames, "The ease after its frames"_tr).within(0),
                number("influence", Unit::Share, "Its weight"_tr).within(0, 1),
                onOff("mute", "Whether it is muted"_tr),
                to,
                {"rotation", Type::Point, "The target's rotation about X, Y and Z"_tr, Unit::Degrees},
                object,
                bone,
                flag("to-world", "Leave the target where it is, free of any object"_tr),
                onOff("hold-rotation", "Hold its rotation too"_tr),
                onOff("snap", "Snap it to the bone's socket, or into the palm"_tr),
                string("name", "A new name"_tr),
                flag("delete", "Delete it"_tr),
                character()},
               change);
    set.item("constraint.mute", {Menu::Scene, 11}, {}, "Mute Constraint"_tr)
        .with(ofSelectedBar)
        .toggling("mute", "Unmute Constraint"_tr,
                  [](const Context& context) { return selected(context) && selected(context)->mute; });
    set.item("constraint.delete", {Menu::Scene, 11}, {}, "Delete Constraint"_tr)
        .with(ofSelectedBar)
        .with("delete", true);
}

} // namespace clipweave::ops::constraints_operations
