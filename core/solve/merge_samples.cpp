#include "core/solve/merge_samples.h"

#include "core/base/parallel.h"
#include "core/model/lookup.h"
#include "core/solve/stack_solver.h"

namespace clipweave {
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

size_t frameCountOf(FrameRange frames) {
    return static_cast<size_t>(frames.length()) + 1;
}
size_t batchCountOf(FrameRange frames) {
    return (frameCountOf(frames) + framesPerBatch - 1) / framesPerBatch;
}

/// Solves the channels of one frame after another, each near its value on the frame before.
class FrameSolver {
public:
    FrameSolver(const MergePlan& plan, const Evaluator& before, const Evaluator& planned)
        : plan_(plan), before_(before), planned_(planned), last_(plan.channels.size()) {}

    void moveTo(Frame frame) {
        frame_ = frame;
        before_.evaluate(frame, wanted_, plan_.viewBefore);
        solver_.prepare(planned_.stack(), frame, plan_.viewAfter, plan_.strip);
        hasWholeStack_ = false;
    }

    std::optional<ChannelValue> solve(size_t index, bool thorough) {
        const MergedChannel& channel = plan_.channels[index];
        solver_.select(channel.bone, channel.property);
        const ChannelValue near = last_[index] ? *last_[index] : solver_.startingValue();
        std::optional<ChannelValue> value = solver_.solve(targetIn(wanted_, channel), near, {}, thorough);
        if (!value) {
            // The tracks above may hide what cannot be kept.
            if (!std::exchange(hasWholeStack_, true)) {
                before_.evaluate(frame_, wantedOnTop_);
                wholeSolver_.prepare(planned_.stack(), frame_, {}, plan_.strip);
            }
            wholeSolver_.select(channel.bone, channel.property);
            value = wholeSolver_.solve(targetIn(wantedOnTop_, channel), near, {}, thorough);
        }
        last_[index] = value.value_or(near);
        return value;
    }

    /// Of the channel that `solve` just failed on.
    Obstacle obstacle(size_t index) const {
        return wholeSolver_.obstacleTo(targetIn(wantedOnTop_, plan_.channels[index]));
    }

private:
    static ChannelValue targetIn(const Pose& pose, const MergedChannel& channel) {
        const ChannelValue value = pose.get(channel.bone, channel.property);
        return channel.property == Property::Rotation ? asValue(normalised(asQuat(value))) : value;
    }

    const MergePlan& plan_;
    const Evaluator& before_;
    const Evaluator& planned_;
    std::vector<std::optional<ChannelValue>> last_;
    Frame frame_ = 0;
    StackSolver solver_;
    Pose wanted_;
    bool hasWholeStack_ = false;
    StackSolver wholeSolver_;
    Pose wantedOnTop_;
};

class MergeSampler {
public:
    MergeSampler(const MergePlan& plan, const Evaluator& before)
        : plan_(plan), before_(before),
          planned_(plan.project, findById(plan.project.characters, plan.character), &before),
          mayStep_(std::ranges::any_of(plan.channels, &MergedChannel::mayStep)) {
        for (const MergedChannel& channel : plan.channels) {
            firstCurve_.push_back(curves_.size());
            for (int index = 0; index < componentCount(channel.property); ++index) {
                curves_.push_back(
                    {channel.bone, channel.property, index, std::vector<FitPoint>(frameCountOf(plan.span))});
            }
        }
    }

    std::vector<FailedChannel> solveBatch(size_t batch) {
        std::vector<FailedChannel> failures;
        FrameSolver solver(plan_, before_, planned_);
        for (size_t step = batch * framesPerBatch;
             step < std::min((batch + 1) * framesPerBatch, frameCountOf(plan_.span)); ++step) {
            const Frame frame = plan_.span.first + static_cast<Frame>(step);
            solver.moveTo(frame);
            for (size_t channel = 0; channel < plan_.channels.size(); ++channel) {
                // After a failure the merge is lost, and what remains is only to say where.
                const std::optional<ChannelValue> value = solver.solve(channel, failures.empty());
                if (!value) {
                    failures.push_back({frame, solver.obstacle(channel)});
                    if (frame > failures.front().frame) {
                        break;
                    }
                    continue;
                }
                for (int index = 0; index < componentCount(plan_.channels[channel].property); ++index) {
                    curves_[firstCurve_[channel] + index].points[step] = {frame, static_cast<float>((*value)[index])};
                }
            }
        }
        return failures;
    }

    std::vector<DenseCurve> finish() {
        std::vector<DenseCurve> used;
        for (size_t channel = 0; channel < plan_.channels.size(); ++channel) {
            keepInOneHemisphere(channel);
        }
        if (mayStep_) {
            markSteps();
        }
        for (size_t channel = 0; channel < plan_.channels.size(); ++channel) {
            for (int index = 0; index < 4; ++index) {
                if (plan_.channels[channel].components[index]) {
                    used.push_back(std::move(curves_[firstCurve_[channel] + index]));
                    markUserKeys(plan_.channels[channel].userKeys[index], used.back().points);
                }
            }
        }
        return used;
    }

private:
    ChannelValue valueAt(size_t channel, size_t step) const {
        ChannelValue value{};
        for (int index = 0; index < componentCount(plan_.channels[channel].property); ++index) {
            value[index] = curves_[firstCurve_[channel] + index].points[step].value;
        }
        return value;
    }

