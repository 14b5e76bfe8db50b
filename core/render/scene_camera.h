#pragma once

#include "core/eval/evaluator.h"
#include "core/render/camera.h"

namespace clipweave::render {

/// The focal length that a camera of the scene has in a pose, in millimetres.
double lensIn(const eval::Evaluator& camera, const pose::Pose& pose);

/// What it sees in a picture of `aspect`, whose width is that of its film.
Camera viewThrough(const eval::Evaluator& camera, const pose::Pose& pose, double aspect);

} // namespace clipweave::render
