#include "core/io/fbx/document.h"

#include "core/base/limits.h"
#include "core/io/import_source.h"
#include "core/io/refusal.h"
#include "core/system/text.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

namespace clipweave {
namespace {

template <class T>
T fbxNumberAt(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

/// Of the binary format's types of number; 0 for any other letter.
size_t sizeOfFbxType(char type) {
    const size_t index = std::string_view("ZCBbcYIFifLDld").find(type);
    return index == std::string_view::npos ? 0 : static_cast<size_t>("11111244448888"[index] - '0');
}

FbxValue decodeFbxNumber(char type, const char* bytes) {
    FbxValue value;
    const size_t size = sizeOfFbxType(type);
    if (std::string_view("FfDd").find(type) != std::string_view::npos) {
        value.number = size == 4 ? fbxNumberAt<float>(bytes) : fbxNumberAt<double>(bytes);
        return value;
    }
    if (size > 2) {
        value.integer = size == 4 ? fbxNumberAt<std::int32_t>(bytes) : fbxNumberAt<std::int64_t>(bytes);
    } else {
        value.integer = size == 1 ? fbxNumberAt<std::uint8_t>(bytes) : fbxNumberAt<std::int16_t>(bytes);
    }
    value.number = static_cast<double>(value.integer);
    return value;
}

class BinaryFbxParser {
public:
    BinaryFbxParser(std::string_view bytes, std::string_view fileName) : bytes_(bytes), fileName_(fileName) {}

    FbxRecord parse() {
        constexpr size_t magicSize = 23;
        constexpr std::uint32_t firstWithWideOffsets = 7500;
        take(magicSize);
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
        return fbxNumberAt<T>(take(sizeof(T)).data());
    }

    std::uint64_t readOffset() { return isWide_ ? read<std::uint64_t>() : read<std::uint32_t>(); }

    FbxValue readValue() {
        const char type = read<char>();
        const size_t size = sizeOfFbxType(type);
        if (size > 0 && type < 'a') {
            return decodeFbxNumber(type, take(size).data());
        }
        FbxValue value;
        if (size > 0) {
            value.arrayType = type;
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
};

FbxValue fbxValueOfWord(std::string_view word) {
    FbxValue value;
    value.bytes = word;
    std::from_chars(word.data(), word.data() + word.size(), value.number);
    std::from_chars(word.data(), word.data() + word.size(), value.integer);
    return value;
}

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
        throw Refusal(badInput("%1, line %2: %3.", fileName_, lineAt(text_, at_), cause));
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
                parent.children.back().values.push_back(fbxValueOfWord(text_.substr(at_, end - at_)));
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

std::vector<double> numbersOfFbxText(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,";
    std::vector<double> numbers;
    for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const bool isComment = text[at] == ';';
        const size_t end = text.find_first_of(isComment ? "\r\n" : " \t\r\n,;", at);
        if (!isComment) {
            numbers.push_back(fbxValueOfWord(text.substr(at, end - at)).number);
        }
        at = text.find_first_not_of(separators, end);
    }
    return numbers;
}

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

FbxRecord parseFbx(std::string_view bytes, std::string_view fileName) {
    if (bytes.starts_with("Kaydara FBX Binary")) {
        return BinaryFbxParser(bytes, fileName).parse();
    }
    return TextFbxParser(bytes, fileName).parse();
}

std::optional<size_t> fbxIndex(double number, size_t count) {
    return number >= 0 && number < static_cast<double>(count) ? std::optional(static_cast<size_t>(number))
                                                              : std::nullopt;
}

float fbxFloat(double number) {
    return static_cast<float>(std::clamp(number, -1e30, 1e30));
}

std::vector<double> unpackFbxArray(const FbxRecord& record, std::string_view fileName) {
    const FbxValue& array = record.value(0);
    const size_t size = sizeOfFbxType(array.arrayType);
    if (size == 0) {
        return array.arrayType == 'a' ? numbersOfFbxText(array.bytes) : std::vector<double>();
    }
    constexpr size_t mostThatZlibSaves = 1100;
    const auto count = static_cast<size_t>(array.integer);
    std::string_view bytes = array.bytes;
    std::string unpacked;
    const size_t mostNumbers = std::min(mostNumbersFrom(bytes.size()), std::numeric_limits<int>::max() / size);
    if (array.isCompressed && count <= mostNumbers && count * size <= mostThatZlibSaves * bytes.size()) {
        unpacked.resize(count * size);
        const int made = stbi_zlib_decode_buffer(unpacked.data(), static_cast<int>(unpacked.size()), bytes.data(),
                                                 static_cast<int>(bytes.size()));
        unpacked.resize(static_cast<size_t>(std::max(0, made)));
    }
    bytes = array.isCompressed ? std::string_view(unpacked) : bytes;
    if (bytes.size() != count * size) {
        throw Refusal(badInput("%1, at %2: the array is damaged, or longer than the limit of %3 frames.", fileName,
                               excerpt(record.name), static_cast<long>(limits::frames)));
    }
    std::vector<double> numbers(count);
    for (size_t index = 0; index < count; ++index) {
        numbers[index] = decodeFbxNumber(array.arrayType, bytes.data() + index * size).number;
    }
    return numbers;
}

} // namespace clipweave
