#include "core/pose/pose.h"

namespace clipweave::pose {

Pose::Pose(int boneCount, int scalarCount)
    : boneCount_(boneCount), rows_(static_cast<size_t>(firstScalarRow() + (scalarCount + lanes - 1) / lanes)) {
    for (int block = 0; block < firstScalarRow(); block += rowsPerBlock) {
        rows_[block + firstRowOf(Property::Rotation)].lane.fill(1);
        for (int axis = 0; axis < 3; ++axis) {
            rows_[block + firstRowOf(Property::Scale) + axis].lane.fill(1);
        }
    }
}

Quat Pose::rotation(const Skeleton& skeleton, int bone) const {
    const RotationMode mode = skeleton.bones[bone].rotationMode;
    return mode == RotationMode::Quaternion ? clipweave::normalised(asQuat(get(bone, Property::Rotation)))
                                            : fromEuler(asVec3(get(bone, Property::RotationEuler)), mode);
}

void Pose::setRotation(const Skeleton& skeleton, int bone, const Quat& value) {
    const RotationMode mode = skeleton.bones[bone].rotationMode;
    if (mode == RotationMode::Quaternion) {
        set(bone, Property::Rotation, asValue(clipweave::normalised(value)));
    } else {
        set(bone, Property::RotationEuler, asValue(toEuler(value, mode, asVec3(get(bone, Property::RotationEuler)))));
    }
}

Transform Pose::local(const Skeleton& skeleton, int bone) const {
    const Transform& rest = skeleton.bones[bone].rest;
    return {rest.translation + rest.rotation * location(bone), rest.rotation * rotation(skeleton, bone),
            scaled(rest.scale, scale(bone))};
}

void Pose::setLocal(const Skeleton& skeleton, int bone, const Transform& inParent) {
    const Transform& rest = skeleton.bones[bone].rest;
    const Transform undone = inverse(rest);
    setLocation(bone, undone.rotation * (inParent.translation - rest.translation));
    setRotation(skeleton, bone, undone.rotation * inParent.rotation);
    setScale(bone, scaled(undone.scale, inParent.scale));
}

} // namespace clipweave::pose
