#include "core/system/text.h"

// ICU's C interface alone, since that is the same for every compiler.
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <cstring>
#include <memory>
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
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(ucsdet_open(&status), ucsdet_close);
    ucsdet_setText(detector.get(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<size_t>(count))) {
        if (std::string name = ucsdet_getName(match, &status);
            name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= leastConfidence) {
            return name;
        }
    }
    return "windows-1252";
}

/// What is no character in that encoding becomes U+FFFD.
std::string toUtf8(std::string_view bytes, const char* encoding) {
    const auto convert = [&](std::string& text) {
        UErrorCode status = U_ZERO_ERROR;
        return static_cast<size_t>(ucnv_convert("UTF-8", encoding, text.data(), static_cast<std::int32_t>(text.size()),
                                                bytes.data(), static_cast<std::int32_t>(bytes.size()), &status));
    };
    std::string text(bytes.size(), '\0');
    const size_t length = convert(text);
    const bool didFit = length <= text.size();
    text.resize(length);
    if (!didFit) {
        convert(text);
    }
    return text;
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
    std::string text = toUtf8(bytes, encoding.c_str());
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    return text;
}

std::string validUtf8(std::string_view text) {
    return asciiLength(text) == text.size() ? std::string(text) : toUtf8(text, "UTF-8");
}

} // namespace clipweave::system
