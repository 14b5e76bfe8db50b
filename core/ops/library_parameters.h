#pragma once

#include "core/schema/arguments.h"

#include <filesystem>

namespace clipweave::ops {

/// The folders that stand for the editor's library.
schema::Parameter libraryParameter();
std::vector<std::filesystem::path> libraryFolders(const schema::Arguments& arguments);

} // namespace clipweave::ops
