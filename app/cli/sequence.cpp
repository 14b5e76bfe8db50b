#include "core/motion/sequence.h"

#include "app/cli/edit_verb.h"

namespace clipweave::cli {
namespace {

Result<ImportedMotion> importForSequence(const std::string& file, const ImportOptions& options) {
    Result<ImportedMotion> motion = importMotion(pathFromText(file), options);
    if (motion) {
        printWarnings(motion->report.warnings);
    }
    return motion;
}

Result<SequenceOptions> sequenceOptions(const Arguments& arguments, double fps) {
    SequenceOptions options;
    options.overlap = arguments.number("--overlap").value_or(std::round(fps / 3));
    options.clip = arguments.text("--clip");
    options.match = !arguments.has("--no-match");
    options.bestJoin = arguments.has("--best-join");
    options.footLock = arguments.has("--foot-lock");
    if (arguments.has("--onto")) {
        // Flags such as --unit describe the clips' files, not this one.
        ImportOptions plain;
        plain.fps = fps;
        const Result<OpenedProject> opened = openAsProject(pathFromText(arguments.text("--onto")), plain);
        CLIPWEAVE_TRY(opened);
        const Project& rig = opened->project;
        if (rig.skeletons.empty()) {
            return badInput("%1 holds no skeleton.", arguments.text("--onto"));
        }
        options.onto = rig.characters.empty() ? rig.skeletons.front() : skeletonOf(rig, *rig.characters.front());
    }
    if (arguments.has("--map")) {
        Result<BoneMap> map = loadBoneMap(pathFromText(arguments.text("--map")));
        CLIPWEAVE_TRY(map);
        options.map = *std::move(map);
    }
    return options;
}

Status runSequence(const Arguments& arguments) {
    Result<ImportOptions> import = importOptions(arguments);
    CLIPWEAVE_TRY(import);
    const double fps = import->fps.value_or(30);
    import->fps = fps;
    const Result<SequenceOptions> options = sequenceOptions(arguments, fps);
    CLIPWEAVE_TRY(options);
    import->skeleton = import->skeleton ? import->skeleton : options->onto;
    std::vector<Format> formats;
    std::vector<ImportedMotion> motions;
    for (const std::string& file : arguments.texts("FILE")) {
        Result<ImportedMotion> motion = importForSequence(file, *import);
        CLIPWEAVE_TRY(motion);
        formats.push_back(motion->format);
        motions.push_back(*std::move(motion));
    }
    CLIPWEAVE_TRY(checkImportFlags(arguments, formats));
    Warnings warnings;
    const Result<Project> project = sequenceMotions(motions, *options, &warnings, terminalProgress("Joining"));
    printWarnings(warnings);
    CLIPWEAVE_TRY(project);
    return writeOutput(*project, arguments);
}

const Registration sequenceCommand{[] {
    const Flags own{Flag{"FILE", Flag::Kind::Texts, "Motion files, in the order in which they play", true, {}},
                    numberFlag("--overlap", "Frames of each fade; a third of a second by default"),
                    textFlag("--onto", "A file whose skeleton plays the clips; by default the first FILE"),
                    textFlag("--map", "A bone map to retarget with, in place of the guessed one"),
                    {"--no-match", Flag::Kind::Switch, "Leave each clip where it was captured", false, {}},
                    {"--best-join", Flag::Kind::Switch, "Trim the clips to where they agree best", false, {}},
                    {"--foot-lock", Flag::Kind::Switch, "Pin planted feet", false, {}},
                    outputFlag()};
    return Command{"sequence", "Lay clips on one track, overlapped and matched", own + importFlags(), runSequence};
}};

} // namespace
} // namespace clipweave::cli
