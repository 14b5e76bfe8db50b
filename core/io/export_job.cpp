#include "core/io/export_job.h"

#include "core/io/refusal.h"

namespace clipweave::io {

std::string ExportJob::namePrefix(size_t who, char separator) const {
    const auto isFigure = [&](size_t index) { return scene().skeleton(index).kind == ObjectKind::Figure; };
    for (size_t other = 0; other < scene().characterCount() && isFigure(who); ++other) {
        if (other != who && isFigure(other)) {
            return scene().character(who).name + separator;
        }
    }
    return {};
}

std::string ExportJob::boneName(size_t who, int bone, char separator) const {
    const Skeleton& skeleton = scene().skeleton(who);
    return bone == 0 && skeleton.kind != ObjectKind::Figure ? scene().character(who).name
                                                            : namePrefix(who, separator) + skeleton.bones[bone].name;
}

void ExportJob::advance(double done) const {
    if (!progress.advance(done)) {
        throw Refusal(cancelled());
    }
}

void ExportJob::checkSize(double bytes, size_t limit) const {
    if (bytes > static_cast<double>(limit)) {
        throw Refusal(
            badInput("%1: the export would be larger than the limit of %2 MiB. Export fewer frames or characters.",
                     system::pathText(path), limit >> 20U));
    }
}

} // namespace clipweave::io
