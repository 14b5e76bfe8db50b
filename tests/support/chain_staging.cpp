#include "core/model/staging.h"
#include "core/ops/operation.h"
#include "tests/support/chain_edits.h"

namespace clipweave {

ChainEdit ChainEditor::stage(const Project& project, RandomEditor& random) {
    using namespace std::string_literals;
    const auto anyOf = [&](std::optional<ObjectKind> kind) {
        std::vector<CharacterId> ids;
        for (const Shared<Character>& object : project.characters) {
            if (!kind || kindOf(project, *object) == kind) {
                ids.push_back(object->id);
            }
        }
        return ids.empty() ? project.characters[0]->id : random.anyOf(ids);
    };
    const auto run = [&](const char* verb, schema::Values values,
                         Promise::Changes changes = Promise::Changes::Anything) -> ChainEdit {
        return {verb, ops::edited(verb, project, std::move(values)), {changes, Promise::Keys::StayInClips}};
    };
    const double first = random.between(0, static_cast<int>(project.range.last));
    const FrameRange frames{first, first + random.between(0, 40)};
    const Vec3 place{random.between(-9, 9) * 0.1, random.between(2, 16) * 0.1, random.between(0, 50) * 0.1};
    const CharacterId figure = anyOf(ObjectKind::Figure);
    const Character& any = *findById(project.characters, anyOf({}));
    const edit::StripIds strip{random.anyStrip(project)};
    constexpr auto nothing = Promise::Changes::Nothing;
    switch (random.between(0, 20)) {
    case 0:
        return run("pin", {{"character", figure},
                           {"bone", random.anyOf(std::vector{"left_hand"s, "right_foot"s})},
                           {"frames", frames}});
    case 1:
        return run("pin", {{"character", figure},
                           {"bone", "left_hand"s},
                           {"frames", frames},
                           {"to-character", any.id},
                           {"keep-offset", true}});
    case 2:
        return run("look-at", {{"character", any.id}, {"frames", frames}, {"to-character", figure}});
    case 3:
        return run("attach", {{"character", anyOf(ObjectKind::Prop)},
                              {"frames", frames},
                              {"to-character", figure},
                              {"snap", random.between(0, 1) == 0}});
    case 4:
        return run("follow", {{"character", anyOf(ObjectKind::Camera)}, {"frames", frames}, {"to-character", figure}});
    case 5:
        return run("set-constraint", {{"character", any.id},
                                      {"constraint", any.constraints.empty() ? "" : random.anyOf(any.constraints).name},
                                      random.between(0, 2) == 0 ? schema::Values::value_type("delete", true)
                                                                : schema::Values::value_type("frames", frames)});
    case 6:
        return run(
            "clean",
            {{"strips", strip}, {"plant-feet", random.between(0, 1) == 0}, {"level-floor", random.between(0, 1) == 0}});
    case 7:
        return run("add-camera", {{"at", place}, {"look-at", Vec3{0, 0, -1}}}, nothing);
    case 8:
        return run(
            "set-camera",
            {{"character", anyOf(ObjectKind::Camera)}, {"at", place}, {"look-at", Vec3{0, 0, -1}}, {"lens", 50.0}});
    case 9:
        return run("add-shot", {{"camera", anyOf(ObjectKind::Camera)}, {"frames", frames}}, nothing);
    case 10:
        return run("set-shot", {{"shot", random.anyOf(project.shots)->name}, {"frames", frames}}, nothing);
    case 11:
        return run("aspect", {{"to", random.between(10, 24) * 0.1}}, nothing);
    case 12:
        return run("sound", {{"sound", random.anyOf(project.sounds)->id}, {"trim-start", 0.1}, {"gain", -3.0}},
                   nothing);
    case 13:
        return run("pair", {{"strips", edit::StripIds{strip[0], random.anyStrip(project)}}}, nothing);
    case 14:
        return run("move", {{"strips", strip}, {"by", random.between(-5, 5) * 1.0}});
    case 15:
        return run("set-strip", {{"strips", strip}, {"match", "below"s}});
    case 16:
        return run("pick-up", {{"prop", anyOf(ObjectKind::Prop)},
                               {"by", figure},
                               {"hand", random.anyOf(std::vector{"left"s, "right"s})},
                               {"frame", first}});
    case 17:
        return run("add-prop", {{"file", CLIPWEAVE_SOURCE_DIR "/tests/data/gltf/arm.gltf"s}, {"at", place}}, nothing);
    case 18:
        return run("place-character", {{"character", anyOf(ObjectKind::Prop)}, {"size", random.between(5, 20) * 0.1}});
    case 19:
        return run("key-camera",
                   {{"character", anyOf(ObjectKind::Camera)}, {"frame", first}, {"at", place}, {"lens", 70.0}});
    default:
        return any.id == figure ? run("place-character", {{"character", any.id}, {"x", place.x}})
                                : run("duplicate-character", {{"character", anyOf(ObjectKind::Prop)}}, nothing);
    }
}

} // namespace clipweave
