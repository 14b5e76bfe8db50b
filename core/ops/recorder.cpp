#include "core/ops/recorder.h"

#include <mutex>

namespace clipweave::ops {
namespace {

struct LiveRecorders {
    std::mutex mutex; ///< Also guards their runs.
    std::vector<Recorder*> all;
};

LiveRecorders& liveRecorders() {
    static LiveRecorders live;
    return live;
}

} // namespace

Recorder::Recorder() {
    const std::scoped_lock lock(liveRecorders().mutex);
    liveRecorders().all.push_back(this);
}

Recorder::~Recorder() {
    const std::scoped_lock lock(liveRecorders().mutex);
    std::erase(liveRecorders().all, this);
}

std::vector<Recorded> Recorder::takeRunsBetween(const Project& before, const Project& after) {
    const std::scoped_lock lock(liveRecorders().mutex);
    std::vector<Recorded> chain;
    const Project* wanted = &after;
    for (auto run = runs_.rbegin(); run != runs_.rend() && !isSameVersion(*wanted, before); ++run) {
        if (isSameVersion(run->after, *wanted)) {
            chain.insert(chain.begin(), *run);
            wanted = &run->before;
        }
    }
    if (!isSameVersion(*wanted, before)) {
        chain.clear();
    }
    std::erase_if(runs_, [&](const Recorded& run) { return isSameVersion(run.before, before); });
    return chain;
}

void Recorder::clear() {
    const std::scoped_lock lock(liveRecorders().mutex);
    runs_.clear();
}

void Recorder::note(const Recorded& run) {
    constexpr size_t mostRuns = 64;
    const std::scoped_lock lock(liveRecorders().mutex);
    for (Recorder* recorder : liveRecorders().all) {
        // A dialog's earlier previews of a merge would each hold a whole clip.
        std::erase_if(recorder->runs_, [&](const Recorded& earlier) {
            return run.operation->isSlow && earlier.operation == run.operation &&
                   isSameVersion(earlier.before, run.before);
        });
        recorder->runs_.push_back(run);
        if (recorder->runs_.size() > mostRuns) {
            recorder->runs_.pop_front();
        }
    }
}

} // namespace clipweave::ops
