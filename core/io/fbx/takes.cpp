#include "core/io/fbx/takes.h"

#include "core/base/limits.h"
#include "core/io/node_tracks.h"
#include "core/io/refusal.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave::io::fbx {
namespace {

bool leavesRest(const NodeTrack& track, const Transform& rest) {
    const Quat still = pose::asQuat(propertyOf(rest, track.property));
    return std::ranges::any_of(track.values, [&](const ChannelValue& value) {
        const Quat difference =
            (isQuaternion(track.property) ? nearTo(pose::asQuat(value), still) : pose::asQuat(value)) - still;
        return dot(difference, difference) > 1e-11 * std::max(1.0, dot(still, still));
    });
}

/// More than one where keys are closer than the file's frames, as in capture at 120 Hz in a scene at 30.
double samplesPerFbxFrame(const FbxLayers& layers, double rate) {
    const Curve& densest = std::ranges::max_element(layers.curves(), {}, [](const FbxCurve& each) {
                               return each.keyed().keyCount();
                           })->keyed();
    const double frames = std::max(1.0, densest.span().length() * rate);
    return std::clamp(std::ceil(static_cast<double>(densest.keyCount() - 1) / frames - 0.05), 1.0, 16.0);
}

/// The index among `fbxPlacingProperties`, or their count.
size_t placingIndexOf(const FbxAnimated& property) {
    return static_cast<size_t>(std::ranges::find(fbxPlacingProperties, property.name) - fbxPlacingProperties.begin());
}

} // namespace

FbxTakeBaker::FbxTakeBaker(const FbxScene& scene, const Skeleton& skeleton, const FbxScalars& scalars, FbxPoser& poser,
                           const FileAxes& axes, double fps)
    : scene_(scene), skeleton_(skeleton), scalars_(scalars), poser_(poser), axes_(axes), fps_(fps),
      budget_(2e6 + 4 * static_cast<double>(scene.source().bytes.size())) {}

Clip FbxTakeBaker::bake(const FbxRecord& stack) {
    Clip clip;
    clip.name = FbxScene::nameOf(stack);
    FbxLayers layers(scene_, stack);
    if (layers.curves().empty()) {
        return clip;
    }
    const FrameRange seconds = spanOf(stack, layers);
    const double rate = scene_.rate() * samplesPerFbxFrame(layers, scene_.rate());
    const double steps = std::ceil(seconds.length() * rate - 1e-3);
    const size_t width = std::max(scene_.nodes().size(), layers.trackCount() / 4);
    if (!(steps <= limits::frames) || (budget_ -= (steps + 1) * static_cast<double>(width)) < 0) {
        throw Refusal(
            badInput("%1: take \"%2\" is longer than the limit of %3 frames, or too long for a file of this size.",
                     scene_.source().fileName, system::excerpt(clip.name), static_cast<long>(limits::frames)));
    }
    const std::vector<FbxAnimated>& properties = layers.properties();
    std::vector<bool> isKeyed(scene_.nodes().size());
    std::map<size_t, std::vector<float>> numbers; // By property.
    for (size_t index = 0; index < properties.size(); ++index) {
        if (placingIndexOf(properties[index]) == fbxPlacingProperties.size()) {
            numbers[index] = {};
        } else if (properties[index].hasKeys) {
            isKeyed[scene_.boneOf(properties[index].object)] = true;
        }
    }
    std::vector<std::vector<Transform>> poses;
    std::vector<double> times;
    for (int step = 0; step <= static_cast<int>(steps); ++step) {
        scene_.source().advance(0.9);
        layers.moveTo(seconds.first + times.emplace_back(step / rate));
        poses.push_back(poseOf(properties));
        for (auto& [index, values] : numbers) {
            values.push_back(fbxFloat(properties[index].value.x));
        }
    }
    addBoneCurves(clip, times, poses, isKeyed);
    for (auto& [index, values] : numbers) {
        addScalarCurve(clip, properties[index], std::move(values), fps_ / rate);
    }
    return clip;
}

Clip FbxTakeBaker::savedPose() {
    Clip clip;
    const std::vector<Transform> pose = poseOf({});
    addBoneCurves(clip, {0, 1 / fps_}, {pose, pose}, std::vector<bool>(pose.size()));
    return clip;
}

