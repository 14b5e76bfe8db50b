#pragma once

#include "core/io/fbx/document.h"
#include "core/model/curve.h"

namespace clipweave {

/// An AnimationCurve record as keys whose frames are seconds. It may have none. Throws a Refusal.
Curve readFbxCurve(const FbxRecord& record, double ticksPerSecond, std::string_view fileName);

} // namespace clipweave
