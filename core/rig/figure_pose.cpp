#include "core/rig/figure_pose.h"

namespace clipweave::rig {

double rollAbout(const Vec3& unitAxis, const Quat& turn) {
    return wrapAngle(2 * std::atan2(dot({turn.x, turn.y, turn.z}, unitAxis), turn.w));
}

FigurePose::FigurePose(const Skeleton& skeleton)
    : skeleton_(&skeleton), tree_(std::make_shared<BodyTree>(skeleton)), world_(skeleton.bones.size()) {
    assign([&](int bone) { return skeleton.bones[bone].rest; });
}

Transform FigurePose::relativeTo(int other, int bone) const {
    return other != noBone ? inverse(world_[other]) * world_[bone] : world_[bone];
}

Vec3 FigurePose::along(int bone) const {
    const std::vector<Bone>& bones = skeleton_->bones;
    const auto child = std::ranges::find(bones, bone, &Bone::parent);
    return child != bones.end() ? way(bone, static_cast<int>(child - bones.begin()))
                                : world_[bone] * bones[bone].tip.value_or(Vec3{}) - world_[bone].translation;
}

double FigurePose::heading() const {
    for (const Role role : {Role::LeftThigh, Role::LeftUpperArm}) {
        if (hasBoth(role)) {
            return std::round(std::atan2(-across(role).z, across(role).x) / (pi / 2)) * (pi / 2);
        }
    }
    return 0;
}

void FigurePose::assign(const std::function<Transform(int)>& inParent) {
    for (int bone = 0; bone < skeleton_->boneCount(); ++bone) {
        const int parent = skeleton_->bones[bone].parent;
        world_[bone] = parent != noBone ? world_[parent] * inParent(bone) : inParent(bone);
        world_[bone].rotation = normalised(world_[bone].rotation);
    }
}

void FigurePose::transform(int top, const Transform& by) {
    std::vector<bool> moves(world_.size());
    for (const int bone : tree_->order) {
        const int carrier = tree_->carriers[bone];
        moves[bone] = bone == top || (carrier != noBone && moves[carrier]);
        if (moves[bone]) {
            world_[bone] = by * world_[bone];
        }
    }
}

void FigurePose::turn(int top, const Quat& by) {
    const Vec3 joint = world_[top].translation;
    transform(top, {joint - normalised(by) * joint, normalised(by)});
}

void FigurePose::aim(int top, const Vec3& from, const Vec3& to) {
    if (length(from) > 1e-6) {
        turn(top, rotationBetween(from, to));
    }
}

} // namespace clipweave::rig
