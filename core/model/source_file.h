#pragma once

#include "core/model/basics.h"

#include <map>
#include <optional>
#include <string>

namespace clipweave {

enum class UpAxis : std::uint8_t { Y, Z, X };

/// The file that a clip was read from, and how, so that it can be read again. What is unset was detected.
struct SourceFile {
    std::string path;        ///< Absolute, in UTF-8. A project file has it relative to its own folder.
    std::string take;        ///< The clip's name in that file; empty if it was the only one.
    std::string fingerprint; ///< Of the file's bytes when they were read.
    bool raw = false;
    std::optional<double> metresPerUnit;
    std::optional<UpAxis> up;
    std::optional<double> rate;
    std::optional<bool> dropFirstFrame;
    bool keepHeight = false;
    bool secondLife = false;
    bool absoluteAngles = false;
    std::map<std::string, std::string> boneNames;

    bool operator==(const SourceFile&) const = default;
};

} // namespace clipweave
