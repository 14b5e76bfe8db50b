#include "app/cli/project_io.h"

#include <iostream>

namespace clipweave::cli {
namespace {

Status runOperation(const ops::Operation& operation, const Arguments& arguments) {
    CLIPWEAVE_TRY(ops::checkOutputName(arguments));
    const Result<Project> project = operation.takesInput ? openInput(arguments) : Project();
    CLIPWEAVE_TRY(project);
    Values values = arguments.values();
    std::erase_if(values, [&](const auto& given) {
        return std::ranges::count(operation.parameters, given.first, &Parameter::name) == 0;
    });
    ops::Report refused;
    const Result<ops::Outcome> outcome = ops::run(operation, *project, std::move(values),
                                                  terminalProgress(std::string(operation.title.english)), &refused);
    printWarnings((outcome ? outcome->report : refused).warnings);
    CLIPWEAVE_TRY(outcome);
    CLIPWEAVE_TRY(writeOutput(outcome->project, arguments, outcome->report.files));
    for (const Message& line : outcome->report.lines) {
        std::cout << line.text << '\n';
    }
    return {};
}

} // namespace

Command commandFor(const ops::Operation& operation) {
    Parameters own = operation.parameters + Parameters{ops::outputParameter()};
    std::erase_if(own, [](const Parameter& parameter) { return parameter.type == Type::Object; });
    return {operation.name,
            operation.help,
            operation.rank,
            operation.takesInput ? withInput(own) : own,
            [&operation](const Arguments& arguments) { return runOperation(operation, arguments); },
            !operation.isCommand};
}

} // namespace clipweave::cli
