#include "core/io/gltf/assembly.h"

#include "core/io/gltf/pruning.h"
#include "core/io/gltf/references.h"

namespace clipweave::io::gltf {
namespace {

/// Both may refer to anything by its index.
void dropAnimationsAndUnknownExtensions(Document& document, std::string_view name, Warnings& warnings) {
    const auto warn = [&](const Message& what) {
        warnings.push_back(
            message("Only the first character of a file keeps this, so \"%1\" loses it: %2.", name, what));
    };
    const Json::array_t& animations = itemsAt(document.root, "animations");
    if (std::ranges::any_of(animations, [](const Json& animation) { return animation.contains("channels"); })) {
        warn(message("the animation of materials, lights and the like"));
    }
    editAndPrune(document, [&] {
        document.root.erase("animations");
        forEachAt(document.root, "extensions/*", [&](const Json&, const Place& place) {
            if (isKnownExtension(place.key)) {
                return 0;
            }
            warn({std::string(place.key)});
            return 1;
        });
    });
}

void addCopyright(Json& root, const std::string& copyright) {
    if (const std::string before = textAt(root, "asset/copyright"); before.find(copyright) == std::string::npos) {
        editAt(root, "asset/copyright") = before + (before.empty() ? "" : "; ") + copyright;
    }
}

} // namespace

void Assembly::appendShared(Document other) {
    Json& root = document_.root;
    for (const std::string_view list : sharedLists) {
        for (int index = 0; index < countAt(other.root, list); ++index) {
            append(editAt(root, list), std::move(editAt(other.root, list)[index]));
        }
    }
    std::ranges::move(other.views, std::back_inserter(document_.views));
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        for (const Json& name : itemsAt(other.root, list)) {
            include(root[list], name);
        }
    }
    addCopyright(root, textAt(other.root, "asset/copyright"));
}

Assembly::Template Assembly::addModel(Model model, std::string_view name, Warnings& warnings) {
    Json& root = model.document.root;
    if (!isEmpty_) {
        dropAnimationsAndUnknownExtensions(model.document, name, warnings);
        for (const std::string_view list : sharedLists) {
            mapReferences(root, list, [first = countAt(document_.root, list)](int index) { return first + index; });
        }
    }
    Template copy{Json::object(), std::move(model.boneNodes), std::move(model.scalars)};
    copy.nodes["nodes"].swap(root["nodes"]);
    copy.nodes["skins"].swap(root["skins"]);
    copy.nodes["scenes"] = root["scenes"];
    if (std::exchange(isEmpty_, false)) {
        root["scenes"][0].erase("nodes");
        root["scene"] = 0;
        editAt(root, "asset/version") = "2.0";
        editAt(root, "asset/generator") = "Clipweave";
        document_ = std::move(model.document);
    } else {
        appendShared(std::move(model.document));
    }
    return copy;
}

int Assembly::addCopy(const Template& model, const std::optional<std::string>& holder) {
    Json& root = document_.root;
    const int firstNode = countAt(root, "nodes");
    Json copy = model.nodes;
    for (const char* list : {"nodes", "skins"}) {
        mapReferences(copy, list, [first = countAt(root, list)](int index) { return first + index; });
    }
    for (const char* list : {"nodes", "skins"}) {
        for (Json& item : copy[list]) {
            append(root[list], std::move(item));
        }
    }
    const int above = holder ? append(root["nodes"], {{"name", *holder}}) : -1;
    if (holder) {
        attachNode(root, above, -1);
    }
    for (const Json& top : itemsAt(itemAt(copy, "scenes", 0), "nodes")) {
        // A skinned mesh belongs at the top, since what is above it does not move it.
        const Json& node = itemAt(root, "nodes", indexAt(top, {}));
        const bool isOnlySkinned = node.contains("skin") && !node.contains("children") &&
                                   std::ranges::count(model.boneNodes, indexAt(top, {}) - firstNode) == 0;
        attachNode(root, indexAt(top, {}), isOnlySkinned ? -1 : above);
    }
    return firstNode;
}

} // namespace clipweave::io::gltf
