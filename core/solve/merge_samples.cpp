#include "core/solve/merge_samples.h"

#include "core/base/parallel.h"
#include "core/eval/character_space.h"
#include "core/model/lookup.h"
#include "core/solve/stack_solver.h"

namespace clipweave::solve {
namespace {

/// Frames are solved in batches of fixed size, so that the result is the same on any number of threads.
constexpr size_t framesPerBatch = 64;

struct FailedChannel {
    Frame frame = 0;
    Obstacle obstacle;
};

void addFailures(const std::vector<std::vector<FailedChannel>>& batches, MergeRefusal& refusal) {
    for (const std::vector<FailedChannel>& batch : batches) {
        for (const auto& [frame, obstacle] : batch) {
            if (std::ranges::find(refusal.obstacles, obstacle.channel, &Obstacle::channel) == refusal.obstacles.end()) {
                refusal.obstacles.push_back(obstacle);
            }
            if (refusal.frames.empty() || frame > refusal.frames.back().last + 1) {
                refusal.frames.push_back({frame, frame});
            }
            refusal.frames.back().last = frame;
        }
    }
}

/// Solves the channels of one frame after another, each near its value on the frame before.
class FrameSolver {
public:
    FrameSolver(const MergePlan& plan, const eval::Evaluator& before, const eval::Evaluator& planned)
        : plan_(plan), before_(before), planned_(planned), last_(plan.channels.size()) {
        forEachClipStrip(planned.character(), [this](const ClipStrip& strip) {
            keepsSwing_ = keepsSwing_ || (strip.mask && strip.mask->isInCharacterSpace);
        });
    }

    /// Values that it had are replaced, or else cleared.
    void solve(MergeSample& sample, std::vector<FailedChannel>& failures) {
        for (size_t channel = 0; channel < sample.values.size() / 4; ++channel) {
            std::copy_n(&sample.values[4 * channel], 4, last_[channel].emplace().begin());
        }
        moveTo(sample.frame);
        if (keepsSwing_) {
            eval::resolveStack(before_.stack(), sample.frame, plan_.viewBefore, layersBefore_);
            sample.swing = eval::swingOf(before_.stack(), layersBefore_);
        }
        sample.values.resize(4 * plan_.channels.size());
        const size_t earlierFailures = failures.size();
        for (size_t channel = 0; channel < plan_.channels.size(); ++channel) {
            // After a failure the merge is likely lost, and what remains is mainly to say where.
            if (const std::optional<ChannelValue> value = solveChannel(channel, failures.empty())) {
                std::ranges::transform(*value, &sample.values[4 * channel],
                                       [](double x) { return static_cast<float>(x); });
                continue;
            }
            failures.push_back(
                {sample.frame, wholeSolver_.obstacleTo(targetIn(wantedOnTop_, plan_.channels[channel]))});
            if (earlierFailures > 0) {
                break;
            }
        }
        if (failures.size() > earlierFailures) {
            sample.values.clear();
        }
    }

private:
    void moveTo(Frame frame) {
        frame_ = frame;
        before_.evaluateStack(frame, wanted_, plan_.viewBefore);
        solver_.prepare(planned_.stack(), frame, plan_.viewAfter, plan_.strip);
        hasWholeStack_ = false;
    }

    std::optional<ChannelValue> solveChannel(size_t index, bool thorough) {
        const MergedChannel& channel = plan_.channels[index];
        solver_.select(channel.slot);
        const ChannelValue near = last_[index] ? *last_[index] : solver_.startingValue();
        std::optional<ChannelValue> value = solver_.solve(targetIn(wanted_, channel), near, {}, thorough);
        if (!value) {
            // The tracks above may hide what cannot be kept.
            if (!std::exchange(hasWholeStack_, true)) {
                before_.evaluateStack(frame_, wantedOnTop_);
                wholeSolver_.prepare(planned_.stack(), frame_, {}, plan_.strip);
            }
            wholeSolver_.select(channel.slot);
            value = wholeSolver_.solve(targetIn(wantedOnTop_, channel), near, {}, thorough);
        }
        last_[index] = value.value_or(near);
        return value;
    }

    static ChannelValue targetIn(const pose::Pose& pose, const MergedChannel& channel) {
        return pose::normalised(channel.slot.property, pose.get(channel.slot));
    }

    const MergePlan& plan_;
    const eval::Evaluator& before_;
    const eval::Evaluator& planned_;
    std::vector<std::optional<ChannelValue>> last_;
    bool keepsSwing_ = false;
    eval::Layers layersBefore_;
    Frame frame_ = 0;
    StackSolver solver_;
    pose::Pose wanted_;
    bool hasWholeStack_ = false;
    StackSolver wholeSolver_;
    pose::Pose wantedOnTop_;
};

} // namespace

MergeSolver::MergeSolver(const MergePlan& plan, const eval::Evaluator& before)
    : plan_(plan), before_(before), planned_(plan.project, findById(plan.project.characters, plan.character), &before) {
}

bool MergeSolver::solve(std::span<MergeSample> samples, const Progress& progress, MergeRefusal& refusal) const {
    std::vector<std::vector<FailedChannel>> failures((samples.size() + framesPerBatch - 1) / framesPerBatch);
    std::atomic<size_t> done{0};
    std::atomic<bool> stopped{false};
    parallelFor(failures.size(), 1, [&](size_t begin, size_t end) {
        for (size_t batch = begin; batch < end && !stopped; ++batch) {
            FrameSolver solver(plan_, before_, planned_);
            for (size_t index = batch * framesPerBatch; index < std::min((batch + 1) * framesPerBatch, samples.size());
                 ++index) {
                solver.solve(samples[index], failures[batch]);
            }
            if (!progress.advance(static_cast<double>(++done) / static_cast<double>(failures.size()))) {
                stopped = true;
            }
        }
    });
    addFailures(failures, refusal);
    return !stopped;
}

void confirmMerge(const MergePlan& plan, const eval::Evaluator& before, const eval::Evaluator& after,
                  MergeRefusal& refusal) {
    const std::string name = destinationName(plan.project, {plan.character, plan.strip});
    std::vector<std::vector<FailedChannel>> failures(static_cast<size_t>(plan.scene.length()) + 1);
    parallelFor(failures.size(), framesPerBatch, [&](size_t begin, size_t end) {
        pose::Pose was;
        pose::Pose now;
        for (size_t step = begin; step < end; ++step) {
            const Frame frame = plan.scene.first + static_cast<Frame>(step);
            before.evaluateStack(frame, was);
            after.evaluateStack(frame, now);
            for (const pose::Slot slot : before.layout().all()) {
                const ChannelValue value = now.get(slot);
                if (value != was.get(slot) && !isSameValue(slot.property, value, was.get(slot))) {
                    failures[step].push_back({frame, {before.layout().channelOf(slot), plan.strip, name}});
                }
            }
        }
    });
    addFailures(failures, refusal);
}

} // namespace clipweave::solve
