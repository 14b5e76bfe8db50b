#include "core/io/fbx/document.h"

#include "core/base/limits.h"
#include "core/io/refusal.h"
#include "core/system/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

namespace clipweave::io::fbx {
namespace {

template <class T>
T fbxNumberAt(const char* bytes, bool isBigEndian) {
    std::array<char, sizeof(T)> own{};
    std::memcpy(own.data(), bytes, own.size());
    if (isBigEndian) {
        std::ranges::reverse(own);
    }
    return std::bit_cast<T>(own);
}

char asFbxLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ? character : '\0';
}

class BinaryFbxParser {
public:
    BinaryFbxParser(std::string_view bytes, std::string_view fileName) : bytes_(bytes), fileName_(fileName) {}

    FbxRecord parse() {
        constexpr size_t magicSize = 22;
        constexpr std::uint32_t firstWithWideOffsets = 7500;
        take(magicSize);
        isBigEndian_ = read<char>() != 0;
        isWide_ = read<std::uint32_t>() >= firstWithWideOffsets;
        FbxRecord root;
        readChildren(root, bytes_.size() + 1, 0);
        return root;
    }

private:
    [[noreturn]] void refuse(const Message& cause) const {
        throw Refusal(badInput("%1, byte %2: %3.", fileName_, at_, cause));
    }

    std::string_view take(std::uint64_t size) {
        if (size > bytes_.size() - at_) {
            refuse(message("the file is cut off"));
        }
        return bytes_.substr(std::exchange(at_, at_ + size), size);
    }

    template <class T>
    T read() {
        return fbxNumberAt<T>(take(sizeof(T)).data(), isBigEndian_);
    }

    std::uint64_t readOffset() { return isWide_ ? read<std::uint64_t>() : read<std::uint32_t>(); }

    FbxValue readValue() {
        const char type = read<char>();
        const size_t size = sizeOfFbxType(type);
        if (size > 0 && type < 'a') {
            return decodeFbxNumber(type, take(size).data(), isBigEndian_);
        }
        FbxValue value;
        if (size > 0) {
            value.arrayType = type;
            value.isBigEndian = isBigEndian_;
            value.integer = read<std::uint32_t>();
            value.isCompressed = read<std::uint32_t>() != 0;
        } else if (type != 'S' && type != 'R') {
            refuse(message("this is not valid FBX"));
        }
        value.bytes = take(read<std::uint32_t>());
        return value;
    }

    void readChildren(FbxRecord& parent, std::uint64_t parentEnd, int depth) {
        if (depth > limits::jsonDepth) {
            refuse(message("records are nested deeper than the limit of %1", limits::jsonDepth));
        }
        while (at_ < parentEnd) {
            const std::uint64_t end = readOffset();
            const std::uint64_t count = readOffset();
            readOffset();
            const std::string_view name = take(read<std::uint8_t>());
            if (end == 0) {
                return;
            }
            FbxRecord& record = parent.children.emplace_back();
            record.name = name;
            while (record.values.size() < count) {
                record.values.push_back(readValue());
            }
            readChildren(record, end, depth + 1);
            if (at_ > end) {
                refuse(message("this is not valid FBX"));
            }
            take(end - at_);
        }
    }

    std::string_view bytes_;
    std::string_view fileName_;
    size_t at_ = 0;
    bool isWide_ = false;
    bool isBigEndian_ = false;
};

/// Reads `Name: value, value { ... }`, where an array is `*count { a: numbers }`.
class TextFbxParser {
public:
    TextFbxParser(std::string_view text, std::string_view fileName) : text_(text), fileName_(fileName) {}

    FbxRecord parse() {
        FbxRecord root;
        readChildren(root, 0);
        return root;
    }

private:
    [[noreturn]] void refuse(const Message& cause) const {
        throw Refusal(badInput("%1, line %2: %3.", fileName_, system::lineAt(text_, at_), cause));
    }

    /// Up to the next of `stops`, which must come.
    std::string_view takeUntil(std::string_view stops) {
        const size_t start = std::exchange(at_, text_.find_first_of(stops, at_));
        if (at_ == std::string_view::npos) {
            refuse(message("the file is cut off"));
        }
        return text_.substr(start, at_++ - start);
    }

    bool skipToToken() {
        while ((at_ = text_.find_first_not_of(" \t\r\n,", at_)) != std::string_view::npos && text_[at_] == ';') {
            at_ = text_.find_first_of("\r\n", at_);
        }
        return at_ != std::string_view::npos;
    }

