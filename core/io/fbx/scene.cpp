#include "core/io/fbx/scene.h"

#include "core/base/limits.h"
#include "core/io/fbx/upgrade.h"
#include "core/io/refusal.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave::io::fbx {
namespace {

double ticksPerSecondOfFbx(const FbxRecord& header) {
    constexpr int classicTime = 127;
    const FbxRecord& definition = header.child("OtherFlags").child("TCDefinition");
    const bool isClassic = definition.name.empty() || header.child("FBXHeaderVersion").value(0).integer < 1004
                               ? header.child("FBXVersion").value(0).integer < 8000
                               : definition.value(0).integer == classicTime;
    return isClassic ? 46'186'158'000.0 : 141'120'000.0;
}

} // namespace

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

FbxScene::FbxScene(const ImportSource& source)
    : source_(source), root_(parseFbx(source.bytes, source.fileName)), arrays_(source),
      ticksPerSecond_(ticksPerSecondOfFbx(root_.child("FBXHeaderExtension"))) {
    upgrade();
    for (const FbxRecord& kind : root_.child("Definitions").children) {
        defaults_.emplace(kind.value(0).bytes, &kind.child("PropertyTemplate"));
    }
    linkObjects();
    for (const Link& model : partsOf(0, "Model")) {
        addNode(model, noBone, 1);
    }
    // Some programs leave out the link from a root to the scene.
    for (const FbxRecord& object : objects()) {
        if (object.name == "Model" && ownersOf(object.value(0).integer, "Model").empty()) {
            addNode({object.value(0).integer, &object, {}}, noBone, 1);
        }
    }
    if (nodes_.empty()) {
        throw Refusal(badInput("%1: there is no skeleton, mesh or animation in it.", source.fileName));
    }
}

/// Goes by the layout, since the oldest files do not state their version.
void FbxScene::upgrade() {
    const auto has = [&](std::string_view section) { return !root_.child(section).name.empty(); };
    if (!has("FBXHeaderExtension") && !has("Objects") && !has("Model")) {
        throw Refusal(badInput("%1: this is not an FBX file: it lacks the header.", source_.fileName));
    }
    const bool isVersion5 = !has("Objects") && has("Model") && has("Takes");
    const bool isVersion6 = !root_.child("Connections").child("Connect").name.empty();
    if (isVersion5) {
        upgradeFbx5(root_);
    } else if (!has("Objects") || (!objects().empty() && root_.child("Connections").children.empty())) {
        throw Refusal(badInput("%1: the file is cut off before its connections.", source_.fileName));
    }
    if (isVersion5 || isVersion6) {
        upgradeFbx6(root_, arrays_);
    }
    if (has("Connections")) {
        upgradeFbxShapes(root_);
    }
}

void FbxScene::linkObjects() {
    std::unordered_map<std::int64_t, const FbxRecord*> byId;
    for (const FbxRecord& object : objects()) {
        byId.emplace(object.value(0).integer, &object);
    }
    for (const FbxRecord& link : root_.child("Connections").children) {
        const auto part = byId.find(link.value(1).integer);
        const auto owner = byId.find(link.value(2).integer);
        if (part == byId.end() || !link.value(0).bytes.starts_with('O')) {
            continue;
        }
        const std::string_view property = link.value(3).bytes;
        parts_[{link.value(2).integer, part->second->name}].push_back({part->first, part->second, property});
        if (owner != byId.end()) {
            owners_[{part->first, owner->second->name}].push_back({owner->first, owner->second, property});
        }
    }
}

/// Cameras, lights and skinned meshes are left out, unless they move or carry something.
bool FbxScene::deservesBone(const Link& model) const {
    const std::string_view type = model.object->value(2).bytes;
    if (!partsOf(model.id, "Model").empty() || !partsOf(model.id, "AnimationCurveNode").empty() ||
        !ownersOf(model.id, "Deformer").empty()) {
        return true;
    }
    const auto isSkinned = [&](const Link& geometry) { return !deformersOf(geometry.id, "Skin").empty(); };
    return !type.starts_with("Camera") && type != "Light" &&
           !std::ranges::any_of(partsOf(model.id, "Geometry"), isSkinned);
}

FbxNode FbxScene::readNode(const Link& model, int parent) const {
    constexpr std::array orders{RotationMode::Xyz, RotationMode::Xzy, RotationMode::Yzx, RotationMode::Yxz,
                                RotationMode::Zxy, RotationMode::Zyx, RotationMode::Xyz};
    const FbxRecord& object = *model.object;
    FbxNode node;
    node.id = model.id;
    node.object = &object;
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
    return node;
}

void FbxScene::addNode(const Link& model, int parent, int depth) {
    if (!model.property.empty() || !bones_.emplace(model.id, noBone).second) {
        return;
    }
    if (!partsOf(model.id, "Geometry").empty()) {
        meshNodes_.push_back(readNode(model, parent));
    }
    if (!deservesBone(model)) {
        return;
    }
    if (depth > limits::boneDepth || std::ssize(nodes_) == limits::bones) {
        throw Refusal(
            badInput("%1: there are more bones than the limit of %2, or they are nested deeper than the limit of %3.",
                     source_.fileName, limits::bones, limits::boneDepth));
    }
    const int bone = bones_[model.id] = static_cast<int>(nodes_.size());
    nodes_.push_back(readNode(model, parent));
    for (const Link& child : partsOf(model.id, "Model")) {
        addNode(child, bone, depth + 1);
    }
}

