#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

// What a project says of its constraints, shots and cameras.

namespace clipweave {

constexpr double shortestLens = 1; ///< Millimetres.
constexpr double longestLens = 5000;
constexpr double filmWidth = 36;
constexpr double narrowestAspect = 0.1;
constexpr double widestAspect = 10;
constexpr double mostCleanUpStrength = 3;
constexpr double leastGain = -60; ///< Decibels.
constexpr double mostGain = 24;

ObjectKind kindOf(const Project& project, const Character& object);

/// Null if there is none.
const Constraint* findConstraint(const Character& character, ConstraintId constraint);

/// From its first frame up to the cut after its last.
inline FrameRange cutsOf(const Shot& shot) {
    return {shot.frames.first, shot.frames.last + 1};
}
/// The shot that has the frame. A gap goes on with the shot before it, or else begins the first. Null without shots.
const Shot* shotAt(const Project& project, Frame frame);

/// From top to bottom, in radians.
double fieldOfViewOf(double lens, double aspect);

/// Takes out the constraints and shots whose objects have gone.
void dropOrphans(Project& project);

Status validateConstraints(const Project& project, const Character& character);
/// The constraints, the shots, the lenses, the sounds' settings and the picture's shape.
Status validateStaging(const Project& project);

} // namespace clipweave
