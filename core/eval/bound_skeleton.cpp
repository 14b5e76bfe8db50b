#include "core/eval/bound_skeleton.h"

#include "core/base/weak_cache.h"

namespace clipweave {

std::shared_ptr<const BoundSkeleton> BoundSkeleton::of(const Shared<Skeleton>& skeleton) {
    static WeakCache<const Skeleton*, BoundSkeleton> cache;
    return cache.get(skeleton.get(), [&] { return std::make_shared<BoundSkeleton>(skeleton); });
}

BoundSkeleton::BoundSkeleton(const Shared<Skeleton>& source)
    : skeleton(source), kinematics(*source), mirror(*source), root(source->rootBone()),
      body(source->isWithin(source->roles[Role::Hips], root) ? source->roles[Role::Hips] : root),
      aboveRoot(source->restInWorld(source->bones[root].parent)), rootAxes(source->restInWorld(root)),
      bodyAtRest(normalised(source->restInWorld(body).rotation)), ones(source->boneCount()) {
    rootAxes.scale = aboveRoot.scale;
    rootAxes.rotation = normalised(rootAxes.rotation);
    for (int row = 0; row < ones.blockCount() * Pose::rowsPerBlock; ++row) {
        ones.rows()[row].lane.fill(1);
    }
    for (int bone = 0; bone < source->boneCount(); ++bone) {
        bonesByName.emplace(source->bones[bone].name, bone);
        for (const Property property : {Property::Location, source->bones[bone].rotationProperty(), Property::Scale}) {
            const int row = Pose::rowOf(bone, property);
            if (std::ranges::find(segments, row, &Segment::firstRow) == segments.end()) {
                segments.push_back({row, property});
            }
        }
    }
}

int BoundSkeleton::boneNamed(std::string_view name) const {
    const auto found = bonesByName.find(name);
    return found != bonesByName.end() ? found->second : noBone;
}

int BoundSkeleton::boneOf(const Channel& channel) const {
    const int bone = boneNamed(channel.bone);
    const bool turns = channel.property == Property::Rotation || channel.property == Property::RotationEuler;
    return bone != noBone && turns && skeleton->bones[bone].rotationProperty() != channel.property ? noBone : bone;
}

void BoundSkeleton::place(const Placement& placement, Pose& pose) const {
    if (placement != Placement{}) {
        for (const Property property : {Property::Location, skeleton->bones[root].rotationProperty()}) {
            pose.set(root, property, placed(placement, property, pose.get(root, property)));
        }
    }
}

ChannelValue BoundSkeleton::placed(const Placement& placement, Property property, const ChannelValue& value) const {
    if (property == Property::Scale) {
        return value;
    }
    const Quat back = inverse(rootAxes.rotation);
    if (property == Property::Location) {
        const Vec3 world = rootAxes * asVec3(value);
        return asValue(asVec3(value) + back * scaled(inverse(rootAxes).scale, placement * world - world));
    }
    const Vec3 up = back * Vec3{0, 1, 0};
    const Quat turn = fromAxisAngle(up, placement.turn);
    if (property == Property::Rotation) {
        return asValue(turn * asQuat(value));
    }
    // Angles that follow the turn, so that both sides of a fade have wound up alike.
    const RotationMode order = skeleton->bones[root].rotationMode;
    return asValue(toEuler(turn * fromEuler(asVec3(value), order), order, asVec3(value) + up * placement.turn));
}

} // namespace clipweave
