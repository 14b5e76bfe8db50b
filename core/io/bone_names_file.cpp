#include "core/io/formats.h"
#include "core/io/json.h"
#include "core/io/json_fields.h"

#include <nlohmann/json.hpp>

namespace clipweave {

Result<BoneNames> readBoneNames(const std::filesystem::path& path) {
    const std::string fileName = pathText(path);
    return catchRefusal<BoneNames>(fileName, [&] {
        const nlohmann::json document = orRefuse(readJsonFile(path));
        JsonFields fields(document, fileName);
        BoneNames names;
        for (const std::string_view bone : fields.keys()) {
            names.emplace(bone, fields.text(bone, ""));
        }
        return names;
    });
}

} // namespace clipweave
