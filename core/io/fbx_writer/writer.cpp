#include "core/io/fbx_writer/curves.h"
#include "core/io/fbx_writer/deformers.h"
#include "core/io/fbx_writer/materials.h"
#include "core/io/fbx_writer/nodes.h"
#include "core/model/team_tint.h"
#include "core/system/text.h"

namespace clipweave::io::fbx_writer {
namespace {

SourceSpace fbxSpaceFor(const ExportOptions& options, const SourceSpace& source) {
    SourceSpace space = source.axes ? source : SourceSpace{0.01, UpAxis::Y};
    if (options.preset) {
        space = {options.preset == ExportPreset::Unreal ? 0.01 : 1.0,
                 options.preset == ExportPreset::Unity ? UpAxis::Y : UpAxis::Z};
    }
    space.metresPerUnit = options.metresPerUnit.value_or(space.metresPerUnit);
    return options.up ? SourceSpace{space.metresPerUnit, *options.up} : space;
}

/// What all characters of a file share.
struct FbxExport {
    const ExportJob& job;
    SourceSpace space;
    FbxOutput output;
    FbxMaterialWriter materials{output};
    UniqueNames nodeNames{UniqueNames::Style::InFiles};
    std::vector<FbxId> layers;              ///< By take.
    std::vector<std::vector<Frame>> frames; ///< By take.
};

class FbxCharacterWriter {
public:
    FbxCharacterWriter(FbxExport& file, size_t who)
        : file_(file), who_(who), skeleton_(file.job.scene().skeleton(who)), layout_(file.job.scene().layout(who)),
          rig_(skeleton_, file.space), prefix_(file.job.namePrefix(who, ':')) {}

    void write(double done) {
        for (size_t take = 0; take < file_.layers.size(); ++take) {
            file_.job.advance(done);
            takes_.push_back(sampleForFbx(file_.job.takes[take].scene, who_, file_.frames[take]));
        }
        addBones();
        if (skeleton_.kind == ObjectKind::Camera) {
            const FbxId camera = addFbxCamera(file_.output, file_.job.scene().character(who_).name, bones_[0],
                                              skeleton_.lens.rest, file_.job.aspect, file_.space.metresPerUnit);
            if (const pose::Slot slot = slotOf(skeleton_.lens, Property::Lens); leavesRest(slot)) {
                key(camera, FbxKeyed::FocalLength,
                    [&](const pose::Pose& pose) { return Vec3{pose.at(slot, 0), 0, 0}; });
            }
        }
        for (const FbxMeshNode& node : rig_.meshNodes()) {
            if (file_.job.options.withMesh) {
                file_.job.advance(done);
                addMesh(node);
            }
        }
        addFbxBindPose(file_.output, file_.job.scene().character(who_).name, bindPose_);
        for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
            file_.job.advance(done);
            keyBone(bone);
        }
    }

private:
    /// In any take. What one take moves, all must set, or an engine would keep the last take's value.
    bool leavesRest(pose::Slot slot) const {
        const Vec3 rest = pose::asVec3(layout_.rest().get(slot));
        const auto isMoved = [&](const pose::Pose& pose) {
            return distance(pose::asVec3(pose.get(slot)), rest) > 1e-6;
        };
        return std::ranges::any_of(takes_,
                                   [&](const FbxSamples& take) { return std::ranges::any_of(take.poses, isMoved); });
    }

    void addBones() {
        const eval::BakedScene& scene = file_.job.scene();
        if (!prefix_.empty()) {
            top_ = addFbxNode(file_.output, file_.nodeNames.claim(scene.character(who_).name), FbxNodeType::Null, top_);
            bindPose_.emplace_back(top_, Matrix());
        }
        std::vector<bool> isHidden(skeleton_.bones.size());
        for (const FbxMeshNode& node : rig_.meshNodes()) {
            if (rig_.isOwnedByBone(node)) {
                isHidden[boneOf(node)] = !isShownAtRest(skeleton_, node);
            }
        }
        for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
            if (leavesRest({bone, Property::Location})) {
                rig_.keepLoose(bone);
            }
            const int parent = skeleton_.bones[bone].parent;
            const bool isEmptied = rig_.typeOf(bone) == FbxNodeType::Mesh && !file_.job.options.withMesh;
            bones_.push_back(addFbxNode(file_.output, file_.nodeNames.claim(file_.job.boneName(who_, bone, ':')),
                                        isEmptied ? FbxNodeType::Null : rig_.typeOf(bone),
                                        parent == noBone ? top_ : bones_[parent], rig_.rest(bone), !isHidden[bone]));
            bindPose_.emplace_back(bones_.back(), rig_.bindPose(bone));
        }
    }

    int boneOf(const FbxMeshNode& node) const { return skeleton_.mesh->joints[node.joints[0]].bone; }

