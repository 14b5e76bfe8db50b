#pragma once

#include "core/render/shape_builder.h"

namespace clipweave::render {

/// Whether the roles name a trunk, a head, two arms and two legs that have some length.
bool isHumanoid(const Skeleton& skeleton);

/// An artist's lay figure that is fitted to a humanoid skeleton.
Shape layFigureShape(const Skeleton& skeleton, Detail detail);

/// A tapered rod for each bone of any skeleton. `size` is the length of the whole rig, in metres.
Shape boneShape(const Skeleton& skeleton, Detail detail, double size);

} // namespace clipweave::render
