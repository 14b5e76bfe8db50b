#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::staging {

/// Stands a prop on the floor, at the nearest place where no figure or other prop is on that frame. A set, which is
/// a prop more than 3 m across, stays as it was modelled and is in nobody's way.
Result<Project> standClear(const Project& project, CharacterId prop, Frame frame);

/// Whether a place in the world is at a prop on that frame: within a hand's length of the box around it.
bool isAtProp(const Project& project, CharacterId prop, const Vec3& place, Frame frame);

} // namespace clipweave::staging
