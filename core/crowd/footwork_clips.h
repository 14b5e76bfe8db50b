#pragma once

#include "core/crowd/moves.h"

namespace clipweave::crowd {

/// Derives the recipe's moves, and adds their footwork to the project. Where the project's battle has the same
/// footwork already, or has it with the user's keys, that clip serves again.
Result<MoveSet> addFootwork(Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe);

/// Removes the footwork of an earlier battle that has no keys of the user's, and that nothing needs any more.
void removeSpentFootwork(Project& project, const MoveSet& earlier);

} // namespace clipweave::crowd
