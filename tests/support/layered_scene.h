#pragma once

#include "core/eval/evaluator.h"
#include "core/model/lookup.h"

namespace clipweave {

/// The mannequin with the strip "Walk", two cycles from frame 0, and whatever a test stacks on it.
struct LayeredScene {
    LayeredScene();

    /// Puts the library's clip of this name on a new top track, as a strip of that name over the whole range.
    StripId stack(const std::string& clip, BlendMode blend, double influence);

    Project project;
    StripId walk;
    CharacterId character;
    int arm = noBone;
};

/// Of the first character.
pose::Pose playedPose(const Project& project, Frame frame);
/// The furthest that any point of the first character's body lies from where it is in `b`, in metres.
double furthestMove(const Project& a, const Project& b, FrameRange frames);

} // namespace clipweave
