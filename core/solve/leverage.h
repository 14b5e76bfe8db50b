#pragma once

#include "core/pose/kinematics.h"

namespace clipweave {

/// How far the body moves when a channel changes, in one pose. Key reduction shares out its tolerance by it.
class Leverage {
public:
    Leverage(const Skeleton& skeleton, const WorldPose& pose);

    /// The most metres that any point moves for a radian, or for 1 of location or scale. Never 0.
    double of(int bone, Property property) const {
        return property == Property::Location ? parentScale_[bone] : reach_[bone];
    }

private:
    std::vector<double> reach_;
    std::vector<double> parentScale_;
};

} // namespace clipweave
