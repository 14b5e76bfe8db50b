#pragma once

#include "core/io/export_job.h"
#include "core/io/gltf/model.h"

namespace clipweave::io::gltf {

/// Gives the node `origin` of a prop or camera, which is the last model of the document and starts at `firstNode`, the
/// object's name. A camera also gets its lens, and `scalars` what keys that.
void finishObject(Document& document, const ExportJob& job, size_t who, int firstNode, int origin,
                  std::vector<ScalarTarget>& scalars);

} // namespace clipweave::io::gltf
