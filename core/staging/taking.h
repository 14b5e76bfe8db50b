#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::staging {

struct Taking {
    CharacterId prop;
    CharacterId taker;
    Side hand = Side::Right;
    Frame frame = 0;
    ConstraintId pin = ConstraintId::fresh(); ///< For the taker's.
};

/// The attachment that carries the prop just before that frame; null if it lies still.
const Constraint* attachmentAt(const Character& prop, Frame frame);

/// The hand reaches for the prop's grip, closes on it and carries it from that frame on: a look, a pin, a strip
/// for the fingers and an attachment. A figure that has the prop in its hand then holds it out, half way, and lets go.
Result<Project> takeProp(const Project& project, const Taking& taking);

} // namespace clipweave::staging
