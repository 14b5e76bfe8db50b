#include "app/cli/project_io.h"

#include "core/io/project/project_file.h"

#include <atomic>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace clipweave::cli {

Parameters withInput(const Parameters& own) {
    return Parameters{file("INPUT", "A project or a motion file"_tr).required()} + own + ops::importParameters();
}

Result<io::OpenedProject> openInputWithReport(const Arguments& arguments, std::optional<io::Format> output) {
    const Result<io::ImportOptions> options = ops::importOptions(arguments);
    CLIPWEAVE_TRY(options);
    Result<io::OpenedProject> opened = ops::openAtRate(arguments.text("INPUT"), *options);
    CLIPWEAVE_TRY(opened);
    CLIPWEAVE_TRY(ops::checkImportArguments(arguments, {&opened->format, 1}, output));
    printWarnings(opened->report.warnings);
    return opened;
}

Result<Project> openInput(const Arguments& arguments) {
    Result<io::OpenedProject> opened = openInputWithReport(arguments);
    CLIPWEAVE_TRY(opened);
    return std::move(opened->project);
}

Result<Shared<Character>> pickCharacter(const Project& project, const Arguments& arguments) {
    if (arguments.has("character")) {
        return ops::characterNamed(project, arguments.text("character"));
    }
    if (project.characters.empty()) {
        return badInput("%1: there is no character in it.", arguments.text("INPUT"));
    }
    return project.characters.front();
}

std::function<Status(const Arguments&)> onCharacter(Status (*run)(const Arguments&, const Project&,
                                                                  const Shared<Character>&)) {
    return [run](const Arguments& arguments) -> Status {
        const Result<Project> project = openInput(arguments);
        CLIPWEAVE_TRY(project);
        const Result<Shared<Character>> character = pickCharacter(*project, arguments);
        CLIPWEAVE_TRY(character);
        return run(arguments, *project, *character);
    };
}

Status writeOutput(const Project& project, const Arguments& arguments, std::vector<system::OutputFile> others) {
    const std::filesystem::path path = system::pathFromText(arguments.text("output"));
    std::error_code ignored;
    std::set<std::filesystem::path> targets{weakly_canonical(absolute(path), ignored)};
    for (const system::OutputFile& other : others) {
        if (!targets.insert(weakly_canonical(absolute(other.path), ignored)).second) {
            return badInput("%1: two outputs of the command have this name.", system::pathText(other.path));
        }
        if (!is_directory(absolute(other.path).parent_path(), ignored)) {
            return fileError("%1: its folder does not exist", system::pathText(other.path));
        }
    }
    if (io::formatOf(path) != io::Format::Project) {
        const Result<io::ExportReport> report = io::exportMotion(project, path, {}, terminalProgress("Exporting"));
        CLIPWEAVE_TRY(report);
        printExportReport(*report);
    } else {
        Result<system::OutputFile> file = io::project_file::projectFile(project, path);
        CLIPWEAVE_TRY(file);
        others.push_back(*std::move(file));
    }
    return system::writeFilesAtomically(others);
}

void printExportReport(const io::ExportReport& report) {
    printWarnings(report.warnings);
    for (const Message& note : report.notes) {
        std::cerr << "note: " << note.text << '\n';
    }
}

void printWarnings(const Warnings& warnings) {
    for (const Message& warning : warnings) {
        std::fprintf(stderr, "warning: %s\n", warning.text.c_str());
    }
}

Progress terminalProgress(std::string label) {
    if (isatty(fileno(stderr)) == 0) {
        return {};
    }
    // The last copy of the callback wipes the line.
    const std::shared_ptr<std::atomic<int>> shown(new std::atomic<int>(-1), [](const std::atomic<int>* percent) {
        std::fputs(*percent >= 0 ? "\r\033[K" : "", stderr);
        delete percent;
    });
    return {[shown, label = std::move(label)](double done) {
                const int percent = static_cast<int>(done * 100);
                if (shown->exchange(percent) != percent) {
                    std::fprintf(stderr, "%s %3d%%\r", label.c_str(), percent);
                }
            },
            {}};
}

} // namespace clipweave::cli
