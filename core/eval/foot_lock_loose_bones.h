#pragma once

#include "core/eval/foot_lock.h"

namespace clipweave::eval {

/// Game rigs hang feet, whole limbs and IK helpers from the root. This makes `correction`, which takes each to hang
/// from the bone that carries it, move them along.
void carryLooseBones(const FootLockRun& run, Clip& correction);

} // namespace clipweave::eval
