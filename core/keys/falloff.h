#pragma once

#include "core/solve/keying.h"

namespace clipweave::keys {

/// A third of a second, in whole frames.
Frame usualFalloff(double fps);

/// The clip that keys at `destination` go into; empty if that is an action that does not exist yet.
Shared<Clip> keyedClip(const Project& project, const solve::KeyDestination& destination);

/// The usual falloff if the destination's clip is dense; else none.
Frame defaultFalloff(const Project& project, const solve::KeyDestination& destination);

} // namespace clipweave::keys
