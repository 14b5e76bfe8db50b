#include "core/eval/mirror.h"

#include "core/rig/mirror_pairs.h"
#include "core/rig/reference_pose.h"

#include <numeric>

namespace clipweave::eval {
namespace {

Quat reflectedInX(const Quat& q) {
    return {q.w, q.x, -q.y, -q.z};
}

} // namespace

Mirror::Mirror(const Skeleton& skeleton) : twins_(skeleton.bones.size()) {
    const rig::FigurePose pose = rig::referencePose(skeleton);
    for (const Bone& bone : skeleton.bones) {
        references_.push_back(bone.reference);
        modes_.push_back(bone.rotationMode);
    }
    std::iota(twins_.begin(), twins_.end(), 0);
    Vec3 leftward;
    for (const auto& [left, right] : rig::mirrorPairs(skeleton)) {
        std::swap(twins_[left], twins_[right]);
        leftward += pose.way(right, left);
    }
    // Rigs are built along an axis; what is left over is a performer's asymmetry.
    constexpr double quarterTurn = pi / 2;
    if (length(onFloor(leftward)) > 1e-9) {
        restHeading_ = std::round(std::atan2(-leftward.z, leftward.x) / quarterTurn) * quarterTurn;
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Quat reflectedTwin = fromHeading(2 * restHeading_) * reflectedInX(pose[twins_[bone]].rotation);
        corrections_.push_back(normalised(inverse(reflectedTwin) * pose[bone].rotation));
    }
}

ChannelValue Mirror::mirrored(int bone, Property property, const ChannelValue& twinValue, bool isDifference) const {
    const BoneReference& own = references_[bone];
    const BoneReference& twin = references_[twins_[bone]];
    const Quat back = inverse(corrections_[bone]);
    const auto turned = [&](const Quat& q) {
        const auto reflected = [&](const Quat& turn) { return back * reflectedInX(turn) * corrections_[bone]; };
        return isDifference ? reflected(q) : own.rotation * reflected(inverse(twin.rotation) * q);
    };
    const Vec3 v = pose::asVec3(twinValue);
    switch (property) {
    case Property::Location: {
        const Vec3 move = inverse(twin.rotation) * (isDifference ? v : v - twin.location);
        return pose::asValue(own.rotation * (back * Vec3{-move.x, move.y, move.z}) +
                             (isDifference ? Vec3{} : own.location));
    }
    case Property::Rotation:
        return pose::asValue(turned(pose::asQuat(twinValue)));
    case Property::RotationEuler:
        return pose::asValue(
            toEuler(turned(fromEuler(v, modes_[twins_[bone]])), modes_[bone], back * Vec3{v.x, -v.y, -v.z}));
    default:
        break;
    }
    return twinValue;
}

bool Mirror::changesRest(int bone, Property property) const {
    constexpr double noise = 1e-3;
    const ChannelValue rest{defaultComponent(property, 0)};
    const ChannelValue value = mirrored(bone, property, rest);
    return property == Property::Rotation ? angleBetween(pose::asQuat(value), {}) > noise
                                          : property != Property::Scale && length(pose::asVec3(value)) > noise;
}

} // namespace clipweave::eval
