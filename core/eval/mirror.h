#pragma once

#include "core/pose/pose.h"

#include <vector>

namespace clipweave::eval {

/// Swaps a skeleton's left and right. The plane of symmetry is that of its reference pose.
class Mirror {
public:
    explicit Mirror(const Skeleton& skeleton);

    /// The bone on the other side, or `bone` itself.
    int twinOf(int bone) const { return twins_[bone]; }

    /// The value for `bone` that mirrors its twin's `twinValue`. Mirroring twice gives the value back.
    /// A difference is a value that is added to a pose, and not one itself.
    ChannelValue mirrored(int bone, Property property, const ChannelValue& twinValue, bool isDifference = false) const;
    /// Whether a channel with no curves has to move, because the skeleton rests in a lopsided pose.
    bool changesRest(int bone, Property property) const;

    /// The way that the figure faces in its reference pose, as a turn from +Z; known from which side is its left.
    double restHeading() const { return restHeading_; }

private:
    std::vector<int> twins_;
    std::vector<Quat> corrections_; ///< From a bone's axes to its twin's, once those are reflected in x.
    std::vector<BoneReference> references_;
    std::vector<RotationMode> modes_;
    double restHeading_ = 0;
};

} // namespace clipweave::eval
