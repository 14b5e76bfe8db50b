#include "core/io/gltf/scene_space.h"

#include "core/io/gltf/accessors.h"
#include "core/io/gltf/nodes.h"
#include "core/io/source_space.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

constexpr auto lengthFields = std::to_array<std::string_view>(
    {"nodes/*/translation/*", "nodes/*/extras/tip/*", "cameras/*/*/znear", "cameras/*/*/zfar",
     "cameras/*/orthographic/xmag", "cameras/*/orthographic/ymag", "extensions/KHR_lights_punctual/lights/*/range",
     "materials/*/extensions/KHR_materials_volume/thicknessFactor",
     "materials/*/extensions/KHR_materials_volume/attenuationDistance",
     "extensions/VRMC_vrm/lookAt/offsetFromHeadBone/*", "extensions/VRMC_springBone/colliders/*/shape/*/radius",
     "extensions/VRMC_springBone/colliders/*/shape/*/offset/*", "extensions/VRMC_springBone/colliders/*/shape/*/tail/*",
     "extensions/VRMC_springBone/springs/*/joints/*/hitRadius", "extensions/VRM/firstPerson/firstPersonBoneOffset/*",
     "extensions/VRM/secondaryAnimation/boneGroups/*/hitRadius",
     "extensions/VRM/secondaryAnimation/colliderGroups/*/colliders/*/radius",
     "extensions/VRM/secondaryAnimation/colliderGroups/*/colliders/*/offset/*"});

constexpr bool isTranslationOfMatrix(size_t index) {
    return index % 16 >= 12 && index % 16 < 15;
}

void scaleNumbers(Json& root, double factor) {
    const auto scale = [&](Json& value, const Place&) {
        if (value.is_number()) {
            value = value.get<double>() * factor;
        }
        return 0;
    };
    for (const std::string_view pattern : lengthFields) {
        forEachAt(root, pattern, scale);
    }
    forEachAt(root, "nodes/*/matrix/*", [&](Json& value, const Place& place) {
        return isTranslationOfMatrix(static_cast<size_t>(place.index)) ? scale(value, place) : 0;
    });
}

void scaleAccessors(Document& document, double factor) {
    AccessorReader reader(document);
    std::set<int> done;
    const auto replaceEach = [&](std::string_view pattern, const std::function<Json(int)>& scaled) {
        forEachAt(document.root, pattern, [&](const Json& value, const Place&) {
            if (const int accessor = indexAt(value, {}); done.insert(accessor).second) {
                replaceAccessor(document, accessor, scaled(accessor));
            }
            return 0;
        });
    };
    const auto scaledFloats = [&](int accessor, size_t width) {
        std::vector<float> values;
        for (const double value : reader.numbers(accessor, width)) {
            values.push_back(toFloat(width == 3 || isTranslationOfMatrix(values.size()) ? value * factor : value));
        }
        return values;
    };
    replaceEach("meshes/*/primitives/*/attributes/POSITION", [&](int accessor) {
        const std::vector<float> values = scaledFloats(accessor, 3);
        return withBounds(storeFloats(document, values, 3, ofVertices), values, 3);
    });
    replaceEach("meshes/*/primitives/*/targets/*/POSITION", [&](int accessor) {
        SparseNumbers moves = reader.nonZeroNumbers(accessor, 3);
        std::ranges::transform(moves.values, moves.values.begin(), [&](double value) { return value * factor; });
        return storeSparseVectors(document, moves, sizeAt(itemAt(document.root, "accessors", accessor), "count"));
    });
    replaceEach("nodes/*/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION",
                [&](int accessor) { return storeFloats(document, scaledFloats(accessor, 3), 3); });
    replaceEach("skins/*/inverseBindMatrices",
                [&](int accessor) { return storeFloats(document, scaledFloats(accessor, 16), 16); });
}

} // namespace

void convertScene(Document& document, const SourceSpace& space) {
    if (space.metresPerUnit != 1) {
        scaleNumbers(document.root, space.metresPerUnit);
        scaleAccessors(document, space.metresPerUnit);
    }
    if (const FileAxes axes = axesOf(space); axes != FileAxes()) {
        for (const Json& root : itemsAt(itemAt(document.root, "scenes", 0), "nodes")) {
            Json& node = document.root["nodes"][indexAt(root, {})];
            setTransform(node, Transform{{}, uprightTurn(axes)} * transformOfNode(node));
        }
    }
}

} // namespace clipweave::io::gltf
