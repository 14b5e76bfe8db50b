#pragma once

#include "core/crowd/grid.h"
#include "core/crowd/simulation.h"

namespace clipweave::crowd {

/// Where a fighter's hips will be at evenly spaced ticks. After the last they stay there.
struct Trajectory {
    long firstTick = 0;
    std::vector<Vec3> points;
    std::vector<Footprint> bodies; ///< One for each point.
    Vec3 centre;                   ///< Of a circle that holds them.
    double radius = 0;

    const Vec3& at(long tick) const {
        return points[std::clamp(tick - firstTick, 0L, static_cast<long>(points.size()) - 1)];
    }
    const Footprint& bodyAt(long tick) const {
        return bodies[std::clamp<std::ptrdiff_t>(tick - firstTick, 0, std::ssize(bodies) - 1)];
    }
    long endTick() const { return firstTick + static_cast<long>(points.size()); }
};

struct Duel {
    size_t partner = 0;
    Frame deadline = 0;       ///< The two give up if no blow is struck by then.
    bool wasAssisted = false; ///< In its last exchange.
};

struct Fighter : FighterPlan {
    double tempo = 1;
    // At the end of its steps.
    Frame time = 0;
    Placement at;
    Footing footing = Footing::Stand;

    Placement rest;        ///< Where it would stand if it stopped as soon as it could.
    Trajectory trajectory; ///< Through its steps and that stop.
    std::optional<Duel> duel;
    Frame freeFrom = 0;
    int setbacks = 0; ///< How many times in a row its way was blocked.

    std::uint64_t rolls = 0;   ///< Of its dice, which serve its duels with later teams.
    int thwarted = 0;          ///< How many times in a row it found no room for an exchange.
    bool isHemmedIn = false;   ///< It has long found no way round the dead, nor over them.
    double nearest = HUGE_VAL; ///< That it has come to a free enemy since it last fought or waited for one.
    Frame nearestAt = 0;
    bool circlesLeft = false;
};

/// Steps that a fighter might take next.
struct Intent {
    std::vector<Step> steps;
    Frame time = 0;
    Placement at;
    Footing footing = Footing::Stand;
};

/// The fighters, and the rule that keeps them apart: each holds a trajectory that ends standing and crosses nobody
/// else's, and may trade it only for another such trajectory. So stopping is always safe.
class Field {
public:
    explicit Field(const Battle& battle);

    const Recipe& recipe() const { return recipe_; }
    const MoveSet& moves() const { return moves_; }
    std::vector<Fighter>& fighters() { return fighters_; }
    Frame now() const { return now_; }
    /// The steps so far that cannot share a strip with the one before.
    size_t stripCount() const { return stripCount_; }
    long tick() const { return tick_; }
    long tickAt(Frame frame) const { return static_cast<long>(frame / tickLength_); }
    Frame seconds(double count) const { return count * moves_.fps; }

    /// Moves time on to the end of a fighter's steps, and finds who is around it.
    void attendTo(const Fighter& fighter);
    /// Of the fighter last attended to, and itself among them.
    const std::vector<const Fighter*>& neighbours() const { return neighbours_; }
    Vec3 positionOf(const Fighter& fighter) const { return fighter.trajectory.at(tick_); }
    bool isFree(const Fighter& fighter) const { return fighter.survives && !fighter.duel && fighter.freeFrom <= now_; }
    /// As of a moment ago.
    std::optional<Vec3> nearestEnemy(const Fighter& fighter, bool onlyFree) const;

    /// Separation, alignment and cohesion, each already weighted.
    Vec3 flockPull(const Fighter& fighter) const;

    Intent intentOf(const Fighter& fighter) const { return {{}, fighter.time, fighter.at, fighter.footing}; }
    /// Adds a move, after a turn that is cut to what the handover allows.
    void extend(Intent& intent, const Fighter& fighter, const Move& move, double turn = 0) const;
    void extendWaiting(Intent& intent, const Fighter& fighter, Frame until, double turn = 0) const;
    /// The move that leads from a gait towards standing; null if there is no need.
    const Move* stoppingMove(Footing footing) const;
    /// With the moves that bring it to a stand.
    Intent stopped(Intent intent, const Fighter& fighter) const;

    /// `whole` has steps, and ends standing or dead.
    Trajectory trajectoryOf(const Fighter& fighter, const Intent& whole) const;
    /// Whether the hips keep the recipe's clearance.
    bool keepsApart(const Trajectory& mine, const Trajectory& theirs) const;
    void commit(Fighter& fighter, const Intent& intent);
    /// Stands for a moment, or takes the next step of a stop. It always can.
    void halt(Fighter& fighter);

private:
    void takeUp(Fighter& fighter, const Opening& opening, size_t number);
    void sortIntoGrids();

    const Recipe& recipe_;
    const MoveSet& moves_;
    std::vector<Fighter> fighters_;
    Frame tickLength_;
    double sight_ = 0; ///< Beyond this, no two trajectories can meet.
    Frame now_ = 0;
    long tick_ = 0;
    size_t stripCount_ = 0;
    Frame sortedAt_ = 0;
    FloorGrid everyone_;
    std::vector<FloorGrid> living_; ///< By team.
    std::vector<FloorGrid> free_;
    std::vector<size_t> found_;
    std::vector<const Fighter*> neighbours_;
};

inline double bearingOf(const Vec3& direction) {
    return std::atan2(direction.x, direction.z);
}
inline Vec3 directionOf(double bearing) {
    return {std::sin(bearing), 0, std::cos(bearing)};
}

} // namespace clipweave::crowd
