#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave {

/// Which objects wait for which. All are indices into Project::characters.
struct EvaluationOrder {
    std::vector<std::vector<size_t>> stages; ///< An object reads only those of earlier stages.
    std::vector<std::vector<size_t>> reads;  ///< For each object, what its modifiers read, in their order.
};

/// Fails if an object reads one that is missing, or if some read one another in a cycle, whose chain it names.
Result<EvaluationOrder> evaluationOrder(const Project& project);

} // namespace clipweave
