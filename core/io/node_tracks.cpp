#include "core/io/node_tracks.h"

#include "core/model/channel_samples.h"

namespace clipweave::io {
namespace {

void makeRelativeToRest(NodeTrack& track, const Transform& rest) {
    const auto convert = [&](ChannelValue& value, bool isSlope) {
        if (track.property == Property::Rotation) {
            value = pose::asValue(inverse(rest.rotation) * pose::asQuat(value));
        } else if (track.property == Property::Location) {
            value =
                pose::asValue(inverse(rest.rotation) * (pose::asVec3(value) - (isSlope ? Vec3() : rest.translation)));
        } else {
            value = pose::asValue(scaled(pose::asVec3(value), inverse(rest).scale));
        }
    };
    for (std::vector<ChannelValue>* list : {&track.values, &track.slopesIn, &track.slopesOut}) {
        for (ChannelValue& value : *list) {
            convert(value, list != &track.values);
        }
    }
}

void alignTrackRotations(NodeTrack& track) {
    Quat previous;
    for (ChannelValue& value : track.values) {
        previous = nearTo(normalised(pose::asQuat(value), previous), previous);
        value = pose::asValue(previous);
    }
}

/// How far a time that was stored as a float may be from the one that was meant.
Frame timeNoise(Frame frame) {
    return 2e-4 + 2e-7 * std::abs(frame);
}

std::vector<Frame> framesOfTrack(const NodeTrack& track, double fps, double origin) {
    std::vector<Frame> frames;
    frames.reserve(track.seconds.size());
    for (const double seconds : track.seconds) {
        Frame frame = (seconds - origin) * fps;
        if (const Frame round = std::round(frame * 4) / 4; std::abs(frame - round) < timeNoise(seconds * fps)) {
            frame = round;
        }
        // Two keys at one time are a jump.
        frames.push_back(frames.empty() ? frame : std::max(frame, frames.back() + 10 * frameEpsilon));
    }
    return frames;
}

bool areEvenlySpaced(const std::vector<Frame>& frames) {
    const Frame step = (frames.back() - frames.front()) / static_cast<double>(std::max<size_t>(1, frames.size() - 1));
    for (size_t index = 1; index < frames.size(); ++index) {
        if (std::abs(frames.front() + step * static_cast<double>(index) - frames[index]) > timeNoise(frames[index])) {
            return false;
        }
    }
    return true;
}

/// Adds keys along wide turns, and keeps evenly spaced keys evenly spaced.
void subdivideWideTurns(std::vector<Frame>& frames, std::vector<ChannelValue>& values) {
    std::vector<int> pieces;
    for (size_t span = 0; span + 1 < values.size(); ++span) {
        pieces.push_back(1 + static_cast<int>(angleBetween(pose::asQuat(values[span]), pose::asQuat(values[span + 1])) /
                                              widestPlainTurn));
    }
    const int most = pieces.empty() ? 1 : std::ranges::max(pieces);
    if (most == 1) {
        return;
    }
    if (areEvenlySpaced(frames)) {
        std::ranges::fill(pieces, most);
    }
    std::vector<Frame> finerFrames{frames.front()};
    std::vector<ChannelValue> finerValues{values.front()};
    for (size_t span = 0; span < pieces.size(); ++span) {
        for (int piece = 1; piece <= pieces[span]; ++piece) {
            const double u = static_cast<double>(piece) / pieces[span];
            finerFrames.push_back(std::lerp(frames[span], frames[span + 1], u));
            finerValues.push_back(pose::asValue(slerp(pose::asQuat(values[span]), pose::asQuat(values[span + 1]), u)));
        }
    }
    frames = std::move(finerFrames);
    values = std::move(finerValues);
}

Curve keyedCurveOfTrack(const NodeTrack& track, const std::vector<Frame>& frames, int component, double fps) {
    Curve curve;
    curve.keys.reserve(frames.size());
    for (size_t index = 0; index < frames.size(); ++index) {
        Key key{frames[index], track.values[index][component], track.interpolation, KeyOrigin::Imported};
        if (track.interpolation == Interpolation::Bezier) {
            // With handles a third of the way along, a Bezier span is the cubic of its slopes.
            const Frame before = (key.frame - frames[index > 0 ? index - 1 : 0]) / 3;
            const Frame after = (frames[std::min(index + 1, frames.size() - 1)] - key.frame) / 3;
            key.left = {key.frame - before, key.value - track.slopesIn[index][component] * before / fps};
            key.right = {key.frame + after, key.value + track.slopesOut[index][component] * after / fps};
        }
        curve.keys.push_back(key);
    }
    return curve;
}

void addCurvesOfTrack(Clip& clip, const Channel& channel, const NodeTrack& track, const std::vector<Frame>& frames,
                      double fps) {
    if (track.interpolation == Interpolation::Linear && areEvenlySpaced(frames)) {
        ChannelSamples samples;
        for (const ChannelValue& value : track.values) {
            samples.push(value);
        }
        const Frame step =
            frames.size() > 1 ? (frames.back() - frames.front()) / static_cast<double>(frames.size() - 1) : 1;
        samples.moveInto(clip.curves, channel, frames.front(), step);
        return;
    }
    for (int component = 0; component < componentCount(channel.property); ++component) {
        clip.curves.push_back({channel, component, keyedCurveOfTrack(track, frames, component, fps)});
    }
}

} // namespace

ChannelValue propertyOf(const Transform& transform, Property property) {
    if (property == Property::Rotation) {
        return pose::asValue(normalised(transform.rotation));
    }
    return pose::asValue(property == Property::Location ? transform.translation : transform.scale);
}

Transform usableRest(Transform local) {
    constexpr double leastScale = 1e-6;
    local.rotation = normalised(local.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        local.scale[axis] = std::abs(local.scale[axis]) < leastScale ? leastScale : local.scale[axis];
    }
    return local;
}

void addNodeTrack(Clip& clip, const Skeleton& skeleton, NodeTrack track, double fps, double origin) {
    if (track.seconds.empty()) {
        return;
    }
    const Bone& bone = skeleton.bones[track.bone];
    const bool isLinear = track.interpolation == Interpolation::Linear;
    std::vector<Frame> frames = framesOfTrack(track, fps, origin);
    makeRelativeToRest(track, bone.rest);
    // A cubic's path depends on its keys' signs, so those stay.
    if (track.property == Property::Rotation && track.interpolation != Interpolation::Bezier) {
        alignTrackRotations(track);
        if (isLinear) {
            subdivideWideTurns(frames, track.values);
        }
    }
    addCurvesOfTrack(clip, {bone.name, track.property}, track, frames, fps);
}

void addScalarTrack(Clip& clip, const Channel& channel, const NodeTrack& track, double fps, double origin) {
    if (!track.seconds.empty()) {
        addCurvesOfTrack(clip, channel, track, framesOfTrack(track, fps, origin), fps);
    }
}

} // namespace clipweave::io