int FbxScene::boneOf(std::int64_t id) const {
    const auto found = bones_.find(id);
    return found != bones_.end() ? found->second : noBone;
}

/// Links and properties count against the limit as they are gone through, since many objects may share the same ones.
std::span<const FbxScene::Link> FbxScene::linksIn(const Links& links, std::int64_t id, std::string_view kind) const {
    const auto found = links.find({id, kind});
    const std::span<const Link> listed = found != links.end() ? found->second : std::span<const Link>();
    arrays_.spend(listed.size() / 4);
    return listed;
}

std::span<const FbxScene::Link> FbxScene::partsOf(std::int64_t owner, std::string_view kind) const {
    return linksIn(parts_, owner, kind);
}

std::span<const FbxScene::Link> FbxScene::ownersOf(std::int64_t part, std::string_view kind) const {
    return linksIn(owners_, part, kind);
}

std::vector<FbxScene::Link> FbxScene::deformersOf(std::int64_t owner, std::string_view type) const {
    std::vector<Link> links;
    std::ranges::copy_if(partsOf(owner, "Deformer"), std::back_inserter(links),
                         [&](const Link& link) { return link.object->value(2).bytes == type; });
    return links;
}

std::optional<Matrix> FbxScene::matrix(const FbxRecord& record) const {
    const std::vector<double> numbers = arrays_.unpack(record);
    Matrix made;
    if (numbers.size() != made.m.size() ||
        !std::ranges::all_of(numbers, [](double number) { return std::abs(number) < 1e15; })) {
        return std::nullopt;
    }
    std::ranges::transform(numbers, made.m.begin(), fbxFloat);
    return made;
}

const FbxRecord* FbxScene::property(const FbxRecord& object, std::string_view name) const {
    const auto ofKind = defaults_.find(object.name);
    for (const FbxRecord* holder : {&object, ofKind != defaults_.end() ? ofKind->second : &object}) {
        const std::vector<FbxRecord>& entries = holder->child("Properties70").children;
        arrays_.spend((holder->children.size() + entries.size()) / 32);
        // Of two with one name, the later counts.
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            if (entry->value(0).bytes == name) {
                return &*entry;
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
        throw Refusal(badInput("%1, at %2: %3.", source_.fileName, system::excerpt(nameOf(object)),
                               message("a value is not a number, or is too large")));
    }
    return value;
}

double FbxScene::savedPercent(const FbxRecord& channel) const {
    const FbxRecord& field = channel.child("DeformPercent");
    const double percent = field.values.empty() ? number(channel, "DeformPercent", 0) : field.value(0).number;
    return std::abs(percent) < 1e8 ? percent : 0;
}

std::string FbxScene::nameOf(const FbxRecord& object) {
    // "Hips\0\1Model" in a binary file, "Model::Hips" in a text file.
    const std::string_view full = object.value(1).bytes;
    if (const size_t end = full.find('\0'); end != std::string_view::npos) {
        return system::decodeText(std::string(full.substr(0, end)));
    }
    const size_t colons = full.find("::");
    std::string name(full.substr(colons == std::string_view::npos ? 0 : colons + 2));
    constexpr std::string_view quote = "&quot;";
    for (size_t at = name.find(quote); at != std::string::npos; at = name.find(quote, at)) {
        name.replace(at, quote.size(), "\"");
    }
    return system::decodeText(std::move(name));
}

SourceSpace FbxScene::space() const {
    const FbxRecord& settings = root_.child("GlobalSettings");
    const auto axis = [&](const std::string& name, SignedAxis byDefault) {
        const std::optional<size_t> index = fbxIndex(number(settings, name, -1), 3);
        return index ? static_cast<SignedAxis>(2 * *index + (number(settings, name + "Sign", 1) < 0 ? 1 : 0))
                     : byDefault;
    };
    const double centimetres = number(settings, "UnitScaleFactor", 1);
    const SignedAxis up = axis("UpAxis", SignedAxis::PlusY);
    SourceSpace space{centimetres > 1e-4 && centimetres < 1e8 ? centimetres / 100 : 0.01,
                      std::array{UpAxis::X, UpAxis::Y, UpAxis::Z}[FileAxes::indexOf(up)]};
    FileAxes usual = axesOf(space);
    if (std::exchange(usual.up, up) != up) {
        usual.side = static_cast<SignedAxis>(static_cast<unsigned>(usual.side) ^ 1U);
    }
    const FileAxes stated{axis("CoordAxis", usual.side), up, axis("FrontAxis", usual.front)};
    space.axes = stated.areDistinct() ? stated : usual;
    return space;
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

} // namespace clipweave::io::fbx
