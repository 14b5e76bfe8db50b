#pragma once

#include "core/pose/pose.h"

#include <vector>

namespace clipweave {

/// Swaps a skeleton's left and right. Bones are paired by their roles, then by their names.
class Mirror {
public:
    explicit Mirror(const Skeleton& skeleton);

    /// The bone on the other side, or `bone` itself.
    int twinOf(int bone) const { return twins_[bone]; }

    /// The value for `bone` that mirrors its twin's `twinValue`. Mirroring twice gives the value back.
    ChannelValue mirrored(int bone, Property property, const ChannelValue& twinValue) const;

    /// The way that the figure faces at rest, as a turn from +Z; known from which side is its left.
    double restHeading() const { return restHeading_; }

private:
    std::vector<int> twins_;
    std::vector<Quat> corrections_; ///< From a bone's axes to its twin's, once those are reflected in x.
    std::vector<RotationMode> modes_;
    double restHeading_ = 0;
};

} // namespace clipweave
