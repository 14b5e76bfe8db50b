#include "core/io/project/project_parts.h"
#include "core/model/lookup.h"
#include "core/schema/strip_properties.h"

#include <nlohmann/json.hpp>

namespace clipweave::io::project_file {
namespace {

/// Strips refer to their character's other strips, later ones too. A merge or a link goes by the name of its first
/// strip, and takes that strip's id when it is read.
struct StripNames {
    const Directory<ClipId>& clips;
    Directory<StripId> strips;
    std::map<MergeId, MergeParts> merges;                             ///< For writing.
    std::map<LinkId, std::vector<const Strip*>> links;                ///< For writing.
    std::unordered_map<std::string, std::vector<MergeId>> mergedInto; ///< For reading, by the name of the source.
};

void writeMergeAndLink(JsonWriter& json, const ClipStrip& strip, const StripNames& names, const KeptFields& kept) {
    if (strip.link && names.links.at(strip.link).size() > 1) {
        json.field("link", names.links.at(strip.link).front()->name);
    }
    if (!strip.merge) {
        return;
    }
    const MergeParts& parts = names.merges.at(strip.merge->id);
    json.key("merge").beginObject().field("first", parts.merged.front()->name);
    json.fieldUnless("order", strip.merge->order, 0);
    if (!strip.merge->channels.empty()) {
        writeList(json, "channels", strip.merge->channels, [&](const Channel& channel, double index) {
            json.beginObject().field("bone", channel.bone).field("property", toWord(channel.property));
            kept.inside("merge").inside("channels", index).close(json);
        });
    }
    kept.inside("merge").close(json.fieldUnless("silences", strip.merge->silences, false));
    std::vector<StripId> sources;
    std::ranges::transform(parts.sources, std::back_inserter(sources), &Strip::id);
    names.strips.write(json, "merged_from", sources);
}

void readMergeAndLink(JsonFields& fields, ClipStrip& strip, const StripNames& names) {
    strip.link = {names.strips.idOf(fields.text("link", "")).value};
    if (!fields.texts("merged_from").empty() || fields.has("merge")) {
        strip.merge = Merge{{strip.id.value}};
    }
    fields.object("merge", [&](JsonFields& mergeFields) {
        Merge& merge = strip.merge.edit();
        merge.id = {mergeFields.has("first") ? names.strips.read(mergeFields, "first").value : strip.id.value};
        merge.order = static_cast<int>(std::clamp(mergeFields.number("order", 0), 0.0, 1e9));
        merge.silences = mergeFields.flag("silences");
        mergeFields.objects("channels", [&](JsonFields& channel) {
            merge.channels.push_back({channel.text("bone"), channel.word<Property>("property")});
        });
    });
}

void writePlacement(JsonWriter& json, const char* key, const Placement& placement, const KeptFields& kept) {
    if (placement != Placement() || !kept.inside(key).isEmpty()) {
        writeVector(json.key(key).beginObject(), "move", placement.move);
        kept.inside(key).close(json.fieldUnless("turn", placement.turn, 0));
    }
}

void readPlacement(JsonFields& holder, const char* key, Placement& placement) {
    holder.object(key, [&](JsonFields& fields) { placement = {readVector(fields, "move"), fields.number("turn", 0)}; });
}

void writeMatchAndPlacement(JsonWriter& json, const TimedStrip& strip, const KeptFields& kept) {
    if (strip.join.match != Match() || !kept.inside("match").isEmpty()) {
        json.key("match")
            .beginObject()
            .field("to", toWord(strip.join.match.to))
            .fieldUnless("bone", strip.join.match.bone, "");
        json.fieldUnless("heading", strip.join.match.heading, true)
            .fieldUnless("height", strip.join.match.height, false);
        kept.inside("match").close(json);
    }
    writePlacement(json, "placement", strip.placement, kept);
}

void readMatchAndPlacement(JsonFields& fields, TimedStrip& strip) {
    fields.object("match", [&](JsonFields& match) {
        strip.join.match = {match.word("to", MatchTo::Previous), match.text("bone", ""), match.flag("heading", true),
                            match.flag("height")};
    });
    readPlacement(fields, "placement", strip.placement);
}

/// A meta's timing is that of the strips in it.
bool isFieldOf(const schema::StripProperty& property, const Strip& strip) {
    return !property.fileKey.empty() && property.isHeldBy(strip) && !(property.isTiming && strip.as<Meta>());
}

void writeProperties(JsonWriter& json, const Strip& strip) {
    static const ClipStrip usualStrip;
    static const Transition usualTransition;
    const Strip& usual = strip.as<Transition>() ? static_cast<const Strip&>(usualTransition) : usualStrip;
    for (const schema::StripProperty& property : schema::stripProperties()) {
        if (!isFieldOf(property, strip) || property.get(strip) == property.get(usual)) {
            continue;
        }
        const schema::Value value = property.get(strip);
        if (const auto* on = std::get_if<bool>(&value)) {
            json.field(property.fileKey, *on);
        } else if (const auto* amount = std::get_if<double>(&value)) {
            json.field(property.fileKey, *amount);
        } else {
            json.field(property.fileKey, std::get<std::string>(value));
        }
    }
}

void readProperties(JsonFields& fields, Strip& strip) {
    for (const schema::StripProperty& property : schema::stripProperties()) {
        const std::string& key = property.fileKey;
        if (!isFieldOf(property, strip) || !fields.has(key)) {
            continue;
        }
        if (const schema::Names& words = property.parameter.words; !words.empty()) {
            property.set(strip, words[fields.choice(key, std::vector<std::string_view>(words.begin(), words.end()))]);
        } else {
            property.set(strip, property.parameter.type == schema::Type::OnOff ? schema::Value(fields.flag(key))
                                                                               : fields.number(key));
        }
    }
}

void writeWeighting(JsonWriter& json, const TimedStrip& strip, const KeptFields& kept) {
    if (strip.influenceCurve) {
        json.fieldUnless("influence_without_curve", strip.influence, 1);
        finishCurve(json.key("influence").beginObject(), *strip.influenceCurve);
    } else {
        json.fieldUnless("influence", strip.influence, 1);
    }
    if (strip.mask) {
        json.key("mask").beginObject().field("name", strip.mask->name);
        json.fieldUnless("character_space", strip.mask->isInCharacterSpace, false).key("weights").beginObject();
        for (const auto& [bone, weight] : strip.mask->weights) {
            json.field(bone, weight);
        }
        kept.inside("mask").close(json.end());
    }
}

void readWeighting(JsonFields& fields, TimedStrip& strip) {
    if (const nlohmann::json* influence = fields.find("influence"); influence && influence->is_object()) {
        fields.object("influence", [&](JsonFields& curve) { strip.influenceCurve = readCurve(curve); });
        strip.influence = fields.number("influence_without_curve", 1);
    } else {
        strip.influence = fields.number("influence", 1);
    }
    fields.object("mask", [&](JsonFields& maskFields) {
        Mask& mask = strip.mask.edit();
        mask.name = maskFields.text("name", "");
        mask.isInCharacterSpace = maskFields.flag("character_space");
        maskFields.object("weights", [&](JsonFields& weights) {
            for (const std::string_view bone : weights.keys()) {
                mask.weights.emplace(bone, weights.number(bone));
            }
        });
    });
}

void writePlayback(JsonWriter& json, const ClipStrip& strip, const StripNames& names, const KeptFields& kept) {
    names.clips.write(json, "clip", strip.clip);
    writeRange(json.field("start", strip.start), "clip_range", strip.clipRange);
    json.fieldUnless("scale", strip.scale, 1).fieldUnless("phase", strip.phase, 0);
    if (strip.timeCurve) {
        finishCurve(json.key("time").beginObject(), *strip.timeCurve);
    }
    json.fieldUnless("climb", strip.climbs, false).fieldUnless("keep_facing", strip.keepsFacing, false);
    json.fieldUnless("foot_lock_origin", strip.join.footLockGrid.origin, 0);
    json.fieldUnless("foot_lock_step", strip.join.footLockGrid.step, 1)
        .fieldUnless("foot_lock_eases", strip.join.footLockEases, true);
    names.clips.write(json, "additive_reference", strip.additiveReference);
    writeMergeAndLink(json, strip, names, kept);
    writeCleanUp(json, strip, kept);
}

void readPlayback(JsonFields& fields, ClipStrip& strip, const StripNames& names) {
    strip.clip = names.clips.read(fields, "clip");
    strip.start = fields.number("start");
    strip.clipRange = readRange(fields, "clip_range");
    strip.scale = fields.number("scale", 1);
    strip.phase = fields.number("phase", 0);
    fields.object("time", [&](JsonFields& curve) { strip.timeCurve = readCurve(curve); });
    strip.climbs = fields.flag("climb");
    strip.keepsFacing = fields.flag("keep_facing");
    strip.join.footLockEases = fields.flag("foot_lock_eases", true);
    strip.join.footLockGrid = {fields.number("foot_lock_origin", 0), fields.number("foot_lock_step", 1)};
    if (fields.has("additive_reference")) {
        strip.additiveReference = names.clips.read(fields, "additive_reference");
    }
    readMergeAndLink(fields, strip, names);
    readCleanUp(fields, strip);
}

void writeRow(JsonWriter& json, const StripRow& row, const StripNames& names) {
    writeList(json, "strips", row, [&](const Shared<Strip>& strip, double) {
        const KeptFields kept(strip->unknown);
        writeWord(json.beginObject().field("name", strip->name), "type", strip->type, StripType::Clip);
        if (const auto* played = strip->as<ClipStrip>()) {
            writePlayback(json, *played, names, kept);
        }
        writeProperties(json, *strip);
        if (const auto* timed = strip->as<TimedStrip>()) {
            writeWeighting(json, *timed, kept);
            writeMatchAndPlacement(json, *timed, kept);
        }
        if (const auto* meta = strip->as<Meta>()) {
            json.fieldUnless("confines_foot_lock", meta->confinesFootLock, false);
            if (meta->path) {
                writePath(json, *meta->path, names.clips, kept.inside("path"));
            }
            writeRow(json, strip->inner(), names);
        }
        kept.close(json);
    });
}

StripRow readRow(JsonFields& holder, const StripNames& names) {
    StripRow row;
    holder.require("strips");
    holder.objects("strips", [&](JsonFields& fields) {
        const StripType type = fields.word("type", StripType::Clip);
        Strip& strip = row.emplace_back(type == StripType::Clip   ? Shared<Strip>(ClipStrip())
                                        : type == StripType::Meta ? Shared<Strip>(Meta())
                                                                  : Shared<Strip>(Transition()))
                           .edit();
        strip.name = fields.text("name");
        strip.id = names.strips.idOf(strip.name);
        if (const auto merges = names.mergedInto.find(strip.name); merges != names.mergedInto.end()) {
            strip.mergedInto = merges->second;
        }
        if (auto* played = strip.as<ClipStrip>()) {
            readPlayback(fields, *played, names);
        } else if (auto* meta = strip.as<Meta>()) {
            meta->confinesFootLock = fields.flag("confines_foot_lock");
            meta->path = readPath(fields, names.clips);
            meta->strips = readRow(fields, names);
        }
        readProperties(fields, strip);
        if (auto* timed = strip.as<TimedStrip>()) {
            readWeighting(fields, *timed);
            readMatchAndPlacement(fields, *timed);
        }
        strip.unknown = fields.takeUnknown();
    });
    return row;
}

/// Visits the strips that have a name, in a list of tracks or strips. Faults are left for the real reading.
void forEachNamedStrip(const nlohmann::json& holders,
                       const std::function<void(const nlohmann::json&, const std::string&)>& visit) {
    for (const nlohmann::json& holder : holders) {
        const auto row = holder.find("strips");
        if (row == holder.end() || !row->is_array()) {
            continue;
        }
        for (const nlohmann::json& strip : *row) {
            if (const auto name = strip.find("name"); name != strip.end() && name->is_string()) {
                visit(strip, name->get_ref<const std::string&>());
            }
        }
        forEachNamedStrip(*row, visit);
    }
}

void listStripNames(const nlohmann::json& tracks, StripNames& names) {
    forEachNamedStrip(tracks, [&](const auto&, const std::string& name) { names.strips.add(StripId::fresh(), name); });
    forEachNamedStrip(tracks, [&](const nlohmann::json& strip, const std::string& name) {
        const auto sources = strip.find("merged_from");
        if (sources == strip.end()) {
            return;
        }
        static const nlohmann::json::json_pointer first("/merge/first");
        const bool namesFirst = strip.contains(first) && strip[first].is_string();
        const MergeId merge{names.strips.idOf(namesFirst ? strip[first].get<std::string>() : name).value};
        for (const nlohmann::json& source : *sources) {
            std::vector<MergeId>& merges = names.mergedInto[source.is_string() ? source.get<std::string>() : ""];
            if (std::ranges::find(merges, merge) == merges.end()) {
                merges.push_back(merge);
            }
        }
    });
}

} // namespace

void writeCharacter(JsonWriter& json, const Character& character, const Directories& names) {
    StripNames stripNames{names.clips, {}, mergesOf(character)};
    forEachStrip(character, [&](const Strip& strip) {
        stripNames.strips.add(strip.id, strip.name);
        if (const auto* played = strip.as<ClipStrip>(); played && played->link) {
            stripNames.links[played->link].push_back(played);
        }
    });
    names.skeletons.write(json.beginObject().field("name", character.name), "skeleton", character.skeleton);
    writeColour(json, character.colour);
    writePlacement(json, "place", character.place, KeptFields(character.unknown));
    json.fieldUnless("team", character.team, "").fieldUnless("pinned", character.pinned, false);
    if (const std::optional<Action>& action = character.action) {
        names.clips.write(json.key("action").beginObject(), "clip", action->clip);
        writeWord(json, "blend", action->blend, BlendMode::Replace);
        writeWord(json.fieldUnless("influence", action->influence, 1), "extend", action->extend, Extend::Hold);
        KeptFields(action->unknown).close(json);
    }
    writeList(json, "tracks", character.tracks, [&](const Shared<Track>& track, double) {
        json.beginObject().field("name", track->name).fieldUnless("mute", track->mute, false);
        json.fieldUnless("solo", track->solo, false).fieldUnless("locked", track->locked, false);
        writeRow(json, track->strips, stripNames);
        KeptFields(track->unknown).close(json);
    });
    KeptFields(character.unknown).close(json);
}

Character readCharacter(JsonFields& fields, const Directories& names) {
    Character character;
    character.name = fields.text("name");
    character.skeleton = names.skeletons.read(fields, "skeleton");
    character.colour = readColour(fields);
    readPlacement(fields, "place", character.place);
    character.team = fields.text("team", "");
    character.pinned = fields.flag("pinned");
    fields.object("action", [&](JsonFields& action) {
        character.action =
            Action{names.clips.read(action, "clip"), action.word("blend", BlendMode::Replace),
                   action.number("influence", 1), action.word("extend", Extend::Hold), action.takeUnknown()};
    });
    StripNames stripNames{names.clips, {}};
    listStripNames(fields.require("tracks"), stripNames);
    fields.objects("tracks", [&](JsonFields& trackFields) {
        Track track;
        track.name = trackFields.text("name");
        track.mute = trackFields.flag("mute");
        track.solo = trackFields.flag("solo");
        track.locked = trackFields.flag("locked");
        track.strips = readRow(trackFields, stripNames);
        track.unknown = trackFields.takeUnknown();
        character.tracks.emplace_back(std::move(track));
    });
    character.unknown = fields.takeUnknown();
    return character;
}

} // namespace clipweave::io::project_file
