#include "core/pose/pose.h"

namespace clipweave {
namespace {

constexpr std::array<Pose::Row, Pose::rowsPerBlock> restBlock = [] {
    std::array<Pose::Row, Pose::rowsPerBlock> block{};
    block[Pose::firstRowOf(Property::Rotation)].lane.fill(1);
    for (int axis = 0; axis < 3; ++axis) {
        block[Pose::firstRowOf(Property::Scale) + axis].lane.fill(1);
    }
    return block;
}();

} // namespace

void Pose::reset(int boneCount) {
    boneCount_ = boneCount;
    rows_.resize(static_cast<size_t>(blockCount()) * rowsPerBlock);
    for (size_t row = 0; row < rows_.size(); row += rowsPerBlock) {
        std::ranges::copy(restBlock, &rows_[row]);
    }
}

ChannelValue Pose::get(int bone, Property property) const {
    ChannelValue value{};
    for (int index = 0; index < componentCount(property); ++index) {
        value[index] = at(bone, property, index);
    }
    return value;
}

void Pose::set(int bone, Property property, const ChannelValue& value) {
    for (int index = 0; index < componentCount(property); ++index) {
        at(bone, property, index) = static_cast<float>(value[index]);
    }
}

Quat Pose::rotation(const Skeleton& skeleton, int bone) const {
    const RotationMode mode = skeleton.bones[bone].rotationMode;
    return mode == RotationMode::Quaternion ? normalised(asQuat(get(bone, Property::Rotation)))
                                            : fromEuler(asVec3(get(bone, Property::RotationEuler)), mode);
}

void Pose::setRotation(const Skeleton& skeleton, int bone, const Quat& value) {
    const RotationMode mode = skeleton.bones[bone].rotationMode;
    if (mode == RotationMode::Quaternion) {
        set(bone, Property::Rotation, asValue(normalised(value)));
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

} // namespace clipweave
