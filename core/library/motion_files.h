#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <vector>

namespace clipweave::library {

constexpr size_t mostFilesInFolder = 10'000;

/// The files in and below a folder that can be imported, by name, up to that limit. Hidden ones are left out.
std::vector<std::filesystem::path> motionFilesIn(const std::filesystem::path& folder, const Progress& progress = {});

} // namespace clipweave::library
