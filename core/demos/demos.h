#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <functional>
#include <string>
#include <vector>

namespace clipweave::demos {

/// A scene made by code, which needs no files.
struct Demo {
    std::string name; ///< One word, for the command line.
    Message title;
    Message summary;
    std::function<Result<Project>()> make; ///< Takes well under a second.
};

/// The editor starts with the first.
std::vector<Demo> all();

} // namespace clipweave::demos
