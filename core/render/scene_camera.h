#pragma once

#include "core/eval/evaluator.h"
#include "core/render/camera.h"

namespace clipweave {

/// The focal length that a camera of the scene has in a pose, in millimetres.
double lensIn(const Evaluator& camera, const Pose& pose);

/// What it sees in a picture of `aspect`, whose width is that of its film.
Camera viewThrough(const Evaluator& camera, const Pose& pose, double aspect);

} // namespace clipweave
