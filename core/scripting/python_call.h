#pragma once

#include "core/ops/recorder.h"

/// How operations are spelt in Python.
namespace clipweave::scripting {

/// Of an operation or a parameter: "foot-lock" is foot_lock, and "from" is from_.
std::string pythonName(std::string_view name);

/// Such as `scene = scene.split(strips=["Walk"], frame=9)`. Unset if names and numbers cannot say what it was given,
/// as with strips that were cut and are now pasted.
std::optional<std::string> pythonCall(const ops::Recorded& recorded);

} // namespace clipweave::scripting
