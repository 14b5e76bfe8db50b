#include "core/io/gltf/animation_reader.h"
#include "core/io/gltf/pruning.h"
#include "core/io/gltf/scene_space.h"
#include "core/io/gltf/skeleton_reader.h"
#include "core/io/gltf/source_mesh.h"
#include "core/io/gltf/vrm.h"
#include "core/io/gltf/weight_repair.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave::io::gltf {
namespace {

/// The format asks a node whose visibility is animated to state it too.
void stateKeyedVisibilities(Document& document) {
    for (const Json& animation : itemsAt(document.root, "animations")) {
        for (const Json& channel : itemsAt(animation, "channels")) {
            const std::optional<NodeProperty> target = targetOfChannel(channel);
            if (target && target->property == Property::Visibility) {
                Json& visible = editAt(document.root["nodes"][target->node], visiblePath);
                visible = visible != false;
                document.useExtension("KHR_node_visibility");
            }
        }
    }
}

void noteWhatIsNotShown(Document& document, ImportReport& report) {
    constexpr auto shown = std::to_array<std::string_view>(
        {"KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_unlit", "KHR_materials_emissive_strength",
         "KHR_materials_pbrSpecularGlossiness", "KHR_node_visibility", "KHR_animation_pointer", "EXT_texture_webp",
         "VRM", "VRMC_vrm", "VRMC_vrm_animation"});
    const auto note = [&](const Message& what) {
        report.notes.push_back(message("Not shown, but kept in glTF exports: %1.", what));
    };
    const auto hasAny = [&](std::string_view pattern, const std::function<bool(const Json&)>& fits) {
        bool isFound = false;
        forEachAt(document.root, pattern, [&](const Json& value, const Place&) {
            isFound |= fits(value);
            return 0;
        });
        return isFound;
    };
    if (countAt(document.root, "cameras") > 0) {
        note(message("cameras"));
    }
    if (hasAny("meshes/*/primitives/*/mode", [](const Json& mode) { return indexAt(mode, {}) < 4; })) {
        note(message("points and lines"));
    }
    if (hasAny("animations/*/channels", &Json::is_array)) {
        note(message("the animation of materials, lights and the like"));
    }
    std::vector<std::string_view> extensions;
    for (const Json& name : itemsAt(document.root, "extensionsUsed")) {
        if (std::ranges::find(shown, textAt(name, {})) == shown.end()) {
            extensions.emplace_back(name.get_ref<const std::string&>());
        }
    }
    if (!extensions.empty()) {
        note({system::nameList(extensions)});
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
} // namespace clipweave::io::gltf

namespace clipweave::io::gltf {

Result<ImportedMotion> readGltf(ImportSource& source) {
    using namespace gltf;
    ImportedMotion motion;
    motion.fps = source.options.fps.value_or(30);
    Document document = readDocument(source, motion.report.dropped);
    source.advance(0.2);
    if (keepDefaultScene(document)) {
        motion.report.dropped.push_back(message("the scenes other than the default one"));
    }
    stateKeyedVisibilities(document);
    SourceScene scene;
    scene.morphNames = chooseMorphNames(document);
    scene.isVrm = isVrmModel(document.root);
    motion.skeleton = Skeleton{.name = source.stem()};
    const std::vector<int> bones = readBones(document, motion.skeleton.edit(), scene);
    motion.skeleton.edit().roles = humanoidRoles(document.root, bones);
    motion.skin = readBindPose(document, bones);

    const SourceSpace space = chooseSpace(source.options, {});
    editAndPrune(document, [&] {
        takeClips(document, scene, bones, source, motion);
        if (source.options.withMesh) {
            normaliseWeights(document);
            convertScene(document, space);
        }
    });
    convertToOurSpace(motion, space);
    reportSpace(motion.report, space, source.options);
    noteOddSize(motion);
    source.advance(0.7);

    Skeleton& skeleton = motion.skeleton.edit();
    if (source.options.withMesh) {
        noteWhatIsNotShown(document, motion.report);
        scene.glb = writeDocument(std::move(document), Container::Glb);
        skeleton.scene = std::make_shared<const SourceScene>(std::move(scene));
        makeMeshFromScene(skeleton, source.fileName);
    } else {
        MeshBuilder builder(source.fileName);
        declareScalars(document, scene, builder);
        builder.finish(skeleton);
    }
    return motion;
}

} // namespace clipweave::io::gltf
