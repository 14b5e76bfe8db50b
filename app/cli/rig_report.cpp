#include "app/cli/project_io.h"
#include "core/io/json_writer.h"
#include "core/motion/retarget.h"
#include "core/rig/reference_pose.h"

#include <iostream>

namespace clipweave::cli {
namespace {

void writeRetargetedClips(io::JsonWriter& json, const Project& project, const Shared<Skeleton>& skeleton) {
    json.key("retargeted").beginArray(io::JsonWriter::Layout::Lines);
    for (const Shared<Clip>& clip : project.clips) {
        const Result<motion::RetargetOrigin> origin = motion::originOf(project, clip->id);
        if (!origin || origin->target != skeleton) {
            continue;
        }
        json.beginObject(io::JsonWriter::Layout::Lines).field("clip", clip->name).field("from", origin->source->name);
        json.field("unbound", motion::unboundBones(*origin->clip, *origin->source, origin->map));
        json.key("bones").beginObject(io::JsonWriter::Layout::Lines);
        for (const BonePair& pair : origin->map) {
            json.field(pair.target, pair.source);
        }
        json.end().end();
    }
    json.end();
}

Status runRig(const Arguments&, const Project& project, const Shared<Character>& character) {
    const Shared<Skeleton>& skeleton = skeletonOf(project, *character);
    io::JsonWriter json;
    json.beginObject(io::JsonWriter::Layout::Lines).field("skeleton", skeleton->name);
    json.key("roles").beginObject(io::JsonWriter::Layout::Lines);
    for (int role = 0; role < roleCount; ++role) {
        if (const int bone = skeleton->roles.bones[role]; bone != noBone) {
            json.field(toWord(static_cast<Role>(role)), skeleton->bones[bone].name);
        }
    }
    writeRetargetedClips(json.end().field("in_doubt", rig::bonesInDoubt(*skeleton)), project, skeleton);
    std::cout << json.end().take();
    return {};
}

} // namespace

Command rigCommand() {
    return {"rig", "Print a skeleton's roles, and the bone maps of the clips retargeted to it"_tr, 30,
            withInput({ops::character()}), onCharacter(runRig)};
}

} // namespace clipweave::cli
