#pragma once

#include "core/edit/strips.h"

namespace clipweave::edit {

/// Fills the gap between each two of the strips that are neighbours; given one strip, the gap after it.
Result<Project> addTransitions(const Project& project, const StripIds& strips, StripIds* added = nullptr);

/// Moves strips so that each overlaps the given one before it by `length`, or by half of the shorter of the two, and
/// matches it to that one. Strips of a character that are on several tracks gather on the track of the earliest.
/// What follows in the row keeps its distance.
Result<Project> blendOverlapping(const Project& project, const StripIds& strips, Frame length);

} // namespace clipweave::edit
