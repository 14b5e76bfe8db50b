#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::demos {

/// The mannequin in a skin, with five clips just as one drop leaves them, and a wave on a masked layer over its walk.
Result<Project> performanceDemo();

} // namespace clipweave::demos
