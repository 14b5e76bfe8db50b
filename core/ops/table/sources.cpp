#include "core/io/source_link.h"
#include "core/motion/place_clip.h"
#include "core/ops/operation.h"
#include "core/sources/reload.h"
#include "core/sources/replace_clip.h"

namespace clipweave::ops::sources_operations {
namespace {

Result<Project> reload(Call& call) {
    sources::ReloadOptions options;
    if (call.has("only")) {
        options.clips = {call.get<ClipId>("only")};
    }
    if (call.has("file") && options.clips.empty()) {
        return badInput("--file needs --only, to say which clip is read from it.");
    }
    options.file =
        call.has("file") ? system::pathText(io::anchoredPath(system::pathFromText(call.text("file")))) : std::string();
    options.allowOutsideFiles = call.isOn("outside-files");
    Result<sources::Reloaded> reloaded = sources::reloadClips(call.project, options, call.progress);
    CLIPWEAVE_TRY(reloaded);
    call.report.warnings = std::move(reloaded->warnings);
    for (const std::string& file : reloaded->files) {
        call.report.lines.push_back(message("Reloaded %1", file));
    }
    return std::move(reloaded->project);
}

Result<ClipId> importTake(Project& project, const Call& call) {
    io::ImportOptions options;
    options.fps = project.fps;
    const Result<io::ImportedMotion> motion =
        io::importMotion(system::pathFromText(call.text("file")), options, call.progress);
    CLIPWEAVE_TRY(motion);
    if (motion->clips.empty()) {
        return badInput("%1: there is no animation in it.", call.text("file"));
    }
    const Result<Project> opened = io::projectFromMotion(*motion, call.text("take"));
    CLIPWEAVE_TRY(opened);
    const ClipId picked = firstClipStrip(*opened->characters.front()->tracks.front()->strips.front()).clip;
    return motion::addClips(project, motion->skeleton, std::array{findById(motion->clips, picked)}).clips.front();
}

Result<Project> replace(Call& call) {
    if (call.has("with") == call.has("file")) {
        return badInput("Give --with or --file.");
    }
    Project project = call.project;
    const Result<ClipId> take = call.has("file") ? importTake(project, call) : call.get<ClipId>("with");
    CLIPWEAVE_TRY(take);
    return sources::replaceClip(project, call.strip(), *take, call.report.warnings);
}

Status hasSources(const Context& context, Values&) {
    const bool has = std::ranges::any_of(context.project.clips,
                                         [](const Shared<Clip>& clip) { return static_cast<bool>(clip->source); });
    return has ? Status() : badInput("No clip of the project was read from a file.");
}

Status selectedClip(const Context& context, Values& values) {
    if (!context.clip) {
        return badInput("No clip of the project is selected.");
    }
    values["only"] = context.clip;
    return sources::linkedOriginOf(context.project, context.clip)
               ? Status()
               : badInput("\"%1\" was not read from a file.", findById(context.project.clips, context.clip)->name);
}

} // namespace

void declare(Table& define) {
    Operation& again =
        define("reload", "Reload Sources"_tr, "Read the clips' changed files again, and keep the edits"_tr,
               {Parameter("only", Type::Clip, "Just this clip, whether its file has changed or not"_tr),
                file("file", "The file to read that clip from, from now on"_tr),
                flag("outside-files", "Read a glTF's buffers from outside its folder too"_tr)},
               reload)
            .slow();
    again.item("file.reloadSources", {Menu::File, 20, {}, Panel::Anywhere}).withIcon("refresh").with(hasSources);
    again.item("library.relink", {Menu::Edit, 82, "Library"_tr, Panel::Library}, {}, "Relink Clip"_tr)
        .withTip("Read the clip from another file, and keep the edits"_tr)
        .with(selectedClip)
        .asking({"file"});
    define("replace-clip", "Replace Clip"_tr, "Swap another take under a strip, and keep its edits"_tr,
           {strip(), Parameter("with", Type::Clip, "A clip of the project"_tr), file("file", "Or a motion file"_tr),
            string("take", "Which of that file's takes; the first by default"_tr)},
           replace)
        .slow()
        .inPanel("library.replace");
}

} // namespace clipweave::ops::sources_operations
