#include "core/io/fbx/scene.h"
#include "core/io/fbx/upgrade.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <utility>

namespace clipweave::io::fbx {
namespace {

class Fbx6Upgrade {
public:
    Fbx6Upgrade(FbxRecord& root, FbxArrays& arrays) : root_(root), arrays_(arrays) {}

    void run() {
        for (FbxRecord& object : std::exchange(root_.editChild("Objects").children, {})) {
            addObject(std::move(object));
        }
        for (const FbxRecord& connection : std::exchange(root_.editChild("Connections").children, {})) {
            addConnection(connection);
        }
        for (const auto& [model, geometry] : geometries_) {
            linkTextures(model, objectAt(geometry));
        }
        for (FbxRecord& take : std::exchange(root_.editChild("Takes").children, {})) {
            addTake(take);
        }
        numberPoses();
        stateRate();
        root_.children = {std::move(settings_), root_.child("FBXHeaderExtension")};
        root_.children.push_back(
            {"Objects", {}, {std::move_iterator(objects_.begin()), std::move_iterator(objects_.end())}});
        root_.children.push_back({"Connections", {}, std::move(connections_)});
    }

private:
    using Id = std::int64_t;

    FbxRecord& objectAt(Id id) { return objects_[static_cast<size_t>(id - 1)]; }

    Id idOf(const FbxValue& name) const {
        const auto found = ids_.find({name.bytes, name.integer});
        return found != ids_.end() ? found->second : 0;
    }

    Id add(std::string_view kind, const FbxValue& name, std::string_view type, std::vector<FbxRecord> children = {}) {
        const Id id = std::ssize(objects_) + 1;
        objects_.push_back({kind, {fbxInteger(id), name, fbxText(type)}, std::move(children)});
        return id;
    }

    void link(Id part, Id owner, std::string_view ownersProperty = {}) {
        connections_.push_back(fbxConnection(part, owner, ownersProperty));
    }

    /// Null if the object has none of that name.
    const FbxRecord* savedProperty(Id id, std::string_view name) {
        const std::vector<FbxRecord>& entries = objectAt(id).child("Properties70").children;
        arrays_.spend((objectAt(id).children.size() + entries.size()) / 32);
        const auto found = std::find_if(entries.rbegin(), entries.rend(),
                                        [&](const FbxRecord& each) { return each.value(0).bytes == name; });
        return found != entries.rend() ? &*found : nullptr;
    }

    void addObject(FbxRecord object) {
        for (FbxRecord& child : object.children) {
            if (child.name == "Properties60") {
                child.name = "Properties70";
                for (FbxRecord& entry : child.children) {
                    entry.values.insert(entry.values.begin() + std::min<std::ptrdiff_t>(2, std::ssize(entry.values)),
                                        FbxValue());
                }
            }
        }
        if (object.name == "GlobalSettings") {
            settings_ = std::move(object);
            return;
        }
        const bool isMesh = object.name == "Model" && !object.child("Vertices").name.empty();
        const Id id = add(object.name, object.value(0), object.value(1).bytes, std::move(object.children));
        ids_.emplace(std::pair(object.value(0).bytes, object.value(0).integer), id);
        if (isMesh) {
            splitOffGeometry(id);
        }
    }

    /// Both get the properties, among which are the shapes'.
    void splitOffGeometry(Id model) {
        FbxRecord& record = objectAt(model);
        std::vector<FbxRecord> own{record.child("Properties70")};
        link(geometries_[model] =
                 add("Geometry", record.value(1), "Mesh", std::exchange(record.children, std::move(own))),
             model);
    }

    void addConnection(const FbxRecord& connection) {
        const Id part = idOf(connection.value(1));
        const Id owner = idOf(connection.value(2));
        if (part == 0 || !connection.value(0).bytes.starts_with('O')) {
            return;
        }
        const std::string_view kind = objectAt(part).name;
        const auto geometry = geometries_.find(owner);
        if (geometry != geometries_.end() && (kind == "Texture" || kind == "LayeredTexture")) {
            textures_[owner].push_back(part);
            return;
        }
        if (geometry != geometries_.end() && kind == "Material") {
            materials_[owner].push_back(part);
        }
        if (kind == "Geometry" && owner != 0) {
            geometries_.emplace(owner, part);
        }
        // The scene is no object, so a root's owner comes out as 0, as it should.
        link(part, geometry != geometries_.end() && kind == "Deformer" ? geometry->second : owner,
             connection.value(3).bytes);
    }

    /// A material takes the textures of the first polygon that has both.
    void linkTextures(Id model, const FbxRecord& geometry) {
        static const std::map<std::string_view, std::string_view> uses{
            {"LayerElementTexture", "DiffuseColor"},
            {"LayerElementEmissive_Textures", "EmissiveColor"},
            {"LayerElementTransparentTextures", "TransparentColor"},
            {"LayerElementTransparencyFactorTextures", "TransparencyFactor"},
            {"LayerElementNormalMapTextures", "NormalMap"}};
        const std::vector<Id>& textures = textures_[model];
        std::vector<Id>& materials = materials_[model];
        if (textures.empty()) {
            return;
        }
        if (materials.empty()) {
            link(materials.emplace_back(add("Material", objectAt(model).value(1), {})), model);
        }
        const std::vector<double> slots = arrays_.unpack(geometry.child("LayerElementMaterial").child("Materials"));
        const auto at = [](const std::vector<double>& list, size_t polygon) {
            return list.empty() ? 0 : list[std::min(polygon, list.size() - 1)];
        };
        for (const auto& [element, use] : uses) {
            const std::vector<double> ids = arrays_.unpack(geometry.child(element).child("TextureId"));
            for (size_t polygon = 0; !ids.empty() && polygon < std::max(ids.size(), slots.size()); ++polygon) {
                const auto texture = fbxIndex(at(ids, polygon), textures.size());
                const Id material = materials[fbxIndex(at(slots, polygon), materials.size()).value_or(0)];
                if (texture && textured_.emplace(material, use).second) {
                    link(textures[*texture], material, use);
                }
            }
        }
    }

