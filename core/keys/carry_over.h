#pragma once

#include "core/model/clip.h"

namespace clipweave::keys {

/// Gives `remade`, a new version of the motion that `edited` began as, the user's edits of that: each channel differs
/// from the new motion as it differed from the old, and keeps the user's keys. `former` is the old motion, for the
/// curves that have keys of the user's and no record of what they were.
std::vector<ClipCurve> withEditsOf(const Clip& edited, const Clip& former, Clip remade);

} // namespace clipweave::keys
