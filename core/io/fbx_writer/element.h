#pragma once

#include "core/math/transform.h"

#include <cstdint>
#include <list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::io::fbx_writer {

constexpr std::int32_t writtenFbxVersion = 7400;

/// A file's content, such as an image's.
struct FbxBytes {
    std::span<const std::uint8_t> bytes;
};

/// One record of a binary FBX that is being written. A value's C++ type picks its type in the file.
class FbxElement {
public:
    FbxElement() = default;

    /// Adds a child, which stays where it is while others are added.
    template <class... Values>
    FbxElement& add(std::string_view name, const Values&... values) {
        FbxElement& child = children_.emplace_back();
        child.name_ = name;
        (child.append(values), ...);
        child.valueCount_ = sizeof...(values);
        return child;
    }

    /// These add a property, and are for a Properties70 record. Each returns that record.
    FbxElement& integer(std::string_view name, std::int32_t value);
    FbxElement& choice(std::string_view name, std::int32_t value);
    FbxElement& flag(std::string_view name, bool value);
    FbxElement& number(std::string_view name, double value);
    FbxElement& time(std::string_view name, std::int64_t ticks);
    FbxElement& text(std::string_view name, std::string_view value);
    FbxElement& vector(std::string_view name, const Vec3& value);
    /// Properties that a curve may drive. `type` is such as "Number", "Color" or "Lcl Rotation".
    FbxElement& keyable(std::string_view name, std::string_view type, double value);
    FbxElement& keyable(std::string_view name, std::string_view type, const Vec3& value);

    /// Takes over the other's children.
    void adopt(FbxElement& other) { children_.splice(children_.end(), other.children_); }
    /// Bytes in the file, near enough for a limit.
    size_t size() const;
    /// The file whose records are this one's children, after its identity.
    std::string encodeFile() const;
    /// The records by which Autodesk's reader checks a file against its footer.
    void addIdentity();

private:
    void append(bool value);
    void append(std::int32_t value);
    void append(std::int64_t value);
    void append(double value);
    void append(const char* value) { append(std::string_view(value)); }
    void append(std::string_view value);
    void append(const FbxBytes& value);
    void append(const Matrix& value);
    void append(const std::vector<std::int32_t>& values);
    void append(const std::vector<std::int64_t>& values);
    void append(const std::vector<float>& values);
    void append(const std::vector<double>& values);
    void appendArray(char type, size_t count, std::span<const std::byte> bytes);
    void encode(std::string& file) const;

    std::string name_;
    std::string values_; ///< As they are in the file.
    size_t valueCount_ = 0;
    std::list<FbxElement> children_;
};

} // namespace clipweave::io::fbx_writer
