#pragma once

#include "core/crowd/bulk.h"
#include "core/crowd/moves.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/figure.h"
#include "core/travel/manoeuvre.h"

namespace clipweave::crowd {

inline Side otherFoot(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

/// The footing of the same gait as `gait`, on that foot.
inline Footing footingOn(Footing gait, Side planted) {
    return static_cast<Footing>(static_cast<int>(isRunning(gait) ? Footing::RunLeft : Footing::WalkLeft) +
                                static_cast<int>(planted));
}

/// Gives a move a footprint for each point of its path. `played` is its clip.
void measureBodies(const Bulk& bulk, const eval::Evaluator& played, Move& move);

/// Measures clips as moves, and has the travel solver make the footwork between them. The wait must be added first.
class MoveMaker {
public:
    MoveMaker(const Project& project, const travel::Walker& walker, const Recipe& recipe);

    MadeMoves take() { return std::move(made_); }

    void addWait(const Shared<Clip>& idle);
    Status addStrides(const char* field, const std::string& name, const Shared<Clip>& source, Footing gait);
    Status addAction(const std::string& name, const Shared<Clip>& clip, Footing to);
    /// Finds when an action that has been added lands its blow, and from how far.
    void aimAttack(const std::string& name, const Shared<Clip>& clip);

    // These are in footwork_moves.cpp. The strides must have been added.
    void addStart(Footing gait, const std::string& name);
    void addStop(Side planted);
    void addHalts(Side planted);
    void addGaitChanges(Side planted);
    void addTurns();
    void addShuffles();
    /// In leaps.cpp. They go over the dead, so the deaths must have been added.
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
    double stepLength(Footing from) const { return made_.set.find(MoveKind::Stride, from)->travel.move.z; }
    travel::ManoeuvreEnd endAt(Footing footing) const;
    Frame furthestReachOf(const eval::Evaluator& played, const Move& move) const;
    Shared<Clip> keep(Clip clip, const std::string& name);
    void add(Move move, const Shared<Clip>& clip);
    void addManoeuvre(Move move, const Placement& end, double pace = 1);

    const Project& project_;
    const travel::Walker& walker_;
    const Shared<Skeleton>& skeleton_;
    const Recipe& recipe_;
    Frame beat_; ///< Frames in a thirtieth of a second.
    double leg_;
    double facing_ = 0; ///< From the hips' turn to the way that the figure faces.
    pose::Pose stand_;  ///< At the origin, facing +Z.
    travel::Take standTake_;
    std::array<travel::Gait, 2> gaits_; ///< The walk and the run.
    Bulk bulk_;
    double heightOfTheDead_ = 0;
    MadeMoves made_;
};

} // namespace clipweave::crowd
