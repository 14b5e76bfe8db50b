#include "core/io/fbx/scene.h"

#include "core/base/limits.h"
#include "core/io/refusal.h"
#include "core/system/text.h"

namespace clipweave {

Transform FbxNode::local(const FbxPlacing& placing) const {
    const auto& [translation, angles, scale, pre, post, rotationOffset, rotationPivot, scalingOffset, scalingPivot] =
        placing;
    const auto turn = [](const Vec3& degrees, RotationMode mode) { return fromEuler(degrees * toRadians(1), mode); };
    const Quat rotation =
        usesJointAxes ? turn(pre, RotationMode::Xyz) * turn(angles, order) * inverse(turn(post, RotationMode::Xyz))
                      : turn(angles, RotationMode::Xyz);
    const Vec3 scaledOrigin = scalingOffset + scalingPivot - scaled(scale, scalingPivot);
    return {translation + rotationOffset + rotationPivot + rotation * (scaledOrigin - rotationPivot), rotation, scale};
}

FbxScene::FbxScene(const ImportSource& source) : source_(source), root_(parseFbx(source.bytes, source.fileName)) {
    constexpr int oldestVersion = 7000;
    const std::int64_t version = root_.child("FBXHeaderExtension").child("FBXVersion").value(0).integer;
    if (version == 0) {
        throw Refusal(badInput("%1: this is not an FBX file: it lacks the header.", source.fileName));
    }
    if (version < oldestVersion) {
        throw Refusal(badInput("%1: this is FBX version %2. Clipweave reads 7000 (FBX 2010) and later.",
                               source.fileName, version));
    }
    if (root_.child("Objects").name.empty() || (!objects().empty() && root_.child("Connections").children.empty())) {
        throw Refusal(badInput("%1: the file is cut off before its connections.", source.fileName));
    }
    for (const FbxRecord& kind : root_.child("Definitions").children) {
        defaults_.emplace(kind.value(0).bytes, &kind.child("PropertyTemplate"));
    }
    linkObjects();
    addNodes(0, noBone, 1);
    if (nodes_.empty()) {
        throw Refusal(badInput("%1: there is no skeleton, mesh or animation in it.", source.fileName));
    }
}

void FbxScene::linkObjects() {
    std::unordered_map<std::int64_t, const FbxRecord*> byId;
    for (const FbxRecord& object : objects()) {
        byId.emplace(object.value(0).integer, &object);
    }
    for (const FbxRecord& link : root_.child("Connections").children) {
        const auto part = byId.find(link.value(1).integer);
        if (part != byId.end() && link.value(0).bytes.starts_with('O')) {
            parts_[link.value(2).integer].push_back({part->first, part->second, link.value(3).bytes});
        }
    }
}

/// Cameras, lights and skinned meshes are left out, unless they move or carry something.
bool FbxScene::deservesBone(const Link& model) const {
    const std::string_view type = model.object->value(2).bytes;
    if (!partsOf(model.id, "Model").empty() || !partsOf(model.id, "AnimationCurveNode").empty()) {
        return true;
    }
    const auto isSkinned = [&](const Link& geometry) {
        return std::ranges::any_of(partsOf(geometry.id, "Deformer"),
                                   [](const Link& each) { return each.object->value(2).bytes == "Skin"; });
    };
    return !type.starts_with("Camera") && type != "Light" &&
           !std::ranges::any_of(partsOf(model.id, "Geometry"), isSkinned);
}

void FbxScene::addNodes(std::int64_t owner, int parent, int depth) {
    constexpr std::array orders{RotationMode::Xyz, RotationMode::Xzy, RotationMode::Yzx, RotationMode::Yxz,
                                RotationMode::Zxy, RotationMode::Zyx, RotationMode::Xyz};
    for (const Link& model : partsOf(owner, "Model")) {
        if (!model.property.empty() || bones_.contains(model.id) || !deservesBone(model)) {
            continue;
        }
        if (depth > limits::boneDepth || std::ssize(nodes_) == limits::bones) {
            throw Refusal(badInput(
                "%1: there are more bones than the limit of %2, or they are nested deeper than the limit of %3.",
                source_.fileName, limits::bones, limits::boneDepth));
        }
        const FbxRecord& object = *model.object;
        FbxNode node;
        node.id = model.id;
        node.name = nameOf(object);
        node.parent = parent;
        for (size_t index = 0; index < node.values.size(); ++index) {
            const std::string_view name = fbxPlacingProperties[index];
            node.values[index] = vector(object, name, name == "Lcl Scaling" ? Vec3{1, 1, 1} : Vec3());
        }
        node.order = orders[static_cast<size_t>(std::clamp(number(object, "RotationOrder", 0), 0.0, 6.0))];
        node.usesJointAxes =
            number(object, "RotationActive", 1) != 0 && number(object, "RotationSpaceForLimitOnly", 0) == 0;
        node.inheritance =
            static_cast<FbxInheritance>(static_cast<int>(std::clamp(number(object, "InheritType", 1), 0.0, 2.0)));
        const auto bone = static_cast<int>(nodes_.size());
        bones_.emplace(model.id, bone);
        nodes_.push_back(std::move(node));
        addNodes(model.id, bone, depth + 1);
    }
}

int FbxScene::boneOf(std::int64_t id) const {
    const auto found = bones_.find(id);
    return found != bones_.end() ? found->second : noBone;
}

std::vector<FbxScene::Link> FbxScene::partsOf(std::int64_t owner, std::string_view kind) const {
    std::vector<Link> links;
    if (const auto found = parts_.find(owner); found != parts_.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(links),
                             [&](const Link& link) { return link.object->name == kind; });
    }
    return links;
}

