#include "core/edit/characters.h"

#include "core/edit/rows.h"
#include "core/edit/scene.h"
#include "core/eval/evaluator.h"
#include "core/model/staging.h"
#include "core/model/validate.h"

#include <cmath>
#include <set>

namespace clipweave::edit {
namespace {

void renewIds(Character& character) {
    const CharacterId original = std::exchange(character.id, CharacterId::fresh());
    for (Constraint& constraint : character.constraints) {
        constraint.id = ConstraintId::fresh();
        constraint.target.object = constraint.target.object == original ? character.id : constraint.target.object;
    }
    for (Shared<Track>& track : character.tracks) {
        track.edit().id = TrackId::fresh();
        for (Shared<Strip>& strip : track.edit().strips) {
            editEachStrip(strip.edit(), [](Strip& each) {
                each.id = StripId::fresh();
                if (auto* timed = each.as<TimedStrip>()) {
                    timed->pair = {};
                }
            });
        }
    }
}

/// The first place along X that is clear of every character, and of where each is when the scene starts.
Placement freePlace(const Project& project) {
    constexpr double spacing = 1.5;
    std::set<double> taken; // In spacings.
    for (const Shared<Character>& character : project.characters) {
        const eval::Evaluator evaluator(project, character);
        const Vec3 root = evaluator.worldAt(project.range.first).position(evaluator.skeleton().rootBone());
        for (const Vec3& at : {root, character->place.move}) {
            for (const double slot : {std::floor(at.x / spacing), std::ceil(at.x / spacing)}) {
                if (std::hypot(at.x - slot * spacing, at.z) < 1) {
                    taken.insert(slot);
                }
            }
        }
    }
    double slot = 0;
    while (taken.contains(slot)) {
        ++slot;
    }
    return {{slot * spacing, 0, 0}};
}

} // namespace

Result<Project> addCharacter(const Project& project, Character character) {
    const Shared<Skeleton>& skeleton = findById(project.skeletons, character.skeleton);
    if (!skeleton) {
        return badInput("That skeleton is not in the project.");
    }
    character.name = uniqueNameAmong(project.characters, character.name.empty() ? skeleton->name : character.name);
    if (character.tracks.empty()) {
        Track track;
        track.name = "Base";
        character.tracks.emplace_back(std::move(track));
    }
    const auto span = stripSpan(character);
    const bool refersToClips = span || character.action;
    if (!refersToClips && character.place == Placement{}) {
        character.place = freePlace(project);
    }
    Project result = project;
    result.characters.emplace_back(std::move(character));
    if (refersToClips) {
        CLIPWEAVE_TRY(validateProject(result));
    }
    growRange(result, span.value_or(result.range));
    return result;
}

Result<Project> duplicateCharacter(const Project& project, CharacterId character, double sideways, CharacterId* copy) {
    const auto index = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    if (!std::isfinite(sideways)) {
        return badInput("A character cannot stand %1 metres away.", sideways);
    }
    Character twin = *project.characters[*index];
    renewIds(twin);
    twin.name = uniqueNameAmong(project.characters, twin.name);
    twin.team.clear();
    twin.pinned = false;
    twin.place.move.x += sideways;
    for (Constraint& constraint : twin.constraints) {
        constraint.target.point.x += constraint.target.object ? 0 : sideways;
    }
    if (copy) {
        *copy = twin.id;
    }
    Project result = project;
    result.characters.insert(result.characters.begin() + static_cast<std::ptrdiff_t>(*index) + 1, std::move(twin));
    return result;
}

Result<Project> renameCharacter(const Project& project, CharacterId character, const std::string& name) {
    const auto index = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    CLIPWEAVE_TRY(checkName(name));
    if (const Shared<Character>& holder = findByName(project.characters, name)) {
        if (holder->id == character) {
            return project;
        }
        return badInput("There is already a character called \"%1\".", name);
    }
    Project result = project;
    result.characters[*index].edit().name = name;
    return result;
}

Result<Project> colourCharacter(const Project& project, CharacterId character, std::optional<Rgb> colour) {
    const auto index = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    Project result = project;
    result.characters[*index].edit().colour = colour;
    return result;
}

Result<Project> placeCharacter(const Project& project, CharacterId character, const Placement& place) {
    const auto index = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    constexpr double furthest = 1e6;
    if (!(length(place.move) <= furthest)) {
        return badInput("A character cannot stand %1 metres away.", length(place.move));
    }
    if (!std::isfinite(place.turn)) {
        return badInput("a value is not a number, or is too large");
    }
    Project result = project;
    result.characters[*index].edit().place = {place.move, wrapAngle(place.turn)};
    return result;
}

Result<Project> deleteCharacter(const Project& project, CharacterId character) {
    const auto index = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    for (const Shared<Track>& track : project.characters[*index]->tracks) {
        if (track->locked) {
            return badInput("Track \"%1\" is locked.", track->name);
        }
    }
    Project result = project;
    result.characters.erase(result.characters.begin() + static_cast<std::ptrdiff_t>(*index));
    dropOrphans(result);
    // A prop's or a camera's skeleton is part of it.
    if (const Shared<Skeleton> rig = skeletonOf(project, *project.characters[*index]);
        rig->kind != ObjectKind::Figure && std::ranges::count(result.characters, rig->id, &Character::skeleton) == 0 &&
        std::ranges::count(result.clips, rig->id, &Clip::skeleton) == 0) {
        std::erase(result.skeletons, rig);
    }
    const auto isAboutIt = [&](const Marker& marker) {
        return std::ranges::find(marker.characters, character) != marker.characters.end();
    };
    if (std::ranges::any_of(*result.markers, isAboutIt)) {
        std::erase_if(result.markers.edit(), isAboutIt);
    }
    return result;
}

} // namespace clipweave::edit
