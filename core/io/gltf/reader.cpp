#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/io/gltf/file.h"
#include "core/io/gltf/vrm_roles.h"
#include "core/io/node_tracks.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

#include <set>

namespace clipweave {
namespace {

std::optional<Property> propertyOfGltfPath(const std::string& path) {
    if (path == "translation" || path == "rotation") {
        return path == "rotation" ? Property::Rotation : Property::Location;
    }
    return path == "scale" ? std::optional(Property::Scale) : std::nullopt;
}

Transform transformOfNode(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        Matrix matrix;
        std::ranges::transform(node.matrix, matrix.m.begin(),
                               [](double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); });
        return usableRest(toTransform(matrix));
    }
    Transform local;
    if (const auto& t = node.translation; t.size() == 3) {
        local.translation = {t[0], t[1], t[2]};
    }
    if (const auto& q = node.rotation; q.size() == 4) {
        local.rotation = {q[3], q[0], q[1], q[2]};
    }
    if (const auto& s = node.scale; s.size() == 3) {
        local.scale = {s[0], s[1], s[2]};
    }
    return usableRest(local);
}

/// glTF has no place for a last bone's end, so our exports keep it in the node's extras.
std::optional<Vec3> tipOfNode(const tinygltf::Node& node) {
    if (!node.extras.Has("tip") || node.extras.Get("tip").ArrayLen() != 3) {
        return std::nullopt;
    }
    const tinygltf::Value& tip = node.extras.Get("tip");
    return Vec3{tip.Get(0).GetNumberAsDouble(), tip.Get(1).GetNumberAsDouble(), tip.Get(2).GetNumberAsDouble()};
}

/// Makes bones of the joints, the animated nodes, the empty nodes below those, and all that lie above any of them.
/// A node that only holds a mesh is no bone: its mesh follows the bone above.
class GltfSkeletonReader {
public:
    explicit GltfSkeletonReader(const GltfFile& file)
        : file_(file), nodes_(file.model().nodes), parents_(nodes_.size(), -1), places_(nodes_.size()) {
        orderNodes();
        chooseBones();
    }

    const std::vector<GltfNodePlace>& places() const { return places_; }

    Skeleton build() {
        if (std::ranges::count_if(places_, &GltfNodePlace::isBone) > limits::bones) {
            file_.refuse("nodes", message("there are more bones than the limit of %1", limits::bones));
        }
        Skeleton skeleton;
        UniqueNames names;
        for (const int index : order_) {
            const tinygltf::Node& node = nodes_[index];
            const GltfNodePlace above = parents_[index] < 0 ? GltfNodePlace() : places_[parents_[index]];
            if (!places_[index].isBone) {
                places_[index] = {above.bone, false, above.inBone * toMatrix(transformOfNode(node))};
                continue;
            }
            places_[index].bone = skeleton.boneCount();
            Bone& bone = skeleton.bones.emplace_back();
            bone.name = names.claim(node.name.empty() ? "node" + std::to_string(index) : node.name);
            bone.parent = above.bone;
            bone.rest = transformOfNode(node);
            bone.tip = tipOfNode(node);
        }
        if (skeleton.bones.empty()) {
            throw Refusal(badInput("%1: there is no skeleton, mesh or animation in it.", file_.source().fileName));
        }
        return skeleton;
    }

private:
    void orderNodes() {
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            for (const int child : nodes_[index].children) {
                file_.item(nodes_, child, "nodes");
                if (std::exchange(parents_[child], index) >= 0) {
                    file_.refuse(GltfFile::placeOf("nodes", child),
                                 message("this node has two parents, or is its own parent"));
                }
            }
        }
        std::vector<bool> isReached(nodes_.size());
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            if (parents_[index] < 0) {
                visit(index, 1, isReached);
            }
        }
        if (const auto lost = std::find(isReached.begin(), isReached.end(), false); lost != isReached.end()) {
            file_.refuse(GltfFile::placeOf("nodes", lost - isReached.begin()),
                         message("this node is its own parent, or lies in a loop of parents"));
        }
    }

    void visit(int index, int depth, std::vector<bool>& isReached) {
        if (depth > limits::boneDepth) {
            file_.refuse(GltfFile::placeOf("nodes", index),
                         message("joints are nested deeper than the limit of %1", limits::boneDepth));
        }
        isReached[index] = true;
        order_.push_back(index);
        for (const int child : nodes_[index].children) {
            visit(child, depth + 1, isReached);
        }
    }

    void makeBone(int index) {
        file_.item(nodes_, index, "nodes");
        for (; index >= 0 && !places_[index].isBone; index = parents_[index]) {
            places_[index].isBone = true;
        }
    }

    void chooseBones() {
        for (const tinygltf::Skin& skin : file_.model().skins) {
            for (const int joint : skin.joints) {
                makeBone(joint);
            }
        }
        for (const tinygltf::Animation& animation : file_.model().animations) {
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                if (channel.target_node >= 0 && propertyOfGltfPath(channel.target_path)) {
                    makeBone(channel.target_node);
                }
            }
        }
        const bool hasRig = std::ranges::any_of(places_, &GltfNodePlace::isBone);
        std::vector<int> tops(nodes_.size());
        for (const int index : order_) {
            const tinygltf::Node& node = nodes_[index];
            const int parent = parents_[index];
            tops[index] = parent < 0 ? index : tops[parent];
            if (node.mesh < 0 && node.camera < 0 && (!hasRig || (parent >= 0 && places_[parent].isBone))) {
                makeBone(index);
            } else if (node.mesh >= 0 && node.skin < 0) {
                makeBone(tops[index]);
            }
        }
    }

    const GltfFile& file_;
    const std::vector<tinygltf::Node>& nodes_;
    std::vector<int> parents_;
    std::vector<GltfNodePlace> places_;
    std::vector<int> order_; ///< Parents first.
};

