#include "core/eval/foot_lock_easing.h"

#include "core/math/placement.h"

namespace clipweave::eval {

namespace {

/// By how much a repair may exceed the strips' own acceleration, in leg lengths a second squared.
constexpr double allowedExcess = 15;
constexpr double comparedSeconds = 0.6; ///< To each side.
constexpr double easingShare = 0.5;
constexpr double easingSweeps = 40;

using KneeAndAnkle = std::array<Vec3, 2>;

Vec3 secondDifference(const Vec3& before, const Vec3& at, const Vec3& after) {
    return before + after - at * 2;
}

class StepEaser {
public:
    StepEaser(const StanceTrack& track, size_t leg, std::span<const Plant> plants, std::span<const Vec3> hipMoves,
              double legLength, std::vector<FootShift>& shifts)
        : track_(track), leg_(leg), hipMoves_(hipMoves), legLength_(legLength), shifts_(shifts),
          mayMove_(shifts.size(), true), joints_(shifts.size()), lowest_(shifts.size()) {
        for (const Plant& plant : plants) {
            std::fill(mayMove_.begin() + plant.first, mayMove_.begin() + plant.last + 1, false);
        }
    }

    /// Of the samples from `first` to `last`, which have a neighbour on each side.
    void ease(int first, int last) {
        for (int sample = first - 1; sample <= last + 1; ++sample) {
            joints_[sample] = jointsAt(sample, {});
            lowest_[sample] = shifts_[sample].move.y;
        }
        // The ends stay, or the jerk would only be pushed outside.
        for (const int end : {first - 1, first, last, last + 1}) {
            mayMove_[end] = false;
        }
        std::vector<std::array<double, 2>> limits;
        for (int sample = first; sample <= last; ++sample) {
            limits.push_back(limitsAt(sample));
        }
        bool moved = true;
        for (int sweep = 0; moved && sweep < easingSweeps; ++sweep) {
            moved = false;
            for (int sample = first; sample <= last; ++sample) {
                for (size_t joint = 0; joint < 2; ++joint) {
                    moved = relieve(sample, joint, limits[sample - first][joint]) || moved;
                }
            }
        }
    }

private:
    KneeAndAnkle jointsAt(int sample, const Vec3& nudge) const {
        FootShift shift = shifts_[sample];
        shift.move += nudge;
        const pose::LimbPoints& at = track_.stances[sample][leg_].points;
        const pose::LimbTurns turns = turnsOfLeg(track_.stances[sample], leg_, shift, hipMoves_[sample]);
        const Vec3 knee = at.upper + hipMoves_[sample] + turns.upper * (at.lower - at.upper);
        return {knee, knee + turns.lower * (at.end - at.lower)};
    }

    std::array<double, 2> limitsAt(int sample) const {
        const int reach = track_.samplesIn(comparedSeconds);
        std::array<double, 2> own{};
        for (int other = std::max(1, sample - reach); other <= sample + reach && other + 1 < track_.count(); ++other) {
            for (size_t leg = 0; leg < 2 && track_.repair[other] < 0.999; ++leg) {
                const pose::LimbPoints& a = track_.stances[other - 1][leg].points;
                const pose::LimbPoints& b = track_.stances[other][leg].points;
                const pose::LimbPoints& c = track_.stances[other + 1][leg].points;
                own = {std::max(own[0], length(secondDifference(a.lower, b.lower, c.lower))),
                       std::max(own[1], length(secondDifference(a.end, b.end, c.end)))};
            }
        }
        const double excess = allowedExcess * legLength_ / (track_.rate * track_.rate);
        return {own[0] + excess, own[1] + excess};
    }

    /// Moves the foot at a sample and its neighbours, by the least that takes a share off the excess. False if there
    /// is none.
    bool relieve(int sample, size_t joint, double limit) {
        const Vec3 bend =
            secondDifference(joints_[sample - 1][joint], joints_[sample][joint], joints_[sample + 1][joint]);
        const double excess = length(bend) - limit;
        if (excess <= 0) {
            return false;
        }
        const double probe = 0.01 * legLength_;
        std::array<Vec3, 3> gradients;
        double steepness = 0.5; // Damps the step where the foot has little say.
        for (int slot = 0; slot < 3; ++slot) {
            const int at = sample + slot - 1;
            for (int axis = 0; axis < 3 && mayMove_[at]; ++axis) {
                Vec3 nudge;
                nudge[axis] = probe;
                // In the foot's own heading, so that the result is the same whichever way the figure faces.
                nudge = Placement{{}, headingOf(track_.stances[at][leg_].foot)} * nudge;
                const Vec3 change = jointsAt(at, nudge)[joint] - jointsAt(at, -nudge)[joint];
                gradients[slot] += nudge * ((slot == 1 ? -2 : 1) * dot(normalised(bend), change) / (2 * probe * probe));
            }
            steepness += dot(gradients[slot], gradients[slot]);
        }
        for (int slot = 0; slot < 3; ++slot) {
            const int at = sample + slot - 1;
            Vec3& move = shifts_[at].move;
            move += gradients[slot] * (-easingShare * excess / steepness);
            move.y = std::max(move.y, lowest_[at]);
            joints_[at] = jointsAt(at, {});
        }
        return true;
    }

    const StanceTrack& track_;
    size_t leg_;
    std::span<const Vec3> hipMoves_;
    double legLength_;
    std::vector<FootShift>& shifts_;
    std::vector<bool> mayMove_;
    std::vector<KneeAndAnkle> joints_;
    std::vector<double> lowest_; ///< Easing lowers no foot, so that each still clears the floor.
};

} // namespace

void easeSteps(const StanceTrack& track, size_t leg, std::span<const Plant> plants, std::span<const Vec3> hipMoves,
               double legLength, std::vector<FootShift>& shifts) {
    StepEaser easer(track, leg, plants, hipMoves, legLength, shifts);
    for (int first = 1, end = 1; end < track.count(); ++end) {
        if (end + 1 == track.count() || track.repair[end] < 0.001) {
            if (first < end) {
                easer.ease(first, end - 1);
            }
            first = end + 1;
        }
    }
}

} // namespace clipweave::eval
