#include "core/io/bone_map_file.h"
#include "core/motion/retarget.h"
#include "core/motion/strip_access.h"
#include "core/ops/operation.h"
#include "core/rig/roles.h"

namespace clipweave::ops::rig_operations {
namespace {

/// NAME=VALUE; the value may be empty. A NAME that is a bone of `owner` may itself hold an equals sign.
Result<std::pair<std::string, std::string>> splitAssignment(const std::string& text, const Skeleton& owner = {}) {
    size_t equals = text.rfind('=');
    while (equals != text.find('=') && owner.findBone(text.substr(0, equals)) == noBone) {
        equals = text.rfind('=', equals - 1);
    }
    if (equals == std::string::npos) {
        return badInput("--set \"%1\" has no \"=\".", text);
    }
    return std::pair{text.substr(0, equals), text.substr(equals + 1)};
}

/// The character's, or that of the file that a strip's clip came from.
Result<Shared<Skeleton>> skeletonToCorrect(Call& call) {
    if (!call.has("source-of")) {
        return findById(call.project.skeletons, call.skeleton().id);
    }
    const Result<motion::StripWithClip> played = motion::findClipStrip(call.project, call.get<StripId>("source-of"));
    CLIPWEAVE_TRY(played);
    if (!played->clip->retargeting) {
        return played->skeleton;
    }
    const Result<motion::RetargetOrigin> origin = motion::originOf(call.project, played->clip->id);
    CLIPWEAVE_TRY(origin);
    return origin->source;
}

Result<Project> setRoles(Call& call) {
    const Result<Shared<Skeleton>> chosen = skeletonToCorrect(call);
    CLIPWEAVE_TRY(chosen);
    const Skeleton& skeleton = **chosen;
    if (!call.has("set") && !call.isOn("guess")) {
        return badInput("Give --set or --guess.");
    }
    Result<Project> edited = call.isOn("guess") ? rig::resetRoles(call.project, skeleton.id) : call.project;
    for (const std::string& text : call.texts("set")) {
        const auto assignment = splitAssignment(text);
        CLIPWEAVE_TRY(assignment);
        const std::optional<Role> role = fromWord<Role>(assignment->first);
        if (!role) {
            return badInput("\"%1\" is no role. Roles are words such as hips, head and left_thigh.", assignment->first);
        }
        const Result<int> bone = assignment->second.empty() ? noBone : boneNamed(skeleton, assignment->second);
        CLIPWEAVE_TRY(bone);
        CLIPWEAVE_TRY(edited);
        edited = rig::setRole(*edited, skeleton.id, *role, *bone);
    }
    CLIPWEAVE_TRY(edited);
    return motion::followRoles(call.project, *edited, skeleton.id);
}

Result<Project> remap(Call& call) {
    const Result<motion::StripWithClip> played = motion::findClipStrip(call.project, call.strip());
    CLIPWEAVE_TRY(played);
    const ClipId clip = played->clip->id;
    const Result<motion::RetargetOrigin> origin = motion::originOf(call.project, clip);
    CLIPWEAVE_TRY(origin);
    Result<motion::BoneMap> map = origin->map;
    if (call.has("map")) {
        map = io::loadBoneMap(system::pathFromText(call.text("map")));
        CLIPWEAVE_TRY(map);
    } else if (call.isOn("guess")) {
        map = motion::guessBoneMap(*origin->source, *origin->target);
    }
    for (const std::string& text : call.texts("set")) {
        const auto assignment = splitAssignment(text, *origin->target);
        CLIPWEAVE_TRY(assignment);
        CLIPWEAVE_TRY(boneNamed(*origin->target, assignment->first));
        motion::bindBone(*map, assignment->first, assignment->second);
    }
    const std::vector clips = call.isOn("all") ? motion::clipsRetargetedLike(call.project, clip) : std::vector{clip};
    const auto contact = call.has("contact") ? std::optional(call.isOn("contact")) : std::nullopt;
    const auto spacing = call.has("arm-spacing") ? std::optional(toRadians(call.number("arm-spacing"))) : std::nullopt;
    Result<Project> edited = call.project;
    if (call.has("map") || call.has("set") || call.isOn("guess") || (!contact && !spacing)) {
        edited = motion::remapClips(call.project, clips, *map);
    }
    if (contact || spacing) {
        then(edited, [&](const Project& mapped) { return motion::refitArms(mapped, clips, contact, spacing); });
    }
    return edited;
}

Result<Project> roll(Call& call) {
    const Result<Shared<Skeleton>> skeleton = skeletonToCorrect(call);
    CLIPWEAVE_TRY(skeleton);
    const Result<int> bone = boneNamed(**skeleton, call.text("bone"));
    CLIPWEAVE_TRY(bone);
    return motion::correctRoll(call.project, (*skeleton)->id, *bone, toRadians(call.number("by")));
}

} // namespace

void declare(Table& define) {
    const Parameter sourceOf("source-of", Type::Strip,
                             "A retargeted strip, to correct the skeleton that its clip came from"_tr);
    define("roles", "Bone Roles"_tr, "Say which bones are a character's hips, legs and so on"_tr,
           {{"set", Type::Strings, "ROLE=BONE; nothing after the = clears the role"_tr},
            flag("guess", "Start from a new guess"_tr),
            character(),
            sourceOf},
           setRoles)
        .inPanel("motion.roles");
    define("roll-bone", "Roll Bone"_tr, "Correct how a bone is rolled in the reference pose"_tr,
           {string("bone", "The bone"_tr).required(),
            number("by", Unit::Degrees, "About its length; 0 only settles a doubt"_tr).orElse(0), character(),
            sourceOf},
           roll)
        .inPanel("motion.roles");
    define("bone-map", "Bone Map"_tr, "Retarget a strip's clip again with a corrected map"_tr,
           {strip(),
            {"set", Type::Strings, "TARGET=SOURCE; nothing after the = unbinds the bone"_tr},
            file("map", "A saved bone map to start from"_tr),
            flag("guess", "Start from a new guess"_tr),
            onOff("contact", "Whether hands keep their contacts, and arms stay out of the trunk"_tr),
            number("arm-spacing", Unit::Degrees, "How far hanging arms swing outwards"_tr).within(-45, 45),
            flag("all", "Also the other clips from the same skeleton"_tr)},
           remap)
        .slow()
        .inPanel("motion.rig");
}

} // namespace clipweave::ops::rig_operations