    void addTake(FbxRecord& take) {
        if (take.name != "Take") {
            return;
        }
        const FbxRecord& local = take.child("LocalTime");
        const FbxRecord& reference = take.child("ReferenceTime");
        const Id stack =
            add("AnimationStack", take.value(0), {},
                {fbxProperties({fbxProperty("LocalStart", local.value(0)), fbxProperty("LocalStop", local.value(1)),
                                fbxProperty("ReferenceStart", reference.value(0)),
                                fbxProperty("ReferenceStop", reference.value(1))})});
        const Id layer = add("AnimationLayer", {}, {});
        link(layer, stack);
        for (FbxRecord& moved : take.children) {
            const Id object = idOf(moved.value(0));
            for (FbxRecord& channel : moved.children) {
                if (object != 0 && channel.name == "Channel") {
                    addChannel(channel, object, layer);
                }
            }
        }
    }

    void addChannel(FbxRecord& channel, Id object, Id layer) {
        const std::string_view name = channel.value(0).bytes;
        if (name != "Transform") {
            const auto geometry = geometries_.find(object);
            const bool isOfModel = name == "Visibility" || std::ranges::count(fbxPlacingProperties, name) > 0;
            addCurveNode(channel, isOfModel || geometry == geometries_.end() ? object : geometry->second, name, layer);
            return;
        }
        for (FbxRecord& part : channel.children) {
            if (const std::string_view placing = fbxPlacingOfChannel(part.value(0).bytes); !placing.empty()) {
                addCurveNode(part, object, placing, layer);
            }
        }
    }

    /// A take lists channels that it does not move too. Those get no curve node, unless they differ from the model.
    void addCurveNode(FbxRecord& channel, Id object, std::string_view name, Id layer) {
        constexpr std::array<std::string_view, 3> axes{"d|X", "d|Y", "d|Z"};
        const FbxRecord* saved = savedProperty(object, name);
        const Id node = add("AnimationCurveNode", {}, {}, {fbxProperties({})});
        bool matters = false;
        const auto addComponent = [&](FbxRecord& component, size_t axis) {
            if (const FbxRecord& byDefault = component.child("Default"); !byDefault.values.empty()) {
                objectAt(node).children[0].children.push_back(fbxProperty(axes[axis], byDefault.value(0)));
                matters |= !saved || std::abs(byDefault.value(0).number - saved->value(4 + axis).number) > 1e-4;
            }
            if (!component.child("Key").values.empty()) {
                link(add("AnimationCurve", {}, {}, std::move(component.children)), node, axes[axis]);
                matters = true;
            }
        };
        for (FbxRecord& component : channel.children) {
            const std::string_view letter = component.value(0).bytes;
            if (component.name == "Channel" && letter.size() == 1 && letter[0] >= 'X' && letter[0] <= 'Z') {
                addComponent(component, static_cast<size_t>(letter[0] - 'X'));
            }
        }
        addComponent(channel, 0);
        if (matters) {
            link(node, layer);
            link(node, object, name);
        }
    }

    /// The older place for the rate. It goes first, so that a later TimeMode counts over it.
    void stateRate() {
        constexpr Id customRate = 14;
        const FbxValue& written = root_.child("Version5").child("Settings").child("FrameRate").value(0);
        std::vector<FbxRecord> entries{fbxProperty("TimeMode", fbxInteger(customRate))};
        std::ranges::copy(settings_.child("Properties70").children, std::back_inserter(entries));
        if (const FbxValue rate = written.bytes.empty() ? written : decodeFbxWord(written.bytes); rate.number > 0) {
            entries.push_back(fbxProperty("CustomFrameRate", rate));
        }
        settings_ = {"GlobalSettings", {}, {fbxProperties(std::move(entries))}};
    }

    void numberPoses() {
        for (FbxRecord& object : objects_) {
            for (FbxRecord& posed : object.children) {
                for (FbxRecord& field : posed.children) {
                    if (object.name == "Pose" && field.name == "Node") {
                        field.values = {fbxInteger(idOf(field.value(0)))};
                    }
                }
            }
        }
    }

    FbxRecord& root_;
    FbxArrays& arrays_;
    FbxRecord settings_;
    std::deque<FbxRecord> objects_; ///< By id, from 1.
    std::vector<FbxRecord> connections_;
    std::map<std::pair<std::string_view, std::int64_t>, Id> ids_; ///< By name, and a number that tells namesakes apart.
    std::map<Id, Id> geometries_;                                 ///< This and the next two are by model.
    std::map<Id, std::vector<Id>> materials_;
    std::map<Id, std::vector<Id>> textures_;
    std::set<std::pair<Id, std::string_view>> textured_; ///< Properties of materials.
};

} // namespace

void upgradeFbx6(FbxRecord& root, FbxArrays& arrays) {
    Fbx6Upgrade(root, arrays).run();
}

} // namespace clipweave::io::fbx
