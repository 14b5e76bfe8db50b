#include "core/crowd/cast.h"

#include "core/edit/mesh_parts.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/motion/contacts.h"
#include "core/motion/place_clip.h"
#include "core/rig/name_words.h"
#include "core/rig/roles.h"

namespace clipweave::crowd {
namespace {

/// Up to `most` of the skeleton's clips that mention a wanted stem and no unwanted one.
std::vector<std::string> clipsCalled(const Project& project, SkeletonId skeleton, rig::Stems wanted,
                                     rig::Stems unwanted, size_t most) {
    std::vector<std::string> names;
    for (const Shared<Clip>& clip : project.clips) {
        if (clip->skeleton == skeleton && clip->span().length() >= 0.4 * project.fps &&
            rig::mentions(clip->name, wanted) && !rig::mentions(clip->name, unwanted) &&
            !rig::mentions(clip->name, {"pose", "footwork", "strides", "ranged", "sit", "lie", "jump", "crouch", "swim",
                                        "enter", "exit"})) {
            names.push_back(clip->name);
        }
    }
    // The plainest names are the usual clips; those for two hands or none would not suit the weapon that is shown.
    std::ranges::stable_partition(
        names, [](const std::string& name) { return !rig::mentions(name, {"2h", "dual", "unarmed", "block"}); });
    names.resize(std::min(names.size(), most));
    return names;
}

void suggestClips(const Project& project, SkeletonId skeleton, Recipe& recipe) {
    const auto pick = [&](std::string& role, rig::Stems wanted, rig::Stems unwanted) {
        // "Idle" is meant for more uses than "Idle Talking".
        const auto found = clipsCalled(project, skeleton, wanted, unwanted, project.clips.size());
        role = found.empty()
                   ? role
                   : std::ranges::min(found, {}, [](const std::string& name) { return rig::wordsOfName(name).size(); });
    };
    const rig::Stems sideways{"back", "strafe", "left", "right", "crouch", "attack"};
    auto attacks =
        clipsCalled(project, skeleton, {"attack", "punch", "hook", "kick", "slash", "stab", "swing", "strike"},
                    {"react", "spin"}, project.clips.size());
    if (!edit::heldParts(*findById(project.skeletons, skeleton), Side::Right).empty()) {
        std::ranges::stable_partition(
            attacks, [](const std::string& name) { return !rig::mentions(name, {"punch", "hook", "kick"}); });
    }
    attacks.resize(std::min<size_t>(attacks.size(), 3));
    // The mannequin's attacks begin from its own guard.
    if (!attacks.empty()) {
        pick(recipe.idle, {"idle", "stand"}, {});
        pick(recipe.idle, {"guard", "stance"}, {});
        recipe.cheer.clear();
    }
    pick(recipe.walk, {"walk", "march"}, sideways);
    pick(recipe.run, {"run", "jog", "sprint"}, sideways);
    pick(recipe.cheer, {"cheer", "victory", "celebrat"}, {});
    // A blow on a block starts from the block's stance, and a reaction comes too soon to step into one.
    const auto reactions = clipsCalled(project, skeleton, {"hit", "react", "hurt", "damage", "flinch"}, {"block"}, 3);
    const auto deaths = clipsCalled(project, skeleton, {"death", "die", "dying", "dead"}, {}, 2);
    std::vector<Outcome> exchanges(recipe.outcomes.begin(), recipe.outcomes.begin() + 3);
    for (size_t index = 0; index < exchanges.size(); ++index) {
        if (!attacks.empty()) {
            exchanges[index].name = attacks[index % attacks.size()];
            exchanges[index].attacks = {exchanges[index].name};
        }
        if (!reactions.empty()) {
            exchanges[index].reactions = {reactions[index % reactions.size()]};
        }
    }
    recipe.outcomes = evenOutcomes(exchanges, deaths.empty() ? recipe.outcomes.back().reactions : deaths);
}

/// Keeps one thing in each hand, a shield for choice in the left. Says whether the right holds anything.
bool suggestHiddenParts(const Skeleton& skeleton, Recipe& recipe) {
    for (const Side side : {Side::Left, Side::Right}) {
        auto held = edit::heldParts(skeleton, side);
        std::ranges::stable_partition(
            held, [&](const std::string& name) { return rig::mentions(name, {"shield"}) == (side == Side::Left); });
        recipe.hiddenParts.insert(recipe.hiddenParts.end(), held.begin() + (held.empty() ? 0 : 1), held.end());
        if (side == Side::Right) {
            return !held.empty();
        }
    }
    return false;
}

/// From the chest to the hand, along the bones.
double armReach(const Skeleton& skeleton) {
    const int chest = skeleton.roles[Role::Chest];
    double reach = 0;
    for (int bone = skeleton.roles[Role::RightHand]; bone != noBone && bone != chest;
         bone = skeleton.bones[bone].parent) {
        reach += distance(skeleton.restInWorld(bone).translation,
                          skeleton.restInWorld(skeleton.bones[bone].parent).translation);
    }
    return chest != noBone && reach > 0 ? reach : rig::legLength(skeleton);
}

} // namespace

bool isMannequin(const Skeleton& skeleton) {
    return std::ranges::equal(skeleton.bones, mannequin::mannequinSkeleton().bones, [](const Bone& a, const Bone& b) {
        return a.name == b.name && distance(a.rest.translation, b.rest.translation) < 1e-6 &&
               angleBetween(a.rest.rotation, b.rest.rotation) < 1e-6;
    });
}

Recipe suggestRecipe(const Project& project, SkeletonId skeleton) {
    Recipe recipe = defaultRecipe();
    const Shared<Skeleton>& rig = findById(project.skeletons, skeleton);
    if (!rig) {
        return recipe;
    }
    recipe.skeleton = rig->name;
    if (isMannequin(*rig)) {
        return recipe;
    }
    suggestClips(project, skeleton, recipe);
    const double size =
        armReach(*rig) / armReach(mannequin::mannequinSkeleton()) * (suggestHiddenParts(*rig, recipe) ? 1.85 : 1);
    BattleDistances& d = recipe.distances;
    for (double* value : {&d.fight, &d.engage, &d.clearance, &d.run, &d.flock}) {
        *value = std::max(1.0, std::round(100 * *value * size)) / 100;
    }
    recipe.overlap = std::max(shortestOverlap, std::round(recipe.overlap * project.fps / 30));
    return recipe;
}

std::vector<std::string> castableClips(const Project& project) {
    std::vector<std::string> names;
    names.reserve(project.clips.size());
    for (const Shared<Clip>& clip : project.clips) {
        if (!clip->curves.empty()) {
            names.push_back(clip->name);
        }
    }
    for (const std::string_view name : mannequin::wordsFor(mannequin::MannequinClip{})) {
        if (!findByName(project.clips, name)) {
            names.emplace_back(name);
        }
    }
    return names;
}

Result<SkeletonId> castSkeleton(Project& project, const std::string& name) {
    if (!name.empty()) {
        const Shared<Skeleton>& named = findByName(project.skeletons, name);
        return named ? Result<SkeletonId>(named->id) : badInput("skeleton: the project has none called \"%1\"", name);
    }
    const auto found =
        std::ranges::find_if(project.skeletons, [](const Shared<Skeleton>& one) { return isMannequin(*one); });
    if (found != project.skeletons.end()) {
        return (*found)->id;
    }
    Skeleton skeleton = mannequin::mannequinSkeleton();
    skeleton.name = uniqueNameAmong(project.skeletons, skeleton.name);
    return project.skeletons.emplace_back(std::move(skeleton))->id;
}

Result<ClipId> castClip(Project& project, const std::string& name, SkeletonId skeleton, Warnings* warnings) {
    if (!findByName(project.clips, name)) {
        const auto which = fromWord<mannequin::MannequinClip>(name);
        if (!which) {
            return badInput("there is no clip \"%1\"", name);
        }
        const SkeletonId mannequin = *castSkeleton(project, {});
        project.clips.emplace_back(mannequin::mannequinClip(*which, mannequin, project.fps));
    }
    return motion::clipFor(project, findByName(project.clips, name)->id, skeleton, warnings);
}

Result<CastClips> castClips(Project& project, const Recipe& recipe, SkeletonId skeleton, Warnings* warnings) {
    std::vector<std::pair<std::string, std::string>> fields{{"clips.idle", recipe.idle}, {"clips.walk", recipe.walk}};
    for (const auto& optional : {std::pair("clips.run", recipe.run), std::pair("clips.cheer", recipe.cheer)}) {
        if (!optional.second.empty()) {
            fields.emplace_back(optional);
        }
    }
    for (size_t index = 0; index < recipe.outcomes.size(); ++index) {
        const std::string row = "outcomes[" + std::to_string(index) + "].";
        for (const std::string& name : recipe.outcomes[index].attacks) {
            fields.emplace_back(row + "attack", name);
        }
        for (const std::string& name : recipe.outcomes[index].reactions) {
            fields.emplace_back(row + "reaction", name);
        }
    }
    CastClips clips;
    for (const auto& [field, name] : fields) {
        if (clips.contains(name)) {
            continue;
        }
        const Result<ClipId> id = castClip(project, name, skeleton, warnings);
        if (!id) {
            return badInput("%1: %2", field, id.error().message);
        }
        if (const Shared<Clip> clip = findById(project.clips, *id); recipe.footLock && !clip->contacts) {
            editById(project.clips, *id)->contacts =
                motion::detectContacts(findById(project.skeletons, skeleton), clip, project.fps);
        }
        clips[name] = findById(project.clips, *id);
    }
    return clips;
}

Status hideParts(Project& project, const Recipe& recipe, SkeletonId skeleton) {
    for (const std::string& name : recipe.hiddenParts) {
        const Shared<Mesh>& mesh = findById(project.skeletons, skeleton)->mesh;
        if (!mesh || std::ranges::find(mesh->parts, name, &MeshPart::name) == mesh->parts.end()) {
            return badInput("hide: the character has no part \"%1\"", name);
        }
        for (MeshPart& part : editById(project.skeletons, skeleton)->mesh.edit().parts) {
            part.visible = part.visible && part.name != name;
        }
    }
    return {};
}

} // namespace clipweave::crowd
