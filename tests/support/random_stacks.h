#pragma once

#include "core/eval/evaluator.h"
#include "core/model/lookup.h"

#include <random>

/// Seeded random projects of one character, for property tests.
namespace clipweave::stacks {

/// The same numbers with every standard library, which the standard's distributions do not promise.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }
    int upTo(int last) { return static_cast<int>(between(0, last + 1)); }
    bool chance(double share) { return between(0, 1) < share; }
    Vec3 vector(double size) { return {between(-size, size), between(-size, size), between(-size, size)}; }
    Quat rotation(double radians) {
        const Vec3 axis = normalised(vector(1));
        return fromAxisAngle(axis, between(-radians, radians));
    }
    template <class T>
    const T& among(const std::vector<T>& items) {
        return items[upTo(static_cast<int>(items.size()) - 1)];
    }

private:
    std::mt19937 engine_;
};

/// Random curves on a small rig with rest rotations and an Euler bone, in every blend mode, with ramps, influence
/// and time curves, overlaps, transitions, nested metas, shared clips and an action.
Project randomStack(Dice& dice, int boneCount = 4);
/// The same on two bones and more morphs than one row of a pose holds.
Project randomMorphStack(Dice& dice);

/// The mannequin's clips with matching, loops, foot lock, masks, mirroring, additive strips and time warps,
/// each switched on at random.
Project randomMotionStack(Dice& dice);

eval::Evaluator playerOfFirst(const Project& project);
std::vector<const Strip*> stripsOfFirst(const Project& project);

/// The first channel on which two poses differ by more than keying and merging may, or nothing.
std::string firstDifference(const Skeleton& skeleton, const pose::Pose& a, const pose::Pose& b);

} // namespace clipweave::stacks
