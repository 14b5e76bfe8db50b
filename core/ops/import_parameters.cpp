#include "core/ops/import_parameters.h"

#include "core/base/limits.h"
#include "core/edit/scene.h"
#include "core/ops/operation.h"

namespace clipweave::ops {

const Parameters& importParameters() {
    static const Parameters parameters{
        string("clip", "A motion file's clip or take, by name or index; the first by default"_tr),
        number("fps", Unit::FramesASecond, "The project's rate; the motion keeps its duration"_tr)
            .within(limits::minRate, limits::maxRate),
        flag("raw", "Keep a motion file's unit, axes and every frame"_tr),
        string("unit", "A motion file's unit: m, cm, mm, in, ft, cmu, or metres per unit"_tr),
        choice<UpAxis>("up", "A motion file's up axis"_tr),
        number("source-rate", Unit::FramesASecond, "The rate of a BVH or TaleSpire file"_tr),
        choice("first-frame", {"keep", "drop"}, "Whether a BVH's first frame is motion (keep) or a T-pose (drop)"_tr),
        flag("keep-height", "Do not move a BVH figure up or down to stand on the floor"_tr),
        flag("second-life", "Read a BVH as Second Life does: in inches, and from its reference frame"_tr),
        flag("allow-outside-files", "Read a glTF's buffers and images from outside its folder"_tr),
        file("skeleton", "A file whose first character a TaleSpire file plays on; the mannequin by default"_tr),
        file("bone-names", "A JSON object from our bone names to those in a TaleSpire file"_tr),
        flag("absolute-angles", "TaleSpire angles are the bones' own, not their turn from the rest pose"_tr)};
    return parameters;
}

Result<std::optional<double>> unitArgument(const Arguments& arguments, std::string_view name) {
    if (!arguments.has(name)) {
        return std::optional<double>();
    }
    const std::string text = arguments.text(name);
    const auto named = std::ranges::find(io::lengthUnits, text, &io::LengthUnit::word);
    const std::optional<double> metres = named != io::lengthUnits.end() ? named->metres : parseNumber(text);
    if (!metres || *metres <= 0) {
        return badInput("--%1 takes m, cm, mm, in, ft, cmu or a number above 0, not \"%2\".", name, text);
    }
    return metres;
}

Result<io::ImportOptions> importOptions(const Arguments& arguments) {
    io::ImportOptions options;
    options.clip = arguments.text("clip");
    options.fps = arguments.find<double>("fps");
    options.raw = arguments.isOn("raw");
    const Result<std::optional<double>> unit = unitArgument(arguments, "unit");
    CLIPWEAVE_TRY(unit);
    options.metresPerUnit = *unit;
    options.up = arguments.word<UpAxis>("up");
    options.sourceRate = arguments.find<double>("source-rate");
    if (arguments.has("first-frame")) {
        options.dropFirstFrame = arguments.text("first-frame") == "drop";
    }
    options.keepHeight = arguments.isOn("keep-height");
    options.secondLife = arguments.isOn("second-life");
    options.allowOutsideFiles = arguments.isOn("allow-outside-files");
    options.absoluteAngles = arguments.isOn("absolute-angles");
    if (arguments.has("skeleton")) {
        const Result<io::OpenedProject> opened = io::openAsProject(system::pathFromText(arguments.text("skeleton")));
        CLIPWEAVE_TRY(opened);
        if (opened->project.characters.empty()) {
            return badInput("%1: there is no character in it.", arguments.text("skeleton"));
        }
        options.skeleton = skeletonOf(opened->project, *opened->project.characters.front());
    }
    if (arguments.has("bone-names")) {
        const Result<io::BoneNames> names = io::readBoneNames(system::pathFromText(arguments.text("bone-names")));
        CLIPWEAVE_TRY(names);
        options.boneNames = *names;
    }
    return options;
}

Status checkImportArguments(const Arguments& arguments, std::span<const io::Format> inputs,
                            std::optional<io::Format> output) {
    using enum io::Format;
    const auto onlyFor = [&](std::initializer_list<io::Format> formats,
                             std::initializer_list<const char*> names) -> Status {
        for (const char* name : names) {
            if (arguments.has(name) && !inputs.empty() && std::ranges::find_first_of(inputs, formats) == inputs.end()) {
                return badInput("--%1 does not apply to %2 input.", name, io::formatInfo(inputs.front()).name);
            }
        }
        return {};
    };
    CLIPWEAVE_TRY(onlyFor({Bvh, Gltf, Fbx, TaleSpire}, {"clip", "raw"}));
    CLIPWEAVE_TRY(onlyFor({Bvh, Gltf, Fbx}, {"unit", "up"}));
    CLIPWEAVE_TRY(onlyFor({Bvh, TaleSpire}, {"source-rate"}));
    CLIPWEAVE_TRY(onlyFor({Bvh}, {"first-frame", "keep-height", "second-life"}));
    CLIPWEAVE_TRY(onlyFor({Gltf, Fbx}, {"allow-outside-files"}));
    CLIPWEAVE_TRY(onlyFor({TaleSpire}, {"skeleton"}));
    return output == TaleSpire ? Status() : onlyFor({TaleSpire}, {"bone-names", "absolute-angles"});
}

Result<io::OpenedProject> openAtRate(const std::string& file, const io::ImportOptions& options,
                                     const Progress& progress) {
    Result<io::OpenedProject> opened = io::openAsProject(system::pathFromText(file), options, progress);
    if (opened && options.fps) {
        const Result<Project> atRate = edit::setProjectRate(opened->project, *options.fps);
        CLIPWEAVE_TRY(atRate);
        opened->project = *atRate;
    }
    return opened;
}

} // namespace clipweave::ops
