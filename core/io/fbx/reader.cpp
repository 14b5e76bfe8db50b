#include "core/base/unique_names.h"
#include "core/io/fbx/bind_pose.h"
#include "core/io/fbx/mesh_reader.h"
#include "core/io/fbx/takes.h"
#include "core/io/node_tracks.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave::io::fbx {
namespace {

Skeleton skeletonOfFbx(const FbxScene& scene, FbxPoser& poser, const FileAxes& axes) {
    std::vector<Transform> saved;
    for (const FbxNode& node : scene.nodes()) {
        saved.push_back(node.local(node.values));
    }
    poser.convert(saved);
    std::ranges::transform(saved, saved.begin(), usableRest);
    const std::vector<Transform> rests = readFbxBindPose(scene, saved);
    Skeleton skeleton;
    skeleton.name = scene.source().stem();
    UniqueNames names;
    for (const FbxNode& node : scene.nodes()) {
        Bone bone;
        bone.name = names.claim(node.name.empty() ? "node" + std::to_string(skeleton.boneCount()) : node.name);
        bone.parent = node.parent;
        bone.rest = toRightHanded(usableRest(rests[skeleton.bones.size()]), axes);
        skeleton.bones.push_back(std::move(bone));
    }
    return skeleton;
}

void listWhatFbxDrops(const FbxScene& scene, std::vector<Message>& dropped) {
    const auto has = [&](std::string_view kind, std::string_view type) {
        return std::ranges::any_of(scene.objects(), [&](const FbxRecord& object) {
            return object.name == kind && object.value(2).bytes.starts_with(type);
        });
    };
    const auto isKeyedMaterial = [&](const FbxRecord& object) {
        const auto hasCurves = [&](const FbxScene::Link& node) {
            return !scene.partsOf(node.id, "AnimationCurve").empty();
        };
        return (object.name == "Material" || object.name == "Texture") &&
               std::ranges::any_of(scene.partsOf(object.value(0).integer, "AnimationCurveNode"), hasCurves);
    };
    if (has("Model", "Camera") || has("Model", "Light")) {
        dropped.push_back(message("cameras and lights"));
    }
    if (has("Model", "Nurb") || has("Model", "TrimNurb") || has("Model", "Line") || has("Model", "Patch")) {
        dropped.push_back(message("curves and NURBS surfaces"));
    }
    if (has("Video", "") && !has("Texture", "")) {
        dropped.push_back(message("images that are on no material"));
    }
    if (has("Constraint", "")) {
        dropped.push_back(message("constraints: only what is keyed plays"));
    }
    if (has("Deformer", "VertexCache")) {
        dropped.push_back(message("point caches: their meshes stay as they were modelled"));
    }
    if (std::ranges::any_of(scene.objects(), isKeyedMaterial)) {
        dropped.push_back(message("the animation of materials"));
    }
}

/// What a program calls a take that nobody named. Blender passes such a name on between bars.
bool isStockTakeName(const std::string& name) {
    const std::string barred = '|' + name + '|';
    return std::ranges::any_of(std::array{"|mixamo.com|", "|Take 001|", "|Unreal Take|"},
                               [&](const char* stock) { return barred.find(stock) != std::string::npos; });
}

/// A clip with no name takes its file's.
std::vector<Shared<Clip>> clipsOfFbx(const FbxScene& scene, FbxTakeBaker& baker) {
    const ImportOptions& options = scene.source().options;
    std::vector<Shared<Clip>> clips;
    for (const FbxRecord& object : scene.objects()) {
        if (Clip clip = object.name == "AnimationStack" ? baker.bake(object) : Clip(); !clip.curves.empty()) {
            if (isStockTakeName(clip.name) && !options.raw && options.clip != clip.name) {
                clip.name.clear();
            }
            clips.emplace_back(std::move(clip));
        }
    }
    if (clips.empty()) {
        clips.emplace_back(baker.savedPose());
    }
    return clips;
}

} // namespace

Result<ImportedMotion> readFbx(ImportSource& source) {
    if (!source.bytes.starts_with("Kaydara")) {
        source.bytes = system::decodeText(std::move(source.bytes));
    }
    const FbxScene scene(source);
    const SourceSpace space = chooseSpace(source.options, scene.space());
    const FileAxes axes = axesOf(space);
    ImportedMotion motion;
    ImportReport& report = motion.report;
    report.sourceRate = scene.rate();
    motion.fps = source.options.fps.value_or(scene.rate());
    listWhatFbxDrops(scene, report.dropped);

    FbxPoser poser(scene.nodes());
    Skeleton skeleton = skeletonOfFbx(scene, poser, axes);
    MeshBuilder builder(source.fileName);
    const FbxScalars scalars(scene, builder);
    if (source.options.withMesh) {
        readFbxMesh(scene, scalars, axes, builder, skeleton, report);
    }
    builder.finish(skeleton);
    FbxTakeBaker baker(scene, skeleton, scalars, poser, axes, motion.fps);
    motion.clips = clipsOfFbx(scene, baker);
    if (!poser.skewedParents().empty()) {
        report.warnings.push_back(message("%1: bone \"%2\" inherits an uneven scale in a way that Clipweave lacks. "
                                          "Joints are in the right places, but the skin may be skewed.",
                                          source.fileName,
                                          system::excerpt(skeleton.bones[*poser.skewedParents().begin()].name)));
    }
    motion.skeleton = std::move(skeleton);
    convertToOurSpace(motion, space);
    reportSpace(report, space, source.options);
    report.notes.push_back(message("Rate: %1 frames a second, from the file.", scene.rate()));
    return motion;
}

} // namespace clipweave::io::fbx
