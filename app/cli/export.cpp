#include "app/cli/project_io.h"
#include "core/game/export_set.h"
#include "core/ops/export_arguments.h"
#include "core/sources/reload.h"

#include <iostream>

namespace clipweave::cli {
namespace {

Status runExport(const Arguments& arguments) {
    const Result<std::optional<io::Format>> format = ops::exportFormat(arguments);
    CLIPWEAVE_TRY(format);
    const Result<io::OpenedProject> input = openInputWithReport(arguments, *format);
    CLIPWEAVE_TRY(input);
    Result<io::ExportReport> report =
        ops::exportAsAsked(input->project, arguments, terminalProgress("Exporting"),
                           input->format != io::Format::Project && !arguments.has("clip"));
    CLIPWEAVE_TRY(report);
    for (const Message& dropped : input->report.dropped) {
        report->notes.push_back(message("Dropped on import: %1", dropped));
    }
    printExportReport(*report);
    if (arguments.has("dry-run")) {
        for (const std::filesystem::path& file : report->files) {
            std::cout << system::pathText(file) << '\n';
        }
    }
    return {};
}

Status runExportAgain(const Arguments& arguments) {
    Result<io::OpenedProject> opened = io::openAsProject(system::pathFromText(arguments.text("PROJECT")));
    CLIPWEAVE_TRY(opened);
    Project project = std::move(opened->project);
    if (!arguments.has("no-reload")) {
        Result<sources::Reloaded> reloaded = sources::reloadClips(project, {}, terminalProgress("Reloading"));
        CLIPWEAVE_TRY(reloaded);
        printWarnings(reloaded->warnings);
        for (const std::string& file : reloaded->files) {
            std::cout << message("Reloaded %1", file).text << '\n';
        }
        project = std::move(reloaded->project);
    }
    ExportList list = *project.exportList;
    list.path = arguments.find<std::string>("output").value_or(list.path);
    const Result<io::ExportReport> report = game::exportSet(
        project, list, {.preset = arguments.word<io::ExportPreset>("preset")}, terminalProgress("Exporting"));
    CLIPWEAVE_TRY(report);
    printExportReport(*report);
    for (const std::filesystem::path& file : report->files) {
        std::cout << message("Wrote %1", system::pathText(file)).text << '\n';
    }
    return {};
}

} // namespace

Command exportCommand() {
    return {"export", "Write what the preview shows as BVH, glTF, FBX or TaleSpire"_tr, 2,
            withInput(ops::exportParameters()), runExport};
}

Command exportAgainCommand() {
    return {"export-again",
            "Reload the clips whose files have changed, and write the project's export list"_tr,
            2,
            {file("PROJECT", "A project with an export list"_tr).required(),
             file("output", "Another file to write than the list's own"_tr),
             choice<io::ExportPreset>("preset", "The program that an FBX is for"_tr),
             flag("no-reload", "Export the clips as the project has them"_tr)},
            runExportAgain};
}

} // namespace clipweave::cli
