#pragma once

#include "widgets/document/jobs.h"

#include <QEventLoop>

namespace clipweave::app {

/// Returns once the job has ended. The window repaints meanwhile, but takes no input.
inline void waitForJob(const widgets::Jobs& jobs, widgets::JobId job) {
    QEventLoop loop;
    while (jobs.isRunning(job)) {
        loop.processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

} // namespace clipweave::app
