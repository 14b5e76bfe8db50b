#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

/// The paths of the lists whose items are referred to by index, and that two files' contents can share.
constexpr auto sharedLists = std::to_array<std::string_view>(
    {"meshes", "cameras", "materials", "textures", "images", "samplers", "accessors", "bufferViews",
     "extensions/KHR_lights_punctual/lights", "extensions/KHR_materials_variants/variants",
     "extensions/KHR_xmp_json_ld/packets"});

/// Gives each reference to an item of `list` a new index. One that gets -1 is erased, with whatever means nothing
/// without it.
void mapReferences(Json& root, std::string_view list, const std::function<int(int)>& newIndex);

/// For each item of `list`, whether anything refers to it. To be animated is no use.
std::vector<bool> usedItems(Json& root, std::string_view list);

/// Afterwards each reference that we know of is to an item that exists.
void checkReferences(Document& document);

/// Whether all of the file's extensions are ones whose references we know of. If not, no item may change its index.
bool knowsAllReferences(const Json& root);
bool isKnownExtension(std::string_view name);

/// What a KHR_animation_pointer channel animates, if that is in an item of `list`.
struct Pointer {
    int index = -1;
    std::string rest; ///< Such as "/translation".
};
Pointer pointerInto(const Json& target, std::string_view list);
void setPointer(Json& target, std::string_view list, const Pointer& pointer);

} // namespace clipweave::io::gltf
