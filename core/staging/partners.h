#pragma once

#include "core/edit/strips.h"

// Strips that are placed by something other than their own track: a partner, or the tracks below.

namespace clipweave::staging {

/// Pairs strips of two or more characters, as they now stand to one another. It joins the pairs that they are in.
Result<Project> pairStrips(const Project& project, const edit::StripIds& strips);
/// Dissolves the pairs that these strips are in.
Result<Project> unpairStrips(const Project& project, const edit::StripIds& strips);

/// Completes an edit. A strip that is matched to the tracks below goes to where those now are, and the partners of a
/// strip that has moved, in time or on the floor, move with it. Fails if one of those cannot.
Result<Project> carryPartnersAlong(const Project& before, Project after);

} // namespace clipweave::staging
