#include "core/io/gltf/animation_reader.h"

#include "core/base/limits.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

const Json& samplerOf(const Document& document, int animation, const Json& channel) {
    const int index = indexAt(channel, "sampler");
    const Json& sampler = itemAt(itemAt(document.root, "animations", animation), "samplers", index);
    if (sampler.is_null()) {
        document.refuse(placeOf(placeOf("animations", animation) + ".samplers", index),
                        message("this is used, but does not exist"));
    }
    return sampler;
}

NodeTrack trackOfValues(const SamplerKeys& keys, const std::function<ChannelValue(const double*)>& valueOf) {
    NodeTrack track;
    track.interpolation = keys.interpolation;
    track.seconds = keys.seconds;
    const bool isCubic = keys.interpolation == Interpolation::Bezier;
    const std::array lists{isCubic ? &track.slopesIn : &track.values, &track.values, &track.slopesOut};
    for (size_t element = 0; element < keys.numbers.size() / keys.width; ++element) {
        lists[isCubic ? element % 3 : 0]->push_back(valueOf(&keys.numbers[element * keys.width]));
    }
    return track;
}

class ClipReader {
public:
    ClipReader(Document& document, const SourceScene& scene, const std::vector<int>& bones,
               const ImportedMotion& motion)
        : document_(document), bones_(bones), motion_(motion), reader_(document), builder_(document.fileName),
          scalars_(declareScalars(document, scene, builder_)) {}

    /// Takes the channels that it reads out of the animation.
    Clip read(int index, bool keepsOrigin) {
        Json& animation = document_.root["animations"][index];
        tracks_.clear();
        start_.reset();
        forEachAt(animation, "channels/*",
                  [&](const Json& channel, const Place&) { return readChannel(index, channel); });
        const double origin = keepsOrigin || tracks_.empty() ? 0 : start_.value_or(0);
        Clip clip;
        std::set<Channel> keyed;
        for (auto& [channel, track] : tracks_) {
            if (!keyed.insert(channel).second) {
                continue;
            }
            if (belongsToBone(channel.property)) {
                addNodeTrack(clip, *motion_.skeleton, std::move(track), motion_.fps, origin);
            } else {
                addScalarTrack(clip, channel, track, motion_.fps, origin);
            }
        }
        readEvents(animation, origin, clip);
        if (origin != 0) {
            retimeOtherChannels(animation, origin);
        }
        return clip;
    }

private:
    void noteStart(const std::vector<double>& seconds) {
        if (!seconds.empty()) {
            start_ = std::min(start_.value_or(seconds[0]), seconds[0]);
        }
    }

    SamplerKeys keysOf(int animation, const Json& channel, size_t width, size_t elements = 1) {
        SamplerKeys keys = readSampler(document_, reader_, animation, channel, width, elements);
        noteStart(keys.seconds);
        return keys;
    }

    void addMorph(int morph, NodeTrack track) {
        // A file keys all of a mesh's targets whenever it keys one.
        if (track.values.size() > 2 && staysAt(track, track.values[0][0])) {
            track = {.seconds = {track.seconds.front(), track.seconds.back()},
                     .values = {track.values[0], track.values[0]}};
        }
        tracks_.emplace_back(builder_.morphChannel(morph), std::move(track));
    }

    /// 1 if a clip holds it, and else 0.
    int readChannel(int animation, const Json& channel) {
        const std::optional<NodeProperty> target = targetOfChannel(channel);
        const auto [node, property] = target.value_or(NodeProperty());
        if (target && property == Property::Location && scalars_[node].expression >= 0) {
            addMorph(scalars_[node].expression, keysOf(animation, channel, 3).scalarTrack(0));
        } else if (target && belongsToBone(property) && bones_[node] != noBone) {
            NodeTrack track = keysOf(animation, channel, componentCount(property)).track();
            track.bone = bones_[node];
            track.property = property;
            tracks_.emplace_back(Channel{motion_.skeleton->bones[bones_[node]].name, property}, std::move(track));
        } else if (target && property == Property::Morph && !scalars_[node].morphs.empty()) {
            const std::vector<int>& morphs = scalars_[node].morphs;
            const SamplerKeys keys = keysOf(animation, channel, 1, morphs.size());
            for (size_t column = 0; column < morphs.size(); ++column) {
                addMorph(morphs[column], keys.scalarTrack(column));
            }
        } else if (target && property == Property::Visibility && scalars_[node].visibility >= 0) {
            NodeTrack track = keysOf(animation, channel, 1).scalarTrack(0);
            track.interpolation = Interpolation::Constant;
            for (ChannelValue& value : track.values) {
                value[0] = value[0] != 0 ? 1 : 0;
            }
            tracks_.emplace_back(builder_.visibilityChannel(scalars_[node].visibility), std::move(track));
        } else {
            noteStart(reader_.numbers(indexAt(samplerOf(document_, animation, channel), "input"), 1));
            return 0;
        }
        return 1;
    }

