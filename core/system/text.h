#pragma once

#include "core/base/errors.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::system {

/// Bytes of UTF-8, UTF-16, UTF-32 or Windows-1252, as UTF-8 with no byte-order mark. Line ends stay as they are.
std::string decodeText(std::string bytes);

/// With U+FFFD in place of whatever is not UTF-8.
std::string validUtf8(std::string_view text);

/// Refuses what often arrives in place of a real file: nothing, a Git LFS pointer, a web page or an archive.
Status refuseStandIn(std::string_view bytes, std::string_view fileName);

/// From 1. LF, CRLF and CR each end a line.
size_t lineAt(std::string_view text, size_t offset);

/// The start of `text`, on one line, for quoting in a message.
std::string excerpt(std::string_view text);

/// The first few names, with commas between, and how many more there are.
std::string nameList(const std::vector<std::string_view>& names);

/// Only ASCII letters change.
std::string lowerCase(std::string_view text);

/// From "#rrggbb" to 0xRRGGBB.
std::optional<std::uint32_t> parseColour(std::string_view text);

std::string toBase64(std::string_view bytes);
/// Skips white space. Unset if `text` is not base64.
std::optional<std::string> fromBase64(std::string_view text);

/// The shortest text that reads back as the same number, in every locale.
void appendNumber(std::string& text, double value);
void appendNumber(std::string& text, float value);
/// Rounded to `decimals` places, with no exponent and no trailing zeros.
void appendFixed(std::string& text, double value, int decimals);

} // namespace clipweave::system
