#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clipweave::rig {

using Stems = std::initializer_list<std::string_view>;

/// In lower case, cut at punctuation and where a capital follows a small letter.
std::vector<std::string> wordsOfName(std::string_view name);

/// Whether a word of the name starts with one of the stems.
bool mentions(std::string_view name, Stems stems);

} // namespace clipweave::rig
