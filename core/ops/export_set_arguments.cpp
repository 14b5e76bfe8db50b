#include "core/ops/export_set_arguments.h"

#include "core/game/export_rows.h"
#include "core/game/export_set.h"
#include "core/ops/operation.h"
#include "core/ops/output_arguments.h"

namespace clipweave::ops {
namespace {

Result<std::vector<ExportRow>> stripRows(const Project& project, const Character& character, const Names& texts) {
    const auto isStrip = [&](const std::string& name) { return findStripByName(character, name) != nullptr; };
    if (texts == Names{"all"} && !isStrip("all")) {
        return game::rowsOfStrips(project, game::stripsToExport(character));
    }
    Values values{{"strips", texts}, {"character", character.id}};
    CLIPWEAVE_TRY(resolveNames({strips(), ops::character()}, project, values));
    return game::rowsOfStrips(project, values.contains("strips") ? std::get<edit::StripIds>(values["strips"])
                                                                 : edit::StripIds());
}

Result<std::vector<ExportRow>> clipRows(const Project& project, const Character& character, const Names& texts) {
    const auto isClip = [&](const std::string& name) { return static_cast<bool>(findByName(project.clips, name)); };
    if (texts == Names{"all"} && !isClip("all")) {
        return game::rowsOfClips(project, character.id, game::clipsToExport(project, character));
    }
    std::vector<ClipId> clips;
    for (const std::string& name : splitNames(texts, isClip)) {
        const Result<Shared<Clip>> clip = clipNamed(project, name);
        CLIPWEAVE_TRY(clip);
        clips.push_back((*clip)->id);
    }
    return game::rowsOfClips(project, character.id, clips);
}

Result<std::vector<ExportRow>> askedRows(const Project& project, const Arguments& arguments,
                                         const io::ExportOptions& options) {
    const bool picksMotion = arguments.has("clips") || arguments.has("strips");
    if (project.characters.empty() || options.characters.size() > 1 ||
        (!picksMotion && options.characters.empty() && project.characters.size() > 1)) {
        return badInput("This export is of one character. Name it with --character.");
    }
    const Character& character = *(options.characters.empty() ? project.characters.front()
                                                              : findById(project.characters, options.characters[0]));
    if (picksMotion) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"frames", "take"}, "an export of clips or strips"));
    }
    if (arguments.has("clips")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"strips"}, "an export with --clips"));
        return clipRows(project, character, arguments.texts("clips"));
    }
    if (picksMotion) {
        return stripRows(project, character, arguments.texts("strips"));
    }
    std::vector<ExportRow> rows;
    if (options.everyClip) {
        rows = game::rowsOfClips(project, character.id, game::clipsToExport(project, character));
    }
    for (const io::Take& take : options.takes) {
        rows.push_back(game::rowOfRange(character.id, take.name, take.frames));
    }
    if (rows.empty()) {
        rows.push_back(game::rowOfRange(character.id, "Take", options.frames.value_or(project.range)));
    }
    return rows;
}

Result<RootMotion> askedRootMotion(const Arguments& arguments) {
    RootMotion root;
    if (arguments.has("root-motion")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"in-place"}, "an export with --root-motion"));
        root.mode = RootMode::RootBone;
    } else if (arguments.has("in-place")) {
        root.mode = RootMode::InPlace;
    } else {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"root-parts"}, "an export without --root-motion or --in-place"));
    }
    if (arguments.has("root-parts")) {
        const Names parts = splitText(arguments.text("root-parts"), ',');
        const auto has = [&](const char* part) { return std::ranges::count(parts, part) > 0; };
        root = {root.mode, has("travel"), has("turn"), has("height")};
        if (int{root.travel} + int{root.turn} + int{root.height} != std::ssize(parts)) {
            return badInput("--root-parts takes travel, turn and height, not \"%1\".", arguments.text("root-parts"));
        }
    }
    return root;
}

} // namespace

Parameters setParameters() {
    return {{"clips", Type::List, "One animation for each of these clips, or for all"_tr},
            {"strips", Type::List, "One animation for each of these strips, or for all"_tr},
            flag("each", "A file for each animation, named STEM-NAME.EXT"_tr),
            flag("root-motion", "Put the figure's path on the rig's root bone, or on a new one"_tr),
            string("root-parts", "Which of travel, turn and height the path has; the first two by default"_tr),
            onOff("loop", "Whether each animation is a closed cycle; by default those that were made as one"_tr),
            choice<Side>("start-foot", "The foot on whose landing every cycle starts"_tr)};
}

bool asksForSet(const Arguments& arguments) {
    return std::ranges::any_of(setParameters(), [&](const Parameter& own) { return arguments.has(own.name); });
}

Result<io::ExportReport> exportAskedSet(const Project& project, const Arguments& arguments,
                                        const io::ExportOptions& options, const Progress& progress) {
    Result<std::vector<ExportRow>> rows = askedRows(project, arguments, options);
    CLIPWEAVE_TRY(rows);
    const Result<RootMotion> root = askedRootMotion(arguments);
    CLIPWEAVE_TRY(root);
    for (ExportRow& row : *rows) {
        row.root = *root;
        row.loops = arguments.find<bool>("loop").value_or(row.loops);
    }
    Project listed = project;
    listed.exportList = ExportList{{},
                                   arguments.text("output"),
                                   arguments.has("each"),
                                   options.withMesh,
                                   arguments.word<Side>("start-foot"),
                                   options.rate};
    const Result<Project> filled = game::addExportRows(listed, *std::move(rows));
    CLIPWEAVE_TRY(filled);
    return game::exportSet(project, *filled->exportList, options, progress,
                           !arguments.has("clips") && !arguments.has("strips"));
}

} // namespace clipweave::ops
