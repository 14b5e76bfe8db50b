#pragma once

#include "core/io/export_job.h"

namespace clipweave::io::gltf {

/// The job's file: text if its name ends in .gltf, and else a GLB. It may throw a Refusal.
system::OutputFile fileOfJob(ExportJob& job);

} // namespace clipweave::io::gltf
