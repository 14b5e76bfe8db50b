#pragma once

#include "core/eval/evaluator.h"
#include "core/eval/natural/step_track.h"
#include "core/motion/strip_access.h"

namespace clipweave::motion {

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
eval::Evaluator evaluatorOfRow(const Project& project, SkeletonId skeleton, StripRow row);

/// Of what `player` plays over `frames`.
eval::StepTrack stepsOver(const eval::SupportRig& rig, const eval::Evaluator& player, FrameRange frames, double fps,
                          const eval::StackView& view = {});

/// Metres, at a person's size, by which two poses differ once they stand in one place and face one way.
double poseDistance(const eval::SupportRig& rig, const eval::Landmarks& a, const eval::Landmarks& b);

/// The way that the hips point, in radians about the vertical.
double facingOf(const eval::SupportRig& rig, const eval::Landmarks& marks);

} // namespace clipweave::motion
