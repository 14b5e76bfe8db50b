#include "widgets/viewport/stage_grip.h"

#include "core/staging/constraints.h"
#include "widgets/document/editor.h"

namespace clipweave::widgets {

std::optional<StageGrip> StageGrip::of(const Editor& editor) {
    const Character* character = editor.character();
    if (!character || !editor.selection().bones().empty() || !editor.selection().strips().empty()) {
        return std::nullopt;
    }
    const eval::SceneEvaluator& scene = editor.document().scene();
    const Constraint* constraint = findConstraint(*character, editor.selection().constraint());
    StageGrip grip;
    grip.object_ = character->id;
    Transform world;
    if (constraint && (!constraint->carries() || constraint->snaps)) {
        const Target& target = constraint->target;
        world = staging::targetAt(scene, target, editor.frame());
        grip.constraint_ = constraint->name;
        grip.toTargetSpace_ = inverse(staging::targetAt(scene, {target.object, target.bone}, editor.frame()));
        grip.turns_ = constraint->holdsRotation || constraint->snaps;
    } else if (kindOf(editor.project(), *character) != ObjectKind::Figure) {
        world = staging::targetAt(scene, {character->id}, editor.frame());
        grip.place_ = staging::placeOf(editor.project(), *character);
        grip.scales_ = kindOf(editor.project(), *character) == ObjectKind::Prop;
    } else {
        return std::nullopt;
    }
    grip.frame_ = {world.translation, grip.turns_ ? world.rotation : Quat{}};
    return grip;
}

Result<Project> StageGrip::changed(const Project& project, const posing::GizmoChange& change) const {
    if (change.scale != Vec3{1, 1, 1}) {
        // A prop keeps its shape, whichever handle is dragged.
        const double factor =
            change.scale.x != 1 ? change.scale.x : (change.scale.y != 1 ? change.scale.y : change.scale.z);
        return ops::edited("place-character", project, {{"character", object_}, {"size", place_.size * factor}});
    }
    if (change.move == Vec3{} && change.angle == 0) {
        return project;
    }
    const Quat turn = fromAxisAngle(change.axis, change.angle);
    if (isTarget()) {
        const Transform own = toTargetSpace_ * Transform{frame_.origin + change.move, turn * frame_.axes};
        schema::Values values{{"character", object_}, {"constraint", constraint_}, {"to", own.translation}};
        if (turns_) {
            values["rotation"] = toEuler(own.rotation, RotationMode::Xyz) * toDegrees(1);
        }
        return ops::edited("set-constraint", project, std::move(values));
    }
    // At a tilt of 90 degrees heading and roll are one, and a move must not trade the one for the other.
    staging::ObjectPlace moved = change.angle != 0 ? staging::ObjectPlace::of({}, turn * place_.rotation()) : place_;
    moved.at = place_.at + change.move;
    return ops::edited("place-character", project,
                       {{"character", object_},
                        {"x", moved.at.x},
                        {"y", moved.at.y},
                        {"z", moved.at.z},
                        {"turn", toDegrees(moved.turn)},
                        {"tilt", toDegrees(moved.tilt)},
                        {"roll", toDegrees(moved.roll)}});
}

} // namespace clipweave::widgets
