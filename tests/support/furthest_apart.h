#pragma once

#include "core/eval/evaluator.h"

#include <cmath>
#include <stdexcept>

namespace clipweave {

/// The furthest that a joint of `a` is from its namesake in `b`, whose unit is `unitOfB` metres.
/// It throws if one is missing or is at no place, so that a bound from neither side passes.
inline double furthestApart(const eval::Evaluator& a, Frame frameOfA, const eval::Evaluator& b, Frame frameOfB,
                            double unitOfB = 1) {
    const pose::WorldPose one = a.worldAt(frameOfA);
    const pose::WorldPose other = b.worldAt(frameOfB);
    double furthest = 0;
    for (int bone = 0; bone < one.boneCount(); ++bone) {
        const std::string& name = a.skeleton().bones[bone].name;
        const int namesake = &a.skeleton() == &b.skeleton() ? bone : b.skeleton().findBone(name);
        const double apart =
            namesake == noBone ? NAN : distance(one.position(bone), other.position(namesake) * unitOfB);
        if (std::isnan(apart)) {
            throw std::runtime_error("A bone is missing or at no place: " + name);
        }
        furthest = std::max(furthest, apart);
    }
    return furthest;
}

/// The same over the whole frames of a range, with `b` that much later.
inline double furthestApartOver(const eval::Evaluator& a, const eval::Evaluator& b, FrameRange frames,
                                Frame later = 0) {
    double furthest = 0;
    for (int step = 0; step <= frames.length(); ++step) {
        furthest = std::max(furthest, furthestApart(a, frames.first + step, b, frames.first + step + later));
    }
    return furthest;
}

/// The same of all characters, each against the one at its place in the other project's list.
inline double scenesApart(const Project& a, const Project& b, FrameRange frames, Frame later = 0) {
    const eval::SceneEvaluator first(a);
    const eval::SceneEvaluator second(b);
    double furthest = 0;
    for (size_t index = 0; index < a.characters.size(); ++index) {
        furthest =
            std::max(furthest, furthestApartOver(first.evaluators()[index], second.evaluators()[index], frames, later));
    }
    return furthest;
}

/// The same of one character, played alone.
inline double charactersApart(const Project& a, const Project& b, FrameRange frames, size_t index = 0) {
    return furthestApartOver({a, a.characters.at(index)}, {b, b.characters.at(index)}, frames);
}

} // namespace clipweave
