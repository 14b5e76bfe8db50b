#include "core/io/gltf/animation_writer.h"

#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/io/gltf/animation_reader.h"
#include "core/io/gltf/compression.h"
#include "core/io/gltf/pruning.h"
#include "core/io/gltf/references.h"
#include "core/system/spool.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

void addExtras(Json& animation, const TakeExtras& extras) {
    if (!extras.events.empty()) {
        Json& events = editAt(animation, "extras/events") = Json::array();
        for (const TakeEvent& event : extras.events) {
            append(events, {{"name", event.name}, {"time", event.seconds}});
        }
    }
    if (const std::optional<TakeFigures>& figures = extras.figures) {
        editAt(animation, "extras/speed") = figures->speed;
        editAt(animation, "extras/turnRate") = figures->turnRate;
        editAt(animation, "extras/loops") = figures->loops;
    }
}

/// Adds the source's channels after ours, and all else that it has.
void addFromSource(Json& animation, Json source) {
    const int firstSampler = countAt(animation, "samplers");
    for (Json channel : itemsAt(source, "channels")) {
        channel["sampler"] = firstSampler + indexAt(channel, "sampler");
        append(animation["channels"], std::move(channel));
    }
    for (const Json& sampler : itemsAt(source, "samplers")) {
        append(animation["samplers"], sampler);
    }
    source.update(animation);
    source.erase(hasClipKey);
    animation = std::move(source);
}

} // namespace

AnimationWriter::AnimationWriter(Document& document, ExportJob& job, Container container)
    : document_(document), job_(job), container_(container) {
    UniqueNames names;
    for (size_t take = 0; take < job.takes.size() && !job.isStill; ++take) {
        animations_.push_back({{"name", names.claim(system::validUtf8(job.takes[take].name))}});
    }
}

void AnimationWriter::addCharacter(size_t who, const TrackTargets& targets, int firstNode) {
    const auto total = static_cast<double>(job_.scene().characterCount() * animations_.size());
    // With a tolerance nearly every track has times of its own, and a crowd's would fill the memory.
    constexpr size_t mostKnownTimes = 1024;
    if (times_.size() > mostKnownTimes) {
        times_.clear();
    }
    std::vector<std::vector<OutputTrack>> takes;
    // What one take moves, all must set, or an engine would keep the last take's value.
    std::set<NodeProperty> needed;
    for (size_t index = 0; index < animations_.size(); ++index) {
        const double done = 0.9 * static_cast<double>(who * animations_.size() + index) / total;
        job_.advance(done);
        const BakedTake& take = job_.takes[index];
        std::vector<OutputTrack>& tracks = takes.emplace_back();
        if (take.clip && job_.options.tolerance == 0) {
            tracks = tracksOfClip(take, targets);
        }
        if (tracks.empty()) {
            tracks = tracksOfPoses(take, who, targets, job_.options, job_.progress.part(done, done + 0.9 / total));
        }
        for (const OutputTrack& track : tracks) {
            if (!track.isOptional) {
                needed.insert(track.target);
            }
        }
    }
    for (size_t index = 0; index < takes.size(); ++index) {
        for (OutputTrack& track : takes[index]) {
            if (needed.contains(track.target)) {
                track.target.node += firstNode;
                addTrack(animations_[index], std::move(track));
            }
        }
    }
}

int AnimationWriter::addToPool(Json accessor, const std::string& bytes, const std::string& filter) {
    const std::string kind = textAt(accessor, "type") + std::to_string(indexAt(accessor, "componentType")) + filter;
    const auto [pool, isNew] = pools_.emplace(kind, 0);
    if (isNew) {
        pool->second = document_.addView({});
    }
    if (!filter.empty()) {
        editAt(document_.root["bufferViews"][pool->second], meshoptPath)["filter"] = filter;
    }
    std::string& view = document_.views[pool->second];
    accessor["bufferView"] = pool->second;
    accessor["byteOffset"] = view.size();
    view += bytes;
    constexpr size_t fullView = size_t{8} << 20U;
    if (container_ == Container::Glb && view.size() >= fullView) {
        const size_t stride = std::max<size_t>(4, bytes.size() / sizeAt(accessor, "count"));
        document_.spoolView(pool->second, stride, job_.options.compress, job_.path);
        job_.checkSize(static_cast<double>(document_.spool->size()), limits::glbBytes);
        pools_.erase(pool);
    }
    return addAccessor(document_, std::move(accessor));
}