NodeTrack readGltfTrack(GltfFile& file, const tinygltf::AnimationSampler& sampler, int bone, Property property) {
    NodeTrack track;
    track.bone = bone;
    track.property = property;
    const bool isCubic = sampler.interpolation == "CUBICSPLINE";
    if (isCubic || sampler.interpolation == "STEP") {
        track.interpolation = isCubic ? Interpolation::Bezier : Interpolation::Constant;
    }
    track.seconds = file.numbers(sampler.input, 1);
    if (!std::ranges::is_sorted(track.seconds)) {
        file.refuse(GltfFile::placeOf("accessors", sampler.input), message("the times of the keys do not rise"));
    }
    const std::vector<double> numbers = file.numbers(sampler.output, componentCount(property));
    const auto width = static_cast<size_t>(componentCount(property));
    const size_t perKey = isCubic ? 3 : 1;
    if (numbers.size() != track.seconds.size() * perKey * width) {
        file.refuse(GltfFile::placeOf("accessors", sampler.output),
                    message("there are %1 values for %2 keys", numbers.size() / width, track.seconds.size()));
    }
    const std::array lists{isCubic ? &track.slopesIn : &track.values, &track.values, &track.slopesOut};
    for (size_t element = 0; element < numbers.size() / width; ++element) {
        const double* v = &numbers[element * width];
        lists[element % perKey]->push_back(width == 4 ? ChannelValue{v[3], v[0], v[1], v[2]}
                                                      : ChannelValue{v[0], v[1], v[2], 0});
    }
    return track;
}

Clip readGltfClip(GltfFile& file, const tinygltf::Animation& animation, const std::vector<GltfNodePlace>& nodes,
                  const ImportedMotion& motion) {
    std::vector<NodeTrack> tracks;
    std::set<std::pair<int, Property>> targets;
    std::optional<double> start;
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        const std::optional<Property> property = propertyOfGltfPath(channel.target_path);
        if (!property || channel.target_node < 0 || !targets.emplace(channel.target_node, *property).second) {
            continue;
        }
        const tinygltf::AnimationSampler& sampler = file.item(animation.samplers, channel.sampler, "samplers");
        const NodeTrack& track =
            tracks.emplace_back(readGltfTrack(file, sampler, nodes[channel.target_node].bone, *property));
        if (!track.seconds.empty()) {
            start = std::min(start.value_or(track.seconds[0]), track.seconds[0]);
        }
    }
    Clip clip;
    clip.name = animation.name;
    for (NodeTrack& track : tracks) {
        addNodeTrack(clip, *motion.skeleton, std::move(track), motion.fps,
                     file.source().options.raw ? 0 : start.value_or(0));
    }
    return clip;
}

