#pragma once

#include "core/io/formats.h"

namespace clipweave::io {

/// The most numbers that so many bytes of a file may unpack to.
constexpr size_t mostNumbersFrom(size_t bytes) {
    return (size_t{1} << 23U) + 16 * bytes;
}

/// What a format's reader is given. A reader may throw a Refusal.
struct ImportSource {
    std::string bytes;
    const std::filesystem::path& path;
    std::string fileName; ///< For messages.
    const ImportOptions& options;
    const Progress& progress;

    /// The file's, without folder and extension.
    std::string stem() const;
    /// Throws if the user has cancelled.
    void advance(double done) const;
};

/// Each returns its skeleton and clips in metres with Y up, unless the options say raw, and without roles.
namespace bvh {
Result<ImportedMotion> readBvh(ImportSource& source);
}
namespace gltf {
Result<ImportedMotion> readGltf(ImportSource& source);
}
namespace fbx {
Result<ImportedMotion> readFbx(ImportSource& source);
}
namespace talespire {
Result<ImportedMotion> readTaleSpire(ImportSource& source);
}

} // namespace clipweave::io