    FbxValue readValue() {
        FbxValue value;
        if (text_[at_++] == '*') {
            takeUntil("{");
            value.arrayType = 'a';
            value.bytes = takeUntil("}");
            value.bytes.remove_prefix(value.bytes.find(':') + 1);
        } else {
            value.bytes = takeUntil("\"");
        }
        return value;
    }

    void readChildren(FbxRecord& parent, int depth) {
        if (depth > limits::jsonDepth) {
            refuse(message("records are nested deeper than the limit of %1", limits::jsonDepth));
        }
        while (skipToToken()) {
            const char first = text_[at_];
            const size_t end = std::min(text_.find_first_of(" \t\r\n,;:{}\"*", at_), text_.size());
            if (first == '}' && depth > 0) {
                ++at_;
                return;
            }
            if (end == text_.size() && depth > 0) {
                break;
            }
            if (end > at_ && text_.substr(end, 1) == ":") {
                parent.children.emplace_back().name = takeUntil(":");
            } else if (parent.children.empty() || first == ':' || first == '}') {
                refuse(message("this is not valid FBX"));
            } else if (first == '{') {
                ++at_;
                readChildren(parent.children.back(), depth + 1);
            } else if (end == at_) {
                parent.children.back().values.push_back(readValue());
            } else {
                parent.children.back().values.push_back(decodeFbxWord(text_.substr(at_, end - at_)));
                at_ = end;
            }
        }
        if (depth > 0) {
            refuse(message("the file is cut off"));
        }
    }

    std::string_view text_;
    std::string_view fileName_;
    size_t at_ = 0;
};

} // namespace

const FbxValue& FbxRecord::value(size_t index) const {
    static const FbxValue none;
    return index < values.size() ? values[index] : none;
}

const FbxRecord& FbxRecord::child(std::string_view childName) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found != children.end() ? *found : none;
}

FbxRecord& FbxRecord::editChild(std::string_view childName) {
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found != children.end() ? *found : children.emplace_back(FbxRecord{childName, {}, {}});
}

FbxRecord parseFbx(std::string_view bytes, std::string_view fileName) {
    if (bytes.starts_with("Kaydara FBX Binary")) {
        return BinaryFbxParser(bytes, fileName).parse();
    }
    return TextFbxParser(bytes, fileName).parse();
}

size_t sizeOfFbxType(char type) {
    const size_t index = std::string_view("ZCBbcYIFifLDld").find(type);
    return index == std::string_view::npos ? 0 : static_cast<size_t>("11111244448888"[index] - '0');
}

FbxValue decodeFbxNumber(char type, const char* bytes, bool isBigEndian) {
    FbxValue value;
    const size_t size = sizeOfFbxType(type);
    if (std::string_view("FfDd").find(type) != std::string_view::npos) {
        value.number = size == 4 ? fbxNumberAt<float>(bytes, isBigEndian) : fbxNumberAt<double>(bytes, isBigEndian);
        return value;
    }
    if (size > 2) {
        value.integer =
            size == 4 ? fbxNumberAt<std::int32_t>(bytes, isBigEndian) : fbxNumberAt<std::int64_t>(bytes, isBigEndian);
    } else {
        value.integer =
            size == 1 ? fbxNumberAt<std::uint8_t>(bytes, isBigEndian) : fbxNumberAt<std::int16_t>(bytes, isBigEndian);
    }
    value.number = static_cast<double>(value.integer);
    value.letter = type == 'C' ? asFbxLetter(*bytes) : '\0';
    return value;
}

FbxValue decodeFbxWord(std::string_view word) {
    FbxValue value;
    value.bytes = word;
    value.letter = word.size() == 1 ? asFbxLetter(word[0]) : '\0';
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    std::from_chars(word.data(), word.data() + word.size(), value.number);
    std::from_chars(word.data(), word.data() + word.size(), value.integer);
    return value;
}

std::optional<size_t> fbxIndex(double number, size_t count) {
    return number >= 0 && number < static_cast<double>(count) ? std::optional(static_cast<size_t>(number))
                                                              : std::nullopt;
}

float fbxFloat(double number) {
    return static_cast<float>(std::clamp(number, -1e30, 1e30));
}

} // namespace clipweave::io::fbx
