#include "app/cli/project_io.h"

namespace clipweave::cli {
namespace {

Flags exportFlags() {
    using Kind = Flag::Kind;
    Flag format{"--format", Kind::Text, "The format; by default the extension picks it"};
    for (const FormatInfo& info : formatTable()) {
        if (info.canExport()) {
            format.choices.emplace_back(info.word);
        }
    }
    return {
        Flag{"-o,--output", Kind::Text, "The file to write: .bvh, .glb, .gltf, or .json for TaleSpire"}.required(),
        format,
        {"--character", Kind::Texts, "A character to export; may be given many times. All by default"},
        {"--frames", Kind::Range, "A:B; the project's range by default"},
        {"--rate", Kind::Number, "Samples a second; the project's rate by default, and 60 for TaleSpire"},
        {"--in-place", Kind::Switch, "Take out the root's travel over the floor"},
        unitFlag("--out-unit", "BVH: the unit, by default the one that the skeleton came in"),
        wordFlag<UpAxis>("--out-up", "BVH: the up axis, by default the one that the skeleton came in"),
        {"--take", Kind::Texts, "glTF: a named animation, as NAME=A:B; may be given many times"},
        {"--tolerance", Kind::Number, "glTF: drop keys while no point of the body moves by more millimetres than this"},
        {"--no-mesh", Kind::Switch, "glTF: only the skeleton and its motion"},
        {"--pose", Kind::Switch, "TaleSpire: only the first frame, as a pose"},
        {"--pair", Kind::Switch, "TaleSpire: two characters in one file, not one file each"},
        {"--positions", Kind::Switch, "TaleSpire: also the root's position in the world"},
        {"--ease", Kind::Number, "TaleSpire: seconds to ease from the idle pose, and back to it"},
        {"--idle", Kind::Text, "TaleSpire: the clip whose first pose is the idle pose; the rest pose by default"},
    };
}

Result<Take> parseTake(const std::string& text) {
    const size_t equals = text.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        return badInput("--take needs NAME=A:B, not \"%1\".", text);
    }
    const Result<FrameRange> frames = parseRange(text.substr(equals + 1));
    CLIPWEAVE_TRY(frames);
    return Take{text.substr(0, equals), *frames};
}

Result<TaleSpireOptions> taleSpireOptions(const Project& project, const Arguments& arguments) {
    TaleSpireOptions options;
    options.absoluteAngles = arguments.has("--absolute-angles");
    options.pose = arguments.has("--pose");
    options.pair = arguments.has("--pair");
    options.positions = arguments.has("--positions");
    options.easeSeconds = arguments.number("--ease").value_or(0);
    if (arguments.has("--idle")) {
        const Result<Shared<Clip>> clip = clipNamed(project, arguments.text("--idle"));
        CLIPWEAVE_TRY(clip);
        options.idleClip = (*clip)->id;
    }
    if (arguments.has("--bone-names")) {
        const Result<BoneNames> names = readBoneNames(pathFromText(arguments.text("--bone-names")));
        CLIPWEAVE_TRY(names);
        options.boneNames = *names;
    }
    return options;
}

Result<ExportOptions> exportOptions(const Project& project, const Arguments& arguments) {
    ExportOptions options;
    for (const std::string& name : arguments.texts("--character")) {
        const Result<Shared<Character>> character = characterNamed(project, name);
        CLIPWEAVE_TRY(character);
        options.characters.push_back((*character)->id);
    }
    for (const std::string& text : arguments.texts("--take")) {
        const Result<Take> take = parseTake(text);
        CLIPWEAVE_TRY(take);
        options.takes.push_back(*take);
    }
    options.frames = arguments.range("--frames");
    options.rate = arguments.number("--rate");
    options.inPlace = arguments.has("--in-place");
    options.up = arguments.word<UpAxis>("--out-up");
    options.tolerance = arguments.number("--tolerance").value_or(0) / 1000;
    options.withMesh = !arguments.has("--no-mesh");
    const Result<std::optional<double>> unit = unitArgument(arguments, "--out-unit");
    CLIPWEAVE_TRY(unit);
    options.metresPerUnit = *unit;
    const Result<TaleSpireOptions> taleSpire = taleSpireOptions(project, arguments);
    CLIPWEAVE_TRY(taleSpire);
    options.taleSpire = *taleSpire;
    return options;
}

/// The format to write, if it has a use for every flag.
Result<Format> checkedFormat(const Arguments& arguments) {
    const auto named = std::ranges::find(formatTable(), arguments.text("--format"), &FormatInfo::word);
    if (named == formatTable().end()) {
        CLIPWEAVE_TRY(checkExtension(arguments.text("--output"), exportExtensions()));
    }
    const Format format =
        named != formatTable().end() ? named->format : formatOf(pathFromText(arguments.text("--output"))).value();
    const auto onlyFor = [&](Format user, std::initializer_list<const char*> flags) {
        return format == user ? Status()
                              : refuseFlags(arguments, flags, std::string(formatInfo(format).name) + " output");
    };
    CLIPWEAVE_TRY(onlyFor(Format::Bvh, {"--out-unit", "--out-up"}));
    CLIPWEAVE_TRY(onlyFor(Format::Gltf, {"--tolerance", "--no-mesh"}));
    CLIPWEAVE_TRY(onlyFor(Format::TaleSpire, {"--pose", "--pair", "--positions", "--ease", "--idle"}));
    if (arguments.has("--take")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"--frames"}, "an export with --take"));
    }
    if (arguments.has("--pose")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"--ease", "--idle"}, "an export with --pose"));
    }
    if (!arguments.has("--ease")) {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"--idle"}, "an export without --ease"));
    }
    return format;
}

Status runExport(const Arguments& arguments) {
    const Result<Format> format = checkedFormat(arguments);
    CLIPWEAVE_TRY(format);
    const Result<OpenedProject> input = openInputWithReport(arguments, *format);
    CLIPWEAVE_TRY(input);
    printWarnings(input->report.warnings);
    Result<ExportOptions> options = exportOptions(input->project, arguments);
    CLIPWEAVE_TRY(options);
    options->format = *format;
    Result<ExportReport> report =
        exportMotion(input->project, pathFromText(arguments.text("--output")), *options, terminalProgress("Exporting"));
    CLIPWEAVE_TRY(report);
    for (const Message& dropped : input->report.dropped) {
        report->notes.push_back(message("Dropped on import: %1", dropped));
    }
    printExportReport(*report);
    return {};
}

const Registration exportRegistration{[] {
    return Command{"export", "Write what the preview shows as BVH, glTF or TaleSpire", inputFlags() + exportFlags(),
                   runExport};
}};

} // namespace
} // namespace clipweave::cli
