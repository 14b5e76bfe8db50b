#include "core/rig/name_words.h"

#include <algorithm>

namespace clipweave::rig {

std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words(1);
    bool afterSmall = false;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        const bool lower = letter >= 'a' && letter <= 'z';
        const bool inWord =
            capital || lower || (letter >= '0' && letter <= '9') || static_cast<unsigned char>(letter) > 0x7f;
        if (!words.back().empty() && (!inWord || (capital && afterSmall))) {
            words.emplace_back();
        }
        if (inWord) {
            words.back() += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        afterSmall = lower;
    }
    return words;
}

bool mentions(std::string_view name, Stems stems) {
    return std::ranges::any_of(wordsOfName(name), [&](const std::string& word) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return word.starts_with(stem); });
    });
}

} // namespace clipweave::rig
