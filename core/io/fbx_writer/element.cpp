#include "core/io/fbx_writer/element.h"

#include <zlib.h>

#include <bit>
#include <cstring>
#include <new>

namespace clipweave::io::fbx_writer {
namespace {

static_assert(std::endian::native == std::endian::little);

/// A record of zeros, which ends a list of records.
constexpr size_t endMarkSize = 13;

// The footer is a function of the file's id and time that Autodesk has not published. These three are known to match.
constexpr std::string_view creationTime = "1970-01-01 10:00:00:000";
constexpr std::array<std::uint8_t, 16> fileId{0x28, 0xb3, 0x2a, 0xeb, 0xb6, 0x24, 0xcc, 0xc2,
                                              0xbf, 0xc8, 0xb0, 0x2a, 0xa9, 0x2b, 0xfc, 0xf1};
constexpr std::string_view footerId = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e";
constexpr std::string_view footerMagic = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";

template <class Number>
void appendBinary(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof(number));
}

void appendCount(std::string& bytes, size_t count) {
    appendBinary(bytes, static_cast<std::uint32_t>(count));
}

} // namespace

FbxElement& FbxElement::integer(std::string_view name, std::int32_t value) {
    add("P", name, "int", "Integer", "", value);
    return *this;
}

FbxElement& FbxElement::choice(std::string_view name, std::int32_t value) {
    add("P", name, "enum", "", "", value);
    return *this;
}

FbxElement& FbxElement::flag(std::string_view name, bool value) {
    add("P", name, "bool", "", "", value ? 1 : 0);
    return *this;
}

FbxElement& FbxElement::number(std::string_view name, double value) {
    add("P", name, "double", "Number", "", value);
    return *this;
}

FbxElement& FbxElement::time(std::string_view name, std::int64_t ticks) {
    add("P", name, "KTime", "Time", "", ticks);
    return *this;
}

FbxElement& FbxElement::text(std::string_view name, std::string_view value) {
    add("P", name, "KString", "", "", value);
    return *this;
}

FbxElement& FbxElement::vector(std::string_view name, const Vec3& value) {
    add("P", name, "Vector3D", "Vector", "", value.x, value.y, value.z);
    return *this;
}

FbxElement& FbxElement::keyable(std::string_view name, std::string_view type, double value) {
    add("P", name, type, "", "A", value);
    return *this;
}

FbxElement& FbxElement::keyable(std::string_view name, std::string_view type, const Vec3& value) {
    add("P", name, type, "", "A", value.x, value.y, value.z);
    return *this;
}

void FbxElement::append(bool value) {
    (values_ += 'C') += static_cast<char>(value);
}

void FbxElement::append(std::int32_t value) {
    appendBinary(values_ += 'I', value);
}

void FbxElement::append(std::int64_t value) {
    appendBinary(values_ += 'L', value);
}

void FbxElement::append(double value) {
    appendBinary(values_ += 'D', value);
}

void FbxElement::append(std::string_view value) {
    appendCount(values_ += 'S', value.size());
    values_ += value;
}

void FbxElement::append(const FbxBytes& value) {
    appendCount(values_ += 'R', value.bytes.size());
    values_.append(reinterpret_cast<const char*>(value.bytes.data()), value.bytes.size());
}

void FbxElement::append(const Matrix& value) {
    append(std::vector<double>(value.m.begin(), value.m.end()));
}

void FbxElement::append(const std::vector<std::int32_t>& values) {
    appendArray('i', values.size(), as_bytes(std::span(values)));
}

void FbxElement::append(const std::vector<std::int64_t>& values) {
    appendArray('l', values.size(), as_bytes(std::span(values)));
}

void FbxElement::append(const std::vector<float>& values) {
    appendArray('f', values.size(), as_bytes(std::span(values)));
}

void FbxElement::append(const std::vector<double>& values) {
    appendArray('d', values.size(), as_bytes(std::span(values)));
}

void FbxElement::appendArray(char type, size_t count, std::span<const std::byte> bytes) {
    constexpr size_t leastToPack = 256;
    const bool isPacked = bytes.size() >= leastToPack;
    std::vector<std::byte> packed;
    if (isPacked) {
        uLongf size = compressBound(static_cast<uLong>(bytes.size()));
        packed.resize(size);
        if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                      static_cast<uLong>(bytes.size()), Z_BEST_SPEED) != Z_OK) {
            throw std::bad_alloc();
        }
        bytes = std::span(packed).first(size);
    }
    appendCount(values_ += type, count);
    appendCount(values_, isPacked ? 1 : 0);
    appendCount(values_, bytes.size());
    values_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

size_t FbxElement::size() const {
    size_t bytes = 2 * endMarkSize + name_.size() + values_.size();
    for (const FbxElement& child : children_) {
        bytes += child.size();
    }
    return bytes;
}

void FbxElement::encode(std::string& file) const {
    const size_t start = file.size();
    appendCount(file, 0);
    appendCount(file, valueCount_);
    appendCount(file, values_.size());
    file.append(1, static_cast<char>(name_.size())).append(name_).append(values_);
    for (const FbxElement& child : children_) {
        child.encode(file);
    }
    // Autodesk's reader passes over a layer that has no list of children, though the list is empty.
    if (!children_.empty() || valueCount_ == 0 || name_ == "AnimationLayer") {
        file.append(endMarkSize, '\0');
    }
    const auto end = static_cast<std::uint32_t>(file.size());
    std::memcpy(&file[start], &end, sizeof(end));
}

void FbxElement::addIdentity() {
    add("FileId", FbxBytes{fileId});
    add("CreationTime", creationTime);
}

std::string FbxElement::encodeFile() const {
    std::string file("Kaydara FBX Binary  \0\x1a\0", 23);
    file.reserve(size() + 256);
    appendBinary(file, writtenFbxVersion);
    for (const FbxElement& child : children_) {
        child.encode(file);
    }
    file.append(endMarkSize, '\0').append(footerId).append(4, '\0');
    file.append(16 - file.size() % 16, '\0');
    appendBinary(file, writtenFbxVersion);
    file.append(120, '\0').append(footerMagic);
    return file;
}

} // namespace clipweave::io::fbx_writer
