#include "core/io/fbx_writer/curves.h"

#include "core/io/json_writer.h"

#include <bit>

namespace clipweave::io::fbx_writer {
namespace {

/// As properties of the user's, which Autodesk's reader hands to scripts.
void addTakeExtras(FbxElement& properties, const TakeExtras& extras) {
    if (!extras.events.empty()) {
        JsonWriter json;
        json.beginArray();
        for (const TakeEvent& event : extras.events) {
            json.beginObject().field("name", event.name).field("time", event.seconds).end();
        }
        std::string text = json.end().take();
        text.pop_back();
        properties.add("P", "events", "KString", "", "U", text);
    }
    if (const std::optional<TakeFigures>& figures = extras.figures) {
        properties.add("P", "speed", "double", "Number", "U", figures->speed);
        properties.add("P", "turnRate", "double", "Number", "U", figures->turnRate);
        properties.add("P", "loops", "bool", "", "U", figures->loops ? 1 : 0);
    }
}

FbxId addFbxCurve(FbxOutput& output, const FbxKeys& keys, int axis, bool steps) {
    constexpr std::int32_t constantKeys = 0x2;
    constexpr std::int32_t linearKeys = 0x104;
    constexpr auto evenTangentWeights = std::bit_cast<float>(0x0d050d05);
    const double first = keys.values[0][axis];
    const bool isStill = std::ranges::all_of(keys.values, [&](const Vec3& value) {
        return std::abs(value[axis] - first) <= 1e-7 * std::max(1.0, std::abs(first));
    });
    std::vector<std::int64_t> ticks;
    std::vector<float> values;
    for (size_t index = 0; index < keys.values.size(); ++index) {
        const auto value = static_cast<float>(keys.values[index][axis]);
        const bool isEnd = index == 0 || index + 1 == keys.values.size();
        if (isEnd || (steps ? value != values.back() : !isStill)) {
            ticks.push_back(fbxTicks(keys.seconds[index]));
            values.push_back(value);
        }
    }
    const FbxObject curve = output.add("AnimationCurve", "", "AnimCurve");
    curve.record.add("Default", first);
    curve.record.add("KeyVer", 4008);
    curve.record.add("KeyTime", ticks);
    curve.record.add("KeyValueFloat", values);
    curve.record.add("KeyAttrFlags", std::vector{steps ? constantKeys : linearKeys});
    curve.record.add("KeyAttrDataFloat", std::vector<float>{0, 0, evenTangentWeights, 0});
    curve.record.add("KeyAttrRefCount", std::vector{static_cast<std::int32_t>(values.size())});
    return curve.id;
}

} // namespace

FbxId addFbxTake(FbxOutput& output, const std::string& name, double seconds, const TakeExtras& extras) {
    const FbxObject stack = output.add("AnimationStack", name, "AnimStack");
    FbxElement& properties = stack.record.add("Properties70");
    properties.time("LocalStart", 0).time("LocalStop", fbxTicks(seconds));
    properties.time("ReferenceStart", 0).time("ReferenceStop", fbxTicks(seconds));
    addTakeExtras(properties, extras);
    output.listTake(name, seconds);
    // Blender names an action after both, unless they are the same.
    const FbxId layer = output.add("AnimationLayer", name, "AnimLayer").id;
    output.link(layer, stack.id);
    return layer;
}

void addFbxCurves(FbxOutput& output, FbxId layer, FbxId target, FbxKeyed property, const FbxKeys& keys) {
    constexpr auto names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"T", "Lcl Translation"},
                                                                      {"R", "Lcl Rotation"},
                                                                      {"S", "Lcl Scaling"},
                                                                      {"DeformPercent", "DeformPercent"},
                                                                      {"Visibility", "Visibility"},
                                                                      {"FocalLength", "FocalLength"}});
    const auto& [shortName, name] = names[static_cast<size_t>(property)];
    const bool isVector = property <= FbxKeyed::Scaling;
    const bool isVisibility = property == FbxKeyed::Visibility;
    const FbxObject group = output.add("AnimationCurveNode", shortName, "AnimCurveNode");
    output.link(group.id, layer);
    output.link(group.id, target, name);
    FbxElement& properties = group.record.add("Properties70");
    for (int axis = 0; axis < (isVector ? 3 : 1); ++axis) {
        const std::string part = std::string("d|").append(isVector ? std::string_view("XYZ").substr(axis, 1) : name);
        properties.keyable(part, isVisibility ? "Visibility" : "Number", keys.values[0][axis]);
        output.link(addFbxCurve(output, keys, axis, isVisibility), group.id, part);
    }
}

} // namespace clipweave::io::fbx_writer
