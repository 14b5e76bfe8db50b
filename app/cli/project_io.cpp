#include "app/cli/project_io.h"

#include "core/edit/scene.h"
#include "core/io/project_file.h"
#include "core/model/lookup.h"
#include "core/system/text.h"

#include <iostream>

namespace clipweave::cli {
namespace {

template <class T>
std::string namesAmong(const std::vector<Shared<T>>& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Shared<T>& item : items) {
        names.emplace_back(item->name);
    }
    return nameList(names);
}

Result<Shared<Skeleton>> skeletonInFile(const std::string& file) {
    const Result<OpenedProject> opened = openAsProject(pathFromText(file));
    CLIPWEAVE_TRY(opened);
    if (opened->project.characters.empty()) {
        return badInput("%1: there is no character in it.", file);
    }
    return skeletonOf(opened->project, *opened->project.characters.front());
}

} // namespace

Flag unitFlag(std::string name, const std::string& help) {
    return {std::move(name), Flag::Kind::Text, help + ": m, cm, mm, in, ft, cmu, or metres per unit"};
}

Result<std::optional<double>> unitArgument(const Arguments& arguments, const std::string& name) {
    if (!arguments.has(name)) {
        return std::optional<double>();
    }
    const std::string text = arguments.text(name);
    const auto named = std::ranges::find(lengthUnits, text, &LengthUnit::word);
    const std::optional<double> metres = named != lengthUnits.end() ? named->metres : parseNumber(text);
    if (!metres || *metres <= 0) {
        return badInput("%1 takes m, cm, mm, in, ft, cmu or a number above 0, not \"%2\".", name, text);
    }
    return metres;
}

Flags importFlags() {
    using Kind = Flag::Kind;
    return {
        {"--clip", Kind::Text, "A motion file's clip or take, by name or index; the first by default"},
        {"--fps", Kind::Number, "The project's rate; the motion keeps its duration"},
        {"--raw", Kind::Switch, "Keep a motion file's unit, axes and every frame"},
        unitFlag("--unit", "A motion file's unit"),
        wordFlag<UpAxis>("--up", "A motion file's up axis"),
        {"--source-rate", Kind::Number, "Frames a second of a BVH or TaleSpire file"},
        {"--first-frame",
         Kind::Text,
         "Whether a BVH's first frame is motion (keep) or a T-pose (drop)",
         false,
         {"keep", "drop"}},
        {"--keep-height", Kind::Switch, "Do not move a BVH figure up or down to stand on the floor"},
        {"--allow-outside-files", Kind::Switch, "Read a glTF's buffers and images from outside its folder"},
        {"--skeleton", Kind::Text, "A file whose first character a TaleSpire file plays on; the mannequin by default"},
        {"--bone-names", Kind::Text, "A JSON object from our bone names to those in a TaleSpire file"},
        {"--absolute-angles", Kind::Switch, "TaleSpire angles are the bones' own, not their turn from the rest pose"},
    };
}

Result<ImportOptions> importOptions(const Arguments& arguments) {
    ImportOptions options;
    options.clip = arguments.text("--clip");
    options.fps = arguments.number("--fps");
    options.raw = arguments.has("--raw");
    const Result<std::optional<double>> unit = unitArgument(arguments, "--unit");
    CLIPWEAVE_TRY(unit);
    options.metresPerUnit = *unit;
    options.up = arguments.word<UpAxis>("--up");
    options.sourceRate = arguments.number("--source-rate");
    if (arguments.has("--first-frame")) {
        options.dropFirstFrame = arguments.text("--first-frame") == "drop";
    }
    options.keepHeight = arguments.has("--keep-height");
    options.allowOutsideFiles = arguments.has("--allow-outside-files");
    options.absoluteAngles = arguments.has("--absolute-angles");
    if (arguments.has("--skeleton")) {
        const Result<Shared<Skeleton>> skeleton = skeletonInFile(arguments.text("--skeleton"));
        CLIPWEAVE_TRY(skeleton);
        options.skeleton = *skeleton;
    }
    if (arguments.has("--bone-names")) {
        const Result<BoneNames> names = readBoneNames(pathFromText(arguments.text("--bone-names")));
        CLIPWEAVE_TRY(names);
        options.boneNames = *names;
    }
    return options;
}

Status refuseFlags(const Arguments& arguments, std::initializer_list<const char*> flags, std::string_view what) {
    for (const char* flag : flags) {
        if (arguments.has(flag)) {
            return badInput("%1 does not apply to %2.", flag, what);
        }
    }
    return {};
}

Status checkImportFlags(const Arguments& arguments, std::span<const Format> inputs, std::optional<Format> output) {
    using enum Format;
    const auto onlyFor = [&](std::initializer_list<Format> formats, std::initializer_list<const char*> flags) {
        const bool applies = std::ranges::find_first_of(inputs, formats) != inputs.end();
        return applies ? Status()
                       : refuseFlags(arguments, flags, std::string(formatInfo(inputs.front()).name) + " input");
    };
    CLIPWEAVE_TRY(onlyFor({Bvh, Gltf, Fbx, TaleSpire}, {"--clip", "--raw"}));
    CLIPWEAVE_TRY(onlyFor({Bvh, Gltf, Fbx}, {"--unit", "--up"}));
    CLIPWEAVE_TRY(onlyFor({Bvh, TaleSpire}, {"--source-rate"}));
    CLIPWEAVE_TRY(onlyFor({Bvh}, {"--first-frame", "--keep-height"}));
    CLIPWEAVE_TRY(onlyFor({Gltf, Fbx}, {"--allow-outside-files"}));
    CLIPWEAVE_TRY(onlyFor({TaleSpire}, {"--skeleton"}));
    return output == TaleSpire ? Status() : onlyFor({TaleSpire}, {"--bone-names", "--absolute-angles"});
}

