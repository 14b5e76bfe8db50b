#include "core/edit/characters.h"
#include "core/edit/mesh_parts.h"
#include "core/mannequin/mannequin.h"
#include "core/ops/operation.h"
#include "core/staging/objects.h"

namespace clipweave::ops::characters_operations {
namespace {

Names skeletonNames(const Project& project) {
    Names names;
    for (const Shared<Skeleton>& skeleton : project.skeletons) {
        if (skeleton->kind == ObjectKind::Figure) {
            names.push_back(skeleton->name);
        }
    }
    if (const std::string mannequin = mannequin::mannequinSkeleton().name; !findByName(project.skeletons, mannequin)) {
        names.push_back(mannequin);
    }
    return names;
}

Result<Project> add(Call& call) {
    Project project = call.project;
    const Names known = skeletonNames(project);
    const std::string rig = call.text("rig").empty() ? known.front() : call.text("rig");
    if (std::ranges::count(known, rig) == 0) {
        return badInput("The project has no skeleton called \"%1\".", rig);
    }
    if (!findByName(project.skeletons, rig)) {
        project.skeletons.emplace_back(mannequin::mannequinSkeleton());
    }
    Character added;
    added.name = call.text("name");
    added.skeleton = findByName(project.skeletons, rig)->id;
    call.report.picks.character = added.id;
    return edit::addCharacter(project, std::move(added));
}

Result<Project> duplicate(Call& call) {
    CharacterId& copy = call.report.picks.character;
    const Result<Project> result =
        edit::duplicateCharacter(call.project, call.character()->id, call.number("x"), &copy);
    return result && call.has("name") ? edit::renameCharacter(*result, copy, call.text("name")) : result;
}

Result<Project> place(Call& call) {
    const staging::ObjectPlace was = staging::placeOf(call.project, *call.character());
    const Vec3 at{call.number("x", was.at.x), call.number("y", was.at.y), call.number("z", was.at.z)};
    const auto angle = [&](const char* name, double radians) {
        return toRadians(call.number(name, toDegrees(radians)));
    };
    return staging::placeObject(
        call.project, call.character()->id,
        {at, angle("turn", was.turn), angle("tilt", was.tilt), angle("roll", was.roll), call.number("size", was.size)});
}

Result<Project> chooseMeshParts(Call& call) {
    const Names known = edit::partNames(call.skeleton());
    if (!call.has("show") && !call.has("hide") && !call.has("hold")) {
        std::string list;
        for (const std::string& name : known) {
            list += (list.empty() ? "" : ", ") + name;
        }
        return badInput("Give --show, --hide or --hold. The mesh's parts are: %1.", list);
    }
    const auto namesIn = [&](std::string_view parameter) {
        return splitNames(call.texts(parameter),
                          [&](const std::string& name) { return std::ranges::count(known, name) > 0; });
    };
    const SkeletonId skeleton = call.skeleton().id;
    Result<Project> result = edit::holdMeshParts(call.project, skeleton, namesIn("hold"));
    then(result, [&](const Project& edited) { return edit::showMeshParts(edited, skeleton, namesIn("hide"), false); });
    then(result, [&](const Project& edited) { return edit::showMeshParts(edited, skeleton, namesIn("show"), true); });
    return result;
}

} // namespace

void declare(Table& define) {
    const Place menu{Menu::Track, 40};
    define("add-character", "Add Character"_tr, "Add a character with one empty track"_tr,
           {string("name", "Its name"_tr),
            string("rig", "The name of its skeleton; the first by default"_tr).offering(skeletonNames)},
           add)
        .item("character.add", menu)
        .withIcon("character")
        .asking({"rig"});
    define("duplicate-character", "Duplicate Character"_tr, "Copy a character with its tracks"_tr,
           {string("name", "The copy's name"_tr), number("x", Unit::Metres, "To the side"_tr).orElse(1), character()},
           duplicate)
        .item("character.duplicate", menu)
        .withTip("The copy shares the clips, and stands a metre aside."_tr);
    define("delete-character", "Delete Character"_tr, "Delete a character"_tr, {character()}, [](Call& call) {
        return edit::deleteCharacter(call.project, call.character()->id);
    }).item("character.delete", {Menu::Track, 41});
    define("rename-character", "Rename Character"_tr, "Rename a character"_tr,
           {string("name", "A new name"_tr).required(), character()},
           [](Call& call) { return edit::renameCharacter(call.project, call.character()->id, call.text("name")); })
        .inPanel("character.rename");
    define("place-character", "Place Character"_tr, "Set where a character stands, with all that it plays"_tr,
           {number("x", Unit::Metres, "To the side"_tr), number("y", Unit::Metres, "Upwards"_tr),
            number("z", Unit::Metres, "Forwards"_tr), number("turn", Unit::Degrees, "About the vertical"_tr),
            number("tilt", Unit::Degrees, "Of a prop or camera: about its X axis"_tr),
            number("roll", Unit::Degrees, "Of a prop or camera: about its Z axis"_tr),
            number("size", Unit::Share, "Of a prop: 1 is its model's"_tr).within(0.001, 1000), character()},
           place);
    define("mesh-parts", "Show or Hide Mesh Parts"_tr, "Show or hide parts of a character's mesh"_tr,
           {{"show", Type::List, "The parts to show, joined by commas"_tr},
            {"hide", Type::List, "The parts to hide, joined by commas"_tr},
            {"hold", Type::List, "The things to keep in the hands; all else in the same hand is hidden"_tr},
            character()},
           chooseMeshParts)
        .inPanel("character.parts")
        .when([](const Call& call) {
            return call.skeleton().mesh ? Status() : badInput("\"%1\" has no mesh.", call.character()->name);
        });
}

} // namespace clipweave::ops::characters_operations
