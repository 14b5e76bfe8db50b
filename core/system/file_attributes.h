#pragma once

#include <cstdio>
#include <filesystem>

namespace clipweave::system {

/// Gives an open file the owner, group, mode, access list and extended attributes of `original`, each as far as the
/// user and the file system allow.
void copyAttributes(const std::filesystem::path& original, std::FILE* copy);

} // namespace clipweave::system
