#include "core/solve/neutral_curves.h"

#include "core/solve/key_writing.h"
#include "core/solve/sample_times.h"
#include "core/solve/stack_solver.h"

namespace clipweave::solve {
namespace {

/// The values that leave the stack as it is, for the targets that one strip has no curves for.
class NeutralValues {
public:
    NeutralValues(const eval::BoundStack& stack, const eval::StackView& view, StripId strip)
        : stack_(stack), view_(view), strip_(strip) {}

    /// False if the strip does not play at `frame`, or lacks no curve.
    bool findMissing(Frame frame, const std::vector<KeyTarget>& targets) {
        if (!solver_.prepare(stack_, frame, view_, strip_)) {
            return false;
        }
        const eval::StripSource& source = *solver_.own().source;
        for (const KeyTarget& target : targets) {
            int curves = 0;
            for (int component = 0; component < componentCount(target.slot.property); ++component) {
                curves += source.table().curve(source.curveSlot(target.slot), component) ? 1 : 0;
            }
            if (curves < partCount(target.slot.property)) {
                missing_.push_back(target);
                channels_.push_back(stack_.rig->layout.channelOf(source.curveSlot(target.slot)));
            }
        }
        return !missing_.empty();
    }

    /// They depend on the stack below in all modes but Combine.
    bool vary() const { return solver_.own().blend != BlendMode::Combine; }

    /// At rising `times`, and between them where the values curve.
    void record(std::span<const Frame> times, std::map<Channel, std::map<Frame, ChannelValue>>& curves) {
        std::optional<Sample> last;
        for (const Frame frame : times) {
            const std::optional<Sample> sample = sampleAt(frame);
            if (sample && last) {
                recordBetween(*last, *sample, curves);
            }
            if (sample) {
                add(*sample, curves);
            }
            last = sample;
        }
    }

private:
    struct Sample {
        Frame frame = 0;
        Frame clipTime = 0;
        std::vector<ChannelValue> values;
    };

    std::optional<Sample> sampleAt(Frame frame) {
        if (!solver_.prepare(stack_, frame, view_, strip_)) {
            return std::nullopt;
        }
        const eval::Layer& own = solver_.own();
        Sample sample{frame, own.clipTime};
        for (const KeyTarget& target : missing_) {
            solver_.select(target.slot);
            sample.values.push_back(own.source->toCurves(target.slot, solver_.startingValue(), own.placement));
        }
        return sample;
    }

    void add(const Sample& sample, std::map<Channel, std::map<Frame, ChannelValue>>& curves) const {
        for (size_t index = 0; index < channels_.size(); ++index) {
            curves[channels_[index]].emplace(sample.clipTime, sample.values[index]);
        }
    }

    void recordBetween(const Sample& from, const Sample& to, std::map<Channel, std::map<Frame, ChannelValue>>& curves) {
        constexpr double unseen = 2e-5; // Radians, or metres.
        const std::optional<Sample> middle =
            to.frame - from.frame > 0.005 ? sampleAt((from.frame + to.frame) / 2) : std::nullopt;
        for (size_t index = 0; middle && index < channels_.size(); ++index) {
            const Property property = channels_[index].property;
            const Quat a = pose::asQuat(from.values[index]);
            const Quat b = pose::asQuat(to.values[index]);
            const Quat straight = isQuaternion(property) ? normalised(a + nearTo(b, a)) : (a + b) * 0.5;
            const ChannelValue& wanted = middle->values[index];
            // Far from the origin a miss shows as much as near it.
            const Vec3 miss = property == Property::Location
                                  ? pose::asVec3(pose::asValue(straight)) - pose::asVec3(wanted)
                                  : missBetween(property, pose::asValue(straight), wanted);
            if (length(miss) > unseen) {
                recordBetween(from, *middle, curves);
                add(*middle, curves);
                recordBetween(*middle, to, curves);
                return;
            }
        }
    }

    const eval::BoundStack& stack_;
    eval::StackView view_;
    StripId strip_;
    StackSolver solver_;
    std::vector<KeyTarget> missing_;
    std::vector<Channel> channels_; ///< Whose curves each of those is.
};

} // namespace

std::vector<KeyTarget> addMissingCurves(Project& project, eval::Evaluator& evaluator, const KeyRequest& request,
                                        const std::map<StripId, ClipId>& clips) {
    const eval::StackView view = viewFor(project, request.destination);
    const Shared<Character> character = findById(project.characters, request.destination.character);
    const FrameRange scene = stripSpan(*character).value_or(project.range).united(project.range);
    std::map<ClipId, std::map<Channel, std::map<Frame, ChannelValue>>> neutral;
    std::vector<Frame> times;
    for (const auto& [strip, clip] : clips) {
        const std::optional<StripPath> path = findStrip(project, strip);
        const FrameRange span = path ? eval::rowTimeAt(project, *path).toScene(stripAt(project, *path).span())
                                     : scene.united({request.frame, request.frame});
        const Frame inside = (span.first + span.last) / 2;
        const Frame keyed = strip == request.destination.strip ? span.clamp(request.frame) : inside;
        NeutralValues values(evaluator.stack(), view, strip);
        if (!values.findMissing(keyed, request.targets) && !values.findMissing(inside, request.targets)) {
            continue;
        }
        const bool vary = values.vary();
        values.record(std::array{keyed}, neutral[clip]);
        if (vary) {
            times = times.empty() ? sampleTimes(evaluator.stack(), scene, view) : times;
            values.record(std::span(std::ranges::lower_bound(times, span.first - frameEpsilon),
                                    std::ranges::upper_bound(times, span.last + frameEpsilon)),
                          neutral[clip]);
        }
    }
    for (const auto& [clip, channels] : neutral) {
        for (const auto& [channel, values] : channels) {
            addNeutralCurves(*editById(project.clips, clip), channel, values);
        }
    }
    const eval::Evaluator unfilled = std::exchange(evaluator, eval::Evaluator(project, character, &evaluator));
    std::vector<KeyTarget> unchanged = request.targets;
    std::vector<KeyTarget> changed;
    pose::Pose was;
    pose::Pose now;
    for (const Frame frame : times) {
        unfilled.evaluate(frame, was, view);
        evaluator.evaluate(frame, now, view);
        const auto moved = std::ranges::partition(unchanged, [&](const KeyTarget& target) {
            return isSameValue(target.slot.property, now.get(target.slot), was.get(target.slot));
        });
        changed.insert(changed.end(), moved.begin(), moved.end());
        unchanged.erase(moved.begin(), moved.end());
    }
    return changed;
}

} // namespace clipweave::solve
