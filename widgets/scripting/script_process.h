#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

#include <QString>

namespace clipweave::widgets {

/// Runs a Python script on a copy of the project, in a process of its own and in the script's folder, and waits.
/// `printed` gets the end of what it printed; if it fails, that is the error.
Result<Project> runScript(const QString& script, const Project& project, const Progress& progress, QString& printed);

} // namespace clipweave::widgets
