#include "app/cli/project_io.h"
#include "core/demos/demos.h"
#include "core/mannequin/mannequin.h"

namespace clipweave::cli {
namespace {

Result<Project> mannequinClipProject(mannequin::MannequinClip which, double fps) {
    io::ImportedMotion motion;
    motion.name = "Mannequin";
    motion.fps = fps;
    motion.skeleton = mannequin::mannequinSkeleton();
    motion.clips = {mannequin::mannequinClip(which, motion.skeleton->id, fps)};
    return io::projectFromMotion(motion);
}

Status runDemo(const Arguments& arguments) {
    CLIPWEAVE_TRY(ops::checkOutputName(arguments));
    const auto clip = arguments.word<mannequin::MannequinClip>("clip");
    if (clip && arguments.has("NAME")) {
        return badInput("Give the name of a demo or --clip, not both");
    }
    const std::vector<demos::Demo> all = demos::all();
    const auto named = std::ranges::find(all, arguments.text("NAME"), &demos::Demo::name);
    const Result<Project> project =
        clip ? mannequinClipProject(*clip, 30) : (named != all.end() ? *named : all.front()).make();
    CLIPWEAVE_TRY(project);
    return writeOutput(*project, arguments);
}

} // namespace

Command demoCommand() {
    Names names;
    std::ranges::transform(demos::all(), std::back_inserter(names), &demos::Demo::name);
    return {"demo",
            "Write a demo project, or one of the mannequin's clips"_tr,
            20,
            {choice("NAME", names, "Which demo; the first by default"_tr),
             choice<mannequin::MannequinClip>("clip", "Write this clip alone"_tr), ops::outputParameter()},
            runDemo};
}

} // namespace clipweave::cli
