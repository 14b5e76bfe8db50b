#include "core/io/gltf/humanoid.h"
#include "core/io/gltf/model.h"
#include "core/io/gltf/pruning.h"
#include "core/io/gltf/vrm.h"
#include "core/io/gltf/writer.h"
#include "core/io/node_tracks.h"
#include "core/model/source_scene.h"
#include "core/rig/reference_pose.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

constexpr std::string_view animationPath = "extensions/VRMC_vrm_animation";

/// VRM's own figure: the humanoid's bones alone, in a T-pose that faces +Z, with no rest rotations. Every player of VRM
/// animations agrees on that one.
class NormalisedFigure {
public:
    NormalisedFigure(const Skeleton& source, std::vector<HumanoidBone> bones, int gaze)
        : bones_(std::move(bones)), gaze_(gaze), reference_(rig::referenceFacingAhead(source)) {
        for (const HumanoidBone& each : bones_) {
            const Vec3 above = each.parent == noBone ? Vec3() : reference_[bones_[each.parent].bone].translation;
            skeleton_.bones.push_back({each.name, each.parent, {reference_[each.bone].translation - above}});
        }
        if (gaze != noBone) {
            skeleton_.bones.push_back({"lookAt"});
        }
    }

    Clip clipOf(const eval::BakedScene& scene) {
        std::vector<NodeTrack> turns(skeleton_.bones.size());
        NodeTrack travel;
        std::map<int, NodeTrack> weights;
        pose::Pose pose;
        pose::WorldPose world;
        for (size_t sample = 0; sample < scene.sampleCount(); ++sample) {
            scene.poseAt(0, scene.frameAt(sample), pose);
            scene.kinematics(0).toWorld(pose, world);
            const auto turnOf = [&](int index) {
                return index == noBone
                           ? Quat()
                           : world.rotation(bones_[index].bone) * inverse(reference_[bones_[index].bone].rotation);
            };
            for (int index = 0; index < std::ssize(bones_); ++index) {
                turns[index].values.push_back(pose::asValue(inverse(turnOf(bones_[index].parent)) * turnOf(index)));
            }
            if (gaze_ != noBone) {
                turns.back().values.push_back(pose::asValue(pose.local(scene.skeleton(0), gaze_).rotation));
            }
            travel.seconds.push_back(scene.secondsAt(sample));
            travel.values.push_back(pose::asValue(world.position(bones_[0].bone)));
            for (const pose::Slot slot : scene.layout(0).scalars()) {
                if (slot.property == Property::Morph) {
                    weights[slot.owner].values.push_back({std::clamp(pose.at(slot, 0), 0.0F, 1.0F)});
                }
            }
        }
        Clip clip;
        for (int index = 0; index < std::ssize(turns); ++index) {
            addNodeTrack(clip, skeleton_,
                         {index, Property::Rotation, Interpolation::Linear, travel.seconds, turns[index].values},
                         scene.fps());
        }
        addNodeTrack(clip, skeleton_, travel, scene.fps());
        for (auto& [owner, track] : weights) {
            if (std::ranges::count(track.values, ChannelValue{}) < std::ssize(track.values)) {
                const Channel channel = scene.layout(0).channelOf({owner, Property::Morph});
                track.seconds = travel.seconds;
                addScalarTrack(clip, channel, track, scene.fps());
                expressions_.insert(channel.bone);
            }
        }
        return clip;
    }

    /// With an expression for each morph that the clips so far move.
    Skeleton finish(const Json& source) {
        Warnings none;
        Model model = modelOfMesh(skeleton_, {}, none);
        Json& root = model.document.root;
        editAndPrune(model.document, [&] { root.erase("skins"); });
        root["asset"] = source.contains("asset") ? source["asset"] : Json{{"version", "2.0"}};
        model.document.useExtension("VRMC_vrm_animation");
        Json& extension = editAt(root, animationPath);
        extension["specVersion"] = "1.0";
        SourceScene scene;
        for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
            const std::string& name = skeleton_.bones[bone].name;
            scene.boneNodes[name] = bone;
            editAt(extension, bone < std::ssize(bones_) ? "humanoid/humanBones/" + name : name)["node"] = bone;
        }
        for (const std::string& name : expressions_) {
            // Players bind by name, and a morph may have that of a bone.
            const int node = append(root["nodes"], {{"name", "expression_" + name}});
            attachNode(root, node, -1);
            extension["expressions"][isPresetExpression(name) ? "preset" : "custom"][name]["node"] = node;
            skeleton_.morphs.push_back({name});
        }
        scene.glb = writeDocument(std::move(model.document), Container::Glb);
        skeleton_.scene = std::make_shared<const SourceScene>(std::move(scene));
        return skeleton_;
    }

private:
    std::vector<HumanoidBone> bones_;
    int gaze_; ///< The source's bone that is a VRM animation's "lookAt" node, or `noBone`.
    rig::FigurePose reference_;
    Skeleton skeleton_;
    std::set<std::string> expressions_;
};

std::vector<BakedTake> normalisedTakes(const ExportJob& job, const Json& source) {
    const Shared<Skeleton> skeleton = rig::withReferencePose(job.scene().skeleton(0), {});
    std::string missing;
    std::vector<HumanoidBone> bones = humanoidOf(*skeleton, source, missing);
    if (bones.empty()) {
        throw Refusal(
            badInput("%1: a VRM animation needs a human figure, and \"%2\" has no bone for \"%3\". Give it one "
                     "under Motion > Bone Roles.",
                     system::pathText(job.path), job.scene().character(0).name, missing));
    }
    NormalisedFigure figure(*skeleton, std::move(bones),
                            boneOfNode(*skeleton, indexAt(valueAt(source, animationPath), "lookAt/node")));
    std::vector<Shared<Clip>> clips;
    for (const BakedTake& take : job.takes) {
        job.advance(0);
        job.checkSize(64.0 * skeleton->boneCount() * static_cast<double>(take.scene.sampleCount()));
        clips.emplace_back(figure.clipOf(take.scene));
    }
    const Shared<Skeleton> normalised = figure.finish(source);
    std::vector<BakedTake> takes;
    for (const BakedTake& take : job.takes) {
        const Shared<Clip>& clip = clips[takes.size()];
        const eval::Sampling sampling{{0, take.scene.frames().length()}, job.rate, true};
        takes.push_back({take.name, eval::BakedScene({eval::Evaluator(normalised, clip)}, take.scene.fps(), sampling),
                         clip, take.extras});
    }
    return takes;
}

} // namespace
} // namespace clipweave::io::gltf

namespace clipweave::io::gltf {

Result<std::vector<system::OutputFile>> writeVrma(ExportJob& job) {
    if (job.scene().characterCount() > 1) {
        return badInput("%1: a VRM animation holds one character. Choose which to export.", system::pathText(job.path));
    }
    const std::shared_ptr<const SourceScene>& scene = job.scene().skeleton(0).scene;
    const Json source = scene ? gltf::readOwnGlb(scene->glb, system::pathText(job.path)).root : Json();
    const bool isConversion = gltf::isVrmAnimation(source) && job.takes[0].clip && job.options.tolerance == 0;
    ExportOptions options = job.options;
    options.withMesh = true;
    ExportJob inner{job.path, options, job.progress, isConversion ? job.takes : gltf::normalisedTakes(job, source),
                    job.rate};
    std::vector<system::OutputFile> files;
    files.push_back(gltf::fileOfJob(inner));
    return files;
}

} // namespace clipweave::io::gltf
