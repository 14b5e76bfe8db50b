#include "core/ops/names.h"

#include "core/edit/markers.h"
#include "core/edit/rows.h"
#include "core/edit/tracks.h"
#include "core/ops/operation.h"
#include "core/system/text.h"

#include <unordered_map>

namespace clipweave::ops {
namespace {

template <class T>
Names namesAmong(const std::vector<Shared<T>>& items) {
    Names names;
    names.reserve(items.size());
    for (const Shared<T>& item : items) {
        names.push_back(item->name);
    }
    return names;
}

std::string listed(const Names& names) {
    return system::nameList({names.begin(), names.end()});
}

Result<StripId> stripNamed(const Project& project, const Character& character, std::string_view name) {
    if (const Strip* found = findStripByName(character, name)) {
        return found->id;
    }
    return badInput("\"%1\" has no strip \"%2\". There are: %3.", character.name, name,
                    listed(namesOf(Type::Strip, project, &character)));
}

template <class T>
Result<Value> idOf(const Result<Shared<T>>& item) {
    return item ? Result<Value>((*item)->id) : item.error();
}

Result<Value> resolveName(Type type, const std::string& name, const Project& project, const Character* character) {
    switch (type) {
    case Type::Character:
        return idOf(characterNamed(project, name));
    case Type::Clip:
        return idOf(clipNamed(project, name));
    case Type::Track:
        return idOf(trackNamed(*character, name));
    case Type::Strip: {
        const Result<StripId> id = stripNamed(project, *character, name);
        return id ? Result<Value>(*id) : id.error();
    }
    case Type::Marker: {
        const auto found = std::ranges::find(*project.markers, name, &Marker::name);
        return found != project.markers->end() ? Result<Value>(found->id)
                                               : badInput("The project has no marker called \"%1\".", name);
    }
    case Type::Sound: {
        const Shared<Sound>& sound = findByName(project.sounds, name);
        return sound ? Result<Value>(sound->id)
                     : badInput("There is no sound \"%1\". There are: %2.", name, listed(namesAmong(project.sounds)));
    }
    default:
        if (type == Type::Bone && !name.empty()) {
            CLIPWEAVE_TRY(boneNamed(*skeletonOf(project, *character), name));
        }
        return Value(name);
    }
}

Result<Value> resolveList(Type type, const Names& texts, const Project& project, const Character& character) {
    // Only a comma leaves any doubt, and a track may have thousands of names.
    const bool hasComma =
        std::ranges::any_of(texts, [](const std::string& text) { return text.find(',') != std::string::npos; });
    const Names known = hasComma ? namesOf(type, project, &character) : Names();
    const std::unordered_set<std::string_view> isKnown(known.begin(), known.end());
    const Names names = splitNames(texts, [&](const std::string& name) { return isKnown.contains(name); });
    constexpr size_t mostSearches = 16;
    std::unordered_map<std::string_view, StripId> byName;
    if (type == Type::Strips && names.size() > mostSearches) {
        forEachStrip(character, [&](const Strip& strip) { byName.emplace(strip.name, strip.id); });
    }
    edit::StripIds ids;
    for (const std::string& name : names) {
        if (const auto found = byName.find(name); found != byName.end()) {
            ids.push_back(found->second);
            continue;
        }
        const Result<Value> one =
            resolveName(type == Type::Strips ? Type::Strip : Type::Bone, name, project, &character);
        CLIPWEAVE_TRY(one);
        if (const auto* id = std::get_if<StripId>(&*one)) {
            ids.push_back(*id);
        } else if (name.empty()) {
            return boneNamed(*skeletonOf(project, character), name).error();
        }
    }
    return names.empty() ? Value() : type == Type::Strips ? Value(ids) : Value(names);
}

/// Whether the project has all that the value names by id.
struct IsPresent {
    const Project& project;

