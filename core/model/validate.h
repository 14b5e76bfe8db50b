#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave {

/// Checks the rules of StripRow, and each strip's own numbers. The error names the strips.
Status validateRow(const StripRow& row);

/// Checks its names and numbers. What a row names may be gone.
Status validateExportList(const ExportList& list);

/// Checks all that the evaluator relies on: references, names, numbers, rows and limits.
/// Readers call it on what they made; edits keep it true.
Status validateProject(const Project& project);

} // namespace clipweave
