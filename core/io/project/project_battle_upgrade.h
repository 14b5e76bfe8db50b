#pragma once

#include "core/model/project.h"

namespace clipweave::io::project_file {

/// Gives a battle of version 1 its opening, and leaves any other as it is. The project must be valid.
void upgradeBattle(Project& project);

} // namespace clipweave::io::project_file
