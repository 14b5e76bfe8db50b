#include "core/crowd/fill.h"
#include "app/cli/project_io.h"
#include "core/base/limits.h"
#include "core/mannequin/mannequin.h"

namespace clipweave::cli {
namespace {

/// The clips of all the files, with the skeleton of the first one's character first.
Result<Project> gatherFillClips(const Arguments& arguments, std::vector<WeightedClip>& clips) {
    Project project;
    project.fps = arguments.number("--fps").value_or(30);
    ImportOptions options;
    options.fps = project.fps;
    for (const std::string& file : arguments.texts("FILE")) {
        const auto opened =
            arguments.has("--fps") ? openAtRate(file, options) : openAsProject(pathFromText(file), options);
        CLIPWEAVE_TRY(opened);
        printWarnings(opened->report.warnings);
        const Project& source = opened->project;
        if (source.characters.empty()) {
            return badInput("%1 has no character", file);
        }
        if (!project.clips.empty() && source.fps != project.fps) {
            return badInput("%1 is at %2 frames a second, and the files before it at %3", file, source.fps,
                            project.fps);
        }
        project.fps = source.fps;
        options.fps = source.fps;
        std::ranges::copy(addFillClips(project, source), std::back_inserter(clips));
    }
    if (project.skeletons.empty()) {
        project = mannequinProject(project.fps);
        project.characters.clear();
        clips = suggestFillWeights(project);
    }
    return project;
}

Status weighFillClips(const Project& project, const Arguments& arguments, std::vector<WeightedClip>& clips) {
    for (WeightedClip& entry : clips) {
        entry.weight *= arguments.number("--default-weight").value_or(1);
    }
    for (const std::string& given : arguments.texts("--weight")) {
        const size_t equals = given.rfind('=');
        const auto weight = equals != std::string::npos ? parseNumber(given.substr(equals + 1)) : std::nullopt;
        if (!weight) {
            return badInput("--weight takes CLIP=NUMBER, not \"%1\"", given);
        }
        const auto clip = clipNamed(project, given.substr(0, equals));
        CLIPWEAVE_TRY(clip);
        std::ranges::find(clips, (*clip)->id, &WeightedClip::clip)->weight = *weight;
    }
    return {};
}

Status runFill(const Arguments& arguments) {
    if (const double fps = arguments.number("--fps").value_or(30); fps < limits::minRate || fps > limits::maxRate) {
        return badInput("--fps must be from %1 to %2", limits::minRate, limits::maxRate);
    }
    FillOptions options;
    const auto project = gatherFillClips(arguments, options.clips);
    CLIPWEAVE_TRY(project);
    CLIPWEAVE_TRY(weighFillClips(*project, arguments, options.clips));
    options.skeleton = project->skeletons.front()->id;
    options.copies = arguments.integer("--copies").value_or(options.copies);
    options.clipsEach = arguments.integer("--clips").value_or(options.clipsEach);
    options.seed = arguments.integer("--seed").value_or(options.seed);
    options.overlap = arguments.number("--overlap").value_or(options.overlap);
    options.spacing = arguments.number("--spacing").value_or(options.spacing);
    Warnings warnings;
    const auto filled = fillCrowd(*project, options, terminalProgress("Filling"), &warnings);
    CLIPWEAVE_TRY(filled);
    printWarnings(warnings);
    return writeOutput(*filled, arguments);
}

Command describeFill() {
    using enum Flag::Kind;
    return {"fill",
            "Make copies of a character, each with clips drawn at random",
            {{"FILE", Texts, "Motion files or projects. The first gives the character; with none, the mannequin"},
             {"--copies", Integer, "How many characters; 10 by default"},
             {"--clips", Integer, "How many strips each gets; 5 by default"},
             {"--seed", Integer, "The same seed gives the same crowd"},
             {"--weight", Texts, "CLIP=NUMBER: how often that clip is drawn"},
             {"--default-weight", Number, "The weight of the other clips; 1 by default"},
             {"--overlap", Number, "Frames of each fade; 10 by default"},
             {"--spacing", Number, "Metres between the copies at the start; 2 by default"},
             {"--fps", Number, "The project's rate; 30 by default"},
             outputFlag()},
            runFill};
}

const Registration fillRegistration{describeFill};

} // namespace
} // namespace clipweave::cli
