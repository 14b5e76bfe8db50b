#pragma once

#include "core/rig/figure_pose.h"
#include "core/rig/ground.h"

namespace clipweave::motion {

/// Puts a retargeted figure where its source is: travel is scaled by the legs, and the soles are as far off the ground.
/// It goes over the clip's samples in order twice: `watch`, and `apply`.
class TravelTransfer {
public:
    /// The skeletons need their reference poses. The target's hips follow `sourceHips`.
    TravelTransfer(const Skeleton& source, const Skeleton& target, int sourceHips);

    /// `turn` is that of the hips, from the reference pose that faces +Z.
    void watch(const rig::FigurePose& source, const Quat& turn);
    /// Once all samples are watched.
    void findFloor(double seconds);
    /// Moves the body, and a root bone beneath it. That turns with the figure if `turnsRoot`.
    void apply(size_t sample, const rig::FigurePose& source, rig::FigurePose& target, bool turnsRoot) const;
    /// Whether `apply` also turns the hips, as it does between two animals.
    bool pitches() const { return theirs_ && mine_ && theirs_->hasPaws() && mine_->hasPaws(); }

private:
    void pitchOnToPaws(const rig::FigurePose& source, rig::FigurePose& target) const;
    void levelFloor();
    double headingAround(size_t sample) const;

    rig::FigurePose reference_;
    int sourceHips_;
    std::optional<rig::Soles> theirs_;
    std::optional<rig::Soles> mine_;
    double scale_;
    std::vector<Vec3> facings_{{}}; ///< Running sums.
    std::vector<rig::Footing> footings_;
    Vec3 floorSlope_;
    double sourceFloor_ = 0; ///< At the first footing.
    double targetFloor_ = 0;
};

} // namespace clipweave::motion
