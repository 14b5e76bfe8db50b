#include "core/base/unique_names.h"
#include "core/io/export_job.h"
#include "core/io/gltf/builder.h"
#include "core/io/gltf/key_reduction.h"
#include "core/system/text.h"

namespace clipweave {
namespace {

tinygltf::Node nodeOfBone(const Bone& bone) {
    tinygltf::Node node;
    node.name = bone.name;
    const auto& [t, rotation, s] = bone.rest;
    if (t != Vec3()) {
        node.translation = {t.x, t.y, t.z};
    }
    if (const Quat q = normalised(rotation); q != Quat()) {
        node.rotation = {q.x, q.y, q.z, q.w};
    }
    if (s != Transform().scale) {
        node.scale = {s.x, s.y, s.z};
    }
    if (const std::optional<Vec3>& tip = bone.tip) {
        using tinygltf::Value;
        node.extras = Value(Value::Object{{"tip", Value(Value::Array{Value(tip->x), Value(tip->y), Value(tip->z)})}});
    }
    return node;
}

/// Returns the node of the first bone.
int addSkeletonNodes(GltfBuilder& builder, const BakedScene& scene, size_t who) {
    const std::vector<Bone>& bones = scene.skeleton(who).bones;
    int holder = -1;
    // A skin's joints need a common root.
    if (scene.characterCount() > 1 || std::ranges::count(bones, noBone, &Bone::parent) > 1) {
        tinygltf::Node node;
        node.name = scene.character(who).name;
        node.name += node.name.empty() || scene.skeleton(who).findBone(node.name) != noBone ? "_rig" : "";
        holder = builder.addNode(std::move(node), -1);
    }
    const auto firstNode = static_cast<int>(builder.model().nodes.size());
    for (const Bone& bone : bones) {
        builder.addNode(nodeOfBone(bone), bone.parent == noBone ? holder : firstNode + bone.parent);
    }
    return firstNode;
}

class GltfAnimationWriter {
public:
    explicit GltfAnimationWriter(GltfBuilder& builder) : builder_(builder) {}

    /// One take for each of the model's animations.
    void addCharacter(const std::vector<KeyedTake>& takes, int firstNode) {
        for (size_t index = 0; index < takes[0].tracks.size(); ++index) {
            // What one take moves, all must set, or an engine would keep the last take's value.
            const bool isNeeded =
                takes[0].tracks[index].property == Property::Rotation ||
                std::ranges::any_of(takes, [&](const KeyedTake& take) { return !take.tracks[index].isAtRest; });
            for (size_t take = 0; isNeeded && take < takes.size(); ++take) {
                addTrack(builder_.model().animations[take], takes[take], takes[take].tracks[index], firstNode);
            }
        }
    }

private:
    void addTrack(tinygltf::Animation& animation, const KeyedTake& take, const KeyedTake::Track& track, int firstNode) {
        const bool isRotation = track.property == Property::Rotation;
        std::vector<float> seconds;
        std::vector<float> values;
        Quat previous = asQuat(track.values[0]);
        for (const size_t key : track.keys) {
            seconds.push_back(take.seconds[key]);
            ChannelValue value = track.values[key];
            if (isRotation) {
                previous = nearTo(asQuat(value), previous);
                value = {previous.x, previous.y, previous.z, previous.w};
            }
            for (int part = 0; part < componentCount(track.property); ++part) {
                values.push_back(static_cast<float>(value[part]));
            }
        }
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = static_cast<int>(animation.samplers.size());
        channel.target_node = firstNode + track.bone;
        channel.target_path = isRotation ? "rotation" : (track.property == Property::Scale ? "scale" : "translation");
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        const auto [times, isNew] = times_.emplace(seconds, 0);
        if (isNew) {
            times->second = builder_.addFloats(seconds, TINYGLTF_TYPE_SCALAR, 0, true);
        }
        sampler.input = times->second;
        sampler.output = builder_.addFloats(values, isRotation ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3);
    }

    GltfBuilder& builder_;
    std::map<std::vector<float>, int> times_; ///< Their accessors.
};

void checkGltfSize(const ExportJob& job) {
    // One character's takes are in memory at once, at several times their size in the file.
    constexpr double bytesInFile = 16;
    constexpr double bytesInMemory = 64;
    double samples = 0;
    for (const BakedTake& take : job.takes) {
        samples += static_cast<double>(take.scene.sampleCount());
    }
    double bones = 0;
    for (size_t who = 0; who < job.scene().characterCount(); ++who) {
        const int count = job.scene().skeleton(who).boneCount();
        bones += count;
        job.checkSize(samples * std::max(bones * bytesInFile, count * bytesInMemory));
    }
}

} // namespace

Result<std::vector<OutputFile>> writeGltf(ExportJob& job) {
    checkGltfSize(job);
    GltfBuilder builder;
    UniqueNames names;
    for (const BakedTake& take : job.takes) {
        builder.model().animations.emplace_back().name = names.claim(validUtf8(take.name));
    }
    GltfMeshWriter meshes(builder, job.options.withMesh);
    GltfAnimationWriter animations(builder);
    double done = 0;
    const BakedScene& scene = job.scene();
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        const int firstNode = addSkeletonNodes(builder, scene, who);
        meshes.add(scene.skeleton(who), firstNode, scene.character(who).name);
        std::vector<KeyedTake> takes;
        for (const BakedTake& take : job.takes) {
            job.advance(done);
            takes.push_back(keyTake(take.scene, who, job.options.tolerance));
            done += 0.9 / static_cast<double>(scene.characterCount() * job.takes.size());
        }
        animations.addCharacter(takes, firstNode);
    }
    std::vector<OutputFile> files;
    files.push_back({job.path, builder.finish(extensionOf(job.path) != ".gltf")});
    return files;
}

} // namespace clipweave
