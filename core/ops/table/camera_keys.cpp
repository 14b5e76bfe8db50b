#include "core/ops/operation.h"
#include "core/render/scene_camera.h"
#include "core/staging/objects.h"

namespace clipweave::ops::camera_keys_operations {
namespace {

Result<Project> keyCamera(Call& call) {
    const Skeleton& skeleton = call.skeleton();
    solve::KeyRequest request = call.keyRequest();
    const eval::Evaluator camera(call.project, call.character());
    pose::Pose pose = camera.poseAt(request.frame);
    Transform place = pose.local(skeleton, 0);
    place.translation = call.find<Vec3>("at").value_or(place.translation);
    if (const std::optional<Vec3> target = call.find<Vec3>("look-at")) {
        if (distance(place.translation, *target) <= 1e-6) {
            return badInput("A camera cannot look at the place where it is.");
        }
        place.rotation = staging::ObjectPlace::looking(place.translation, *target).rotation();
    }
    pose.setLocal(skeleton, 0, place);
    const pose::Slot location{0, Property::Location};
    const pose::Slot rotation{0, skeleton.bones[0].rotationProperty()};
    const pose::Slot lens = camera.layout().find({skeleton.lens.name, Property::Lens}).value();
    request.targets = {{location, pose.get(location)}, {lens, {call.number("lens", pose.at(lens, 0))}}};
    // A look aims it then.
    if (std::ranges::none_of(call.character()->constraints, [&](const Constraint& look) {
            return look.kind == ConstraintKind::Look && look.weightAt(request.frame) > 0;
        })) {
        request.targets.push_back({rotation, pose.get(rotation)});
    }
    return call.key(request);
}

Status withPresentLens(const Context& context, Values& values) {
    const Shared<Character>& selected = findById(context.project.characters, context.character);
    if (!selected || kindOf(context.project, *selected) != ObjectKind::Camera) {
        return badInput("Select a camera first.");
    }
    Character alone = *selected;
    alone.constraints.clear(); // They leave the lens alone, and would bind all that they read.
    const eval::Evaluator camera(context.project, alone);
    values["lens"] = render::lensIn(camera, camera.poseAt(context.frame));
    return {};
}

} // namespace

void declare(Table& define) {
    define("key-camera", "Key Camera"_tr, "Key a camera's place, aim and lens; what is not given, as it is"_tr,
           Parameters{{"at", Type::Point, "Where it is"_tr, Unit::Metres},
                      {"look-at", Type::Point, "The place that it looks at"_tr, Unit::Metres},
                      number("lens", Unit::Millimetres, "The focal length, on a film that is 36 mm wide"_tr)
                          .within(shortestLens, longestLens),
                      character()} +
               keying(),
           keyCamera)
        .when([](const Call& call) {
            return call.skeleton().kind == ObjectKind::Camera
                       ? Status()
                       : badInput("\"%1\" is not a camera.", call.character()->name);
        })
        .item("scene.keyCamera", {Menu::Scene, 21, {}, Panel::Viewport})
        .with(withPresentLens)
        .asking({"lens"});
}

} // namespace clipweave::ops::camera_keys_operations
