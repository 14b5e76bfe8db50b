#include "core/io/gltf/references.h"

#include <charconv>

namespace clipweave::io::gltf {
namespace {

constexpr std::string_view pointerPath = "extensions/KHR_animation_pointer/pointer";

struct ReferenceKind {
    std::string_view list;
    std::string_view pattern;
    int levels = 1;          ///< To erase with it.
    bool isForgiven = false; ///< If it is to nothing, it is erased, and the file is not refused.
};

constexpr auto referenceKinds = std::to_array<ReferenceKind>({
    {"nodes", "scenes/*/nodes/*"},
    {"nodes", "nodes/*/children/*"},
    {"nodes", "skins/*/joints/*"},
    {"nodes", "skins/*/skeleton", 1, true},
    {"nodes", "animations/*/channels/*/target/node", 3},
    {"nodes", "nodes/*/extensions/MSFT_lod/ids/*", 1, true},
    {"nodes", "nodes/*/extensions/VRMC_node_constraint/constraint/*/source", 4, true},
    {"skins", "nodes/*/skin"},
    {"meshes", "nodes/*/mesh"},
    {"cameras", "nodes/*/camera", 1, true},
    {"materials", "meshes/*/primitives/*/material", 1, true},
    {"materials", "meshes/*/primitives/*/extensions/KHR_materials_variants/mappings/*/material", 2, true},
    {"materials", "materials/*/extensions/MSFT_lod/ids/*", 1, true},
    {"textures", "materials/*/~Texture/index", 2, true},
    {"images", "textures/*/source"},
    {"images", "textures/*/extensions/*/source", 2, true},
    {"samplers", "textures/*/sampler", 1, true},
    {"accessors", "meshes/*/primitives/*/attributes/*"},
    {"accessors", "meshes/*/primitives/*/indices"},
    {"accessors", "meshes/*/primitives/*/targets/*/*"},
    {"accessors", "skins/*/inverseBindMatrices"},
    {"accessors", "animations/*/samplers/*/input"},
    {"accessors", "animations/*/samplers/*/output"},
    {"accessors", "nodes/*/extensions/EXT_mesh_gpu_instancing/attributes/*"},
    {"bufferViews", "accessors/*/bufferView"},
    {"bufferViews", "accessors/*/sparse/*/bufferView"},
    {"bufferViews", "images/*/bufferView"},
    {"bufferViews", "meshes/*/primitives/*/extensions/KHR_draco_mesh_compression/bufferView"},
    {"extensions/KHR_lights_punctual/lights", "nodes/*/extensions/KHR_lights_punctual/light", 2, true},
    {"extensions/KHR_materials_variants/variants",
     "meshes/*/primitives/*/extensions/KHR_materials_variants/mappings/*/variants/*", 1, true},
    {"extensions/KHR_xmp_json_ld/packets", "*/*/extensions/KHR_xmp_json_ld/packet", 2, true},
});

} // namespace

void mapReferences(Json& root, std::string_view list, const std::function<int(int)>& newIndex) {
    for (const ReferenceKind& kind : referenceKinds) {
        if (kind.list == list) {
            forEachAt(root, kind.pattern, [&](Json& value, const Place&) {
                const int index = newIndex(indexAt(value, {}));
                value = index;
                return index < 0 ? kind.levels : 0;
            });
        }
    }
    forEachAt(root, "animations/*/channels/*/target", [&](Json& target, const Place&) {
        Pointer pointer = pointerInto(target, list);
        if (pointer.index < 0) {
            return 0;
        }
        pointer.index = newIndex(pointer.index);
        setPointer(target, list, pointer);
        return pointer.index < 0 ? 2 : 0;
    });
}

std::vector<bool> usedItems(Json& root, std::string_view list) {
    std::vector<bool> isUsed(itemsAt(root, list).size());
    for (const ReferenceKind& kind : referenceKinds) {
        if (kind.list == list) {
            forEachAt(root, kind.pattern, [&](const Json& value, const Place&) {
                isUsed[indexAt(value, {})] = true;
                return 0;
            });
        }
    }
    return isUsed;
}

void checkReferences(Document& document) {
    for (const ReferenceKind& kind : referenceKinds) {
        const int count = countAt(document.root, kind.list);
        forEachAt(document.root, kind.pattern, [&](const Json& value, const Place& place) {
            const int index = indexAt(value, {});
            if (value.is_number_integer() && index >= 0 && index < count) {
                return 0;
            }
            const bool meansNone = place.index < 0 && (value.is_null() || (value.is_number() && index < 0));
            if (!meansNone && !kind.isForgiven) {
                if (!value.is_number_integer() || index < 0) {
                    document.refuse(place.text(), message("this should be a whole number, 0 or more"));
                }
                document.refuse(placeOf(kind.list, index), message("this is used, but does not exist"));
            }
            return kind.levels;
        });
    }
    std::vector<std::string_view> lists{"nodes", "skins"};
    lists.insert(lists.end(), sharedLists.begin(), sharedLists.end());
    forEachAt(document.root, "animations/*/channels/*/target", [&](const Json& target, const Place& place) {
        for (const std::string_view list : lists) {
            if (pointerInto(target, list).index >= countAt(document.root, list)) {
                document.refuse(place.text(), message("this is used, but does not exist"));
            }
        }
        return 0;
    });
}

bool isKnownExtension(std::string_view name) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_dds", "KHR_node_", "KHR_mesh_quantization",
         "KHR_lights_punctual", "KHR_animation_pointer", "KHR_xmp_json_ld", "EXT_mesh_gpu_instancing", "MSFT_lod",
         "KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"});
    return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

bool knowsAllReferences(const Json& root) {
    return std::ranges::all_of(itemsAt(root, "extensionsUsed"),
                               [](const Json& name) { return isKnownExtension(textAt(name, {})); }) &&
           std::ranges::all_of(membersAt(root, "extensions"),
                               [](const auto& member) { return isKnownExtension(member.first); });
}

Pointer pointerInto(const Json& target, std::string_view list) {
    const std::string text = textAt(target, pointerPath);
    if (text.empty() || !text.starts_with('/' + std::string(list) + '/')) {
        return {};
    }
    Pointer pointer;
    const char* end = text.data() + text.size();
    pointer.rest.assign(std::from_chars(text.data() + list.size() + 2, end, pointer.index).ptr, end);
    return pointer;
}

void setPointer(Json& target, std::string_view list, const Pointer& pointer) {
    target["path"] = "pointer";
    editAt(target, pointerPath) = '/' + std::string(list) + '/' + std::to_string(pointer.index) + pointer.rest;
}

} // namespace clipweave::io::gltf
