#include "app/cli/project_io.h"
#include "core/base/limits.h"
#include "core/eval/evaluator.h"
#include "core/io/json_writer.h"

#include <iostream>

namespace clipweave::cli {
namespace {

Result<std::vector<Frame>> framesAcross(FrameRange range, double step) {
    if (!(step > 0) || range.length() / step > limits::frames) {
        return badInput("--frames needs a step above 0 that gives no more than the limit of %1 frames.",
                        static_cast<long>(limits::frames));
    }
    std::vector<Frame> frames(static_cast<size_t>(range.length() / step + frameEpsilon) + 1);
    for (size_t index = 0; index < frames.size(); ++index) {
        frames[index] = range.first + step * static_cast<double>(index);
    }
    return frames;
}

/// F, A:B or A:B:STEP.
Result<std::vector<Frame>> framesOfItem(const std::string& item) {
    const std::vector<std::string> parts = splitText(item, ':');
    const std::optional<double> last = parts.empty() ? std::nullopt : parseNumber(parts.back());
    if (!last || parts.size() > 3) {
        return badInput("--frames takes a list such as 0,1.5,-3, or A:B or A:B:STEP, not \"%1\".", item);
    }
    const Result<FrameRange> range = parseRange(parts[0] + ":" + parts[parts.size() > 1 ? 1 : 0]);
    CLIPWEAVE_TRY(range);
    return framesAcross(*range, parts.size() == 3 ? *last : 1);
}

Result<std::vector<Frame>> framesToPrint(const Project& project, const Arguments& arguments) {
    if (!arguments.has("frames")) {
        return framesAcross(project.range, 1);
    }
    std::vector<Frame> frames;
    for (const std::string& item : splitText(arguments.text("frames"), ',')) {
        const Result<std::vector<Frame>> more = framesOfItem(item);
        if (!more) {
            return badInput("%1: %2", arguments.text("INPUT"), more.error().message);
        }
        frames.insert(frames.end(), more->begin(), more->end());
    }
    return frames;
}

/// Poses are floats, so more digits would be noise.
void printComponents(io::JsonWriter& json, std::string_view name, const ChannelValue& value, int count) {
    json.key(name).beginArray();
    for (int index = 0; index < count; ++index) {
        json.value(static_cast<float>(value[index]));
    }
    json.end();
}

void printPose(io::JsonWriter& json, const Skeleton& skeleton, const pose::Pose& pose) {
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        json.key(skeleton.bones[bone].name).beginObject();
        for (const Property property : {Property::Location, skeleton.bones[bone].rotationProperty(), Property::Scale}) {
            printComponents(json, toWord(property), pose.get(bone, property), componentCount(property));
        }
        json.end();
    }
}

void printWorldPose(io::JsonWriter& json, const Skeleton& skeleton, const pose::WorldPose& world) {
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        json.key(skeleton.bones[bone].name).beginObject();
        printComponents(json, "position", pose::asValue(world.position(bone)), 3);
        printComponents(json, "rotation", pose::asValue(world.rotation(bone)), 4);
        json.end();
    }
}

void printMorphs(io::JsonWriter& json, const pose::ChannelLayout& layout, const pose::Pose& pose) {
    json.key("morphs").beginObject();
    for (const pose::Slot slot : layout.scalars()) {
        if (slot.property == Property::Morph) {
            json.key(layout.nameOf(slot)).value(pose.at(slot, 0));
        }
    }
    json.end();
}

/// Prints nothing where all is shown.
void printHidden(io::JsonWriter& json, const pose::ChannelLayout& layout, const pose::Pose& pose) {
    std::vector<std::string_view> names;
    for (const pose::Slot slot : layout.scalars()) {
        if (slot.property == Property::Visibility && !isOn(pose.at(slot, 0))) {
            names.emplace_back(layout.nameOf(slot));
        }
    }
    json.fieldUnless("hidden", names, {});
}

Status runEval(const Arguments& arguments, const Project& project, const Shared<Character>& character) {
    const Result<std::vector<Frame>> frames = framesToPrint(project, arguments);
    CLIPWEAVE_TRY(frames);

    const eval::Evaluator evaluator(project, character);
    const bool isWorld = arguments.text("space") == "world";
    io::JsonWriter json;
    json.beginObject().key("frames").beginArray(io::JsonWriter::Layout::Lines);
    for (const Frame frame : *frames) {
        json.beginObject().field("frame", frame).key("bones").beginObject();
        const pose::Pose pose = evaluator.poseAt(frame);
        if (isWorld) {
            printWorldPose(json, evaluator.skeleton(), evaluator.kinematics().toWorld(pose));
        } else {
            printPose(json, evaluator.skeleton(), pose);
        }
        json.end();
        if (!evaluator.skeleton().morphs.empty()) {
            printMorphs(json, evaluator.layout(), pose);
        }
        printHidden(json, evaluator.layout(), pose);
        std::cout << json.end().take();
    }
    std::cout << json.end().end().take() << std::flush;
    return std::cout ? Status() : fileError("Cannot write to standard output.");
}

} // namespace

Command evalCommand() {
    return {
        "eval", "Print poses as JSON"_tr, 6,
        withInput({string("frames", "A list such as 0,1.5,-3, or A:B[:STEP]; the project's range by default"_tr),
                   choice("space", {"pose", "world"}, "Relative to the rest pose, or in the world"_tr).orElse("pose"),
                   ops::character()}),
        onCharacter(runEval)};
}

} // namespace clipweave::cli
