#pragma once

#include "core/crowd/field.h"

/// How a fighter that has no blow to give or take chooses its next move. It must be the one that the field is
/// attending to.
namespace clipweave::crowd::steering {

/// Charges the nearest free enemy with its flock or, if there is none near, makes for a duel and circles it.
void advance(Field& field, Fighter& fighter);

/// Steps round `point` and faces it, at about `radius`.
void circle(Field& field, Fighter& fighter, const Vec3& point, double radius);

} // namespace clipweave::crowd::steering
