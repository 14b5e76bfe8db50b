#include "core/io/export_job.h"

#include "core/base/limits.h"
#include "core/io/refusal.h"

namespace clipweave {

void ExportJob::advance(double done) const {
    if (!progress.advance(done)) {
        throw Refusal(cancelled());
    }
}

void ExportJob::checkSize(double bytes) const {
    if (bytes > static_cast<double>(limits::fileBytes)) {
        throw Refusal(
            badInput("%1: the export would be larger than the limit of %2 MiB. Export fewer frames or characters.",
                     pathText(path), limits::fileBytes >> 20U));
    }
}

} // namespace clipweave
