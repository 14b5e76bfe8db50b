#pragma once

#include "core/math/placement.h"
#include "core/pose/pose.h"
#include "core/rig/ground.h"

namespace clipweave::path {

/// What a figure's path is worked out from, in the world.
struct BodySample {
    Placement hips;             ///< Where they are, and the way that they face.
    double gaze = 0;            ///< The way that the head faces; that of the hips if there is none.
    std::array<Vec3, 4> feet{}; ///< The left ankle and toe, then the right. Without legs, the body's place.
    rig::Footing footing;
};

BodySample operator*(const Placement& placement, BodySample sample);

/// Reads the poses of one skeleton, which must outlive it. What is no figure counts as its root bone.
class BodyReader {
public:
    explicit BodyReader(const Skeleton& skeleton);

    BodySample read(const pose::Pose& pose) const;
    bool hasLegs() const { return soles_.has_value(); }
    /// Metres: the legs' length, or the like of it.
    double stature() const { return stature_; }

private:
    const Skeleton& skeleton_;
    std::optional<rig::Soles> soles_;
    double stature_;
    int body_;
    int head_;
    Quat bodyFacingAhead_; ///< In the world, when the figure faces +Z.
    Quat headFacingAhead_;
};

} // namespace clipweave::path
