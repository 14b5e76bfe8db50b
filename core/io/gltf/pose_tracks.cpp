#include "core/io/gltf/accessors.h"
#include "core/io/gltf/key_reduction.h"
#include "core/io/gltf/tracks.h"

#include <numeric>

namespace clipweave::io::gltf {
namespace {

/// In frames: how long before a step the old value has its last key.
constexpr Frame suddenly = 0.01;

OutputTrack trackOfKeys(const KeyedTake& take, KeyedTake::Track& keyed, int node) {
    const bool isRotation = keyed.property == Property::Rotation;
    OutputTrack track{{node, keyed.property}};
    track.isOptional = keyed.isAtRest && !isRotation;
    track.filtered = std::move(keyed.filtered);
    Quat previous = pose::asQuat(keyed.values[0]);
    for (const size_t key : keyed.keys) {
        track.seconds.push_back(take.seconds[key]);
        ChannelValue value = keyed.values[key];
        if (isRotation) {
            previous = nearTo(pose::asQuat(value), previous);
            value = {previous.x, previous.y, previous.z, previous.w};
        }
        std::transform(value.begin(), value.begin() + componentCount(keyed.property), std::back_inserter(track.values),
                       toFloat);
    }
    return track;
}

/// The outputs at each sample. If they never change, there is only the first.
std::vector<std::vector<double>> outputsOf(const ScalarTarget& scalar, const KeyedTake& take,
                                           const pose::ChannelLayout& layout, std::vector<double>& atRest) {
    std::vector<double> inputs;
    std::vector<std::pair<size_t, const std::vector<float>*>> changing;
    for (const Channel& channel : scalar.inputs) {
        const std::optional<pose::Slot> slot = layout.find(channel);
        atRest.push_back(slot ? layout.rest().at(*slot, 0) : defaultComponent(channel.property, 0));
        const std::vector<float>* samples = slot ? &take.scalars.at(slot->owner) : nullptr;
        if (samples && std::ranges::count(*samples, samples->front()) < std::ssize(*samples)) {
            changing.emplace_back(inputs.size(), samples);
        }
        inputs.push_back(samples ? samples->front() : atRest.back());
    }
    atRest = scalar.outputs(atRest);
    std::vector<std::vector<double>> rows;
    for (size_t sample = 0; sample < (changing.empty() ? 1 : take.seconds.size()); ++sample) {
        for (const auto& [index, samples] : changing) {
            inputs[index] = (*samples)[sample];
        }
        rows.push_back(scalar.outputs(inputs));
    }
    return rows;
}

OutputTrack trackOfScalars(const ScalarTarget& scalar, const KeyedTake& take, const pose::ChannelLayout& layout,
                           double tolerance) {
    OutputTrack track{scalar.target};
    std::vector<double> atRest;
    const std::vector<std::vector<double>> rows = outputsOf(scalar, take, layout, atRest);
    track.isOptional = std::ranges::count(rows, atRest) == std::ssize(rows);
    std::vector<size_t> keys(rows.size());
    std::iota(keys.begin(), keys.end(), size_t{0});
    if (scalar.target.property == Property::Visibility) {
        track.interpolation = Interpolation::Constant;
        std::erase_if(keys, [&](size_t key) { return key > 0 && rows[key] == rows[key - 1]; });
    } else if (tolerance > 0 && rows.size() > 2) {
        keys = keysWithin(take.seconds, tolerance / ruleOf(Property::Morph).metresPerUnit,
                          [&](size_t from, size_t to, double u, size_t sample) {
                              double gap = 0;
                              for (size_t part = 0; part < atRest.size(); ++part) {
                                  const double played = std::lerp(rows[from][part], rows[to][part], u);
                                  gap = std::max(gap, std::abs(played - rows[sample][part]));
                              }
                              return gap;
                          });
    }
    for (const size_t key : keys) {
        track.seconds.push_back(take.seconds[key]);
        std::ranges::transform(rows[key], std::back_inserter(track.values), toFloat);
    }
    return track;
}

/// Of a long still end, such as that of a fighter who has fallen, it leaves the first frame and the last.
void dropStillEnd(const eval::BakedScene& scene, size_t who, std::vector<Frame>& frames) {
    constexpr size_t fewestDropped = 120;
    pose::Pose last;
    scene.poseAt(who, frames.back(), last);
    pose::Pose pose;
    size_t still = frames.size() - 1;
    for (; still > 0; --still) {
        scene.poseAt(who, frames[still - 1], pose);
        if (pose != last) {
            break;
        }
    }
    if (frames.size() - still >= fewestDropped + 2) {
        frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(still) + 1, frames.end() - 1);
    }
}

} // namespace

