#include "core/io/project/project_parts.h"
#include "core/model/lookup.h"

namespace clipweave::io::project_file {
namespace {

void writeConstraint(JsonWriter& json, const Character& owner, const Constraint& constraint, const Directories& names) {
    json.beginObject()
        .field("character", owner.name)
        .field("name", constraint.name)
        .field("kind", toWord(constraint.kind));
    writeRange(json.fieldUnless("bone", constraint.bone, ""), "frames", constraint.frames);
    json.fieldUnless("ease_in", constraint.easeIn, 0).fieldUnless("ease_out", constraint.easeOut, 0);
    json.fieldUnless("influence", constraint.influence, 1).fieldUnless("mute", constraint.mute, false);
    const auto& [object, bone, point, turn] = constraint.target;
    names.characters.write(json, "to_character", object);
    writeVector(json.fieldUnless("to_bone", bone, ""), "point", point);
    json.fieldUnless("rotation", std::array{turn.w, turn.x, turn.y, turn.z}, {1, 0, 0, 0});
    json.fieldUnless("hold_rotation", constraint.holdsRotation, false).fieldUnless("snap", constraint.snaps, false);
    KeptFields(constraint.unknown).close(json);
}

Constraint readConstraint(JsonFields& fields, const Directories& names) {
    return {ConstraintId::fresh(),
            fields.text("name"),
            fields.word<ConstraintKind>("kind"),
            readRange(fields, "frames"),
            fields.number("ease_in", 0),
            fields.number("ease_out", 0),
            fields.number("influence", 1),
            fields.flag("mute"),
            fields.text("bone", ""),
            {fields.has("to_character") ? names.characters.read(fields, "to_character") : CharacterId{},
             fields.text("to_bone", ""), readVector(fields, "point"), readRotation(fields, "rotation")},
            fields.flag("hold_rotation"),
            fields.flag("snap"),
            fields.takeUnknown()};
}

void writePairs(JsonWriter& json, const Project& project) {
    std::unordered_map<PairId, size_t> numbers;
    std::vector<std::vector<std::pair<const Character*, const Strip*>>> pairs;
    for (const Shared<Character>& character : project.characters) {
        forEachStrip(*character, [&](const Strip& strip) {
            if (const auto* timed = strip.as<TimedStrip>(); timed && timed->pair) {
                const size_t number = numbers.try_emplace(timed->pair, pairs.size()).first->second;
                pairs.resize(numbers.size());
                pairs[number].emplace_back(character.get(), &strip);
            }
        });
    }
    std::erase_if(pairs, [](const auto& pair) { return pair.size() < 2; });
    if (!pairs.empty()) {
        writeList(json, "pairs", pairs, [&](const auto& pair, double index) {
            json.beginObject().key("strips").beginArray();
            for (const auto& [character, strip] : pair) {
                json.beginObject().field("character", character->name).field("strip", strip->name).end();
            }
            KeptFields(project.unknown).inside("pairs", index).close(json.end());
        });
    }
}

void readPair(JsonFields& fields, Project& project, const Directories& names) {
    const PairId pair = PairId::fresh();
    fields.objects("strips", [&](JsonFields& member) {
        const Character& owner = *findById(project.characters, names.characters.read(member, "character"));
        const Strip* strip = findStripByName(owner, member.text("strip"));
        if (!strip || !strip->as<TimedStrip>()) {
            member.refuse("strip",
                          message("\"%1\" is missing from the project", system::excerpt(member.text("strip"))));
        }
        editStripAt(project, findStrip(project, strip->id).value()).get<TimedStrip>().pair = pair;
    });
}

} // namespace

void writeCleanUp(JsonWriter& json, const ClipStrip& strip, const KeptFields& kept) {
    if (!strip.cleanUp) {
        return;
    }
    const CleanUp& settings = *strip.cleanUp;
    json.key("clean_up").beginObject().fieldUnless("on", settings.isOn, true);
    json.fieldUnless("strength", settings.strength, 1).fieldUnless("bones", settings.bones, {});
    if (settings.frames) {
        writeRange(json, "frames", *settings.frames);
    }
    json.fieldUnless("level_floor", settings.levelsFloor, false).fieldUnless("plant_feet", settings.plantsFeet, false);
    kept.inside("clean_up").close(json);
}

void readCleanUp(JsonFields& fields, ClipStrip& strip) {
    fields.object("clean_up", [&](JsonFields& settings) {
        strip.cleanUp = CleanUp{settings.flag("on", true),
                                settings.number("strength", 1),
                                settings.texts("bones"),
                                settings.has("frames") ? std::optional(readRange(settings, "frames")) : std::nullopt,
                                settings.flag("level_floor"),
                                settings.flag("plant_feet")};
    });
}

void writeStaging(JsonWriter& json, const Project& project, const Directories& names) {
    std::vector<std::pair<const Character*, const Constraint*>> constraints;
    for (const Shared<Character>& character : project.characters) {
        for (const Constraint& constraint : character->constraints) {
            constraints.emplace_back(character.get(), &constraint);
        }
    }
    if (!constraints.empty()) {
        writeList(json, "constraints", constraints,
                  [&](const auto& item, double) { writeConstraint(json, *item.first, *item.second, names); });
    }
    writePairs(json, project);
    if (!project.shots.empty()) {
        writeList(json, "shots", project.shots, [&](const Shared<Shot>& shot, double) {
            names.characters.write(json.beginObject().field("name", shot->name), "camera", shot->camera);
            writeRange(json, "frames", shot->frames);
            KeptFields(shot->unknown).close(json);
        });
    }
    json.fieldUnless("aspect", project.aspect, Project().aspect);
}

void readStaging(JsonFields& root, Project& project, const Directories& names) {
    root.objects("constraints", [&](JsonFields& fields) {
        const CharacterId owner = names.characters.read(fields, "character");
        editById(project.characters, owner)->constraints.push_back(readConstraint(fields, names));
    });
    root.objects("pairs", [&](JsonFields& fields) { readPair(fields, project, names); });
    root.objects("shots", [&](JsonFields& fields) {
        project.shots.emplace_back(Shot{ShotId::fresh(), fields.text("name"), names.characters.read(fields, "camera"),
                                        readRange(fields, "frames"), fields.takeUnknown()});
    });
    std::ranges::stable_sort(project.shots, {}, [](const Shared<Shot>& shot) { return shot->frames.first; });
    project.aspect = root.number("aspect", project.aspect);
}

} // namespace clipweave::io::project_file