    /// Those that our exports write. Any others stay among the extras.
    void readEvents(Json& animation, double origin, Clip& clip) const {
        const auto frameOf = [&](const Json& event) { return (numberAt(event, "time", 1e30) - origin) * motion_.fps; };
        const Json::array_t& events = itemsAt(animation, "extras/events");
        if (events.empty() || clip.curves.empty() || !std::ranges::all_of(events, [&](const Json& event) {
                return event.size() == 2 && !textAt(event, "name").empty() &&
                       std::abs(frameOf(event)) <= limits::frames;
            })) {
            return;
        }
        for (const Json& event : events) {
            clip.events.push_back({textAt(event, "name"), frameOf(event)});
        }
        std::ranges::stable_sort(clip.events, {}, &ClipEvent::frame);
        animation["extras"].erase("events");
    }

    void retimeOtherChannels(Json& animation, double origin) {
        std::set<int> samplers;
        for (const Json& channel : itemsAt(animation, "channels")) {
            samplers.insert(indexAt(channel, "sampler"));
        }
        for (const int sampler : samplers) {
            Json& input = animation["samplers"][sampler]["input"];
            std::vector<float> seconds;
            for (const double time : reader_.numbers(indexAt(input, {}), 1)) {
                seconds.push_back(toFloat(time - origin));
            }
            input = addAccessor(document_, withBounds(storeFloats(document_, seconds, 1), seconds, 1));
        }
    }

    Document& document_;
    const std::vector<int>& bones_;
    const ImportedMotion& motion_;
    AccessorReader reader_;
    MeshBuilder builder_;
    std::vector<NodeScalars> scalars_;
    std::vector<std::pair<Channel, NodeTrack>> tracks_;
    std::optional<double> start_; ///< Seconds.
};

} // namespace

NodeTrack SamplerKeys::track() const {
    return trackOfValues(*this, [&](const double* v) {
        return width == 4 ? ChannelValue{v[3], v[0], v[1], v[2]} : ChannelValue{v[0], v[1], v[2], 0};
    });
}

NodeTrack SamplerKeys::scalarTrack(size_t column) const {
    return trackOfValues(*this, [&](const double* v) { return ChannelValue{v[column]}; });
}

SamplerKeys readSampler(const Document& document, AccessorReader& reader, int animation, const Json& channel,
                        size_t width, size_t elements) {
    const Json& sampler = samplerOf(document, animation, channel);
    const int input = indexAt(sampler, "input");
    const int output = indexAt(sampler, "output");
    SamplerKeys keys{Interpolation::Linear, reader.numbers(input, 1), reader.numbers(output, width), width * elements};
    if (const std::string kind = textAt(sampler, "interpolation"); kind == "CUBICSPLINE" || kind == "STEP") {
        keys.interpolation = kind == "STEP" ? Interpolation::Constant : Interpolation::Bezier;
    }
    if (!std::ranges::is_sorted(keys.seconds)) {
        document.refuse(placeOf("accessors", input), message("the times of the keys do not rise"));
    }
    if (keys.numbers.size() !=
        keys.seconds.size() * keys.width * (keys.interpolation == Interpolation::Bezier ? 3 : 1)) {
        document.refuse(placeOf("accessors", output),
                        message("there are %1 values for %2 keys", keys.numbers.size() / width, keys.seconds.size()));
    }
    return keys;
}

bool staysAt(const NodeTrack& scalar, double value) {
    const auto areAll = [](const std::vector<ChannelValue>& values, double same) {
        return std::ranges::all_of(values, [&](const ChannelValue& each) { return toFloat(each[0]) == toFloat(same); });
    };
    return areAll(scalar.values, value) && areAll(scalar.slopesIn, 0) && areAll(scalar.slopesOut, 0);
}

void takeClips(Document& document, const SourceScene& scene, const std::vector<int>& bones, const ImportSource& source,
               ImportedMotion& motion) {
    const int count = countAt(document.root, "animations");
    ClipReader reader(document, scene, bones, motion);
    UniqueNames names;
    for (int index = 0; index < count; ++index) {
        source.advance(0.2 + 0.5 * index / count);
        Clip clip = reader.read(index, source.options.raw);
        Json& animation = document.root["animations"][index];
        animation.erase(hasClipKey);
        if (!clip.curves.empty()) {
            clip.name = textAt(animation, "name");
            clip.name = names.claim(clip.name.empty() ? source.stem() : clip.name);
            animation.update({{"name", clip.name}, {hasClipKey, true}});
            motion.clips.emplace_back(std::move(clip));
        }
    }
}

} // namespace clipweave::io::gltf
