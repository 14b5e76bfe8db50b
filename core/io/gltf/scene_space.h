#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

/// Does to a scene what `convertToOurSpace` does to its skeleton: every length that we know of becomes metres, and the
/// roots are turned upright.
void convertScene(Document& document, const SourceSpace& space);

} // namespace clipweave::io::gltf