int AnimationWriter::addValues(const OutputTrack& track) {
    const Property property = track.target.property;
    const auto width = static_cast<size_t>(componentCount(property));
    Json accessor = describeAccessor(floatType, width, track.values.size() / width);
    if (property == Property::Visibility) {
        accessor["componentType"] = unsignedByteType;
        std::string flags;
        std::ranges::transform(track.values, std::back_inserter(flags),
                               [](float value) { return isOn(value) ? '\1' : '\0'; });
        return addToPool(std::move(accessor), flags);
    }
    if (track.filtered.empty()) {
        return addToPool(std::move(accessor), bytesOf(track.values));
    }
    if (property == Property::Rotation) {
        accessor.update({{"componentType", shortType}, {"normalized", true}});
    }
    return addToPool(std::move(accessor), track.filtered,
                     property == Property::Rotation ? "QUATERNION" : "EXPONENTIAL");
}

void AnimationWriter::addTrack(Json& animation, OutputTrack track) {
    Json& node = document_.root["nodes"][track.target.node];
    if (node.contains("matrix")) {
        setTransform(node, transformOfNode(node));
    }
    if (track.target.property == Property::Visibility) {
        Json& visible = editAt(node, visiblePath);
        visible = visible != false;
        document_.useExtension("KHR_node_visibility");
        document_.useExtension("KHR_animation_pointer");
    }
    const auto [times, isNew] = times_.try_emplace(std::move(track.seconds), 0);
    if (const std::vector<float>& seconds = times->first; isNew) {
        times->second =
            addToPool(withBounds(describeAccessor(floatType, 1, seconds.size()), seconds, 1), bytesOf(seconds));
    }
    Json sampler{{"input", times->second}, {"output", addValues(track)}};
    if (track.interpolation != Interpolation::Linear) {
        sampler["interpolation"] = track.interpolation == Interpolation::Constant ? "STEP" : "CUBICSPLINE";
    }
    const int index = append(animation["samplers"], std::move(sampler));
    Json target;
    if (track.target.property == Property::Lens) {
        setPointer(target, "cameras", {indexAt(node, "camera"), "/perspective/yfov"});
        document_.useExtension("KHR_animation_pointer");
    } else {
        target = describeTarget(track.target);
    }
    append(animation["channels"], {{"sampler", index}, {"target", std::move(target)}});
}

void AnimationWriter::finish() {
    std::map<std::string, size_t> takesFromStart;
    for (size_t index = 0; index < animations_.size(); ++index) {
        if (job_.takes[index].scene.frames().first == 0) {
            takesFromStart.emplace(textAt(animations_[index], "name"), index);
        }
    }
    const auto isLost = [&](const Json& source) {
        return source.contains("channels") && source.contains(hasClipKey) &&
               !takesFromStart.contains(textAt(source, "name"));
    };
    const auto merge = [&] {
        for (const Json& source : itemsAt(document_.root, "animations")) {
            const auto take = takesFromStart.find(textAt(source, "name"));
            if (!source.contains(hasClipKey) && source.contains("channels")) {
                animations_.push_back(source);
            } else if (source.contains(hasClipKey) && take != takesFromStart.end()) {
                addFromSource(animations_[take->second], source);
            }
        }
        for (size_t index = 0; index < job_.takes.size() && !job_.isStill; ++index) {
            addExtras(animations_[index], job_.takes[index].extras);
        }
        document_.root["animations"] = Json::array();
        document_.root["animations"].swap(animations_);
    };
    const Json::array_t& sources = itemsAt(document_.root, "animations");
    if (const auto lost = std::ranges::find_if(sources, isLost); lost != sources.end()) {
        job_.report.warnings.push_back(
            message("The clip \"%1\" also animated materials, lights or the like. Only a take "
                    "of its name, from frame 0, keeps that.",
                    textAt(*lost, "name")));
        editAndPrune(document_, merge);
    } else {
        merge();
    }
}

} // namespace clipweave::io::gltf
