#include "core/io/gltf/references.h"

#include <cmath>

namespace clipweave::io::gltf {
namespace {

constexpr auto listsOfObjects = std::to_array<std::string_view>({"accessors",
                                                                 "animations",
                                                                 "animations/*/channels",
                                                                 "animations/*/samplers",
                                                                 "buffers",
                                                                 "bufferViews",
                                                                 "cameras",
                                                                 "images",
                                                                 "materials",
                                                                 "meshes",
                                                                 "meshes/*/primitives",
                                                                 "meshes/*/primitives/*/targets",
                                                                 "nodes",
                                                                 "samplers",
                                                                 "scenes",
                                                                 "skins",
                                                                 "textures",
                                                                 "extensions/KHR_lights_punctual/lights",
                                                                 "extensions/KHR_materials_variants/variants",
                                                                 "extensions/KHR_xmp_json_ld/packets"});
constexpr auto otherLists = std::to_array<std::string_view>(
    {"extensionsUsed", "extensionsRequired", "nodes/*/children", "scenes/*/nodes", "skins/*/joints"});
constexpr auto singleObjects = std::to_array<std::string_view>(
    {"extensions", "accessors/*/sparse", "accessors/*/sparse/indices", "accessors/*/sparse/values",
     "animations/*/channels/*/target", "bufferViews/*/extensions", "meshes/*/primitives/*/attributes",
     "meshes/*/primitives/*/extensions", "nodes/*/extensions"});
constexpr auto textFields =
    std::to_array<std::string_view>({"extensionsUsed/*", "extensionsRequired/*", "buffers/*/uri", "images/*/uri",
                                     "animations/*/samplers/*/interpolation", "animations/*/channels/*/target/path"});
constexpr auto sizeFields = std::to_array<std::string_view>(
    {"accessors/*/count", "accessors/*/byteOffset", "accessors/*/sparse/count", "accessors/*/sparse/*/byteOffset",
     "buffers/*/byteLength", "bufferViews/*/byteOffset", "bufferViews/*/byteLength", "bufferViews/*/byteStride",
     "meshes/*/primitives/*/mode", "scene"});
/// With their lengths; 0 for any.
constexpr auto numberLists = std::to_array<std::pair<std::string_view, size_t>>({{"nodes/*/translation", 3},
                                                                                 {"nodes/*/rotation", 4},
                                                                                 {"nodes/*/scale", 3},
                                                                                 {"nodes/*/matrix", 16},
                                                                                 {"nodes/*/weights", 0},
                                                                                 {"meshes/*/weights", 0}});

/// Extras stay as they are, since programs make properties of one type or the other from them.
void makeWholeNumbersIntegers(Json& value) {
    if (value.is_number_float()) {
        if (const auto number = value.get<double>(); number == std::floor(number) && std::abs(number) < 1e15) {
            value = static_cast<std::int64_t>(number);
        }
    } else if (value.is_structured()) {
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (value.is_array() || item.key() != "extras") {
                makeWholeNumbersIntegers(*item);
            }
        }
    }
}

void require(Document& document, std::string_view pattern, const std::function<bool(const Json&)>& fits,
             const Message& cause) {
    forEachAt(document.root, pattern, [&](const Json& value, const Place& place) {
        if (place.index < 0 && (value.is_null() || (value.is_array() && value.empty()))) {
            return 1;
        }
        if (!fits(value)) {
            document.refuse(place.text(), cause);
        }
        return 0;
    });
}

void checkTypes(Document& document) {
    const Message notList = message("this should be a list");
    const Message notObject = message("this should be an object");
    for (const std::string_view list : listsOfObjects) {
        require(document, list, &Json::is_array, notList);
        require(document, std::string(list) + "/*", &Json::is_object, notObject);
    }
    for (const std::string_view list : otherLists) {
        require(document, list, &Json::is_array, notList);
    }
    for (const std::string_view object : singleObjects) {
        require(document, object, &Json::is_object, notObject);
    }
    for (const std::string_view text : textFields) {
        require(document, text, &Json::is_string, message("this should be text"));
    }
    for (const std::string_view size : sizeFields) {
        const auto fits = [](const Json& value) { return value.is_number_integer() && numberAt(value, {}, 0) >= 0; };
        require(document, size, fits, message("this should be a whole number, 0 or more"));
    }
    for (const auto& [list, length] : numberLists) {
        require(document, list, &Json::is_array, notList);
        require(document, std::string(list) + "/*", &Json::is_number,
                message("a value is not a number, or is too large"));
        forEachAt(document.root, list, [&, wanted = length](const Json& value, const Place& place) {
            if (wanted > 0 && value.size() != wanted) {
                document.refuse(place.text(), message("this should have %1 numbers, not %2", wanted, value.size()));
            }
            return 0;
        });
    }
}

} // namespace

void checkStructure(Document& document) {
    if (countAt(document.root, "nodes") > mostNodes) {
        document.refuse("nodes", message("there are more nodes than the limit of %1", mostNodes));
    }
    makeWholeNumbersIntegers(document.root);
    checkTypes(document);
    checkReferences(document);
}

} // namespace clipweave::io::gltf
