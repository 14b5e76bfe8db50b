#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace clipweave::io::fbx {

/// A number, a string, or an array that is not yet unpacked. Views point into the file's bytes.
struct FbxValue {
    std::int64_t integer = 0;
    double number = 0;
    std::string_view bytes;
    char arrayType = 0; ///< The binary format's letter; 'a' for numbers as text; 0 if it is no array.
    char letter = 0;    ///< Set if it is one bare letter, as version 6 has among its keys.
    bool isCompressed = false;
    bool isBigEndian = false;
};

/// One record of an FBX file, binary or text. What is missing reads as empty.
struct FbxRecord {
    std::string_view name;
    std::vector<FbxValue> values;
    std::vector<FbxRecord> children;

    const FbxValue& value(size_t index) const;
    const FbxRecord& child(std::string_view childName) const;
    /// Adds it if it is missing.
    FbxRecord& editChild(std::string_view childName);
};

/// Returns the record that holds all of the file's. Throws a Refusal.
FbxRecord parseFbx(std::string_view bytes, std::string_view fileName);

/// Of the binary format's types of number; 0 for any other letter.
size_t sizeOfFbxType(char type);
FbxValue decodeFbxNumber(char type, const char* bytes, bool isBigEndian);
/// A word of a text file that is not in quotes.
FbxValue decodeFbxWord(std::string_view word);

/// A number of the file as an index among `count` things. Unset if it is not one.
std::optional<size_t> fbxIndex(double number, size_t count);
/// Clamped to what a float holds. NaN stays NaN.
float fbxFloat(double number);

} // namespace clipweave::io::fbx
