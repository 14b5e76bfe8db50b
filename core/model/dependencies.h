#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave {

/// Which objects wait for which. All are indices into Project::characters.
struct EvaluationOrder {
    std::vector<std::vector<size_t>> stages; ///< An object reads only those of earlier stages.
    /// For each object, those whose finished poses its constraints read, each once. A look at an object that depends
    /// on the one that looks is left out: it reads that object as it would be without any looks.
    std::vector<std::vector<size_t>> reads;
};

/// Whether `object` reads `other`, directly or through others.
bool dependsOn(const Project& project, CharacterId object, CharacterId other);

/// Fails if an object reads one that is missing, or if some read one another in a cycle, whose chain it names.
Result<EvaluationOrder> evaluationOrder(const Project& project);

} // namespace clipweave
