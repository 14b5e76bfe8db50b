#pragma once

#include "core/pose/kinematics.h"

namespace clipweave::solve {

/// How far the body moves when a channel changes, in one pose. Key reduction shares out its tolerance by it.
class Leverage {
public:
    Leverage(const Skeleton& skeleton, const pose::WorldPose& pose);

    /// The most metres that any point moves for a radian, or for 1 of any other value. Never 0.
    double of(pose::Slot slot) const {
        if (slot.bone() == noBone) {
            return ruleOf(slot.property).metresPerUnit;
        }
        return slot.property == Property::Location ? parentScale_[slot.owner] : reach_[slot.owner];
    }

private:
    std::vector<double> reach_;
    std::vector<double> parentScale_;
};

} // namespace clipweave::solve
