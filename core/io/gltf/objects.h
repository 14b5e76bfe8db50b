#pragma once

#include "core/io/export_job.h"
#include "core/io/gltf/model.h"

namespace clipweave::gltf {

/// Gives the first node of a prop or camera, which is the last model of the document, the object's name. A camera also
/// gets its lens, and `scalars` what keys that.
void finishObject(Document& document, const ExportJob& job, size_t who, int firstNode,
                  std::vector<ScalarTarget>& scalars);

} // namespace clipweave::gltf