    void keepInOneHemisphere(size_t channel) {
        Quat previous;
        for (size_t step = 0; plan_.channels[channel].property == Property::Rotation && step < frameCountOf(plan_.span);
             ++step) {
            previous = nearTo(asQuat(valueAt(channel, step)), previous);
            for (int index = 0; index < 4; ++index) {
                curves_[firstCurve_[channel] + index].points[step].value = static_cast<float>(previous[index]);
            }
        }
    }

    /// A value steps if, just before the next frame, it is still nearer to where it was.
    void markSteps() {
        FrameSolver solver(plan_, before_, planned_);
        for (size_t step = 0; step + 1 < frameCountOf(plan_.span); ++step) {
            solver.moveTo(plan_.span.first + static_cast<Frame>(step) + 0.999);
            for (size_t channel = 0; channel < plan_.channels.size(); ++channel) {
                const Property property = plan_.channels[channel].property;
                const auto late = plan_.channels[channel].mayStep ? solver.solve(channel, false) : std::nullopt;
                if (!late) {
                    continue;
                }
                const Vec3 sinceLast = missBetween(property, *late, valueAt(channel, step));
                const Vec3 untilNext = missBetween(property, *late, valueAt(channel, step + 1));
                for (int index = 0; index < componentCount(property); ++index) {
                    const bool turns = property == Property::Rotation;
                    curves_[firstCurve_[channel] + index].points[step].stepsAfter =
                        turns ? length(untilNext) > length(sinceLast) + 1e-5
                              : std::abs(untilNext[index]) > std::abs(sinceLast[index]) + 1e-5;
                }
            }
        }
    }

    /// A key between two frames gets a point of its own, on the line between them.
    static void markUserKeys(std::vector<Frame> frames, std::vector<FitPoint>& points) {
        std::ranges::sort(frames);
        std::vector<FitPoint> between;
        for (const Frame frame : frames) {
            const auto next = std::ranges::lower_bound(points, frame - frameEpsilon, {}, &FitPoint::frame);
            if (next != points.end() && next->frame <= frame + frameEpsilon) {
                next->isUserKey = true;
            } else if (next != points.end() && next != points.begin() &&
                       (between.empty() || frame > between.back().frame + 2 * frameEpsilon)) {
                const FitPoint& last = *(next - 1);
                const auto share = static_cast<float>(last.stepsAfter ? 0 : frame - last.frame);
                between.push_back({frame, std::lerp(last.value, next->value, share), 0, true, last.stepsAfter});
            }
        }
        const auto added = points.insert(points.end(), between.begin(), between.end());
        std::ranges::inplace_merge(points, added, {}, &FitPoint::frame);
    }

    const MergePlan& plan_;
    const Evaluator& before_;
    Evaluator planned_;
    bool mayStep_;
    std::vector<DenseCurve> curves_;
    std::vector<size_t> firstCurve_; ///< Of each channel.
};

} // namespace

Result<std::vector<DenseCurve>> solveMerge(const MergePlan& plan, const Evaluator& before, const Progress& progress,
                                           MergeRefusal& refusal) {
    MergeSampler sampler(plan, before);
    std::vector<std::vector<FailedChannel>> failures(batchCountOf(plan.span));
    std::atomic<size_t> done{0};
    std::atomic<bool> stopped{false};
    parallelFor(failures.size(), 1, [&](size_t begin, size_t end) {
        for (size_t batch = begin; batch < end && !stopped; ++batch) {
            failures[batch] = sampler.solveBatch(batch);
            if (!progress.advance(static_cast<double>(++done) / static_cast<double>(failures.size()))) {
                stopped = true;
            }
        }
    });
    if (stopped) {
        return cancelled();
    }
    addFailures(failures, refusal);
    return refusal.obstacles.empty() ? sampler.finish() : std::vector<DenseCurve>();
}

void confirmMerge(const MergePlan& plan, const Evaluator& before, const Evaluator& after, MergeRefusal& refusal) {
    const Skeleton& skeleton = before.skeleton();
    const std::string name = destinationName(plan.project, {plan.character, plan.strip});
    std::vector<std::vector<FailedChannel>> failures(frameCountOf(plan.scene));
    parallelFor(failures.size(), framesPerBatch, [&](size_t begin, size_t end) {
        Pose was;
        Pose now;
        for (size_t step = begin; step < end; ++step) {
            const Frame frame = plan.scene.first + static_cast<Frame>(step);
            before.evaluate(frame, was);
            after.evaluate(frame, now);
            for (const MergedChannel& channel : plan.channels) {
                if (!isSameValue(channel.property, now.get(channel.bone, channel.property),
                                 was.get(channel.bone, channel.property))) {
                    failures[step].push_back(
                        {frame, {{skeleton.bones[channel.bone].name, channel.property}, plan.strip, name}});
                }
            }
        }
    });
    addFailures(failures, refusal);
}

} // namespace clipweave
