#pragma once

#include "core/model/battle.h"
#include "core/pose/pose.h"
#include "core/rig/capsules.h"

namespace clipweave::crowd {

struct Ball {
    Vec3 centre;
    double radius = 0;
};

/// What a fighter takes up, and what it can strike with.
class Bulk {
public:
    /// The skeleton needs jointed legs and its reference pose.
    explicit Bulk(const Shared<Skeleton>& skeleton);

    /// Balls along the capsules of the trunk and the head, placed by `seen`.
    std::vector<Ball> trunkOf(const pose::Pose& pose, const Placement& seen) const;
    /// The same with the legs.
    std::vector<Ball> bodyOf(const pose::Pose& pose, const Placement& seen) const;
    /// The fists, the feet, and points along whatever the hands hold. They are in the same order in every pose.
    std::vector<Ball> strikersOf(const pose::Pose& pose, const Placement& seen) const;
    /// Holds the whole of `bodyOf`, to the millimetre.
    Footprint footprintOf(const pose::Pose& pose, const Placement& seen) const;

private:
    void addHeldThings(Side side);
    std::vector<Ball> ballsOf(const std::vector<rig::Capsule>& capsules, const pose::Pose& pose,
                              const Placement& seen) const;

    Shared<Skeleton> skeleton_;
    std::vector<rig::Capsule> trunk_;
    std::vector<rig::Capsule> body_;
    std::vector<rig::Capsule> strikers_;
};

/// Negative where the two overlap.
double gapBetween(const Footprint& a, const Footprint& b);

} // namespace clipweave::crowd
