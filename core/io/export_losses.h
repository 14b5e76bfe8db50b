#pragma once

#include "core/io/export_job.h"

namespace clipweave::io {

/// Adds to the job's report what its scene has and the format does not hold.
void reportLosses(ExportJob& job, const FormatInfo& format);

} // namespace clipweave::io
