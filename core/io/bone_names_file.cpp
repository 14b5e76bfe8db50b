#include "core/io/formats.h"
#include "core/io/json.h"
#include "core/io/json_fields.h"
#include "core/system/files.h"

#include <nlohmann/json.hpp>

namespace clipweave::io {

Result<BoneNames> boneNamesFromText(std::string bytes, const std::string& fileName) {
    return catchRefusal<BoneNames>(fileName, [&] {
        const nlohmann::json document = orRefuse(parseJson(std::move(bytes), fileName));
        JsonFields fields(document, fileName);
        BoneNames names;
        for (const std::string_view bone : fields.keys()) {
            names.emplace(bone, fields.text(bone, ""));
        }
        return names;
    });
}

Result<BoneNames> readBoneNames(const std::filesystem::path& path) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    return boneNamesFromText(std::move(*bytes), system::pathText(path));
}

} // namespace clipweave::io
