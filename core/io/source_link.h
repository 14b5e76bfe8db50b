#pragma once

#include "core/io/formats.h"

namespace clipweave::io {

/// Absolute, with links among its folders resolved, so that a path from one folder to another is true.
std::filesystem::path anchoredPath(const std::filesystem::path& path);

/// Tells versions of a motion file apart. A .gltf counts with the .bin of its name.
std::string fingerprintOf(std::string_view bytes, const std::filesystem::path& path);
/// Fails if it is gone, or is no ordinary file.
Result<std::string> fingerprintOfFile(const std::filesystem::path& path);

/// Records in each clip where it came from and how it was read. A pipe leaves no record.
void linkToSource(ImportedMotion& motion, const std::filesystem::path& path, const ImportOptions& options,
                  const std::string& fingerprint);

/// The options that read a source as it was read before, for a project of `fps`.
ImportOptions optionsFor(const SourceFile& source, double fps);

} // namespace clipweave::io
