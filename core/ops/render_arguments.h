#pragma once

#include "core/base/progress.h"
#include "core/schema/arguments.h"

#include <filesystem>

/// `render`, as the command line and Python have it.
namespace clipweave::ops {

/// With "output".
schema::Parameters renderParameters();
/// What can be refused before any project is opened.
Status checkRenderOutput(const schema::Arguments& arguments);
/// Gives the files that it wrote.
Result<std::vector<std::filesystem::path>> renderAsAsked(const Project& project, const schema::Arguments& arguments,
                                                         const Progress& progress);

} // namespace clipweave::ops
