#include "core/io/gltf/accessors.h"
#include "core/io/gltf/rotation_keys.h"

#include <map>

namespace clipweave::io::gltf {
namespace {

/// Numbers of a track as they follow from curves.
struct CurveInputs {
    std::vector<const Curve*> curves; ///< Null for one that the clip does not key.
    std::vector<double> rest;
    std::function<std::vector<double>(std::span<const double>)> outputs;
};

bool isLevel(const Curve* curve) {
    if (!curve) {
        return true;
    }
    const double value = curve->keyAt(0).value;
    return std::ranges::all_of(curve->samples.values, [&](float each) { return each == value; }) &&
           std::ranges::all_of(curve->keys, [&](const Key& key) {
               return key.value == value && key.left.value == value && key.right.value == value;
           });
}

/// Whether the curve has the keys of `lead`, and glTF's interpolation of that kind gives its shape.
bool followsKeys(const Curve& curve, const Curve& lead) {
    bool follows = curve.keyCount() == lead.keyCount() && curve.extrapolation == Extrapolation::Constant;
    const Interpolation kind = lead.keyAt(0).interpolation;
    for (size_t index = 0; follows && index + 1 < curve.keyCount(); ++index) {
        const Key key = curve.keyAt(index);
        const Key next = curve.keyAt(index + 1);
        const Frame third = (next.frame - key.frame) / 3;
        follows = key.interpolation == kind && std::abs(key.frame - lead.keyAt(index).frame) < frameEpsilon &&
                  std::abs(next.frame - lead.keyAt(index + 1).frame) < frameEpsilon &&
                  (kind != Interpolation::Bezier || (std::abs(key.right.frame - key.frame - third) < 1e-5 * third &&
                                                     std::abs(next.frame - next.left.frame - third) < 1e-5 * third));
    }
    return follows;
}

void appendFloats(std::vector<float>& to, const std::vector<double>& values) {
    std::ranges::transform(values, std::back_inserter(to), toFloat);
}

OutputTrack sampledTrack(const CurveInputs& inputs, const std::vector<Frame>& frames, const eval::BakedScene& scene) {
    OutputTrack track{.seconds = secondsOf(frames, scene)};
    std::vector<double> values = inputs.rest;
    for (const Frame frame : frames) {
        for (size_t index = 0; index < values.size(); ++index) {
            values[index] = inputs.curves[index] ? inputs.curves[index]->valueAt(frame) : values[index];
        }
        appendFloats(track.values, inputs.outputs(values));
    }
    return track;
}

/// Unset unless the curves that move have their keys in common. `mustStep` asks for steps too.
std::optional<OutputTrack> trackOfOwnKeys(const CurveInputs& inputs, const eval::BakedScene& scene, bool mustStep) {
    std::vector<size_t> moving;
    std::vector<double> values = inputs.rest;
    std::optional<FrameRange> span;
    for (size_t index = 0; index < values.size(); ++index) {
        if (const Curve* curve = inputs.curves[index]) {
            values[index] = curve->keyAt(0).value;
            span = span.value_or(curve->span()).united(curve->span());
        }
        if (!isLevel(inputs.curves[index])) {
            moving.push_back(index);
        }
    }
    if (moving.empty()) {
        const auto [first, last] = span.value_or(scene.frames());
        return sampledTrack(inputs, last > first ? std::vector{first, last} : std::vector{first}, scene);
    }
    const Curve& lead = *inputs.curves[moving[0]];
    OutputTrack track{.interpolation = lead.keyAt(0).interpolation};
    if (lead.keyCount() < 2 || (mustStep && track.interpolation != Interpolation::Constant) ||
        !std::ranges::all_of(moving, [&](size_t index) { return followsKeys(*inputs.curves[index], lead); })) {
        return std::nullopt;
    }
    std::vector<Frame> frames;
    for (size_t key = 0; key < lead.keyCount(); ++key) {
        frames.push_back(lead.keyAt(key).frame);
        for (const size_t index : moving) {
            values[index] = inputs.curves[index]->keyAt(key).value;
        }
        const std::vector<double> atKey = inputs.outputs(values);
        const auto appendSlopes = [&](CurvePoint Key::* handle, size_t neighbour) {
            std::vector<double> atHandle = values;
            for (const size_t index : moving) {
                atHandle[index] = (inputs.curves[index]->keyAt(key).*handle).value;
            }
            atHandle = inputs.outputs(atHandle);
            const double seconds =
                neighbour < lead.keyCount() ? (lead.keyAt(neighbour).frame - frames.back()) / 3 / scene.fps() : 0;
            for (size_t part = 0; part < atKey.size(); ++part) {
                track.values.push_back(seconds != 0 ? toFloat((atHandle[part] - atKey[part]) / seconds) : 0);
            }
        };
        if (track.interpolation == Interpolation::Bezier) {
            appendSlopes(&Key::left, key - 1);
            appendFloats(track.values, atKey);
            appendSlopes(&Key::right, key + 1);
        } else {
            appendFloats(track.values, atKey);
        }
    }
    track.seconds = secondsOf(frames, scene);
    return track;
}

OutputTrack trackOfCurves(const CurveInputs& inputs, const eval::BakedScene& scene, std::optional<OutputTrack> own) {
    return own ? std::move(*own) : sampledTrack(inputs, framesThatFollow(inputs.curves, scene), scene);
}

OutputTrack trackOfBone(CurveInputs inputs, const Bone& bone, Property property, const eval::BakedScene& scene) {
    inputs.outputs = [&bone, property](std::span<const double> v) -> std::vector<double> {
        const Transform& rest = bone.rest;
        if (property == Property::Location || property == Property::Scale) {
            const Vec3 given{v[0], v[1], v[2]};
            const Vec3 local =
                property == Property::Scale ? scaled(rest.scale, given) : rest.translation + rest.rotation * given;
            return {local.x, local.y, local.z};
        }
        const Quat turn =
            rest.rotation * (property == Property::Rotation ? Quat{v[0], v[1], v[2], v[3]}
                                                            : fromEuler({v[0], v[1], v[2]}, bone.rotationMode));
        return {turn.x, turn.y, turn.z, turn.w};
    };
    std::optional<OutputTrack> own = trackOfOwnKeys(inputs, scene, property == Property::RotationEuler);
    if (property == Property::Location || property == Property::Scale) {
        return trackOfCurves(inputs, scene, std::move(own));
    }
    const bool isKept = own && (std::ranges::all_of(inputs.curves, isLevel) || turnsAsOurs(*own));
    OutputTrack track = trackOfCurves(inputs, scene, isKept ? std::move(own) : std::nullopt);
    tidyRotations(track);
    return track;
}

} // namespace

std::vector<OutputTrack> tracksOfClip(const BakedTake& take, const TrackTargets& targets) {
    std::map<std::pair<Channel, int>, const Curve*> curves;
    for (const ClipCurve& entry : take.clip->curves) {
        curves.emplace(std::pair(entry.channel, entry.index), entry.curve.get());
    }
    const pose::ChannelLayout& layout = take.scene.layout(0);
    const auto inputsOf = [&](std::span<const Channel> channels) {
        CurveInputs inputs;
        for (const Channel& channel : channels) {
            const std::optional<pose::Slot> slot = layout.find(channel);
            for (int index = 0; index < componentCount(channel.property); ++index) {
                const auto found = curves.find({channel, index});
                inputs.curves.push_back(slot && found != curves.end() ? found->second : nullptr);
                inputs.rest.push_back(slot ? layout.rest().at(*slot, index)
                                           : defaultComponent(channel.property, index));
            }
        }
        return std::ranges::count(inputs.curves, nullptr) < std::ssize(inputs.curves) ? std::optional(inputs)
                                                                                      : std::nullopt;
    };
    std::vector<OutputTrack> tracks;
    for (const pose::Slot slot : layout.all().first(layout.all().size() - layout.scalars().size())) {
        if (const std::optional<CurveInputs> inputs = inputsOf(std::array{layout.channelOf(slot)})) {
            tracks.push_back(trackOfBone(*inputs, take.scene.skeleton(0).bones[slot.owner], slot.property, take.scene));
            tracks.back().target = {targets.boneNodes[slot.owner],
                                    slot.property == Property::RotationEuler ? Property::Rotation : slot.property};
        }
    }
    for (const ScalarTarget& scalar : targets.scalars) {
        if (std::optional<CurveInputs> inputs = inputsOf(scalar.inputs)) {
            inputs->outputs = scalar.outputs;
            const bool steps = scalar.target.property == Property::Visibility;
            tracks.push_back(
                trackOfCurves(*inputs, take.scene, trackOfOwnKeys(*inputs, take.scene, steps || !scalar.isAffine)));
            tracks.back().target = scalar.target;
            tracks.back().interpolation = steps ? Interpolation::Constant : tracks.back().interpolation;
        }
    }
    return tracks;
}

} // namespace clipweave::io::gltf
