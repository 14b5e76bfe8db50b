#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

#include <array>
#include <optional>

namespace clipweave::motion {

/// Heights in metres at a person's size, which a stride or a gesture hardly changes and which compare across skeletons.
struct Posture {
    double hips = 0;         ///< Over the floor.
    double hipsOverFeet = 0; ///< For where the feet are off it, as those of a small figure on a chair are.
    double shoulders = 0;    ///< Over the hips, as a share of the trunk's length.
    double belly = 0;        ///< 1 on its back, and -1 on its front.
    bool isPropped = false;  ///< Its trunk is so far from over its feet that a seat or the floor must bear it.

    double distanceTo(const Posture& other) const;
};

/// How a motion begins or ends.
struct MotionEnd {
    Posture posture;
    double speed = 0;    ///< Metres a second over the floor, at a person's size.
    bool isLeap = false; ///< A jump lies so close that no join has the time to change that speed much.

    /// That of their postures, and more if the one sits and the other is under way.
    double postureGapTo(const MotionEnd& other) const;
    double distanceTo(const MotionEnd& other) const;
};

/// The start and the end of a motion; or those that a bridge would have to have.
using MotionEnds = std::array<MotionEnd, 2>;

/// Unset if it is no figure's.
std::optional<MotionEnds> endsOfClip(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps);

/// Metres, at a person's size, between the posture in which the strip before `later` ends and that in which `later`
/// begins. A gait is far from any seat. 0 if they are no figure's.
double postureGap(const Project& project, StripId later);

/// Whether the strip before `later` ends in a posture from which no join leads to it, as from lying to running; or at
/// a speed from which none does, as from a stand into a running jump.
bool areFarApart(const Project& project, StripId later);

/// What a bridge before `later` has to connect. Unset unless the two strips are far apart.
std::optional<MotionEnds> gapToBridge(const Project& project, StripId later);

/// How badly a clip of that length bridges the gap. Unset unless it begins near the one side and ends near the other.
std::optional<double> costOfBridge(const MotionEnds& gap, const MotionEnds& clip, double seconds);

/// Puts a clip between `later` and the strip before it, with a natural join at each end. What follows moves along.
Result<Project> insertBridge(const Project& project, StripId later, ClipId clip, StripId* added = nullptr,
                             Warnings* warnings = nullptr);

} // namespace clipweave::motion