    bool operator()(CharacterId id) const { return static_cast<bool>(findById(project.characters, id)); }
    bool operator()(ClipId id) const { return static_cast<bool>(findById(project.clips, id)); }
    bool operator()(SoundId id) const { return static_cast<bool>(findById(project.sounds, id)); }
    bool operator()(MarkerId id) const { return edit::findMarker(project, id) != nullptr; }
    bool operator()(TrackId id) const { return edit::findTrack(project, id).has_value(); }
    bool operator()(StripId id) const { return findStrip(project, id).has_value(); }
    bool operator()(const edit::StripIds& ids) const {
        size_t found = 0;
        for (const edit::RowPick& pick : edit::pickRows(project, ids, edit::Nested::Include)) {
            found += pick.indices.size();
        }
        return found == std::unordered_set<StripId>(ids.begin(), ids.end()).size();
    }
    bool operator()(const auto&) const { return true; }
};

Status resolve(const Parameter& parameter, const Project& project, const Character* character, Values& values) {
    const auto given = values.find(parameter.name);
    if (given == values.end()) {
        return {};
    }
    if (!std::visit(IsPresent{project}, given->second)) {
        return badInput("What this edit was meant for is no longer in the project.");
    }
    Result<Value> resolved = given->second;
    const auto* texts = std::get_if<Names>(&given->second);
    if (const auto* name = std::get_if<std::string>(&given->second)) {
        resolved = resolveName(parameter.type, *name, project, character);
    } else if (texts && (parameter.type == Type::Strips || parameter.type == Type::Bones)) {
        resolved = resolveList(parameter.type, *texts, project, *character);
    }
    CLIPWEAVE_TRY(resolved);
    given->second = *std::move(resolved);
    const auto* ids = std::get_if<edit::StripIds>(&given->second);
    if (std::holds_alternative<std::monostate>(given->second) || (ids && ids->empty())) {
        values.erase(given);
    }
    return {};
}

size_t ownerIndex(const Project& project, const Values& values) {
    for (const auto& [name, value] : values) {
        const auto* many = std::get_if<edit::StripIds>(&value);
        if (const auto* one = many && !many->empty() ? &many->back() : std::get_if<StripId>(&value)) {
            return findStrip(project, *one).value_or(StripPath{}).character;
        }
        if (const auto* id = std::get_if<TrackId>(&value)) {
            return edit::findTrack(project, *id).value_or(edit::TrackPath{}).character;
        }
    }
    return 0;
}

} // namespace

Result<Shared<Character>> characterNamed(const Project& project, std::string_view name) {
    if (const Shared<Character>& found = findByName(project.characters, name)) {
        return found;
    }
    return badInput("There is no character \"%1\". There are: %2.", name, listed(namesAmong(project.characters)));
}

Result<Shared<Clip>> clipNamed(const Project& project, std::string_view name) {
    if (const Shared<Clip>& found = findByName(project.clips, name)) {
        return found;
    }
    return badInput("There is no clip \"%1\". There are: %2.", name, listed(namesAmong(project.clips)));
}

Result<Shared<Track>> trackNamed(const Character& character, std::string_view name) {
    if (const Shared<Track>& found = findByName(character.tracks, name)) {
        return found;
    }
    return badInput("\"%1\" has no track \"%2\". There are: %3.", character.name, name,
                    listed(namesAmong(character.tracks)));
}

Result<int> boneNamed(const Skeleton& skeleton, std::string_view name) {
    const int bone = skeleton.findBone(name);
    return bone != noBone ? Result<int>(bone)
                          : badInput("The skeleton \"%1\" has no bone \"%2\".", skeleton.name, name);
}

Names namesOf(Type type, const Project& project, const Character* character) {
    Names names;
    if (type == Type::Character || type == Type::Clip) {
        names = type == Type::Clip ? namesAmong(project.clips) : namesAmong(project.characters);
    } else if (type == Type::Sound) {
        names = namesAmong(project.sounds);
    } else if (type == Type::Marker) {
        std::ranges::transform(*project.markers, std::back_inserter(names), &Marker::name);
    } else if (character && type == Type::Track) {
        names = namesAmong(character->tracks);
    } else if (character && (type == Type::Strip || type == Type::Strips)) {
        forEachStrip(*character, [&](const Strip& each) { names.push_back(each.name); });
    } else if (character && (type == Type::Bone || type == Type::Bones)) {
        std::ranges::transform(skeletonOf(project, *character)->bones, std::back_inserter(names), &Bone::name);
    }
    return names;
}

Status resolveNames(const Parameters& parameters, const Project& project, Values& values) {
    const Character* owner = nullptr;
    if (const auto declared = std::ranges::find(parameters, "character", &Parameter::name);
        declared != parameters.end()) {
        if (project.characters.empty()) {
            return missing(*declared);
        }
        if (!values.contains("character")) {
            values.emplace("character", project.characters[ownerIndex(project, values)]->id);
        }
        CLIPWEAVE_TRY(resolve(*declared, project, nullptr, values));
        owner = findById(project.characters, std::get<CharacterId>(values["character"])).get();
    }
    for (const Parameter& parameter : parameters) {
        CLIPWEAVE_TRY(resolve(parameter, project, owner, values));
    }
    return {};
}

} // namespace clipweave::ops
