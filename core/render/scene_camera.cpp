#include "core/render/scene_camera.h"

#include "core/model/staging.h"
#include "core/pose/two_bone_ik.h"

namespace clipweave::render {

double lensIn(const eval::Evaluator& camera, const pose::Pose& pose) {
    return pose.at(camera.layout().find({camera.skeleton().lens.name, Property::Lens}).value(), 0);
}

Camera viewThrough(const eval::Evaluator& camera, const pose::Pose& pose, double aspect) {
    const Transform world = pose::boneInWorld(camera.skeleton(), pose, 0);
    const Vec3 back = world.rotation * Vec3{0, 0, 1};
    const Vec3 right = world.rotation * Vec3{1, 0, 0};
    Camera view;
    view.yaw = std::atan2(back.x, back.z);
    view.pitch = std::atan2(back.y, length(onFloor(back)));
    view.roll = std::atan2(dot(right, view.up()), dot(right, view.right()));
    // It only sets how near and how far things are drawn: a high camera sees more of the floor.
    view.distance = std::clamp(3 * world.translation.y, 4.0, 50.0);
    view.target = world.translation - back * view.distance;
    view.fieldOfView = fieldOfViewOf(lensIn(camera, pose), aspect);
    return view;
}

} // namespace clipweave::render
