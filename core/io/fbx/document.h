#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace clipweave {

/// A number, a string, or an array that is not yet unpacked. Views point into the file's bytes.
struct FbxValue {
    std::int64_t integer = 0;
    double number = 0;
    std::string_view bytes;
    char arrayType = 0; ///< The binary format's letter; 'a' for numbers as text; 0 if it is no array.
    bool isCompressed = false;
};

/// One record of an FBX file, binary or text. What is missing reads as empty.
struct FbxRecord {
    std::string_view name;
    std::vector<FbxValue> values;
    std::vector<FbxRecord> children;

    const FbxValue& value(size_t index) const;
    const FbxRecord& child(std::string_view childName) const;
};

/// Returns the record that holds all of the file's. Throws a Refusal.
FbxRecord parseFbx(std::string_view bytes, std::string_view fileName);

/// A number of the file as an index among `count` things. Unset if it is not one.
std::optional<size_t> fbxIndex(double number, size_t count);
/// Clamped to what a float holds. NaN stays NaN.
float fbxFloat(double number);

/// The numbers of an array. Throws a Refusal.
std::vector<double> unpackFbxArray(const FbxRecord& record, std::string_view fileName);

} // namespace clipweave
