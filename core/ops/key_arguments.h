#pragma once

#include "core/keys/key_edits.h"
#include "core/ops/operation.h"

namespace clipweave::ops {

/// The `keys` that a panel gives, or else those that `strip`, `of-clip`, `curves` and `frames` name.
Result<keys::PickedKeys> namedKeys(const Call& call);

/// The arguments from which `namedKeys` gives the same keys, or with none selected the same curves. Unset if there
/// are none such, as for keys that are not all those in one range.
std::optional<Values> argumentsNaming(const keys::PickedKeys& picked, const Project& project);

} // namespace clipweave::ops
