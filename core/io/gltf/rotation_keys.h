#pragma once

#include "core/io/gltf/tracks.h"

namespace clipweave::io::gltf {

/// Whether glTF may have these keys of a rotation, and turns between them as the evaluator does.
bool turnsAsOurs(const OutputTrack& track);

/// Gives each key unit length, and takes out those that reading put along wide turns.
void tidyRotations(OutputTrack& track);

} // namespace clipweave::io::gltf
