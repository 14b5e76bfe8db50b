#include "core/io/gltf/source_mesh.h"
#include "core/io/project/project_parts.h"
#include "core/model/source_scene.h"

#include <limits>

namespace clipweave::io::project_file {

void writeScene(JsonWriter& json, const Skeleton& skeleton) {
    const KeptFields kept = KeptFields(skeleton.unknown).inside("scene");
    json.beginObject(JsonWriter::Layout::Lines).key("bone_nodes").beginObject();
    for (const auto& [bone, node] : skeleton.scene->boneNodes) {
        json.field(bone, node);
    }
    json.end().key("morph_names").beginArray(JsonWriter::Layout::Lines);
    for (const auto& [node, names] : skeleton.scene->morphNames) {
        json.beginObject().field("node", node).field("names", names).end();
    }
    json.end();
    std::vector<size_t> hidden;
    for (size_t part = 0; skeleton.mesh && part < skeleton.mesh->parts.size(); ++part) {
        if (!skeleton.mesh->parts[part].visible) {
            hidden.push_back(part);
        }
    }
    json.fieldUnless("hidden_parts", hidden, {}).fieldUnless("vrm", skeleton.scene->isVrm, false);
    kept.close(json.key("glb").raw('"' + system::toBase64(skeleton.scene->glb) + '"'));
}

void readScene(JsonFields& fields, Skeleton& skeleton) {
    constexpr int lastNode = std::numeric_limits<int>::max();
    SourceScene scene{.glb = fields.bytes("glb"), .isVrm = fields.flag("vrm")};
    fields.object("bone_nodes", [&](JsonFields& nodes) {
        for (const std::string_view bone : nodes.keys()) {
            scene.boneNodes.emplace(bone, nodes.integer(bone, 0, lastNode));
        }
    });
    fields.objects("morph_names", [&](JsonFields& entry) {
        scene.morphNames[entry.integer("node", 0, lastNode)] = entry.texts("names");
    });
    skeleton.scene = std::make_shared<const SourceScene>(std::move(scene));
    try {
        gltf::makeMeshFromScene(skeleton, "GLB");
    } catch (const Refusal& refusal) {
        fields.refuse("glb", refusal.error.message);
    }
    for (const double part : fields.has("hidden_parts") ? fields.numbers("hidden_parts") : std::vector<double>()) {
        if (!skeleton.mesh || part < 0 || part >= static_cast<double>(skeleton.mesh->parts.size())) {
            fields.refuse("hidden_parts", message("this is used, but does not exist"));
        }
        skeleton.mesh.edit().parts[static_cast<size_t>(part)].visible = false;
    }
}

} // namespace clipweave::io::project_file