    void addMesh(const FbxMeshNode& node) {
        FbxOutput& output = file_.output;
        FbxId model = bones_[boneOf(node)];
        if (!rig_.isOwnedByBone(node)) {
            model = addFbxNode(output, file_.nodeNames.claim(prefix_ + (node.name().empty() ? "Mesh" : node.name())),
                               FbxNodeType::Mesh, node.isRigid() ? model : top_, {}, isShownAtRest(skeleton_, node));
            bindPose_.emplace_back(model, node.isRigid() ? rig_.bindPose(boneOf(node)) : Matrix());
        }
        const FbxId geometry = addFbxGeometry(
            output, node, FbxVertexSpace(rig_.vertexToFile(node)),
            file_.materials.assign(*skeleton_.mesh, node, model, teamColourOf(file_.job.scene().character(who_))));
        output.link(geometry, model);
        if (!node.isRigid()) {
            addFbxSkin(output, rig_, node, geometry, bones_);
        }
        for (const FbxShapeChannel& channel : addFbxBlendShapes(output, rig_, node, geometry)) {
            if (const pose::Slot slot = slotOf(skeleton_.morphs[channel.target->morph], Property::Morph);
                leavesRest(slot)) {
                key(channel.id, FbxKeyed::DeformPercent,
                    [&](const pose::Pose& pose) { return Vec3{channel.percentAt(pose.at(slot, 0)), 0, 0}; });
            }
        }
        keyVisibility(node, model);
    }

    pose::Slot slotOf(const Scalar& scalar, Property property) const {
        return layout_.find({scalar.name, property}).value();
    }

    void keyVisibility(const FbxMeshNode& node, FbxId model) {
        std::vector<pose::Slot> slots;
        for (const int visibility : node.parts[0]->visibilities) {
            slots.push_back(slotOf(skeleton_.visibilities[visibility], Property::Visibility));
        }
        if (std::ranges::any_of(slots, [&](pose::Slot slot) { return leavesRest(slot); })) {
            key(model, FbxKeyed::Visibility, [&](const pose::Pose& pose) {
                const bool isShown =
                    std::ranges::all_of(slots, [&](pose::Slot slot) { return isOn(pose.at(slot, 0)); });
                return Vec3{isShown ? 1.0 : 0.0, 0, 0};
            });
        }
    }

    void key(FbxId target, FbxKeyed property, const std::function<Vec3(const pose::Pose&)>& valueIn) {
        for (size_t take = 0; take < takes_.size(); ++take) {
            FbxKeys keys{takes_[take].seconds, {}};
            std::ranges::transform(takes_[take].poses, std::back_inserter(keys.values), valueIn);
            addFbxCurves(file_.output, file_.layers[take], target, property, keys);
        }
    }

    void keyBone(int bone) {
        const auto local = [&](const pose::Pose& pose) { return rig_.inFile(bone, pose.local(skeleton_, bone)); };
        if (leavesRest({bone, Property::Location})) {
            key(bones_[bone], FbxKeyed::Translation, [&](const pose::Pose& pose) { return local(pose).translation; });
        }
        const Quat fromRest = inverse(preRotationOf(rig_.rest(bone)));
        for (size_t take = 0; take < takes_.size(); ++take) {
            std::vector<Quat> turns;
            for (const pose::Pose& pose : takes_[take].poses) {
                turns.push_back(fromRest * local(pose).rotation);
            }
            addFbxCurves(file_.output, file_.layers[take], bones_[bone], FbxKeyed::Rotation,
                         eulerKeysOf(takes_[take].seconds, turns));
        }
        if (leavesRest({bone, Property::Scale})) {
            key(bones_[bone], FbxKeyed::Scaling, [&](const pose::Pose& pose) { return local(pose).scale; });
        }
    }

    FbxExport& file_;
    size_t who_;
    const Skeleton& skeleton_;
    const pose::ChannelLayout& layout_;
    FbxRig rig_;
    std::string prefix_;
    FbxId top_ = fbxSceneRoot;
    std::vector<FbxSamples> takes_;
    std::vector<FbxId> bones_;
    std::vector<std::pair<FbxId, Matrix>> bindPose_;
};

/// One character's poses are in memory at once, at several times their size in the file.
void checkFbxSize(const ExportJob& job, double samples) {
    constexpr double bytesInFile = 16;
    double bytes = 0;
    for (size_t who = 0; who < job.scene().characterCount(); ++who) {
        bytes += bytesInFile * job.scene().skeleton(who).boneCount();
        job.checkSize(samples *
                      std::max(bytes, static_cast<double>(job.scene().layout(who).rest().rows().size_bytes())));
    }
}

} // namespace

Result<std::vector<system::OutputFile>> writeFbx(ExportJob& job) {
    FbxExport file{job, fbxSpaceFor(job.options, job.scene().skeleton(0).source)};
    UniqueNames takeNames;
    double samples = 0;
    for (const BakedTake& take : std::span(job.takes).first(job.isStill ? 0 : job.takes.size())) {
        const double seconds = take.scene.secondsAtFrame(take.scene.frames().last);
        if (seconds > longestFbxSeconds) {
            return badInput("%1: FBX cannot count to %2 seconds.", system::pathText(job.path), seconds);
        }
        checkFbxSize(job, samples + static_cast<double>(take.scene.sampleCount()));
        checkFbxSize(job, samples += static_cast<double>(file.frames.emplace_back(fbxKeyFrames(take)).size()));
        file.layers.push_back(
            addFbxTake(file.output, takeNames.claim(system::validUtf8(take.name)), seconds, take.extras));
    }
    const size_t count = job.scene().characterCount();
    for (size_t who = 0; who < count; ++who) {
        FbxCharacterWriter(file, who).write(0.95 * static_cast<double>(who) / static_cast<double>(count));
        job.checkSize(static_cast<double>(file.output.size()));
    }
    std::vector<system::OutputFile> files;
    files.push_back({job.path, file.output.finish(file.space, job.rate)});
    return files;
}

} // namespace clipweave::io::fbx_writer
