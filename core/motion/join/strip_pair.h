#pragma once

#include "core/eval/evaluator.h"
#include "core/eval/natural/step_track.h"
#include "core/motion/strip_access.h"

namespace clipweave {

/// Two clip strips that follow one another in a row.
struct StripPair {
    StripWithClip earlier;
    StripWithClip later;
    Frame earlierFadeIn = 0; ///< What their other joins take up.
    Frame laterFadeOut = 0;

    Frame overlap() const { return earlier.strip->span().last - later.strip->start; }
    /// As near to `wanted` as fits. By default the present overlap, or a third of a second if there is none.
    Frame overlapFor(std::optional<Frame> wanted, double fps) const;
};

/// Fails if there is no strip before `later`, or one of the two is a meta.
Result<StripPair> findPair(const Project& project, StripId later);

/// The strip with nothing but its motion: no weight, mask, join or place.
ClipStrip bareStrip(ClipStrip strip);

/// Plays a row by itself.
Evaluator evaluatorOfRow(const Project& project, SkeletonId skeleton, StripRow row);

/// Of what `player` plays over `frames`.
StepTrack stepsOver(const SupportRig& rig, const Evaluator& player, FrameRange frames, double fps);

/// Metres, at a person's size, by which two poses differ once they stand in one place and face one way.
double poseDistance(const SupportRig& rig, const Landmarks& a, const Landmarks& b);

/// The way that the hips point, in radians about the vertical.
double facingOf(const SupportRig& rig, const Landmarks& marks);

} // namespace clipweave
