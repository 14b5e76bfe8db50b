#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::demos {

/// The mannequin with five clips as a drop joins them, and a wave on a masked layer over its walk.
Result<Project> performanceDemo();

} // namespace clipweave::demos
