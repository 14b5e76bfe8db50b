#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

/// Scales each vertex's skin weights to sum to 1 where the file's do not. The preview draws them so, and programs that
/// open an export differ in whether they do.
void normaliseWeights(Document& document);

} // namespace clipweave::io::gltf
