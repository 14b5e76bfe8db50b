#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <optional>

namespace clipweave::motion {

/// The pose against which a strip is made additive.
struct ReferencePose {
    ClipId clip;                ///< Unset for the strip's own.
    std::optional<Frame> frame; ///< In that clip's time. Unset for the first frame that the strip or the clip plays.
};

/// Makes a strip play its difference from the reference pose, in Combine mode and only within its own span.
/// The pose joins the library as a one-frame clip. The strip's own clip does not change.
Result<Project> makeAdditive(const Project& project, StripId strip, const ReferencePose& reference = {});

/// Makes it a Replace strip of the whole motion again.
Result<Project> removeAdditive(const Project& project, StripId strip);

} // namespace clipweave::motion
