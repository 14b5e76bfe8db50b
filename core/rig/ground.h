#pragma once

#include "core/model/skeleton.h"

#include <functional>
#include <span>
#include <vector>

namespace clipweave::rig {

/// The floors of capture stages slope by up to 1.7 in 100. Ground that slopes by more than this is meant to.
constexpr double leastRealSlope = 0.022;

/// Where the feet of one pose are.
struct Footing {
    Vec3 hips;                     ///< Between the thighs.
    std::array<double, 2> soles{}; ///< Left and right, above where they are when the figure stands on the floor.
    double crouch = 0;             ///< How much nearer the hips are to the lower sole than when it stands.
    std::array<Vec3, 2> feet{};    ///< The ankles, or an animal's hind paws.

    double sole() const { return std::min(soles[0], soles[1]); }
};

/// Measures how far a skeleton's soles are off the floor: heels and balls, or four paws.
class Soles {
public:
    /// Unset if the skeleton lacks a leg.
    static std::optional<Soles> of(const Skeleton& skeleton);

    Footing footing(const std::function<Transform(int bone)>& inWorld) const;
    bool hasPaws() const { return hasPaws_; }
    /// From the hind paws to the front ones, each pair at the height of its lower paw. It is level when they stand.
    Vec3 hindToFront(const std::function<Transform(int bone)>& inWorld) const;
    /// The size by which strides are scaled, in metres: the legs' length, or an animal's height at the hips.
    double stature() const { return stature_; }
    /// The height of the lowest joint of a foot that stands.
    double thickness() const;

private:
    struct Point {
        int bone = noBone;
        Vec3 inBone;
        double standing = 0; ///< Its height in the reference pose.
    };

    std::array<std::vector<Point>, 2> points_; ///< For each side, the rear one and the front one.
    bool hasPaws_ = false;
    std::array<int, 2> thighs_{};
    double hipsHeight_ = 0;
    double stature_ = 1;
};

/// How far the whole figure rises from one pose to the same pose further on, as in a cycle on stairs. 0 if the poses
/// differ, or the rise is only that of a capture floor.
double cycleRise(const Footing& first, const Footing& last, double stature);

/// Whether a motion, sampled evenly over `seconds`, goes up or down stairs or a slope. A jump does not.
bool changesLevel(std::span<const Footing> motion, double seconds, double stature);

/// Whether the figure gets along on its feet. One that flies, swims or floats has no ground under it.
bool takesSteps(std::span<const Footing> motion);

/// The height of the ground at each sample of such a motion: that of the lower sole, without its moments in the air.
std::vector<double> groundUnder(std::span<const Footing> motion, double seconds);

} // namespace clipweave::rig
