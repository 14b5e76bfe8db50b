#pragma once

#include "core/rig/capsules.h"

namespace clipweave::motion {

/// Corrects the arms of a retargeted clip, so that hands that touched each other or the body still do, and arms stay
/// out of the trunk. It goes over the clip's samples in order three times: `watch`, `solve`, and `apply`.
class SelfContact {
public:
    /// Unset unless both are figures that have capsules. `rate` is in samples a second. A clip that `isCycle` stays
    /// one.
    static std::optional<SelfContact> between(const Skeleton& source, const Skeleton& target, double rate,
                                              bool isCycle);

    void watch(const rig::FigurePose& source);
    /// `target` has the source's rotations.
    void solve(const rig::FigurePose& source, const rig::FigurePose& target);
    /// Once all samples are solved.
    void smooth();
    void apply(size_t sample, rig::FigurePose& target) const;

    bool changesArm(Side side) const;

private:
    /// How far the elbow and the wrist move, in the axes of the chest.
    using ArmShift = std::array<Vec3, 2>;

    /// Where a palm should be, and how much that matters, from 0 to 1.
    struct Goal {
        Vec3 place;
        double hold = 0;
    };

    /// Of the source's palm about its trunk, around the sample that is being solved.
    double palmSpeed(size_t side) const;
    Goal touchOnBody(size_t side, const rig::FigurePose& source, const rig::FigurePose& target) const;
    /// The move that takes a sphere out of the capsules that have a gap, as far as the source was out of its own.
    Vec3 wayOut(const Vec3& point, double radius, std::span<const double> sourceGaps,
                const rig::FigurePose& target) const;
    std::vector<double> gapsOf(const Vec3& point, double radius, size_t count, const rig::FigurePose& source) const;
    ArmShift reach(Side side, const Goal& goal, const rig::FigurePose& source, const rig::FigurePose& target) const;

    rig::BodyCapsules theirs_;
    rig::BodyCapsules mine_;
    double leg_ = 1; ///< The source's, in metres.
    double scale_ = 1;
    double rate_ = 30;
    bool isCycle_ = false;
    std::vector<std::array<Vec3, 2>> palms_; ///< The source's, from its trunk.
    std::vector<std::array<ArmShift, 2>> shifts_;
    std::vector<std::array<ArmShift, 2>> copied_; ///< The elbows and wrists before that, from their shoulders.
};

} // namespace clipweave::motion
