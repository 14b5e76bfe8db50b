#pragma once

#include "core/model/clip.h"

#include <array>

// A bone's quaternion curves, seen and edited as Euler angles in XYZ order. The clip keeps quaternions.

namespace clipweave::keys {

using EulerCurves = std::array<Shared<Curve>, 3>;

/// The angles have a key wherever any component has one, and neither wrap nor flip. Empty if the bone has no
/// quaternion curve, or has Euler curves of its own.
EulerCurves eulerCurvesOf(const Clip& clip, const std::string& bone);

/// Makes the bone's quaternions follow `angles`, which are `eulerCurvesOf` after an edit; one may be empty. Keys that
/// the edit left alone stay as they are, and a turn too wide for the short way round gets keys between.
void setEulerCurves(Clip& clip, const std::string& bone, const EulerCurves& angles);

} // namespace clipweave::keys
