#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

namespace clipweave::motion {

/// Metres, at a person's size, between the posture in which the strip before `later` ends and that in which `later`
/// begins. 0 if they are no figure's.
double postureGap(const Project& project, StripId later);

/// Whether the strip before `later` ends in a posture from which no join leads to it, as from lying to running.
bool areFarApart(const Project& project, StripId later);

/// The clips of the library that begin near the one posture and end near the other, best first. Empty unless the two
/// are far apart.
std::vector<ClipId> findBridges(const Project& project, StripId later);

/// Puts a clip between `later` and the strip before it, with a natural join at each end. What follows moves along.
Result<Project> insertBridge(const Project& project, StripId later, ClipId clip, StripId* added = nullptr,
                             Warnings* warnings = nullptr);

} // namespace clipweave::motion
