#pragma once

#include "core/crowd/field.h"

/// Whether bodies keep out of each other, by their footprints.
namespace clipweave::crowd {

/// Whether the two keep `margin` metres apart from `firstTick` on, or about as far as they are by then.
bool bodiesKeepApart(const Trajectory& mine, const Trajectory& theirs, long firstTick, double margin = 0);

/// Whether a fighter in sight of the one that the field attends to can take these steps, and stop after them.
/// With a `partner` it is an exchange: that one is left out, and bystanders need not be given the clearance.
bool hasRoom(const Field& field, const Fighter& fighter, const Intent& intent, const Fighter* partner = nullptr);

/// Commits the steps if there is room for them.
bool takeIfRoom(Field& field, Fighter& fighter, const Intent& intent);

} // namespace clipweave::crowd
