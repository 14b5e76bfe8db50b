#pragma once

#include "core/base/errors.h"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace clipweave::io {

/// Parses JSON as people save it: in any encoding that decodeText reads, with comments and trailing commas.
/// A bare NaN or Infinity becomes a string of that spelling, which a reader of numbers then refuses by name.
/// Errors give `fileName`, the line and the cause. Include <nlohmann/json.hpp> to use the result.
Result<nlohmann::json> parseJson(std::string bytes, std::string_view fileName);

Result<nlohmann::json> readJsonFile(const std::filesystem::path& path);

/// Refuses text that is nested deeper than limits::jsonDepth, before another library's parser sees it.
Status checkJsonDepth(std::string_view text, std::string_view fileName);

} // namespace clipweave::io
