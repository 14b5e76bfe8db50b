#pragma once

#include "core/motion/bone_map.h"

#include <filesystem>

namespace clipweave::io {

/// A preset is a JSON file: {"bones": {"target bone": "source bone"}}.
Result<motion::BoneMap> boneMapFromText(std::string bytes, std::string_view fileName);
std::string boneMapToText(const motion::BoneMap& map);
Result<motion::BoneMap> loadBoneMap(const std::filesystem::path& path);
Status saveBoneMap(const motion::BoneMap& map, const std::filesystem::path& path);

} // namespace clipweave::io