/// In seconds: as the take states it, or else from its first key to its last.
FrameRange FbxTakeBaker::spanOf(const FbxRecord& stack, const FbxLayers& layers) const {
    std::vector<FrameRange> stated;
    for (const std::string kind : {"Local", "Reference"}) {
        stated.push_back({scene_.number(stack, kind + "Start", 0), scene_.number(stack, kind + "Stop", 0)});
    }
    const std::vector<FbxRecord>& listed = scene_.root().child("Takes").children;
    const std::string name = FbxScene::nameOf(stack);
    scene_.arrays().spend(listed.size() / 8);
    for (const FbxRecord& take : listed) {
        if (take.name == "Take" && take.value(0).bytes == name) {
            stated.push_back({take.child("LocalTime").value(0).number, take.child("LocalTime").value(1).number});
        }
    }
    for (const FrameRange& ticks : stated) {
        if (ticks.length() > 0) {
            return {ticks.first / scene_.ticksPerSecond(), ticks.last / scene_.ticksPerSecond()};
        }
    }
    FrameRange keyed = layers.curves()[0].keyed().span();
    for (const FbxCurve& curve : layers.curves()) {
        keyed = keyed.united(curve.keyed().span());
    }
    return keyed;
}

/// What the take does not set is as the file was saved, which need not be the rest pose.
std::vector<Transform> FbxTakeBaker::poseOf(std::span<const FbxAnimated> properties) {
    const std::vector<FbxNode>& nodes = scene_.nodes();
    std::vector<FbxPlacing> placings(nodes.size());
    std::ranges::transform(nodes, placings.begin(), &FbxNode::values);
    for (const FbxAnimated& property : properties) {
        if (const size_t index = placingIndexOf(property); index < fbxPlacingProperties.size()) {
            placings[scene_.boneOf(property.object)][index] = property.value;
        }
    }
    std::vector<Transform> locals(nodes.size());
    std::ranges::transform(nodes, placings, locals.begin(), &FbxNode::local);
    poser_.convert(locals);
    for (Transform& local : locals) {
        local = toRightHanded(local, axes_);
    }
    return locals;
}

void FbxTakeBaker::addBoneCurves(Clip& clip, const std::vector<double>& times,
                                 const std::vector<std::vector<Transform>>& poses,
                                 const std::vector<bool>& isKeyed) const {
    for (int bone = 0; bone < std::ssize(isKeyed); ++bone) {
        for (const Property property : {Property::Location, Property::Rotation, Property::Scale}) {
            NodeTrack track{bone, property, Interpolation::Linear, times, {}, {}, {}};
            for (const std::vector<Transform>& pose : poses) {
                track.values.push_back(propertyOf(pose[bone], property));
            }
            if ((property == Property::Rotation && isKeyed[bone]) || leavesRest(track, skeleton_.bones[bone].rest)) {
                addNodeTrack(clip, skeleton_, std::move(track), fps_);
            }
        }
    }
}

void FbxTakeBaker::addScalarCurve(Clip& clip, const FbxAnimated& property, std::vector<float> values,
                                  double step) const {
    const FbxScalars::Keyed* keyed = scalars_.find(property.object);
    if (!keyed) {
        return;
    }
    const bool isMorph = keyed->channel.property == Property::Morph;
    for (float& value : values) {
        value = isMorph ? value / 100 : (value > 1e-4F ? 1.0F : 0.0F);
    }
    const auto isAtRest = [&](float value) { return std::abs(value - keyed->rest) < 1e-6; };
    const bool isOnlyShown =
        !isMorph && !property.hasKeys && property.saved.x > 0 && values[0] > 0; // "Show" may still hide it.
    if (isOnlyShown || (std::ranges::all_of(values, isAtRest) && !(isMorph && property.hasKeys))) {
        return;
    }
    if (isMorph) {
        clip.curves.push_back({keyed->channel, 0, sampledCurve(0, step, std::move(values))});
        return;
    }
    Curve switches;
    for (size_t index = 0; index < values.size(); ++index) {
        if (index == 0 || index + 1 == values.size() || values[index] != values[index - 1]) {
            switches.keys.push_back(
                {step * static_cast<double>(index), values[index], Interpolation::Constant, KeyOrigin::Imported});
        }
    }
    clip.curves.push_back({keyed->channel, 0, std::move(switches)});
}

} // namespace clipweave::io::fbx
