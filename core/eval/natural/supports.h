#pragma once

#include "core/eval/bound_skeleton.h"
#include "core/rig/figure_pose.h"

#include <functional>

namespace clipweave::eval {

/// A limb that may bear weight, in the world.
struct SupportPoints {
    Vec3 top; ///< The hip or the shoulder.
    Vec3 ankle;
    Vec3 ball; ///< The toe joint, or the end of a paw or a hand.
    Quat turn; ///< Of the foot.
};

/// What a join needs to know of a pose.
struct Landmarks {
    Vec3 body;
    Quat bodyTurn;
    std::array<SupportPoints, 4> supports; ///< The legs and then the arms, left first.

    Landmarks placed(const Placement& placement) const;
};

/// Writes the pose at a time in seconds.
using MotionSampler = std::function<void(double, pose::Pose&)>;

/// The limbs on which a figure can stand.
struct SupportRig {
    struct Support {
        rig::Limb limb;
        int ball = noBone;
        Vec3 tip;          ///< In the axes of `ball`.
        double instep = 0; ///< How far the ankle is above the ball when the foot is flat.
    };

    static constexpr double legOfAPerson = 0.85; ///< Metres.

    /// Whether the skeleton has hips and legs.
    static bool fits(const BoundSkeleton& rig) { return rig.soles && rig.body == rig.skeleton->roles[Role::Hips]; }
    /// Null unless it fits.
    static std::shared_ptr<const SupportRig> of(const Shared<Skeleton>& skeleton);
    explicit SupportRig(std::shared_ptr<const BoundSkeleton> bound);

    Landmarks landmarks(const pose::Pose& pose) const;
    /// The height of a foot's ball, or of its heel where that is lower.
    double soleOf(size_t support, const SupportPoints& points) const {
        return std::min(points.ball.y, points.ankle.y - supports[support].instep);
    }

    std::shared_ptr<const BoundSkeleton> rig;
    rig::FigurePose figure;
    std::vector<Support> supports; ///< Two, or four if it has both arms.
    size_t feet = 2;               ///< How many of them it walks on.
    double size = 1;               ///< Against a person. Lengths and speeds are compared after dividing by it.
};

/// How far the stiller of a foot's ankle and ball moves.
double pivotTravel(const SupportPoints& from, const SupportPoints& to);

} // namespace clipweave::eval
