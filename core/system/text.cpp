#include "core/system/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace clipweave::system {
namespace {

template <class Number>
void appendShortest(std::string& text, Number value) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value == 0 ? 0 : value).ptr);
}

} // namespace

Status refuseStandIn(std::string_view bytes, std::string_view fileName) {
    constexpr size_t looked = 512;
    const std::string head = lowerCase(decodeText(std::string(bytes.substr(0, looked))));
    const size_t first = head.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) {
        return bytes.size() <= looked ? Status(badInput("%1: the file is empty.", fileName)) : Status();
    }
    const std::string_view start = std::string_view(head).substr(first);
    if (start.starts_with("version ") && start.find("git-lfs") != std::string_view::npos) {
        return badInput("%1, line 1: this is a Git LFS pointer, not the file itself. Fetch it with \"git lfs pull\".",
                        fileName);
    }
    if (start.starts_with('<')) {
        return badInput("%1, line %2: this is a web page (HTML or XML), not the file itself. Download the raw file.",
                        fileName, lineAt(head, first));
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B")) {
        return badInput("%1: this is a compressed archive. Unpack it first.", fileName);
    }
    return {};
}

size_t lineAt(std::string_view text, size_t offset) {
    const std::string_view before = text.substr(0, offset);
    size_t line = 1;
    for (const char end : {'\n', '\r'}) {
        for (size_t at = before.find(end); at != std::string_view::npos; at = before.find(end, at + 1)) {
            line += end == '\n' || text.substr(at + 1, 1) != "\n" ? 1 : 0;
        }
    }
    return line;
}

std::string excerpt(std::string_view text) {
    size_t size = std::min<size_t>(text.size(), 60);
    while (size > 0 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80) {
        --size;
    }
    std::string shown = validUtf8(text.substr(0, size));
    std::ranges::replace_if(shown, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, '?');
    return size < text.size() ? shown + "..." : shown;
}

std::string nameList(const std::vector<std::string_view>& names) {
    constexpr size_t mostShown = 12;
    std::string list;
    for (size_t index = 0; index < std::min(names.size(), mostShown); ++index) {
        list.append(index > 0 ? ", " : "").append(excerpt(names[index]));
    }
    return names.empty()
               ? "-"
               : list + (names.size() > mostShown ? " (+" + std::to_string(names.size() - mostShown) + ")" : "");
}

std::optional<std::uint32_t> parseColour(std::string_view text) {
    const char* end = text.data() + text.size();
    std::uint32_t colour = 0;
    const bool isColour = text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, colour, 16).ptr == end;
    return isColour ? std::optional(colour) : std::nullopt;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

void appendNumber(std::string& text, double value) {
    appendShortest(text, value);
}

void appendNumber(std::string& text, float value) {
    appendShortest(text, value);
}

void appendFixed(std::string& text, double value, int decimals) {
    std::array<char, 352> digits; // The largest double has 309 digits.
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed, decimals).ptr;
    std::string_view number(digits.data(), static_cast<size_t>(end - digits.data()));
    if (decimals > 0) {
        number = number.substr(0, number.find_last_not_of('0') + 1);
        number.remove_suffix(number.ends_with('.') ? 1 : 0);
    }
    text += number == "-0" ? "0" : number;
}

} // namespace clipweave::system
