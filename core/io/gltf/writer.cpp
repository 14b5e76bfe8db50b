#include "core/io/gltf/writer.h"

#include "core/io/gltf/animation_writer.h"
#include "core/io/gltf/assembly.h"
#include "core/io/gltf/objects.h"
#include "core/io/gltf/references.h"
#include "core/io/gltf/team_materials.h"
#include "core/io/gltf/vrm.h"
#include "core/model/source_scene.h"
#include "core/model/team_tint.h"
#include "core/system/spool.h"
#include "core/system/text.h"

namespace clipweave::io::gltf {
namespace {

void checkExportSize(const ExportJob& job, size_t limit) {
    // One character's takes are in memory at once, at several times their size in the file.
    const double bytesInFile = job.options.compress && job.options.tolerance > 0 ? 8 : 16;
    constexpr double bytesInMemory = 64;
    double samples = 0;
    for (const BakedTake& take : job.takes) {
        samples += static_cast<double>(take.scene.sampleCount());
    }
    double bones = 0;
    for (size_t who = 0; who < job.scene().characterCount(); ++who) {
        const Skeleton& skeleton = job.scene().skeleton(who);
        const double count = skeleton.boneCount() + static_cast<double>(skeleton.morphs.size()) / 4;
        bones += count;
        job.checkSize(samples * count * bytesInMemory);
        job.checkSize(samples * bones * bytesInFile, limit);
    }
}

bool isEverShown(const ExportJob& job, const Skeleton& skeleton, const MeshPart& part) {
    const auto areAllOn = [&](const auto& valueOf) {
        return std::ranges::all_of(part.visibilities,
                                   [&](int index) { return isOn(valueOf(skeleton.visibilities[index])); });
    };
    bool isShown = areAllOn([](const Scalar& visibility) { return visibility.rest; });
    pose::Pose pose;
    for (const BakedTake& take : job.takes) {
        const eval::BakedScene& scene = take.scene;
        for (size_t who = 0; who < scene.characterCount(); ++who) {
            for (size_t sample = 0; !isShown && scene.skeleton(who).id == skeleton.id && sample < scene.sampleCount();
                 ++sample) {
                scene.poseAt(who, scene.frameAt(sample), pose);
                isShown = areAllOn([&](const Scalar& visibility) {
                    const std::optional<pose::Slot> slot =
                        scene.layout(who).find({visibility.name, Property::Visibility});
                    return slot ? pose.at(*slot, 0) : visibility.rest;
                });
            }
        }
    }
    return isShown;
}

/// Most programs know no hidden node, and would show a part that the preview never does.
std::vector<const MeshPart*> partsToWrite(ExportJob& job, const Skeleton& skeleton) {
    std::vector<const MeshPart*> parts;
    std::vector<std::string_view> neverShown;
    for (const MeshPart& part : skeleton.mesh->parts) {
        if (part.visible && !part.indices->empty()) {
            if (isEverShown(job, skeleton, part)) {
                parts.push_back(&part);
            } else {
                neverShown.emplace_back(part.name);
            }
        }
    }
    if (!neverShown.empty()) {
        job.report.notes.push_back(
            message("These parts are hidden throughout, and are left out: %1.", system::nameList(neverShown)));
    }
    return parts;
}

Model modelOfSkeleton(ExportJob& job, const Skeleton& skeleton) {
    if (skeleton.scene && job.options.withMesh) {
        return modelOfScene(skeleton, system::pathText(job.path));
    }
    const bool hasParts = skeleton.mesh && job.options.withMesh;
    Model model = modelOfMesh(skeleton, hasParts ? partsToWrite(job, skeleton) : std::vector<const MeshPart*>(),
                              job.report.warnings);
    model.document.fileName = system::pathText(job.path);
    if (skeleton.scene) {
        model.document.root["asset"] = readOwnGlb(skeleton.scene->glb, system::pathText(job.path)).root["asset"];
    }
    return model;
}

/// Several characters need telling apart, and the joints of a skin that we make need a common root.
std::optional<std::string> holderOf(const ExportJob& job, size_t who) {
    const Skeleton& skeleton = job.scene().skeleton(who);
    const bool keepsScene = skeleton.scene && job.options.withMesh;
    if (skeleton.kind != ObjectKind::Figure) {
        return std::nullopt;
    }
    if (job.scene().characterCount() == 1 &&
        (keepsScene || std::ranges::count(skeleton.bones, noBone, &Bone::parent) == 1)) {
        return std::nullopt;
    }
    const std::string& name = job.scene().character(who).name;
    return name + (name.empty() || skeleton.findBone(name) != noBone ? "_rig" : "");
}

} // namespace

system::OutputFile fileOfJob(ExportJob& job) {
    const Container container = system::extensionOf(job.path) == ".gltf" ? Container::Text : Container::Glb;
    const size_t limit = container == Container::Glb ? limits::glbBytes : limits::fileBytes;
    checkExportSize(job, limit);
    const eval::BakedScene& scene = job.scene();
    Assembly assembly;
    AnimationWriter animations(assembly.document(), job, container);
    std::map<SkeletonId, Assembly::Template> models;
    std::map<std::pair<SkeletonId, Rgb>, Assembly::Template> teams;
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        const Skeleton& skeleton = scene.skeleton(who);
        if (!models.contains(skeleton.id)) {
            models[skeleton.id] =
                assembly.addModel(modelOfSkeleton(job, skeleton), scene.character(who).name, job.report.warnings);
        }
        if (system::extensionOf(job.path) == ".vrm" &&
            (scene.characterCount() > 1 || !isVrmModel(assembly.document().root))) {
            throw Refusal(
                badInput("%1: a VRM file holds one character that came in as VRM, with its mesh. Export .glb, "
                         "or .vrma for the motion alone.",
                         system::pathText(job.path)));
        }
        const Character& character = scene.character(who);
        const std::optional<Rgb> tint = teamColourOf(character);
        if (tint && !teams.contains({skeleton.id, *tint})) {
            TeamMaterials materials(assembly.document(), character.team, *tint);
            Assembly::Template& tinted = teams[{skeleton.id, *tint}] = models[skeleton.id];
            mapReferences(tinted.nodes, "meshes", [&](int mesh) { return materials.mesh(mesh); });
        }
        const Assembly::Template& model = tint ? teams[{skeleton.id, *tint}] : models[skeleton.id];
        const int firstNode = assembly.addCopy(model, holderOf(job, who));
        std::vector<ScalarTarget> scalars = model.scalars;
        if (skeleton.kind != ObjectKind::Figure) {
            finishObject(assembly.document(), job, who, firstNode, model.boneNodes[0], scalars);
        }
        animations.addCharacter(who, {model.boneNodes, scalars}, firstNode);
    }
    animations.finish();
    system::OutputFile file{.path = job.path, .rest = assembly.document().spool};
    file.bytes = writeDocument(std::move(assembly.document()), container, job.options.compress);
    const auto size = static_cast<double>(file.bytes.size() + (file.rest ? file.rest->size() : 0));
    job.checkSize(size, limit);
    if (size > limits::fileBytes) {
        job.report.notes.push_back(message("The file is over %1 MiB, which Clipweave and many other programs do not "
                                           "open. A tolerance and compression make it much smaller.",
                                           limits::fileBytes >> 20U));
    }
    return file;
}

} // namespace clipweave::io::gltf

namespace clipweave::io::gltf {

Result<std::vector<system::OutputFile>> writeGltf(ExportJob& job) {
    std::vector<system::OutputFile> files;
    files.push_back(gltf::fileOfJob(job));
    return files;
}

} // namespace clipweave::io::gltf
