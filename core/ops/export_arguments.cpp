#include "core/ops/export_arguments.h"

#include "core/io/otio/cut_list.h"
#include "core/ops/export_set_arguments.h"
#include "core/ops/import_parameters.h"
#include "core/ops/operation.h"
#include "core/ops/output_arguments.h"

namespace clipweave::ops {
namespace {

Result<io::Take> parseTake(const std::string& text) {
    const size_t equals = text.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        return badInput("--take needs NAME=A:B, not \"%1\".", text);
    }
    const Result<FrameRange> frames = parseRange(text.substr(equals + 1));
    CLIPWEAVE_TRY(frames);
    return io::Take{text.substr(0, equals), *frames};
}

Result<io::TaleSpireOptions> taleSpireOptions(const Project& project, const Arguments& arguments) {
    io::TaleSpireOptions options;
    options.absoluteAngles = arguments.has("absolute-angles");
    options.pose = arguments.has("pose");
    options.pair = arguments.has("pair");
    if (arguments.has("positions") || arguments.has("no-positions")) {
        options.positions = arguments.has("positions");
    }
    options.easeSeconds = arguments.number("ease");
    if (arguments.has("idle")) {
        const Result<Shared<Clip>> clip = clipNamed(project, arguments.text("idle"));
        CLIPWEAVE_TRY(clip);
        options.idleClip = (*clip)->id;
    }
    if (arguments.has("bone-names")) {
        const Result<io::BoneNames> names = io::readBoneNames(system::pathFromText(arguments.text("bone-names")));
        CLIPWEAVE_TRY(names);
        options.boneNames = *names;
    }
    return options;
}

Result<io::ExportOptions> exportOptions(const Project& project, const Arguments& arguments) {
    io::ExportOptions options;
    for (const std::string& name : arguments.texts("character")) {
        const Result<Shared<Character>> character = characterNamed(project, name);
        CLIPWEAVE_TRY(character);
        options.characters.push_back((*character)->id);
    }
    for (const std::string& text : arguments.texts("take")) {
        const Result<io::Take> take = parseTake(text);
        CLIPWEAVE_TRY(take);
        options.takes.push_back(*take);
    }
    options.frames = arguments.find<FrameRange>("frames");
    options.rate = arguments.find<double>("rate");
    options.inPlace = arguments.has("in-place");
    options.dryRun = arguments.has("dry-run");
    options.preset = arguments.word<io::ExportPreset>("preset");
    options.up = arguments.word<UpAxis>("out-up");
    options.tolerance = arguments.number("tolerance") / 1000;
    options.withMesh = !arguments.has("no-mesh");
    options.compress = arguments.has("compress");
    const Result<std::optional<double>> unit = unitArgument(arguments, "out-unit");
    CLIPWEAVE_TRY(unit);
    options.metresPerUnit = *unit;
    const Result<io::TaleSpireOptions> taleSpire = taleSpireOptions(project, arguments);
    CLIPWEAVE_TRY(taleSpire);
    options.taleSpire = *taleSpire;
    return options;
}

Result<io::Format> checkedMotionFormat(const Arguments& arguments) {
    const auto named = std::ranges::find(io::formatTable(), arguments.text("format"), &io::FormatInfo::word);
    if (named == io::formatTable().end()) {
        CLIPWEAVE_TRY(checkOutputName(arguments, exportExtensions()));
    }
    const io::Format format = named != io::formatTable().end()
                                  ? named->format
                                  : io::formatOf(system::pathFromText(arguments.text("output"))).value();
    const auto onlyFor = [&](std::initializer_list<io::Format> users, std::initializer_list<const char*> flags) {
        return std::ranges::count(users, format) > 0
                   ? Status()
                   : refuseFlags(arguments, flags, std::string(io::formatInfo(format).name) + " output");
    };
    CLIPWEAVE_TRY(onlyFor({io::Format::Bvh, io::Format::Fbx}, {"out-unit", "out-up", "preset"}));
    CLIPWEAVE_TRY(onlyFor({io::Format::Gltf, io::Format::Fbx}, {"no-mesh"}));
    CLIPWEAVE_TRY(onlyFor({io::Format::Gltf, io::Format::Vrma}, {"tolerance"}));
    CLIPWEAVE_TRY(onlyFor({io::Format::Gltf}, {"compress"}));
    CLIPWEAVE_TRY(onlyFor({io::Format::TaleSpire}, {"pose", "pair", "positions", "no-positions", "ease", "idle"}));
    if (arguments.has("positions")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"no-positions"}, "an export with --positions"));
    }
    if (arguments.has("take")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"frames"}, "an export with --take"));
    }
    if (arguments.has("pose")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"ease", "idle"}, "an export with --pose"));
    }
    if (!arguments.has("ease")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"idle"}, "an export without --ease"));
    }
    return format;
}

} // namespace

