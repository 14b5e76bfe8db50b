#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

/// A primitive with all of a part's attributes and targets, but no material. A rigid part is moved into the space of
/// its one joint, and has no weights. The others' joints count from the bone `firstJoint`.
Json writePrimitive(Document& document, const Mesh& mesh, const MeshPart& part, const MeshJoint* rigidJoint,
                    int firstJoint);

} // namespace clipweave::io::gltf
