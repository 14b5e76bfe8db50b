#pragma once

#include "core/eval/layers.h"

// The character's space is upright, and faces the way that the figure does: as its hips, less their swing.

namespace clipweave::eval {

/// Gives each layer whose mask is in that space the turns by which its topmost bones point there as in its own clip.
void turnIntoCharacterSpace(const BoundStack& stack, std::span<Layer> layers);

/// The swing of the hips that the layers give, in radians.
double swingOf(const BoundStack& stack, std::span<const Layer> layers);

} // namespace clipweave::eval
