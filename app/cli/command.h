#pragma once

#include "core/ops/operation.h"

namespace clipweave::cli {

using namespace schema;

struct Command {
    std::string_view name;
    Text summary;
    int rank = 100;        ///< Help lists the lowest first.
    Parameters parameters; ///< The most used first.
    std::function<Status(const Arguments&)> run;
    bool isVerb = false; ///< It follows `edit`.
};

/// The commands that change no project.
Command benchCommand();
Command demoCommand();
Command evalCommand();
Command exportAgainCommand();
Command exportCommand();
Command infoCommand();
Command joinsCommand();
Command libraryCommand();
Command referenceCommand();
Command renderCommand();
Command rigCommand();

/// Opens INPUT, runs the operation, and writes -o.
Command commandFor(const ops::Operation& operation);

/// What stands for its value in help, such as "A:B" or "on|off". Empty for a switch.
std::string placeholderOf(const Parameter& parameter);
/// Its help, with its unit, range and default.
std::string describe(const Parameter& parameter);

} // namespace clipweave::cli
