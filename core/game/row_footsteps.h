#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::game {

/// Makes footsteps in the clips that the rows play. Fails if no foot lands in any.
Result<Project> makeRowFootsteps(const Project& project, std::span<const ExportRow> rows);

} // namespace clipweave::game
