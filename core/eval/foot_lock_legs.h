#pragma once

#include "core/pose/two_bone_ik.h"

#include <array>
#include <optional>

namespace clipweave::eval {

/// One leg in the world.
struct LegState {
    pose::LimbPoints points;
    Quat thigh;
    Quat shin;
    Quat foot;
    Vec3 ball;       ///< The toe joint; else the foot's tip; else the ankle.
    double sole = 0; ///< The height of the ball, or of the heel where that is lower.
};

/// Both legs, left first.
using Stance = std::array<LegState, 2>;

inline Vec3 hipsOf(const Stance& stance) {
    return (stance[0].points.upper + stance[1].points.upper) / 2;
}

/// Reads the legs of one skeleton, which must outlive it, from its poses.
class LegRig {
public:
    /// Unset if the skeleton lacks hips or a leg.
    static std::optional<LegRig> of(const Skeleton& skeleton) { return ofPair(skeleton, false); }
    /// Unset unless it is an animal's.
    static std::optional<LegRig> ofFrontLegs(const Skeleton& skeleton);

    bool isFront() const { return isFront_; }
    const Skeleton& skeleton() const { return *skeleton_; }
    const rig::Limb& limb(size_t leg) const { return limbs_[leg]; }
    /// From hip to ankle along the bones, in metres.
    double length() const { return length_; }

    LegState leg(const pose::Pose& pose, size_t leg) const;
    Stance stance(const pose::Pose& pose) const;

private:
    static std::optional<LegRig> ofPair(const Skeleton& skeleton, bool isFront);
    LegState legBelow(const Transform& hips, const pose::Pose& pose, size_t leg) const;

    const Skeleton* skeleton_ = nullptr;
    std::array<rig::Limb, 2> limbs_;
    std::array<double, 2> ankleAboveBall_{}; ///< With the foot flat, as it is in the reference pose.
    double length_ = 0;
    bool isFront_ = false;
};

} // namespace clipweave::eval