Parameters exportParameters() {
    Names formats;
    for (const io::FormatInfo& info : io::formatTable()) {
        if (info.canExport()) {
            formats.emplace_back(info.word);
        }
    }
    return Parameters{
               outputParameter(
                   "The file to write: .bvh, .glb, .gltf, .vrm, .vrma, .fbx, .json for TaleSpire, or .otio for the cut list"_tr),
               range("frames", "The project's range by default"_tr),
               number("rate", Unit::None, "Samples a second; the project's rate by default, and 60 for TaleSpire"_tr),
               {"character", Type::Strings, "A character to export; all by default"_tr},
               flag("in-place", "Take out the root's travel over the floor"_tr),
               choice("format", formats, "By default the extension picks it"_tr),
               flag("dry-run", "Write nothing: list the files, and what the format cannot hold"_tr),
               choice<io::ExportPreset>("preset", "The program that an FBX or, for Second Life, a BVH is for"_tr),
               string(
                   "out-unit",
                   "BVH, FBX: m, cm, mm, in, ft, cmu, or metres per unit; by default that of the skeleton's file"_tr),
               choice<UpAxis>("out-up", "BVH, FBX: the up axis, by default the one that the skeleton came in"_tr),
               {"take", Type::Strings, "glTF, FBX: a named animation, as NAME=A:B"_tr},
               number("tolerance", Unit::Millimetres,
                      "glTF: drop keys while no point of the body moves further than this"_tr),
               flag("compress", "glTF: pack the data with EXT_meshopt_compression, within the tolerance"_tr),
               flag("no-mesh", "glTF, FBX: only the skeleton and its motion"_tr),
               flag("pose", "TaleSpire: only the first frame, as a pose"_tr),
               flag("pair", "TaleSpire: two characters in one file, besides one file each"_tr),
               flag("positions", "TaleSpire: the root's position in the world, even if it stays"_tr),
               flag("no-positions", "TaleSpire: only angles, so that the mini stays on its base"_tr),
               number("ease", Unit::Seconds, "TaleSpire: how long to ease from the idle pose, and back to it"_tr),
               string("idle", "TaleSpire: the clip whose first pose is the idle pose; the rest pose by default"_tr)} +
           setParameters();
}

Result<std::optional<io::Format>> exportFormat(const Arguments& arguments) {
    if (system::extensionOf(system::pathFromText(arguments.text("output"))) != io::otio::cutListExtension) {
        const Result<io::Format> format = checkedMotionFormat(arguments);
        CLIPWEAVE_TRY(format);
        return std::optional(*format);
    }
    for (const auto& [name, value] : arguments.values()) {
        if (name != "INPUT" && name != "output" && name != "frames" && name != "fps") {
            CLIPWEAVE_TRY(refuseFlags(arguments, {name.c_str()}, "OpenTimelineIO output"));
        }
    }
    return std::optional<io::Format>();
}

Result<io::ExportReport> exportAsAsked(const Project& project, const Arguments& arguments, const Progress& progress,
                                       bool isConversion) {
    const Result<std::optional<io::Format>> format = exportFormat(arguments);
    CLIPWEAVE_TRY(format);
    const std::filesystem::path path = system::pathFromText(arguments.text("output"));
    if (!*format) {
        CLIPWEAVE_TRY(
            io::otio::exportCutList(project, arguments.find<FrameRange>("frames").value_or(project.range), path));
        return io::ExportReport{.files = {path}};
    }
    Result<io::ExportOptions> options = exportOptions(project, arguments);
    CLIPWEAVE_TRY(options);
    options->format = *format;
    options->everyClip =
        isConversion && project.characters.size() == 1 && !options->frames && !options->rate && options->takes.empty();
    return asksForSet(arguments) ? exportAskedSet(project, arguments, *options, progress)
                                 : io::exportMotion(project, path, *options, progress);
}

} // namespace clipweave::ops
