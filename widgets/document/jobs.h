#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

class QThreadPool;

namespace clipweave::widgets {

class Document;

using JobId = Id<struct JobTag>;

struct JobStatus {
    JobId id;
    QString title;
    double done = 0; ///< 0 to 1.
};

/// Work off the interface thread. A job with a title shows in the status bar, with its progress and Cancel.
class Jobs : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Result<Project>(const Project&, const Progress&)>;

    explicit Jobs(Document& document, QObject* parent = nullptr);
    /// Cancels every job, and waits.
    ~Jobs() override;

    /// Calls `work(progress)` on another thread, so it must own copies of what it reads. Then calls `done` with what
    /// it returned, of any type, on this thread, unless the job was cancelled or `context` was destroyed.
    template <class Work, class Done>
    JobId run(const QString& title, QObject* context, Work work, Done done) {
        auto outcome = std::make_shared<std::optional<std::invoke_result_t<Work&, const Progress&>>>();
        return start(
            title, context,
            [outcome, call = std::move(work)](const Progress& progress) mutable { outcome->emplace(call(progress)); },
            [outcome, call = std::move(done)]() mutable { call(std::move(outcome->value())); });
    }

    /// Edits a snapshot, commits the result as the undo step `label`, then calls `committed`. If the user changed
    /// the project meanwhile, the edit runs again on the new version. Errors are shown. Opening a project cancels it.
    JobId edit(const QString& label, Edit work, std::function<void()> committed = {});

    /// Does nothing to a job that has ended.
    void cancel(JobId job);
    bool isRunning(JobId job) const;
    /// Whether any job, titled or not, has yet to end.
    bool isBusy() const { return !running_.empty(); }
    /// The titled ones, oldest first.
    std::vector<JobStatus> statuses() const;

signals:
    void started(widgets::JobId job);
    /// Also when it was cancelled or failed.
    void ended(widgets::JobId job);
    /// A job threw, such as for lack of memory.
    void failed(const clipweave::Error& error);
    /// From a worker, once for each run of a job.
    void workerReturned(QPrivateSignal);

private:
    struct Job;

    JobId start(const QString& title, QObject* context, std::function<void(const Progress&)> work,
                std::function<void()> done);
    void launch(const std::shared_ptr<Job>& job);
    void collectOne();
    void finish(const std::shared_ptr<Job>& job);

    Document& document_;
    QThreadPool* pool_;
    std::vector<std::shared_ptr<Job>> running_;
};

} // namespace clipweave::widgets
