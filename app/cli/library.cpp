#include "app/cli/project_io.h"
#include "core/io/json_writer.h"
#include "core/library/clip_summary.h"
#include "core/library/motion_files.h"

#include <iostream>

namespace clipweave::cli {
namespace {

struct FoundClip {
    std::string file;
    std::string name;
    library::ClipSummary summary;
    double cost = 0; ///< Of following the strip of --follows.
};

Result<library::MotionPrint> printToFollow(const std::string& file) {
    const Result<io::OpenedProject> opened = io::openAsProject(system::pathFromText(file));
    CLIPWEAVE_TRY(opened);
    const Project& project = opened->project;
    if (project.characters.empty()) {
        return badInput("%1: there is no character in it.", file);
    }
    return library::exitPrint(eval::Evaluator(project, project.characters.front()),
                              stripSpan(*project.characters.front()).value_or(project.range), project.fps);
}

Result<std::vector<FoundClip>> clipsIn(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        return fileError("%1: there is no such folder.", system::pathText(folder));
    }
    std::vector<FoundClip> found;
    for (const std::filesystem::path& file : library::motionFilesIn(folder)) {
        const Result<io::ImportedMotion> motion = io::importMotion(file);
        if (!motion) {
            printWarnings({motion.error().message});
            continue;
        }
        for (const Shared<Clip>& clip : motion->clips) {
            found.push_back(
                {system::pathText(file), clip->name, library::summariseClip(motion->skeleton, clip, motion->fps)});
        }
    }
    return found;
}

Status runLibrary(const Arguments& arguments) {
    const bool follows = arguments.has("follows");
    const Result<library::MotionPrint> exit =
        follows ? printToFollow(arguments.text("follows")) : library::MotionPrint();
    CLIPWEAVE_TRY(exit);
    Result<std::vector<FoundClip>> found = clipsIn(system::pathFromText(arguments.text("FOLDER")));
    CLIPWEAVE_TRY(found);
    for (FoundClip& clip : *found) {
        clip.cost = follows ? library::joinCost(*exit, clip.summary.entry) : 0;
    }
    const std::optional<library::MotionKind> kind = arguments.word<library::MotionKind>("motion");
    std::erase_if(*found, [&](const FoundClip& clip) {
        return clip.cost > library::goodJoinCost || (kind && !library::isOfKind(clip.summary, *kind));
    });
    const std::string order = arguments.text("sort");
    std::ranges::stable_sort(*found, {}, [&](const FoundClip& clip) {
        return order == "length" ? clip.summary.seconds : order == "speed" ? clip.summary.speed : clip.cost;
    });
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
    io::JsonWriter json;
    json.beginArray(io::JsonWriter::Layout::Lines);
    for (const FoundClip& clip : *found) {
        json.beginObject().field("file", clip.file).field("clip", clip.name);
        json.field("seconds", rounded(clip.summary.seconds)).field("speed", rounded(clip.summary.speed));
        json.field("turn", rounded(clip.summary.turn)).field("loops", clip.summary.loops);
        json.fieldUnless("join_cost", rounded(clip.cost), 0).end();
    }
    std::cout << json.end().take();
    return {};
}

} // namespace

Command libraryCommand() {
    return {"library",
            "List the clips in a folder, or search them by their motion"_tr,
            30,
            {file("FOLDER", "A folder of motion files"_tr).required(),
             choice<library::MotionKind>("motion", "Only the clips that do this"_tr),
             file("follows", "Only the clips that follow well from the end of this file, the best first"_tr),
             choice("sort", {"length", "speed"}, "By default, by file"_tr)},
            runLibrary};
}

} // namespace clipweave::cli
