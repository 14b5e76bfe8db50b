#pragma once

#include "core/model/project.h"

#include <optional>

namespace clipweave {

/// The frame on which `owner` first picks up the prop that `pin` is on, if the pin starts before that. Such a pin aims
/// at the prop as it would be if nobody took it from then on, so the two make no cycle.
std::optional<Frame> pickUpAfter(const Project& project, CharacterId owner, const Constraint& pin);

/// Whether a constraint of that prop is one that the pin leaves out.
inline bool carriesFrom(const Constraint& constraint, std::optional<Frame> pickUp) {
    return pickUp && constraint.carries() && constraint.frames.first >= *pickUp;
}

} // namespace clipweave
