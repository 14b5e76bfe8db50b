#pragma once

#include "core/io/formats.h"
#include "core/ops/operation.h"

namespace clipweave::ops {

/// For the parameter `object("projects")`: projects in memory, by the names that stand for them in place of files.
using HeldProjects = std::map<std::string, Project>;

/// Null if the name is that of a file.
const Project* heldProject(const Call& call, const std::string& name);

/// Reads a motion file. A held project gives what its first character plays over its range, as one clip.
Result<io::ImportedMotion> motionNamed(const Call& call, const std::string& name, const io::ImportOptions& options);

/// That of the first character of the file or held project that `onto` names.
Result<Shared<Skeleton>> skeletonToPlayOn(const Call& call, double fps);

} // namespace clipweave::ops
