#include "core/ops/held_projects.h"

#include "core/edit/scene.h"
#include "core/game/export_rows.h"
#include "core/game/game_clip.h"

namespace clipweave::ops {
namespace {

Result<io::ImportedMotion> playedMotion(const Project& project, double fps, const Progress& progress) {
    if (project.characters.empty()) {
        return badInput("The project has no character.");
    }
    const Character& character = *project.characters.front();
    io::ImportedMotion motion{io::Format::Project, character.name, fps, skeletonOf(project, character)};
    double rate = project.fps;
    forEachClipStrip(character, [&](const ClipStrip& strip) {
        rate = std::max(rate, findById(project.clips, strip.clip)->sourceRate);
    });
    const Result<game::GameClip> baked =
        game::bakeRow(project, game::rowOfRange(character.id, character.name, project.range),
                      {.skeleton = motion.skeleton, .rate = rate, .staysInScene = true}, progress);
    CLIPWEAVE_TRY(baked);
    Clip clip = *baked->take.clip;
    clip.name = character.name;
    clip.skeleton = motion.skeleton->id;
    clip.sourceRate = rate;
    edit::changeRate(clip, fps / project.fps);
    motion.clips.emplace_back(std::move(clip));
    return motion;
}

} // namespace

const Project* heldProject(const Call& call, const std::string& name) {
    const auto* projects = call.object<HeldProjects>("projects");
    return projects && projects->contains(name) ? &projects->at(name) : nullptr;
}

Result<io::ImportedMotion> motionNamed(const Call& call, const std::string& name, const io::ImportOptions& options) {
    const Progress stops{{}, call.progress.stopRequested};
    const Project* held = heldProject(call, name);
    return held ? playedMotion(*held, options.fps.value_or(held->fps), stops)
                : io::importMotion(system::pathFromText(name), options, stops);
}

Result<Shared<Skeleton>> skeletonToPlayOn(const Call& call, double fps) {
    const std::string name = call.text("onto");
    const Project* held = heldProject(call, name);
    // Flags such as --unit describe the clips' files, not this one.
    io::ImportOptions plain;
    plain.fps = fps;
    const Result<io::OpenedProject> opened =
        held ? io::OpenedProject{*held} : io::openAsProject(system::pathFromText(name), plain);
    CLIPWEAVE_TRY(opened);
    const Project& rig = opened->project;
    if (rig.skeletons.empty()) {
        return badInput("%1 holds no skeleton.", name);
    }
    return rig.characters.empty() ? rig.skeletons.front() : skeletonOf(rig, *rig.characters.front());
}

} // namespace clipweave::ops
