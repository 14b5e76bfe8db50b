#include "core/system/text.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <cstring>
#include <span>

namespace clipweave::system {
namespace {

/// The count of bytes from 1 to 127 at the start. They say nothing about the encoding, and need no decoding.
size_t asciiLength(std::string_view text) {
    size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + at, sizeof word);
        if ((((word - 0x0101010101010101U) | word) & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (at < text.size() && static_cast<signed char>(text[at]) > 0) {
        ++at;
    }
    return at;
}

/// ICU tells the Unicode forms by their structure. It tells the others by how often letters occur in prose, which in a
/// file of numbers and bone names is chance, and can outvote UTF-8 with few accents. So those votes do not count.
std::string encodingOf(std::string_view sample) {
    constexpr int leastConfidence = 25; // Of 100. Text with no sign of an encoding still gets up to 15.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<size_t>(count))) {
        if (std::string name = ucsdet_getName(match, &status);
            name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= leastConfidence) {
            return name;
        }
    }
    return "windows-1252";
}

} // namespace

std::string decodeText(std::string bytes) {
    const size_t plain = asciiLength(bytes);
    if (plain == bytes.size()) {
        return bytes;
    }
    constexpr size_t sampleBytes = size_t{1} << 16U;
    constexpr size_t widestUnit = 4;
    const std::string encoding = encodingOf(std::string_view(bytes).substr(plain - plain % widestUnit, sampleBytes));
    const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str());
    std::int32_t start = 0;
    while (text[start] == u'\uFEFF') {
        ++start;
    }
    bytes.clear();
    text.tempSubString(start).toUTF8String(bytes);
    return bytes;
}

std::string validUtf8(std::string_view text) {
    std::string valid;
    icu::UnicodeString::fromUTF8(text).toUTF8String(valid);
    return valid;
}

} // namespace clipweave::system
