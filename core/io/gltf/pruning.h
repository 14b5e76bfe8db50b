#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

/// Takes items out of a list, with the references to them. Where an unknown extension may refer to later items by
/// index, a node, accessor, view or texture is left blank instead.
void removeItems(Document& document, std::string_view list, const std::vector<bool>& isRemoved);

/// Also takes out the textures that are left with no image.
void removeImages(Document& document, const std::vector<bool>& isRemoved);

/// Makes an edit, and then takes out all that only the edit has left unused: meshes, materials, data and extensions.
void editAndPrune(Document& document, const std::function<void()>& edit);

void unlistExtension(Document& document, std::string_view name);

} // namespace clipweave::io::gltf
