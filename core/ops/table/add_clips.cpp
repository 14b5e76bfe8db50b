#include "core/motion/place_clip.h"
#include "core/ops/held_projects.h"

namespace clipweave::ops::add_clips_operations {
namespace {

Result<Project> add(Call& call) {
    io::ImportOptions options;
    options.fps = call.project.fps;
    const Result<io::ImportedMotion> read = motionNamed(call, call.text("file"), options);
    CLIPWEAVE_TRY(read);
    if (read->clips.empty()) {
        return badInput("%1: there is no animation in it.", call.text("file"));
    }
    Project project = call.project;
    const motion::AddedClips added = motion::addClips(project, read->skeleton, read->clips);
    call.report.warnings = read->report.warnings;
    call.report.picks.clip = added.clips.front();
    for (const ClipId clip : added.clips) {
        call.report.lines.push_back(message("Added the clip \"%1\"", findById(project.clips, clip)->name));
    }
    return project;
}

} // namespace

void declare(Table& define) {
    define("add-clips", "Add Clips"_tr, "Add a motion file's clips to the project, for add-strip to play"_tr,
           {file("file", "A motion file"_tr).required(), object("projects")}, add)
        .slow()
        .inPanel("file.import");
}

} // namespace clipweave::ops::add_clips_operations
