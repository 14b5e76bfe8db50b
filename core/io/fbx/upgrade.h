#pragma once

#include "core/io/fbx/arrays.h"

// Each of these rearranges a file's records as the next version has them. Arrays and keys keep their form.

namespace clipweave::io::fbx {

/// Version 5 has no lists of objects and links: each model holds its materials, its skin and its children's names.
void upgradeFbx5(FbxRecord& root);

/// Version 6 links objects by name, keeps a mesh inside its model, lays textures on polygons, and nests each take's
/// curves under the names of what they move.
void upgradeFbx6(FbxRecord& root, FbxArrays& arrays);

/// Up to version 7.1, a geometry holds its blend shapes, and has a property for each.
void upgradeFbxShapes(FbxRecord& root);

/// The property that a part of a "Transform" channel drives, or nothing.
inline std::string_view fbxPlacingOfChannel(std::string_view letter) {
    if (letter == "T" || letter == "R") {
        return letter == "T" ? "Lcl Translation" : "Lcl Rotation";
    }
    return letter == "S" ? "Lcl Scaling" : "";
}

inline FbxValue fbxText(std::string_view bytes) {
    return {.bytes = bytes};
}

inline FbxValue fbxInteger(std::int64_t integer) {
    return {.integer = integer, .number = static_cast<double>(integer)};
}

inline FbxRecord fbxProperty(std::string_view name, const FbxValue& value) {
    return {"P", {fbxText(name), {}, {}, {}, value}, {}};
}

inline FbxRecord fbxProperties(std::vector<FbxRecord> entries) {
    return {"Properties70", {}, std::move(entries)};
}

inline FbxRecord fbxConnection(std::int64_t part, std::int64_t owner, std::string_view ownersProperty = {}) {
    return {"C", {fbxText("OP"), fbxInteger(part), fbxInteger(owner), fbxText(ownersProperty)}, {}};
}

} // namespace clipweave::io::fbx
