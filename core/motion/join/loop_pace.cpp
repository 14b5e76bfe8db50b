#include "core/motion/join/loop_pace.h"

#include "core/motion/join/loop_seam.h"
#include "core/motion/join/strip_pair.h"

namespace clipweave::motion {
namespace {

/// By a cubic through the four nearest samples. Straight lines between them would add jolts of their own.
std::vector<float> respaced(const SampleValues& values, size_t count) {
    const auto last = static_cast<double>(values.size() - 1);
    std::vector<float> spaced;
    for (size_t sample = 0; sample < count; ++sample) {
        const double at = last * static_cast<double>(sample) / static_cast<double>(count - 1);
        const double first = std::clamp(std::floor(at) - 1, 0.0, last - 3);
        double sum = 0;
        for (int own = 0; own < 4; ++own) {
            double weight = 1;
            for (int other = 0; other < 4; ++other) {
                weight *= other != own ? (at - first - other) / (own - other) : 1;
            }
            sum += weight * values[static_cast<size_t>(first) + static_cast<size_t>(own)];
        }
        spaced.push_back(static_cast<float>(sum));
    }
    return spaced;
}

} // namespace

FrameRange framesInStep(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames, double fps) {
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(skeleton);
    const FrameRange span = clip->span();
    const Frame most = std::min(0.15 * frames.length(), 0.2 * fps);
    const Frame before = std::min(0.4 * fps, frames.first - span.first);
    const Frame after = std::min(0.4 * fps, span.last - frames.last);
    if (!rig || before + after < briefestSeam * fps) {
        return frames;
    }
    const eval::Evaluator player(skeleton, clip);
    const auto stepsAround = [&](Frame frame) { return stepsOver(*rig, player, {frame - before, frame + after}, fps); };
    const eval::StepMismatch mismatch(stepsAround(frames.last), stepsAround(frames.first), rig->feet);
    const auto mismatchWith = [&](Frame more) {
        constexpr int count = 24;
        double sum = 0;
        for (int index = 0; index <= count; ++index) {
            const Frame at = std::lerp(std::abs(more) / 2, before + after - std::abs(more) / 2, index / double{count});
            sum += mismatch.at((at + more / 2) / fps, (at - more / 2) / fps) / count;
        }
        return sum;
    };
    const Frame step = fps / 30;
    constexpr double unseen = 0.02; // Two strides of a capture differ by as much.
    double least = mismatchWith(0) / 2 - unseen;
    Frame best = 0;
    for (int steps = -static_cast<int>(most / step); steps * step <= most; ++steps) {
        if (const double cost = mismatchWith(steps * step); cost < least) {
            least = cost;
            best = steps * step;
        }
    }
    const Frame length = frames.length() + best;
    if (best == 0 || length > span.length() - briefestSeam * fps) {
        return frames;
    }
    const Frame first = std::clamp(frames.first - step * std::trunc(best / step / 2), span.first, span.last - length);
    return {first, first + length};
}

void fitCycle(Clip& cycle, FrameRange from, const ClipGrid& grid) {
    const FrameRange to{grid.start, grid.frameOf(grid.count - 1)};
    const double scale = to.length() / from.length();
    const auto fit = [&](Frame& frame) { frame = to.clamp(to.first + (frame - from.first) * scale); };
    for (ClipCurve& entry : cycle.curves) {
        if (entry.curve->samples.values.size() >= 4 && !ruleOf(entry.channel.property).steps) {
            entry.curve = sampledCurve(grid.start, grid.step, respaced(entry.curve->samples.values, grid.count));
            continue;
        }
        Curve& curve = entry.curve.edit();
        fit(curve.samples.start);
        curve.samples.step *= scale;
        std::ranges::for_each(curve.keys, fit, &Key::frame);
    }
    std::ranges::for_each(cycle.events, fit, &ClipEvent::frame);
    if (cycle.contacts) {
        for (Contact& contact : *cycle.contacts) {
            fit(contact.frames.first);
            fit(contact.frames.last);
        }
    }
}

} // namespace clipweave::motion
