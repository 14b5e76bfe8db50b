#pragma once

#include "widgets/document/editor.h"

#include <functional>
#include <memory>

namespace clipweave {

using CrowdWork = std::function<Result<Project>(const Project&, const Progress&, Warnings*)>;

/// Edits the project in the background as one undo step, then shows the warnings and calls `committed`.
inline JobId runCrowdJob(Editor& editor, const QString& label, const CrowdWork& work,
                         const std::function<void()>& committed = {}) {
    const auto warnings = std::make_shared<Warnings>();
    return editor.jobs().edit(
        label,
        [work, warnings](const Project& project, const Progress& progress) {
            warnings->clear();
            return work(project, progress, warnings.get());
        },
        [&editor, warnings, committed] {
            editor.notices().warn(*warnings);
            if (committed) {
                committed();
            }
        });
}

} // namespace clipweave
