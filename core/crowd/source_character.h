#pragma once

#include "core/crowd/simulation.h"

namespace clipweave::crowd {

/// Clears the field of the character that the fighters are copies of: the one with their skeleton that is in no team,
/// if it is the only such and has no place of the user's. It goes if it is as an import leaves it, and else it is moved
/// to the side of the field.
void dismissSourceCharacter(Project& project, SkeletonId skeleton, const BattlePlan& plan, Warnings* warnings);

} // namespace clipweave::crowd
