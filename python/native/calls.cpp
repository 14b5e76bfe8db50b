#include "python/native/calls.h"

#include "core/io/project/project_file.h"
#include "core/ops/export_arguments.h"
#include "core/ops/import_parameters.h"
#include "core/ops/output_arguments.h"
#include "core/ops/render_arguments.h"

namespace clipweave::python {
namespace {

using namespace schema;

Status openFile(const Arguments& arguments, const Progress& progress, Answer& answer) {
    const Result<io::ImportOptions> options = ops::importOptions(arguments);
    CLIPWEAVE_TRY(options);
    Result<io::OpenedProject> opened = ops::openAtRate(arguments.text("FILE"), *options, progress);
    CLIPWEAVE_TRY(opened);
    CLIPWEAVE_TRY(ops::checkImportArguments(arguments, {&opened->format, 1}));
    answer = {std::move(opened->project), opened->report.notes, opened->report.warnings};
    for (const Message& dropped : opened->report.dropped) {
        answer.lines.push_back(message("Dropped on import: %1", dropped));
    }
    return {};
}

Status saveFile(const Arguments& arguments, const Progress&, Answer& answer) {
    CLIPWEAVE_TRY(ops::checkOutputName(arguments, {io::formatInfo(io::Format::Project).extensions.front()}));
    answer.files = {system::pathFromText(arguments.text("output"))};
    return io::project_file::saveProject(answer.project, answer.files.front());
}

Status exportFiles(const Arguments& arguments, const Progress& progress, Answer& answer) {
    const Result<std::optional<io::Format>> format = ops::exportFormat(arguments);
    CLIPWEAVE_TRY(format);
    if (*format != io::Format::TaleSpire) {
        CLIPWEAVE_TRY(ops::refuseFlags(arguments, {"bone-names", "absolute-angles"}, "other output than TaleSpire"));
    }
    const Result<io::ExportReport> report = ops::exportAsAsked(answer.project, arguments, progress);
    CLIPWEAVE_TRY(report);
    answer = {{}, report->notes, report->warnings, report->files};
    return {};
}

Status renderFiles(const Arguments& arguments, const Progress& progress, Answer& answer) {
    const auto files = ops::renderAsAsked(answer.project, arguments, progress);
    CLIPWEAVE_TRY(files);
    answer.files = *files;
    return {};
}

Callable inOrOut(std::string_view name, std::string_view help, const Parameters& parameters,
                 Status (*function)(const Arguments&, const Progress&, Answer&)) {
    const bool isOut = function != openFile;
    const auto run = [parameters, function](Values values, const Progress& progress, Answer& answer) {
        return function(Arguments(parameters, std::move(values)), progress, answer);
    };
    return {name, help, parameters, run, isOut, !isOut, isOut};
}

Callable callableFor(const ops::Operation& operation) {
    const auto run = [&operation](Values values, const Progress& progress, Answer& answer) -> Status {
        ops::Report refused;
        Result<ops::Outcome> outcome = ops::run(operation, answer.project, std::move(values), progress, &refused);
        answer.warnings = (outcome ? outcome->report : refused).warnings;
        CLIPWEAVE_TRY(outcome);
        answer.project = std::move(outcome->project);
        answer.lines = std::move(outcome->report.lines);
        return system::writeFilesAtomically(outcome->report.files);
    };
    const bool needsOwnFiles = std::ranges::any_of(
        operation.parameters, [](const Parameter& each) { return each.isPositional() && each.isRequired; });
    return {operation.name, operation.help.english, operation.parameters, run, !needsOwnFiles, !operation.takesInput};
}

std::vector<Callable> makeCallables() {
    Parameters exporting = ops::exportParameters();
    std::ranges::copy_if(ops::importParameters(), std::back_inserter(exporting), [](const Parameter& each) {
        return each.name == "bone-names" || each.name == "absolute-angles";
    });
    std::vector<Callable> all{
        inOrOut("open", "Open a project, or a motion file as a project",
                Parameters{file("FILE", "A project or a motion file"_tr).required()} + ops::importParameters(),
                openFile),
        inOrOut("save", "Write the project's file", {ops::outputParameter("A name that ends in .clipweave"_tr)},
                saveFile),
        inOrOut("export", "Write what the preview shows as BVH, glTF, FBX or TaleSpire", exporting, exportFiles),
        inOrOut("render", "Render a PNG, a numbered PNG sequence or a video", ops::renderParameters(), renderFiles)};
    std::ranges::transform(ops::operations(), std::back_inserter(all), callableFor);
    return all;
}

} // namespace

const std::vector<Callable>& callables() {
    static const std::vector<Callable> all = makeCallables();
    return all;
}

Status call(const Callable& callable, const Texts& texts, const ops::HeldProjects& held, const Progress& progress,
            Answer& answer) {
    Values values;
    for (const Parameter& parameter : callable.parameters) {
        if (const auto given = texts.find(std::string(parameter.name)); given != texts.end()) {
            const Result<Value> value = parseValue(parameter, given->second);
            CLIPWEAVE_TRY(value);
            CLIPWEAVE_TRY(checkValue(parameter, *value));
            values.emplace(parameter.name, *value);
        }
    }
    if (!held.empty()) {
        values.emplace("projects", objectOf(held));
    }
    return callable.run(std::move(values), progress, answer);
}

} // namespace clipweave::python
