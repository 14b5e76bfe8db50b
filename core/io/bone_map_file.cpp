#include "core/io/bone_map_file.h"

#include "core/io/json.h"
#include "core/io/json_writer.h"
#include "core/system/files.h"

#include <nlohmann/json.hpp>

namespace clipweave::io {

Result<motion::BoneMap> boneMapFromText(std::string bytes, std::string_view fileName) {
    const Result<nlohmann::json> document = parseJson(std::move(bytes), fileName);
    CLIPWEAVE_TRY(document);
    const auto bones = document->find("bones");
    if (bones == document->end() || !bones->is_object()) {
        return badInput("%1 is no bone map: it has no object called \"bones\".", fileName);
    }
    motion::BoneMap map;
    for (const auto& item : bones->items()) {
        if (!item.value().is_string()) {
            return badInput("%1: the source of the bone \"%2\" must be a name.", fileName, item.key());
        }
        motion::bindBone(map, item.key(), item.value().get<std::string>());
    }
    return map;
}

std::string boneMapToText(const motion::BoneMap& map) {
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines).key("bones").beginObject(JsonWriter::Layout::Lines);
    for (const BonePair& pair : map) {
        json.field(pair.target, pair.source);
    }
    return json.end().end().take();
}

Result<motion::BoneMap> loadBoneMap(const std::filesystem::path& path) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    return boneMapFromText(std::move(*bytes), system::pathText(path));
}

Status saveBoneMap(const motion::BoneMap& map, const std::filesystem::path& path) {
    return system::writeFileAtomically(path, boneMapToText(map));
}

} // namespace clipweave::io