const FbxRecord* FbxScene::property(const FbxRecord& object, std::string_view name) const {
    const auto ofKind = defaults_.find(object.name);
    for (const FbxRecord* holder : {&object, ofKind != defaults_.end() ? ofKind->second : &object}) {
        for (const FbxRecord& entry : holder->child("Properties70").children) {
            if (entry.value(0).bytes == name) {
                return &entry;
            }
        }
    }
    return nullptr;
}

double FbxScene::number(const FbxRecord& object, std::string_view name, double byDefault) const {
    const FbxRecord* entry = property(object, name);
    return entry && std::isfinite(entry->value(4).number) ? entry->value(4).number : byDefault;
}

Vec3 FbxScene::vector(const FbxRecord& object, std::string_view name, const Vec3& byDefault) const {
    const FbxRecord* entry = property(object, name);
    const Vec3 value = entry ? Vec3{entry->value(4).number, entry->value(5).number, entry->value(6).number} : byDefault;
    if (!(length(value) < 1e15)) {
        throw Refusal(badInput("%1, at %2: %3.", source_.fileName, excerpt(nameOf(object)),
                               message("a value is not a number, or is too large")));
    }
    return value;
}

std::string FbxScene::nameOf(const FbxRecord& object) {
    // "Hips\0\1Model" in a binary file, "Model::Hips" in a text file.
    const std::string_view full = object.value(1).bytes;
    if (const size_t end = full.find('\0'); end != std::string_view::npos) {
        return decodeText(std::string(full.substr(0, end)));
    }
    const size_t colons = full.find("::");
    return decodeText(std::string(full.substr(colons == std::string_view::npos ? 0 : colons + 2)));
}

SourceSpace FbxScene::space() const {
    const FbxRecord& settings = root_.child("GlobalSettings");
    const double axis = number(settings, "UpAxis", 1);
    const double centimetres = number(settings, "UnitScaleFactor", 1);
    return {centimetres > 1e-4 && centimetres < 1e8 ? centimetres / 100 : 0.01,
            axis == 2 ? UpAxis::Z : (axis == 0 ? UpAxis::X : UpAxis::Y)};
}

double FbxScene::rate() const {
    constexpr double custom = 0;
    constexpr std::array ofTimeModes{30.0, 120.0, 100.0,  60.0,   50.0,   48.0, 30.0, 30.0,  29.97, 29.97,
                                     25.0, 24.0,  1000.0, 23.976, custom, 96.0, 72.0, 59.94, 119.88};
    const FbxRecord& settings = root_.child("GlobalSettings");
    const double mode = number(settings, "TimeMode", 0);
    const double listed =
        mode >= 0 && mode < static_cast<double>(ofTimeModes.size()) ? ofTimeModes[static_cast<size_t>(mode)] : custom;
    const double stated = listed != custom ? listed : number(settings, "CustomFrameRate", 0);
    return stated >= limits::minRate && stated <= limits::maxRate ? stated : 30;
}

double FbxScene::ticksPerSecond() const {
    constexpr int classicTime = 127;
    const FbxRecord& header = root_.child("FBXHeaderExtension");
    const FbxRecord& definition = header.child("OtherFlags").child("TCDefinition");
    const bool isClassic = definition.name.empty() || header.child("FBXHeaderVersion").value(0).integer < 1004
                               ? header.child("FBXVersion").value(0).integer < 8000
                               : definition.value(0).integer == classicTime;
    return isClassic ? 46'186'158'000.0 : 141'120'000.0;
}

} // namespace clipweave
