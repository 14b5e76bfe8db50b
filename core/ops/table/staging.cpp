#include "core/io/formats.h"
#include "core/ops/import_parameters.h"
#include "core/ops/operation.h"
#include "core/staging/free_place.h"
#include "core/staging/objects.h"
#include "core/staging/partners.h"
#include "core/staging/shots.h"
#include "core/system/text.h"

namespace clipweave::ops::staging_operations {
namespace {

Result<Project> selectingLast(Call& call, Result<Project> result) {
    if (result) {
        call.report.picks.character = result->characters.back()->id;
    }
    return result;
}

/// A script goes on to use the name that it gave, so that is not changed in silence.
Result<std::string> newName(const Call& call, const std::string& otherwise) {
    if (call.has("name") && findByName(call.project.characters, call.text("name"))) {
        return badInput("There is already a character called \"%1\".", call.text("name"));
    }
    return call.has("name") ? call.text("name") : otherwise;
}

Result<Project> prop(Call& call) {
    const Result<std::optional<double>> unit = unitArgument(call, "prop-unit");
    CLIPWEAVE_TRY(unit);
    io::ImportOptions options;
    options.fps = call.project.fps;
    options.metresPerUnit = *unit;
    const Result<io::ImportedMotion> model =
        io::importMotion(system::pathFromText(call.text("file")), options, call.progress);
    CLIPWEAVE_TRY(model);
    const Result<std::string> name = newName(call, model->name);
    CLIPWEAVE_TRY(name);
    call.report.warnings = model->report.warnings;
    const Result<Project> added = staging::addProp(call.project, *model->skeleton, model->clips, *name,
                                                   {call.get<Vec3>("at"), toRadians(call.number("turn"))});
    CLIPWEAVE_TRY(added);
    return selectingLast(call, call.has("clear-at")
                                   ? staging::standClear(*added, added->characters.back()->id, call.number("clear-at"))
                                   : added);
}

Result<staging::ObjectPlace> aimed(const Call& call, const Vec3& at) {
    const auto target = call.get<Vec3>("look-at");
    return distance(at, target) > 1e-6 ? Result<staging::ObjectPlace>(staging::ObjectPlace::looking(at, target))
                                       : badInput("A camera cannot look at the place where it is.");
}

Result<Project> camera(Call& call) {
    const Result<std::string> name = newName(call, "Camera");
    CLIPWEAVE_TRY(name);
    const Result<staging::ObjectPlace> place = aimed(call, call.get<Vec3>("at"));
    CLIPWEAVE_TRY(place);
    return selectingLast(call, staging::addCamera(call.project, *name, *place, call.number("lens")));
}

Result<Project> setCamera(Call& call) {
    staging::ObjectPlace place = staging::placeOf(call.project, *call.character());
    place.at = call.find<Vec3>("at").value_or(place.at);
    const Result<staging::ObjectPlace> wanted = call.has("look-at") ? aimed(call, place.at) : place;
    CLIPWEAVE_TRY(wanted);
    const Result<Project> result =
        staging::setLens(call.project, call.character()->id, call.number("lens", call.skeleton().lens.rest));
    return result ? staging::placeObject(*result, call.character()->id, *wanted) : result;
}

Result<Project> put(Call& call, const Shot& shot) {
    call.report.picks.shot = shot.id;
    return staging::putShot(call.project, shot);
}

Result<Project> addShot(Call& call) {
    const std::string numbered = "Shot " + std::to_string(call.project.shots.size() + 1);
    return put(call, {.name = call.has("name") ? call.text("name") : numbered,
                      .camera = call.get<CharacterId>("camera"),
                      .frames = call.get<FrameRange>("frames")});
}

Result<Project> setShot(Call& call) {
    const Shared<Shot>& found = findByName(call.project.shots, call.text("shot"));
    if (!found) {
        std::vector<std::string_view> names;
        for (const Shared<Shot>& shot : call.project.shots) {
            names.emplace_back(shot->name);
        }
        return badInput("There is no shot \"%1\". There are: %2.", call.text("shot"), system::nameList(names));
    }
    if (call.isOn("delete")) {
        Project result = call.project;
        std::erase(result.shots, found);
        return result;
    }
    return put(call, {found->id, call.find<std::string>("name").value_or(found->name),
                      call.find<CharacterId>("camera").value_or(found->camera),
                      call.find<FrameRange>("frames").value_or(found->frames), found->unknown});
}

/// To the selected camera, from the playhead up to the next cut.
Status cutAtPlayhead(const Context& context, Values& values) {
    const Shared<Character>& selected = findById(context.project.characters, context.character);
    if (!selected || kindOf(context.project, *selected) != ObjectKind::Camera) {
        return badInput("Select a camera first.");
    }
    const Frame first = std::round(context.frame);
    const auto next = std::ranges::find_if(context.project.shots,
                                           [&](const Shared<Shot>& shot) { return shot->frames.first > first; });
    values["camera"] = context.character;
    values["frames"] =
        FrameRange{first, std::max(first, next != context.project.shots.end() ? (*next)->frames.first - 1
                                                                              : context.project.range.last)};
    return {};
}

Status ofSelectedShot(const Context& context, Values& values) {
    const Shared<Shot>& shot = findById(context.project.shots, context.shot);
    if (!shot) {
        return badInput("No shot is selected.");
    }
    values["shot"] = shot->name;
    return {};
}

Result<Project> pair(Call& call) {
    edit::StripIds all = call.strips();
    if (call.isOn("remove")) {
        return staging::unpairStrips(call.project, all);
    }
    if (const Shared<Character>& other = findById(call.project.characters, call.get<CharacterId>("with-character"))) {
        const Strip* partner = findStripByName(*other, call.text("with-strip"));
        if (!partner) {
            const Names names = namesOf(Type::Strip, call.project, other.get());
            return badInput("\"%1\" has no strip \"%2\". There are: %3.", other->name, call.text("with-strip"),
                            system::nameList({names.begin(), names.end()}));
        }
        all.push_back(partner->id);
    }
    return staging::pairStrips(call.project, all);
}

Status ofPairedStrip(const Context& context, Values&) {
    const Strip* active = context.activeStrip();
    return active && active->as<TimedStrip>() && active->get<TimedStrip>().pair ? Status()
                                                                                : badInput("The strip is not paired.");
}

} // namespace

void declare(Table& define) {
    const Parameter at("at", Type::Point, "Where it is"_tr, Unit::Metres);
    const Parameter lookAt("look-at", Type::Point, "The place that it looks at"_tr, Unit::Metres);
    const Parameter lens = number("lens", Unit::Millimetres, "The focal length, on a film that is 36 mm wide"_tr)
                               .within(shortestLens, longestLens);
    const Parameter seenThrough("camera", Type::Character, "The camera's name"_tr);
    const Parameter frames = range("frames", "Its first and last frame; it overwrites other shots there"_tr);
    const Place objects{Menu::Scene, 20, {}, Panel::Anywhere};
    const Place shots{Menu::Scene, 30, {}, Panel::Anywhere};

    define("add-prop", "Add Prop"_tr, "Add a prop or a set"_tr,
           {file("file", "A glTF or FBX model"_tr, {".glb", ".gltf", ".fbx"}).required(), string("name", "Its name"_tr),
            at, number("turn", Unit::Degrees, "About the vertical"_tr),
            number("clear-at", Unit::Frames, "Stand it on the floor, beside what is in its place on this frame"_tr),
            string("prop-unit", "The model's unit, if its file is wrong: m, cm, mm, in, ft, or metres per unit"_tr)},
           prop)
        .slow()
        .inPanel("scene.addProp");
    define("add-camera", "Add Camera"_tr, "Add a camera"_tr,
           {string("name", "Its name"_tr), Parameter(at).required(), Parameter(lookAt).required(),
            Parameter(lens).orElse(35)},
           camera)
        .inPanel("scene.addCamera");
    define("set-camera", "Set Camera"_tr, "Set the place, aim and lens that a camera has without keys"_tr,
           {at, lookAt, lens, character()}, setCamera)
        .inPanel("scene.cameraToView");
    define("aspect", "Set Picture Shape"_tr, "Set the shape of the cameras' picture"_tr,
           {number("to", Unit::None, "Its width over its height"_tr).within(narrowestAspect, widestAspect).required()},
           [](Call& call) -> Result<Project> {
               Project result = call.project;
               result.aspect = call.number("to");
               return result;
           })
        .item("scene.aspect", objects)
        .with([](const Context& context, Values& values) {
            values["to"] = context.project.aspect;
            return Status();
        })
        .asking({"to"});
    define("add-shot", "Add Shot"_tr, "See some frames through a camera"_tr,
           {Parameter(seenThrough).required(), Parameter(frames).required(), string("name", "Its name"_tr)}, addShot)
        .item("shot.add", shots, "Ctrl+B", "Cut to Camera"_tr)
        .with(cutAtPlayhead)
        .withTip("Starts a shot through the selected camera at the playhead."_tr);
    define("set-shot", "Edit Shot"_tr, "Change or delete a shot"_tr,
           {string("shot", "Its name"_tr).required(), seenThrough, frames, string("name", "A new name"_tr),
            flag("delete", "Delete it"_tr)},
           setShot)
        .item("shot.delete", shots, {}, "Delete Shot"_tr)
        .with(ofSelectedShot)
        .with("delete", true);

    Operation& pairing =
        define("pair", "Pair Strips"_tr, "Make strips of two characters keep their timing and relative place"_tr,
               {strips(),
                {"with-character", Type::Character, "The other character's name"_tr},
                string("with-strip", "The name of its strip"_tr),
                flag("remove", "Dissolve their pair"_tr)},
               pair);
    pairing.item("strip.pair", {Menu::Scene, 40}).with([](const Context& context, Values&) {
        const std::vector<edit::RowPick>& rows = context.rows();
        return !rows.empty() && rows.front().path.character != rows.back().path.character
                   ? Status()
                   : badInput("A pair needs strips of two characters.");
    });
    pairing.item("strip.unpair", {Menu::Scene, 40}, {}, "Unpair Strips"_tr).with(ofPairedStrip).with("remove", true);
}

} // namespace clipweave::ops::staging_operations