std::vector<Frame> framesThatFollow(std::span<const Curve* const> curves, const eval::BakedScene& scene) {
    std::vector<Frame> keyed{scene.frames().first, scene.frames().last};
    const Curve* previous = nullptr;
    for (const Curve* curve : curves) {
        if (!curve || (previous && curve->isSampled() && curve->samples.isTimedLike(previous->samples))) {
            continue;
        }
        previous = curve;
        for (size_t index = 0; index < curve->keyCount(); ++index) {
            keyed.push_back(scene.frames().clamp(curve->keyAt(index).frame));
            if (index > 0 && curve->keyAt(index - 1).interpolation == Interpolation::Constant) {
                keyed.push_back(scene.frames().clamp(keyed.back() - suddenly));
            }
        }
    }
    std::ranges::sort(keyed);
    const Frame step = scene.frameAt(1) - scene.frameAt(0);
    std::vector<Frame> frames{keyed.front()};
    size_t sample = 0;
    for (const Frame frame : keyed) {
        const bool isFar = frame - frames.back() > 1.01 * step;
        for (; sample < scene.sampleCount() && scene.frameAt(sample) < frame - suddenly / 2; ++sample) {
            if (isFar && scene.frameAt(sample) > frames.back() + suddenly / 2) {
                frames.push_back(scene.frameAt(sample));
            }
        }
        // Of two that rounding has parted, the later is after a step at either.
        if (frame - frames.back() > suddenly / 10) {
            frames.push_back(frame);
        } else if (frames.size() > 1) {
            frames.back() = frame;
        }
    }
    return frames;
}

std::vector<float> secondsOf(std::span<const Frame> frames, const eval::BakedScene& scene) {
    std::vector<float> seconds;
    for (const Frame frame : frames) {
        const float time = std::max(0.0F, toFloat(scene.secondsAtFrame(frame)));
        seconds.push_back(seconds.empty() ? time : std::max(time, std::nextafter(seconds.back(), 1e30F)));
    }
    return seconds;
}

std::vector<OutputTrack> tracksOfPoses(const BakedTake& take, size_t who, const TrackTargets& targets,
                                       const ExportOptions& options, const Progress& progress) {
    const eval::BakedScene& scene = take.scene;
    std::vector<Frame> frames;
    if (take.clip) {
        std::vector<const Curve*> curves;
        for (const ClipCurve& entry : take.clip->curves) {
            curves.push_back(entry.curve.get());
        }
        frames = framesThatFollow(curves, scene);
    }
    for (size_t sample = 0; !take.clip && sample < scene.sampleCount(); ++sample) {
        frames.push_back(scene.frameAt(sample));
    }
    // One character's keys stay evenly spaced, which is how other programs know a take's rate.
    if (scene.characterCount() > 1) {
        dropStillEnd(scene, who, frames);
    }
    KeyedTake keyed = sampleTake(scene, who, frames, secondsOf(frames, scene));
    const Saving saving = options.compress ? Saving::CoarserValues : Saving::FewerKeys;
    if (options.tolerance > 0 && !fitTake(keyed, scene, who, options.tolerance, saving, progress)) {
        throw Refusal(cancelled());
    }
    std::vector<OutputTrack> tracks;
    for (KeyedTake::Track& track : keyed.tracks) {
        tracks.push_back(trackOfKeys(keyed, track, targets.boneNodes[track.bone]));
    }
    for (const ScalarTarget& scalar : targets.scalars) {
        tracks.push_back(trackOfScalars(scalar, keyed, scene.layout(who), options.tolerance));
    }
    return tracks;
}

} // namespace clipweave::io::gltf
