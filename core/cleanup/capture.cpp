#include "core/cleanup/capture.h"

#include "core/cleanup/capture_channel.h"
#include "core/cleanup/smoother.h"

#include <map>

namespace clipweave::cleanup {
namespace {

std::vector<CaptureChannel> capturedChannels(const Clip& clip, const CleanUp& settings, double fps) {
    std::map<Channel, std::array<const Curve*, 4>> curves;
    for (const ClipCurve& entry : clip.curves) {
        if (!ruleOf(entry.channel.property).steps &&
            (settings.bones.empty() || std::ranges::count(settings.bones, entry.channel.bone) > 0)) {
            curves[entry.channel][entry.index] = entry.curve.get();
        }
    }
    std::vector<CaptureChannel> channels;
    for (const auto& [channel, components] : curves) {
        if (std::optional<CaptureChannel> captured = CaptureChannel::of(channel, components, fps)) {
            channels.push_back(*std::move(captured));
        }
    }
    return channels;
}

/// A tracker loses or freezes the whole figure at once, though that shows only in the channels that move enough.
void shareFaults(std::vector<CaptureChannel>& channels) {
    constexpr size_t fewestVoters = 6;
    const auto longest =
        std::ranges::max_element(channels, {}, [](const CaptureChannel& one) { return one.faults.size(); });
    std::vector<CaptureChannel*> voters;
    for (CaptureChannel& channel : channels) {
        if (channel.faults.size() == longest->faults.size() && channel.start == longest->start &&
            channel.step == longest->step) {
            voters.push_back(&channel);
        }
    }
    for (size_t at = 1; voters.size() >= fewestVoters && at < longest->faults.size(); ++at) {
        size_t frozen = 0;
        size_t lost = 0;
        for (const CaptureChannel* voter : voters) {
            frozen += voter->faults[at] == Fault::Frozen ? 1 : 0;
            lost += voter->faults[at] == Fault::Spike || voter->faults[at] == Fault::Flip ? 1 : 0;
        }
        for (CaptureChannel* voter : voters) {
            if (5 * lost >= 2 * voters.size()) {
                voter->faults[at] = Fault::Missing;
            } else if (4 * frozen >= voters.size() && voter->signal.values[at] == voter->signal.values[at - 1]) {
                voter->faults[at] = Fault::Frozen;
            }
        }
    }
}

void listSuspects(const CaptureChannel& channel, const CleanUp& settings, std::vector<Suspect>& suspects) {
    for (size_t at = 0; at < channel.faults.size(); ++at) {
        const Frame frame = channel.frameOf(at);
        if (channel.faults[at] == Fault::None || (settings.frames && !settings.frames->contains(frame))) {
            continue;
        }
        if (at > 0 && channel.faults[at - 1] == channel.faults[at] &&
            (!settings.frames || settings.frames->contains(channel.frameOf(at - 1)))) {
            suspects.back().frames.last = frame;
        } else {
            suspects.push_back({{frame, frame}, channel.faults[at], channel.channel.bone});
        }
    }
}

} // namespace

Cleaned cleanCapture(const Clip& clip, const CleanUp& settings, double fps) {
    Cleaned cleaned{clip};
    std::vector<CaptureChannel> channels = capturedChannels(clip, settings, fps);
    for (CaptureChannel& channel : channels) {
        findFaults(channel.signal, channel.faults);
        if (channel.isClosed()) {
            channel.faults.front() = channel.faults.back() = Fault::None;
        }
    }
    shareFaults(channels);
    Series noises;
    for (CaptureChannel& channel : channels) {
        listSuspects(channel, settings, cleaned.suspects);
        const double noise = channel.clean(settings, cleaned.clip);
        if (const Property property = channel.channel.property;
            property == Property::Rotation || property == Property::RotationEuler) {
            noises.push_back(isQuaternion(property) ? 2 * noise : noise);
        }
    }
    std::ranges::stable_sort(cleaned.suspects, {}, [](const Suspect& suspect) { return suspect.frames.first; });
    cleaned.noise = noises.empty() ? 0 : medianOf(noises);
    return cleaned;
}

Curve withDifference(const Curve& curve, const Curve& from, const Curve& to) {
    const auto valueAt = [&](Frame frame) { return curve.valueAt(frame) + to.valueAt(frame) - from.valueAt(frame); };
    if (curve.isSampled() && curve.samples.isTimedLike(to.samples)) {
        Curve sum = curve;
        for (size_t index = 0; index < sum.keyCount(); ++index) {
            sum.samples.values[index] = static_cast<float>(valueAt(sum.samples.frameOf(index)));
        }
        return sum;
    }
    Curve sum = curve;
    convertToKeys(sum);
    for (size_t index = 0; index < to.keyCount(); ++index) {
        sum.keys.push_back({.frame = to.keyAt(index).frame, .origin = KeyOrigin::Imported});
    }
    std::ranges::stable_sort(sum.keys, {}, &Key::frame);
    const auto twins =
        std::ranges::unique(sum.keys, [](const Key& a, const Key& b) { return b.frame - a.frame <= frameEpsilon; });
    sum.keys.erase(twins.begin(), twins.end());
    for (Key& key : sum.keys) {
        key = {key.frame, valueAt(key.frame), Interpolation::Linear, key.origin};
    }
    return sum;
}

} // namespace clipweave::cleanup
