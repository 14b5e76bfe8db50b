#include "widgets/document/jobs.h"

#include "widgets/document/document.h"

#include <QPointer>
#include <QThread>
#include <QThreadPool>
#include <QTimer>

#include <algorithm>
#include <atomic>
#include <exception>

namespace clipweave::widgets {

struct Jobs::Job : std::enable_shared_from_this<Job> {
    JobId id = JobId::fresh();
    QString title;
    QPointer<QObject> context;
    std::function<void(const Progress&)> work;
    std::function<void()> done;
    /// For edits: called before each run, and says whether one is needed.
    std::function<bool()> takeSnapshot;

    std::atomic<double> share{0};
    std::atomic<bool> stop{false};
    /// Hands the job to the worker and back. Qt's own locks would do, but a thread sanitizer cannot see them.
    std::atomic<bool> withWorker{false};
    bool isAwaited = false; ///< Launched, and not yet collected.
    std::optional<Error> failure;

    void execute() {
        const Progress progress{[this](double value) { share = value; }, [this] { return stop.load(); }};
        try {
            if (withWorker && !stop) {
                work(progress);
            }
        } catch (const std::bad_alloc&) {
            failure = badInput("There is not enough memory for this");
        } catch (const std::exception& exception) {
            failure = badInput("The work stopped on an internal error: %1", exception.what());
        }
        withWorker = false;
    }
};

Jobs::Jobs(Document& document, QObject* parent) : QObject(parent), document_(document), pool_(new QThreadPool(this)) {
    // More threads than cores, so that a save never waits behind previews and a long merge.
    pool_->setMaxThreadCount(std::max(8, QThread::idealThreadCount()));
    connect(this, &Jobs::workerReturned, this, &Jobs::collectOne, Qt::QueuedConnection);
    connect(&document, &Document::changed, this, [this](const Project&, Change change) {
        for (const auto& job : running_) {
            if (change == Change::Reset && job->takeSnapshot) {
                job->stop = true;
            }
        }
    });
}

Jobs::~Jobs() {
    for (const auto& job : running_) {
        job->stop = true;
    }
    pool_->waitForDone();
    std::erase_if(running_, [](const auto& job) { return !job->withWorker; });
}

JobId Jobs::start(const QString& title, QObject* context, std::function<void(const Progress&)> work,
                  std::function<void()> done) {
    const auto job = running_.emplace_back(std::make_shared<Job>());
    job->title = title;
    job->context = context ? context : this;
    job->work = std::move(work);
    job->done = std::move(done);
    launch(job);
    emit started(job->id);
    return job->id;
}

JobId Jobs::edit(const QString& label, Edit work, std::function<void()> committed) {
    struct Attempt {
        std::optional<Project> input;
        Result<Project> output = cancelled();
    };
    const auto attempt = std::make_shared<Attempt>();
    const auto job = running_.emplace_back(std::make_shared<Job>());
    job->title = label;
    job->context = this;
    job->takeSnapshot = [this, attempt] {
        if (attempt->input && isSameVersion(*attempt->input, document_.committed())) {
            return false;
        }
        attempt->input = document_.committed();
        return true;
    };
    job->work = [attempt, call = std::move(work)](const Progress& progress) {
        attempt->output = call(attempt->input.value(), progress);
    };
    job->done = [this, attempt, label, then = std::move(committed)] {
        if (document_.commit(label, attempt->output) && then) {
            then();
        }
    };
    job->takeSnapshot();
    launch(job);
    emit started(job->id);
    return job->id;
}

void Jobs::cancel(JobId job) {
    for (const auto& candidate : running_) {
        if (candidate->id == job) {
            candidate->stop = true;
        }
    }
}

bool Jobs::isRunning(JobId job) const {
    return std::ranges::any_of(running_, [&](const auto& candidate) { return candidate->id == job; });
}

std::vector<JobStatus> Jobs::statuses() const {
    std::vector<JobStatus> statuses;
    for (const auto& job : running_) {
        if (!job->title.isEmpty() && !job->stop) {
            statuses.push_back({job->id, job->title, job->share});
        }
    }
    return statuses;
}

void Jobs::launch(const std::shared_ptr<Job>& job) {
    job->share = 0;
    job->isAwaited = true;
    job->withWorker = true;
    // The worker borrows the job, so that what the callbacks captured is always freed on this thread.
    pool_->start([this, borrowed = job.get()] {
        borrowed->execute();
        emit workerReturned(QPrivateSignal());
    });
}

void Jobs::collectOne() {
    const auto returned =
        std::ranges::find_if(running_, [](const auto& job) { return job->isAwaited && !job->withWorker; });
    if (returned != running_.end()) {
        (*returned)->isAwaited = false;
        finish((*returned)->shared_from_this()); // It outlives its place in the list.
    }
}

void Jobs::finish(const std::shared_ptr<Job>& job) {
    const bool wanted = !job->stop && job->context;
    if (wanted && !job->failure && job->takeSnapshot) {
        if (document_.isPreviewing()) {
            // A commit now would pull the project from under the user's drag.
            QTimer::singleShot(50, this, [this, job] { finish(job); });
            return;
        }
        if (job->takeSnapshot()) {
            launch(job);
            return;
        }
    }
    std::erase(running_, job);
    if (wanted && job->failure) {
        emit failed(*job->failure);
    } else if (wanted) {
        job->done();
    }
    emit ended(job->id);
}

} // namespace clipweave::widgets
