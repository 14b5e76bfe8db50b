#pragma once

#include "core/crowd/bulk.h"
#include "core/crowd/footwork.h"
#include "core/crowd/gait.h"
#include "core/crowd/moves.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/figure.h"

namespace clipweave::crowd {

inline Side otherFoot(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

/// Strides, ready to be sampled.
struct BoundGait {
    Strides strides;
    eval::Evaluator clip;
    Footing onLeft = Footing::WalkLeft;

    Footing footing(Side planted) const {
        return static_cast<Footing>(static_cast<int>(onLeft) + static_cast<int>(planted));
    }
    Frame stepLength(Side planted) const { return strides.nextPassing(planted) - strides.passing(planted); }
    Placement anchorAt(Frame frame) const {
        return {{0, 0, mannequin::jointPosition(clip.skeleton(), clip.poseAt(frame), Role::Hips).z}, 0};
    }
    /// The pose at `frame`, with the figure at the origin at `origin`, and then placed.
    pose::Pose poseAt(Frame frame, Frame origin, const Placement& placement = {}) const {
        pose::Pose pose = clip.poseAt(frame);
        mannequin::placePose(clip.skeleton(), placement * inverse(anchorAt(origin)), pose);
        return pose;
    }
};

/// Measures clips as moves, and derives the footwork between them. The wait must be added first.
class MoveMaker {
public:
    MoveMaker(const Project& project, const Shared<Skeleton>& skeleton, const Recipe& recipe);

    MadeMoves take() { return std::move(made_); }

    void addWait(const Shared<Clip>& idle);
    Result<BoundGait> addStrides(const char* field, const Shared<Clip>& source, Footing onLeft);
    Status addAction(const std::string& name, const Shared<Clip>& clip, Footing to);
    /// Finds when an action that has been added lands its blow, and from how far.
    void aimAttack(const std::string& name, const Shared<Clip>& clip);

    // These are in footwork_moves.cpp.
    void addStart(const BoundGait& gait, const std::string& name);
    void addStop(const BoundGait& walk, Side planted);
    void addHalts(const BoundGait& run, Side planted);
    void addGaitChange(MoveKind kind, const BoundGait& a, const BoundGait& b, Side planted);
    void addTurns(std::initializer_list<int> angles);
    void addFirstShuffles();
    void addShuffles();
    /// Over the dead, so the deaths must have been added.
    void addLeaps();

private:
    Vec3 joint(const pose::Pose& pose, Role role) const { return mannequin::jointPosition(*skeleton_, pose, role); }
    Handover& handover(Footing footing) { return made_.set.handovers[static_cast<size_t>(footing)]; }
    /// The frames of a clip that a strip's fade may cover on each side of a footing.
    Frame margin(Footing footing) const { return made_.set.at(footing).overlap / 2 * (1 + tempoSpread); }
    Side leadingFoot() const {
        return joint(stand_, Role::LeftFoot).z >= joint(stand_, Role::RightFoot).z ? Side::Left : Side::Right;
    }

    /// Between the feet, facing as the figure does.
    Placement stanceOf(const pose::Pose& pose) const;
    std::function<pose::Pose(Frame)> standingAt(const Placement& placement) const;
    Frame furthestReachOf(const eval::Evaluator& played, const Move& move) const;
    Shared<Clip> keep(Clip clip, const std::string& name);
    void add(Move move, const Shared<Clip>& clip);
    void addFootwork(Move move, Footwork work, const Placement& end);
    void addTwoSteps(MoveKind kind, const std::string& name, const Placement& end, Side first);

    const Project& project_;
    const Shared<Skeleton>& skeleton_;
    const Recipe& recipe_;
    Frame beat_; ///< Frames in a thirtieth of a second.
    double leg_;
    double facing_ = 0;        ///< From the hips' turn to the way that the figure faces.
    pose::Pose stand_;         ///< At the origin, facing +Z.
    std::optional<Bulk> bulk_; ///< Unset under the first rules.
    double heightOfTheDead_ = 0;
    MadeMoves made_;
};

} // namespace clipweave::crowd
