#pragma once

#include "core/ops/held_projects.h"

/// What the module can do, with nothing of Python in it.
namespace clipweave::python {

/// What was given for each parameter, as the command line would get it.
using Texts = std::map<std::string, schema::Names>;

struct Answer {
    Project project;
    std::vector<Message> lines;
    Warnings warnings;
    std::vector<std::filesystem::path> files; ///< Those that were written.
};

/// An operation of the table, or one of the ways in and out: open, save, export and render.
struct Callable {
    std::string_view name;
    std::string_view help;
    schema::Parameters parameters;
    std::function<Status(schema::Values, const Progress&, Answer&)> run; ///< The answer starts with the input.
    bool isMethod = true;
    bool isFunction = false;
    bool givesFiles = false; ///< And no project.
};

const std::vector<Callable>& callables();

/// The warnings are in the answer even if it fails.
Status call(const Callable& callable, const Texts& texts, const ops::HeldProjects& held, const Progress& progress,
            Answer& answer);

} // namespace clipweave::python