/// The joints of the largest skin, which give the bind pose even where there is no mesh.
std::vector<MeshJoint> readGltfSkin(GltfFile& file, const std::vector<GltfNodePlace>& nodes) {
    const std::vector<tinygltf::Skin>& skins = file.model().skins;
    const auto skin = std::ranges::max_element(skins, {}, [](const tinygltf::Skin& one) { return one.joints.size(); });
    if (skin == skins.end() || skin->inverseBindMatrices < 0) {
        return {};
    }
    const std::vector<double> numbers = file.numbers(skin->inverseBindMatrices, 16);
    std::vector<MeshJoint> joints(std::min(skin->joints.size(), numbers.size() / 16));
    for (size_t index = 0; index < joints.size(); ++index) {
        joints[index].bone = nodes[skin->joints[index]].bone;
        std::ranges::transform(std::span(numbers).subspan(16 * index, 16), joints[index].inverseBind.m.begin(),
                               [](double value) { return static_cast<float>(value); });
    }
    return joints;
}

void listWhatGltfDrops(const tinygltf::Model& model, std::vector<Message>& dropped) {
    const auto hasTargets = [](const tinygltf::Mesh& mesh) {
        return std::ranges::any_of(mesh.primitives,
                                   [](const tinygltf::Primitive& part) { return !part.targets.empty(); });
    };
    if (std::ranges::any_of(model.meshes, hasTargets)) {
        dropped.push_back(message("morph targets, and their animation"));
    }
    if (!model.cameras.empty()) {
        dropped.push_back(message("cameras"));
    }
    std::set<std::string> extensions(model.extensionsUsed.begin(), model.extensionsUsed.end());
    extensions.insert(model.extensionsRequired.begin(), model.extensionsRequired.end());
    extensions.erase("KHR_mesh_quantization");
    for (const std::string& extension : extensions) {
        dropped.push_back(extension == "KHR_draco_mesh_compression"
                              ? message("meshes that are packed with %1", extension)
                              : message("whatever the extension %1 adds", excerpt(extension)));
    }
}

/// The format says metres, but not every exporter listens.
void noteOddSize(ImportedMotion& motion) {
    constexpr double tallestLikely = 12;
    double height = 0;
    for (int bone = 0; bone < motion.skeleton->boneCount(); ++bone) {
        height = std::max(height, motion.skeleton->restInWorld(bone).translation.y);
    }
    if (height > tallestLikely) {
        motion.report.likelyUnit = 0.01;
        motion.report.notes.push_back(message(
            "The skeleton is %1 m tall. If it was made in centimetres, set the unit to cm.", std::round(height)));
    }
}

} // namespace

Result<ImportedMotion> readGltf(ImportSource& source) {
    GltfFile file(source);
    source.advance(0.2);
    GltfSkeletonReader rig(file);
    ImportedMotion motion;
    motion.fps = source.options.fps.value_or(30);
    Skeleton skeleton = rig.build();
    skeleton.name = source.stem();
    listWhatGltfDrops(file.model(), motion.report.dropped);
    if (source.options.withMesh) {
        readGltfMesh(file, rig.places(), skeleton, motion.report.dropped);
    }
    skeleton.roles = readVrmRoles(file, rig.places());
    motion.skin = readGltfSkin(file, rig.places());
    motion.skeleton = std::move(skeleton);
    const std::vector<tinygltf::Animation>& animations = file.model().animations;
    for (const tinygltf::Animation& animation : animations) {
        source.advance(0.5 + 0.5 * static_cast<double>(motion.clips.size()) / static_cast<double>(animations.size()));
        motion.clips.emplace_back(readGltfClip(file, animation, rig.places(), motion));
    }
    const SourceSpace space = chooseSpace(source.options, {});
    convertToOurSpace(motion, space);
    reportSpace(motion.report, space, source.options);
    noteOddSize(motion);
    return motion;
}

} // namespace clipweave
