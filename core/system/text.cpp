#include "core/system/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>

namespace clipweave {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::uint32_t byteAt(std::string_view text, size_t index) {
    return static_cast<unsigned char>(text[index]);
}

void appendCodePoint(std::string& text, std::uint32_t point) {
    if (point > 0x10FFFF || (point >= 0xD800 && point < 0xE000)) {
        point = 0xFFFD;
    }
    const size_t followers = point < 0x80 ? 0 : (point < 0x800 ? 1 : (point < 0x10000 ? 2 : 3));
    constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[followers] | (point >> (6 * followers)));
    for (size_t left = followers; left-- > 0;) {
        text += static_cast<char>(0x80U | ((point >> (6 * left)) & 0x3FU));
    }
}

/// Of the valid UTF-8 sequence at `at`; 0 if there is none.
size_t sequenceLength(std::string_view text, size_t at) {
    const std::uint32_t lead = byteAt(text, at);
    if (lead < 0x80) {
        return 1;
    }
    const size_t size = lead >= 0xF0 ? 4 : (lead >= 0xE0 ? 3 : 2);
    if (lead < 0xC2 || lead > 0xF4 || at + size > text.size()) {
        return 0;
    }
    std::uint32_t point = lead & (0x7FU >> size);
    for (size_t index = 1; index < size; ++index) {
        if ((byteAt(text, at + index) & 0xC0U) != 0x80) {
            return 0;
        }
        point = point << 6U | (byteAt(text, at + index) & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return point < least[size] || point > 0x10FFFF || (point >= 0xD800 && point < 0xE000) ? 0 : size;
}

std::uint32_t fromWindows1252(std::uint32_t byte) {
    constexpr std::array<std::uint32_t, 32> punctuation{0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021,
                                                        0x2C6,  0x2030, 0x160,  0x2039, 0x152,  0x8D,   0x17D,  0x8F,
                                                        0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                        0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    return byte < 0xA0 ? punctuation[byte - 0x80] : byte;
}

std::string fromWideText(std::string_view bytes, size_t width, bool isBigEndian) {
    const auto unitAt = [&](size_t at) {
        std::uint32_t unit = 0;
        for (size_t index = 0; index < width; ++index) {
            unit = unit << 8U | byteAt(bytes, at + (isBigEndian ? index : width - 1 - index));
        }
        return unit;
    };
    std::string text;
    text.reserve(bytes.size() / width);
    for (size_t at = 0; at + width <= bytes.size(); at += width) {
        std::uint32_t point = unitAt(at);
        if (point >> 10U == 0x36 && at + 2 * width <= bytes.size() && unitAt(at + width) >> 10U == 0x37) {
            at += width;
            point = 0x10000 + ((point & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        appendCodePoint(text, point);
    }
    return text;
}

bool isAscii(std::string_view text) {
    std::uint64_t bits = 0;
    size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + at, sizeof word);
        bits |= word;
    }
    for (; at < text.size(); ++at) {
        bits |= byteAt(text, at);
    }
    return (bits & 0x8080808080808080U) == 0;
}

template <class Number>
void appendShortest(std::string& text, Number value) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value == 0 ? 0 : value).ptr);
}

} // namespace

std::string decodeText(std::string bytes) {
    if (bytes.size() >= 4) {
        // Every format here starts with an ASCII letter or a byte-order mark, so the zeros give the encoding away.
        const auto isZero = [&](size_t index) { return bytes[index] == '\0'; };
        if (isZero(0) && isZero(1) && !isZero(3)) {
            bytes = fromWideText(bytes, 4, true);
        } else if (!isZero(0) && isZero(2) && isZero(3)) {
            bytes = fromWideText(bytes, 4, false);
        } else if (bytes.starts_with("\xFF\xFE") || (!isZero(0) && isZero(1) && isZero(3))) {
            bytes = fromWideText(bytes, 2, false);
        } else if (bytes.starts_with("\xFE\xFF") || (isZero(0) && !isZero(1) && isZero(2))) {
            bytes = fromWideText(bytes, 2, true);
        }
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    size_t start = 0;
    while (std::string_view(bytes).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    bytes.erase(0, start);
    if (isAscii(bytes)) {
        return bytes;
    }
    return validUtf8(bytes);
}

std::string validUtf8(std::string_view text) {
    std::string valid;
    valid.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        if (const size_t size = sequenceLength(text, at); size > 0) {
            valid.append(text, at, size);
            at += size;
        } else {
            appendCodePoint(valid, fromWindows1252(byteAt(text, at++)));
        }
    }
    return valid;
}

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
    size_t line = 1;
    for (size_t at = 0; at < std::min(offset, text.size()); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
            ++line;
        }
    }
    return line;
}

std::string excerpt(std::string_view text) {
    size_t size = std::min<size_t>(text.size(), 60);
    while (size > 0 && size < text.size() && (byteAt(text, size) & 0xC0U) == 0x80) {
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

std::string UniqueNames::claim(const std::string& wanted) {
    std::string name = wanted;
    while (!lastNumbers_.emplace(name, 1).second) {
        name = wanted + "_" + std::to_string(++lastNumbers_[wanted]);
    }
    return name;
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

std::string toBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    for (size_t at = 0, out = 0; at < bytes.size(); at += 3, out += 4) {
        const size_t count = std::min<size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (size_t index = 0; index < count; ++index) {
            group |= byteAt(bytes, at + index) << (16 - 8 * index);
        }
        for (size_t index = 0; index <= count; ++index) {
            text[out + index] = base64Digits[(group >> (18 - 6 * index)) & 0x3FU];
        }
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    static constexpr std::uint8_t noDigit = 0xFF;
    static constexpr auto values = [] {
        std::array<std::uint8_t, 256> table{};
        table.fill(noDigit);
        for (size_t index = 0; index < base64Digits.size(); ++index) {
            table[static_cast<unsigned char>(base64Digits[index])] = static_cast<std::uint8_t>(index);
        }
        return table;
    }();
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t group = 0;
    unsigned bits = 0;
    for (const char letter : text) {
        const std::uint8_t value = values[static_cast<unsigned char>(letter)];
        if (value == noDigit) {
            if (std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
                return std::nullopt;
            }
            continue;
        }
        group = group << 6U | value;
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(group >> bits);
        }
    }
    return bits < 6 ? std::optional(std::move(bytes)) : std::nullopt;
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

} // namespace clipweave
