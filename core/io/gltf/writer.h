#pragma once

#include "core/io/export_job.h"

namespace clipweave::io::gltf {

/// The bytes of the job's file: text if its name ends in .gltf, and else a GLB. It may throw a Refusal.
std::string fileOfJob(ExportJob& job);

} // namespace clipweave::io::gltf
