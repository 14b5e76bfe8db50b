#pragma once

#include "core/crowd/field.h"

/// How a fighter chooses its next move under the first rules. It must be the one that the field is attending to.
namespace clipweave::crowd::first_steering {

/// One move of a free fighter: with its flock, towards the enemy.
void flock(Field& field, Fighter& fighter);

/// One move that brings a fighter face to face with its partner, at fighting distance.
void closeIn(Field& field, Fighter& fighter, const Fighter& partner);

/// Whether it stands at fighting distance from its partner, and faces it.
bool isSquaredUp(const Field& field, const Fighter& fighter, const Fighter& partner);

/// Whether nobody stands between the two, and there is room to fight where they would meet.
bool canDuel(const Field& field, const Fighter& fighter, const Fighter& other);

} // namespace clipweave::crowd::first_steering
