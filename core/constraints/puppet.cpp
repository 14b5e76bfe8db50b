#include "core/constraints/puppet.h"

namespace clipweave::constraints {

Puppet::Puppet(const rig::FigurePose& figure, const pose::Pose& pose) : before_(figure), now_(figure) {
    before_.assign([&](int bone) { return pose.local(figure.skeleton(), bone); });
    now_ = before_;
}

void Puppet::turn(int bone, const Quat& by) {
    now_.turn(bone, by);
    turned_.push_back(bone);
}

void Puppet::move(int bone, const Vec3& by) {
    now_.transform(bone, {by});
    moved_.push_back(bone);
}

void Puppet::writeTo(pose::Pose& pose) const {
    const Skeleton& skeleton = now_.skeleton();
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Bone& own = skeleton.bones[bone];
        const bool isLoose =
            now_.tree().carriers[bone] != own.parent &&
            (now_[bone] != before_[bone] || (own.parent != noBone && now_[own.parent] != before_[own.parent]));
        if (isLoose || std::ranges::count(turned_, bone) > 0) {
            pose.setRotation(skeleton, bone, inverse(own.rest.rotation) * now_.relativeTo(own.parent, bone).rotation);
        }
        if (isLoose || std::ranges::count(moved_, bone) > 0) {
            const Transform parent = own.parent != noBone ? now_[own.parent] : Transform{};
            const Vec3 inParent =
                scaled(inverse(parent).scale, inverse(parent.rotation) * (at(bone) - parent.translation));
            pose.setLocation(bone, inverse(own.rest.rotation) * (inParent - own.rest.translation));
        }
    }
}

} // namespace clipweave::constraints
