#include "core/io/formats.h"
#include "core/mannequin/mannequin.h"
#include "core/mannequin/pose_clip.h"
#include "core/model/interleaving.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/model/validate.h"
#include "core/player/player_access.h"
#include "core/player/player_state.h"
#include "core/rig/roles.h"

namespace clipweave {
namespace {

const Shared<Skeleton>& sharedMannequin() {
    static const Shared<Skeleton> skeleton = mannequin::mannequinSkeleton();
    return skeleton;
}

Result<Shared<Clip>> pickFileClip(const std::vector<Shared<Clip>>& clips, std::string_view wanted,
                                  const std::filesystem::path& file) {
    if (const Shared<Clip>& named = findByName(clips, wanted)) {
        return named;
    }
    for (size_t index = 0; index < clips.size(); ++index) {
        if (wanted.empty() || wanted == std::to_string(index)) {
            return clips[index];
        }
    }
    return wanted.empty() ? badInput("%1 has no animation", system::pathText(file))
                          : badInput("%1 has no clip \"%2\"", system::pathText(file), wanted);
}

Result<std::vector<LiveClip>> readLiveClips(const std::filesystem::path& file, std::string_view wanted) {
    if (io::formatOf(file) == io::Format::Project) {
        const auto opened = io::openAsProject(file);
        CLIPWEAVE_TRY(opened);
        const Project& project = opened->project;
        const auto clip = pickFileClip(project.clips, wanted, file);
        CLIPWEAVE_TRY(clip);
        return std::vector<LiveClip>{{*clip, project.fps, findById(project.skeletons, (*clip)->skeleton)}};
    }
    io::ImportOptions options;
    options.withMesh = false;
    options.clip = wanted;
    auto motion = io::importMotion(file, options);
    CLIPWEAVE_TRY(motion);
    for (Shared<Clip>& each : motion->clips) {
        interleaveSamples(each.edit());
    }
    const auto clip = pickFileClip(motion->clips, wanted, file);
    CLIPWEAVE_TRY(clip);
    std::vector<LiveClip> parts{{*clip, motion->fps, motion->skeleton}};
    if (wanted.empty() && motion->clipsPlayTogether && motion->clips.size() > 1) {
        parts.push_back({motion->clips[1], motion->fps, motion->skeleton});
    }
    return parts;
}

} // namespace

Status PlayerAccess::addCharacter(Player& player, std::string_view name, const Shared<Skeleton>& skeleton) {
    if (!skeleton) {
        return badInput("Character \"%1\" needs a skeleton", name);
    }
    return player.state_->characters.try_emplace(std::string(name), skeleton).second
               ? Status()
               : badInput("There is already a character \"%1\"", name);
}

Status PlayerAccess::addAnimation(Player& player, std::string_view name, const Shared<Clip>& clip, double fps,
                                  const Shared<Skeleton>& madeFor) {
    if (!clip || !(fps > 0)) {
        return badInput("Animation \"%1\" needs a clip and a rate", name);
    }
    player.state_->animations[std::string(name)] = {{clip, fps, madeFor}};
    return {};
}

Status Player::loadCharacter(std::string_view name, const std::filesystem::path& file) {
    io::ImportOptions options;
    options.withMesh = false;
    const auto opened = io::openAsProject(file, options);
    CLIPWEAVE_TRY(opened);
    const Project& project = opened->project;
    if (project.characters.empty()) {
        return badInput("%1 has no character", system::pathText(file));
    }
    return PlayerAccess::addCharacter(*this, name, skeletonOf(project, *project.characters.front()));
}

Status Player::addCharacter(std::string_view name, const std::vector<PlayerBone>& bones) {
    Project project;
    Skeleton& skeleton = project.skeletons.emplace_back().edit();
    skeleton.name = name;
    for (const PlayerBone& given : bones) {
        Bone& bone = skeleton.bones.emplace_back();
        bone.name = given.name;
        bone.parent = given.parent;
        bone.rest = given.rest;
    }
    CLIPWEAVE_TRY(validateProject(project));
    skeleton.roles = rig::guessRoles(skeleton);
    return PlayerAccess::addCharacter(*this, name, project.skeletons.front());
}

Status Player::addMannequin(std::string_view name) {
    return PlayerAccess::addCharacter(*this, name, sharedMannequin());
}

Status Player::loadAnimation(std::string_view name, const std::filesystem::path& file, std::string_view clip) {
    auto parts = readLiveClips(file, clip);
    CLIPWEAVE_TRY(parts);
    state_->animations[std::string(name)] = std::move(*parts);
    return {};
}

Status Player::addMannequinAnimation(std::string_view name, std::string_view clip) {
    const auto which = fromWord<mannequin::MannequinClip>(clip);
    if (!which) {
        return badInput("The mannequin has no clip \"%1\"", clip);
    }
    constexpr double fps = 30;
    return PlayerAccess::addAnimation(*this, name, mannequin::mannequinClip(*which, sharedMannequin()->id, fps), fps,
                                      sharedMannequin());
}

Status Player::capturePose(std::string_view name, std::string_view character) {
    const auto live = state_->character(character);
    CLIPWEAVE_TRY(live);
    const pose::Pose now = (*live)->pose();
    const Shared<Skeleton>& skeleton = (*live)->skeleton();
    return PlayerAccess::addAnimation(*this, name, mannequin::clipFromPoses(*skeleton, {&now, 1}, 0, 1), 30, skeleton);
}

} // namespace clipweave
