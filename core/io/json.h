#pragma once

#include "core/base/errors.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace clipweave::io {

/// The most objects or strings that lists of one name may hold, anywhere inside the top-level member `section`.
struct ListLimit {
    std::string_view section;
    std::string_view list;
    size_t most = 0;
    bool isOfAllLists = false; ///< Together. Else it is of each.
};

/// The bounds of the number, or the list of numbers, that is the member `key` of the objects in lists of one name.
struct NumberLimit {
    std::string_view section;
    std::string_view list; ///< Empty for a top-level member, which is its own section.
    std::string_view key;
    double least = 0;
    double most = 0;
};

/// What a reader would refuse, but only after a parse that takes a second for every 25 MB.
struct JsonLimits {
    std::span<const ListLimit> lists{};
    /// This and `mostNested` are looked at only in a large text, since the reader's own message says more.
    std::span<const NumberLimit> numbers{};
    size_t mostNested = SIZE_MAX; ///< Of those lists, one inside the other.
};

/// Parses JSON as people save it: in any encoding that decodeText reads, with comments and trailing commas.
/// A bare NaN or Infinity becomes a string of that spelling, which a reader of numbers then refuses by name.
/// Errors give `fileName`, the line and the cause. Include <nlohmann/json.hpp> to use the result.
/// Text past `jsonLimits`, or nested deeper than limits::jsonDepth, is refused before it is parsed.
Result<nlohmann::json> parseJson(std::string bytes, std::string_view fileName, const JsonLimits& jsonLimits = {});

Result<nlohmann::json> readJsonFile(const std::filesystem::path& path);

/// Whether `readJsonFile` would succeed. It builds nothing.
bool isJsonFile(const std::filesystem::path& path);

} // namespace clipweave::io
