#pragma once

#include "core/ops/recorder.h"

namespace clipweave::scripting {

/// A run with the same result that has plain values in place of a panel's objects, such as a pose, picked keys or a
/// clipboard. Where there is none, it is the run as it was.
ops::Recorded plainRun(ops::Recorded run);

} // namespace clipweave::scripting
