#pragma once

#include "core/motion/bone_map.h"

#include <filesystem>

namespace clipweave {

/// A preset is a JSON file: {"bones": {"target bone": "source bone"}}.
Result<BoneMap> boneMapFromText(std::string bytes, std::string_view fileName);
std::string boneMapToText(const BoneMap& map);
Result<BoneMap> loadBoneMap(const std::filesystem::path& path);
Status saveBoneMap(const BoneMap& map, const std::filesystem::path& path);

} // namespace clipweave
