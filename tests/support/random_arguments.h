#pragma once

#include "core/ops/operation.h"
#include "tests/support/random_edits.h"

namespace clipweave {

/// Arguments for any operation, drawn from what its parameters declare, around one strip and its character. Many do not
/// go together, and are refused.
schema::Values randomArguments(const ops::Operation& operation, const Project& project, RandomEditor& random);

} // namespace clipweave