Result<OpenedProject> openAtRate(const std::string& file, const ImportOptions& options) {
    Result<OpenedProject> opened = openAsProject(pathFromText(file), options);
    if (opened && options.fps) {
        const Result<Project> atRate = setProjectRate(opened->project, *options.fps);
        CLIPWEAVE_TRY(atRate);
        opened->project = *atRate;
    }
    return opened;
}

Flags inputFlags() {
    return Flags{Flag{"INPUT", Flag::Kind::Text, "A project or a motion file"}.required()} + importFlags();
}

Result<OpenedProject> openInputWithReport(const Arguments& arguments, std::optional<Format> output) {
    const Result<ImportOptions> options = importOptions(arguments);
    CLIPWEAVE_TRY(options);
    Result<OpenedProject> opened = openAtRate(arguments.text("INPUT"), *options);
    CLIPWEAVE_TRY(opened);
    CLIPWEAVE_TRY(checkImportFlags(arguments, {&opened->format, 1}, output));
    return opened;
}

Result<Project> openInput(const Arguments& arguments) {
    Result<OpenedProject> opened = openInputWithReport(arguments);
    CLIPWEAVE_TRY(opened);
    printWarnings(opened->report.warnings);
    return std::move(opened->project);
}

Status checkExtension(const std::string& file, std::span<const std::string_view> extensions) {
    if (std::ranges::find(extensions, extensionOf(pathFromText(file))) == extensions.end()) {
        return badInput("%1: the name must end in one of %2.", file,
                        nameList(std::vector(extensions.begin(), extensions.end())));
    }
    return {};
}

std::vector<std::string_view> exportExtensions() {
    std::vector<std::string_view> extensions;
    for (const FormatInfo& info : formatTable()) {
        if (info.canExport()) {
            extensions.insert(extensions.end(), info.extensions.begin(), info.extensions.end());
        }
    }
    return extensions;
}

Flag outputFlag() {
    const auto check = [](const Arguments& arguments) {
        std::vector<std::string_view> extensions = exportExtensions();
        extensions.insert(extensions.begin(), formatInfo(Format::Project).extensions.front());
        return checkExtension(arguments.text("--output"), extensions);
    };
    return {"-o,--output", Flag::Kind::Text, "The project to write, or a motion file to export", true, {}, check};
}

Status writeOutput(const Project& project, const Arguments& arguments) {
    const std::filesystem::path path = pathFromText(arguments.text("--output"));
    CLIPWEAVE_TRY(arguments.checkAllUsed());
    if (formatOf(path) == Format::Project) {
        return saveProject(project, path);
    }
    const Result<ExportReport> report = exportMotion(project, path, {}, terminalProgress("Exporting"));
    CLIPWEAVE_TRY(report);
    printExportReport(*report);
    return {};
}

void printExportReport(const ExportReport& report) {
    printWarnings(report.warnings);
    for (const Message& note : report.notes) {
        std::cerr << "note: " << note.text << '\n';
    }
}

Flag characterFlag() {
    return {"--character", Flag::Kind::Text, "The character's name; the first by default"};
}

Result<Shared<Character>> pickCharacter(const Project& project, const Arguments& arguments) {
    if (arguments.has("--character")) {
        return characterNamed(project, arguments.text("--character"));
    }
    if (project.characters.empty()) {
        return badInput("%1: there is no character in it.", arguments.text("INPUT"));
    }
    return project.characters.front();
}

std::vector<std::string> listedBones(const Arguments& arguments, const Skeleton& skeleton) {
    return arguments.list("--bones", [&](const std::string& name) { return skeleton.findBone(name) != noBone; });
}

Result<Shared<Character>> characterNamed(const Project& project, std::string_view name) {
    if (const Shared<Character>& character = findByName(project.characters, name)) {
        return character;
    }
    return badInput("There is no character \"%1\". There are: %2.", name, namesAmong(project.characters));
}

Result<Shared<Clip>> clipNamed(const Project& project, std::string_view name) {
    if (const Shared<Clip>& clip = findByName(project.clips, name)) {
        return clip;
    }
    return badInput("There is no clip \"%1\". There are: %2.", name, namesAmong(project.clips));
}

Result<TrackId> trackNamed(const Character& character, std::string_view name) {
    if (const Shared<Track>& track = findByName(character.tracks, name)) {
        return track->id;
    }
    return badInput("\"%1\" has no track \"%2\". There are: %3.", character.name, name, namesAmong(character.tracks));
}

Result<StripId> stripNamed(const Character& character, std::string_view name) {
    if (const Strip* strip = findStripByName(character, name)) {
        return strip->id;
    }
    std::vector<std::string_view> names;
    forEachStrip(character, [&](const Strip& strip) { names.emplace_back(strip.name); });
    return badInput("\"%1\" has no strip \"%2\". There are: %3.", character.name, name, nameList(names));
}

} // namespace clipweave::cli
