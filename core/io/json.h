#pragma once

#include "core/base/errors.h"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace clipweave::io {

/// The most objects that lists of one name may hold, anywhere inside the top-level member `section`.
struct ListLimit {
    std::string_view section;
    std::string_view list;
    size_t most = 0;
    bool isOfAllLists = false; ///< Together. Else it is of each.
};

/// Parses JSON as people save it: in any encoding that decodeText reads, with comments and trailing commas.
/// A bare NaN or Infinity becomes a string of that spelling, which a reader of numbers then refuses by name.
/// Errors give `fileName`, the line and the cause. Include <nlohmann/json.hpp> to use the result.
/// Text past `listLimits`, or nested deeper than limits::jsonDepth, is refused before it is parsed.
Result<nlohmann::json> parseJson(std::string bytes, std::string_view fileName,
                                 std::span<const ListLimit> listLimits = {});

Result<nlohmann::json> readJsonFile(const std::filesystem::path& path);

/// Whether `readJsonFile` would succeed. It builds nothing.
bool isJsonFile(const std::filesystem::path& path);

} // namespace clipweave::io
