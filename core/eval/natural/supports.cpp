#include "core/eval/natural/supports.h"

#include "core/base/weak_cache.h"
#include "core/rig/reference_pose.h"

namespace clipweave::eval {
namespace {

/// In the axes of a bone that has no child. A leg that ends in its shank has its paw at its IK target.
Vec3 tipOfLeaf(const Skeleton& skeleton, int leaf) {
    if (const std::optional<Vec3>& tip = skeleton.bones[leaf].tip) {
        return *tip;
    }
    const std::vector<int> carriers = rig::BodyTree(skeleton).carriers;
    const auto target = static_cast<int>(std::ranges::find(carriers, leaf) - carriers.begin());
    return target < skeleton.boneCount()
               ? inverse(skeleton.restInWorld(leaf)) * skeleton.restInWorld(target).translation
               : Vec3{};
}

} // namespace

Landmarks Landmarks::placed(const Placement& placement) const {
    const Quat turn = fromHeading(placement.turn);
    const auto moved = [&](const Vec3& point) { return turn * point + placement.move; };
    Landmarks marks{moved(body), turn * bodyTurn, {}};
    for (size_t index = 0; index < supports.size(); ++index) {
        const SupportPoints& own = supports[index];
        marks.supports[index] = {moved(own.top), moved(own.ankle), moved(own.ball), turn * own.turn};
    }
    return marks;
}

std::shared_ptr<const SupportRig> SupportRig::of(const Shared<Skeleton>& skeleton) {
    const std::shared_ptr<const BoundSkeleton> rig = BoundSkeleton::of(skeleton);
    if (!fits(*rig)) {
        return nullptr;
    }
    static WeakCache<const BoundSkeleton*, SupportRig> cache;
    return cache.get(rig.get(), [&] { return std::make_shared<SupportRig>(rig); });
}

SupportRig::SupportRig(std::shared_ptr<const BoundSkeleton> bound)
    : rig(std::move(bound)), figure(rig::referencePose(*rig->skeleton)) {
    const Skeleton& skeleton = *rig->skeleton;
    const bool isAnimal = rig::isOnFourLegs(figure);
    for (const Role upper : {Role::LeftThigh, Role::LeftUpperArm}) {
        for (const Side side : rig::bothSides) {
            const std::optional<rig::Limb> limb = rig::limbFrom(skeleton, onSide(upper, side));
            if (!limb) {
                break;
            }
            const int toe = skeleton.roles[onSide(Role::LeftToe, side)];
            const int ball = isAnimal || upper != Role::LeftThigh ? rig::chainFrom(skeleton, limb->end).back()
                             : toe != noBone                      ? toe
                                                                  : limb->end;
            const Vec3 tip = ball == limb->end ? tipOfLeaf(skeleton, ball) : Vec3{};
            supports.push_back({*limb, ball, tip, figure[limb->end].translation.y - (figure[ball] * tip).y});
        }
    }
    supports.resize(supports.size() < 4 ? 2 : 4);
    feet = isAnimal ? supports.size() : 2;
    size = rig->soles->stature() / legOfAPerson;
}

Landmarks SupportRig::landmarks(const pose::Pose& pose) const {
    thread_local pose::WorldPose world;
    rig->kinematics.toWorld(pose, world);
    Landmarks marks{world.position(rig->body), world.rotation(rig->body), {}};
    for (size_t index = 0; index < supports.size(); ++index) {
        const auto& [limb, ball, tip, instep] = supports[index];
        marks.supports[index] = {world.position(limb.upper), world.position(limb.end), world.matrices[ball] * tip,
                                 world.rotation(limb.end)};
    }
    return marks;
}

double pivotTravel(const SupportPoints& from, const SupportPoints& to) {
    return std::min(distance(from.ankle, to.ankle), distance(from.ball, to.ball));
}

} // namespace clipweave::eval
