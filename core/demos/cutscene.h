#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::demos {

/// One mannequin walks to a table, picks up a sword, looks at another and hands it over, in three shots with sound.
Result<Project> cutsceneDemo();

} // namespace clipweave::demos
