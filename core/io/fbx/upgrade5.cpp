#include "core/io/fbx/upgrade.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace clipweave::io::fbx {
namespace {

class Fbx5Upgrade {
public:
    explicit Fbx5Upgrade(FbxRecord& root) : root_(root), takes_(std::move(root.editChild("Takes"))) {}

    void run() {
        for (FbxRecord& take : takes_.children) {
            for (FbxRecord& moved : take.children) {
                trimChannelNames(moved);
                firstTakes_.emplace(moved.value(0).bytes, &moved);
            }
        }
        for (FbxRecord& model : root_.children) {
            if (model.name == "Model") {
                addModel(model);
            }
        }
        for (const FbxRecord& video : root_.child("Media").child("Video").children) {
            add("Video", apart(video.value(0)), {}, {});
        }
        takes_.children.push_back(std::move(unnamedTake_));
        FbxRecord settings{"Version5", {}, {{"Settings", {}, {{"FrameRate", {rate()}, {}}}}}};
        root_.children = {std::move(settings)};
        root_.children.push_back(std::move(takes_));
        root_.children.push_back({"Objects", {}, std::move(objects_)});
        root_.children.push_back({"Connections", {}, std::move(connections_)});
    }

private:
    static void trimChannelNames(FbxRecord& model) {
        constexpr std::string_view suffix = " (Shape)";
        for (FbxRecord& channel : model.children) {
            if (channel.name == "Channel" && channel.value(0).bytes.ends_with(suffix)) {
                channel.values[0].bytes.remove_suffix(suffix.size());
            }
        }
    }

    /// The same name, for another object than all others.
    FbxValue apart(FbxValue name) {
        name.integer = ++lastNumber_;
        return name;
    }

    void add(std::string_view kind, const FbxValue& name, std::string_view type, std::vector<FbxRecord> children) {
        objects_.push_back({kind, {name, fbxText(type)}, std::move(children)});
    }

    void link(const FbxValue& part, const FbxValue& owner) {
        connections_.push_back({"Connect", {fbxText("OO"), part, owner}, {}});
    }

    FbxValue rate() const {
        constexpr std::array ofTimeModes{30.0, 24.0, 25.0, 30.0, 29.97, 50.0, 60.0, 100.0, 120.0, 29.97, 30.0, 1000.0};
        const FbxRecord& settings = root_.child("Settings");
        const size_t mode = fbxIndex(settings.child("TimeMode").value(0).number, ofTimeModes.size()).value_or(0);
        const FbxRecord& stated = settings.child("FrameRate");
        return stated.values.empty() ? FbxValue{.number = ofTimeModes[mode]} : stated.value(0);
    }

    /// A model has no saved values but the defaults of its channels.
    static void addDefaults(const FbxRecord& model, std::vector<FbxRecord>& entries) {
        for (const FbxRecord& channel : model.children) {
            if (const FbxRecord& byDefault = channel.child("Default"); !byDefault.values.empty()) {
                entries.push_back(fbxProperty(channel.value(0).bytes, byDefault.value(0)));
            }
            for (const FbxRecord& part : channel.children) {
                const std::string_view name = fbxPlacingOfChannel(part.value(0).bytes);
                if (channel.value(0).bytes == "Transform" && !name.empty()) {
                    entries.push_back({"P", {fbxText(name), {}, {}, {}}, {}});
                    for (const FbxRecord& axis : part.children) {
                        if (axis.name == "Channel") {
                            entries.back().values.push_back(axis.child("Default").value(0));
                        }
                    }
                }
            }
        }
    }

    static FbxRecord materialProperties(const FbxRecord& material) {
        constexpr std::array<std::array<std::string_view, 2>, 4> names{{{"Diffuse", "DiffuseColor"},
                                                                        {"Emissive", "EmissiveColor"},
                                                                        {"Alpha", "Opacity"},
                                                                        {"Shininess", "Shininess"}}};
        FbxRecord properties = fbxProperties({});
        for (const auto& [field, name] : names) {
            if (const FbxRecord& old = material.child(field); !old.values.empty()) {
                FbxRecord& entry = properties.children.emplace_back(fbxProperty(name, old.value(0)));
                entry.values.insert(entry.values.end(), old.values.begin() + 1, old.values.end());
            }
        }
        return properties;
    }

    static void addLayers(FbxRecord& model) {
        const auto layer = [&](std::string_view kind, std::string_view mapping, std::vector<FbxRecord> arrays) {
            arrays.push_back({"MappingInformationType", {fbxText(mapping)}, {}});
            arrays.push_back({"ReferenceInformationType", {fbxText("IndexToDirect")}, {}});
            model.children.push_back({kind, {}, std::move(arrays)});
        };
        const bool hasPointNormals = model.child("Normals").values.size() == model.child("Vertices").values.size();
        layer("LayerElementNormal", hasPointNormals ? "ByVertex" : "ByPolygonVertex", {model.child("Normals")});
        layer("LayerElementMaterial", model.child("MaterialAssignation").value(0).bytes, {model.child("Materials")});
        const FbxRecord& uvs = model.child("GeometryUVInfo");
        layer("LayerElementUV",
              uvs.child("MappingInformationType").value(0).bytes.starts_with("ByVert") ? "ByVertex" : "ByPolygonVertex",
              {{"UV", uvs.child("TextureUV").values, {}}, {"UVIndex", uvs.child("TextureUVVerticeIndex").values, {}}});
    }

    void addModel(FbxRecord& model) {
        const FbxValue name = model.value(0);
        trimChannelNames(model);
        std::vector<FbxRecord> defaults;
        if (const auto moved = firstTakes_.find(name.bytes); moved != firstTakes_.end()) {
            addDefaults(*moved->second, defaults);
            firstTakes_.erase(moved);
        }
        addDefaults(model, defaults);
        FbxRecord& ownChannels = unnamedTake_.children.emplace_back(FbxRecord{"Model", {name}, {}});
        std::optional<FbxValue> skin;
        for (FbxRecord& child : model.children) {
            if (child.name == "Channel") {
                ownChannels.children.push_back(std::exchange(child, {}));
            } else if (child.name == "Material") {
                const FbxValue material = apart(child.value(0));
                add("Material", material, {}, {materialProperties(child)});
                link(material, name);
            } else if (child.name == "Link") {
                if (!skin) {
                    add("Deformer", skin.emplace(apart({})), "Skin", {});
                    link(*skin, name);
                }
                const FbxValue cluster = apart({});
                add("Deformer", cluster, "Cluster", std::move(child.children));
                link(cluster, *skin);
                link(child.value(0), cluster);
            }
        }
        for (const FbxValue& child : model.child("Children").values) {
            link(child, name);
        }
        if (!model.child("Vertices").name.empty()) {
            addLayers(model);
        }
        model.children.push_back(fbxProperties(std::move(defaults)));
        const std::string_view type = model.child("Type").value(0).bytes;
        add("Model", name, type, std::move(model.children));
    }

    FbxRecord& root_;
    FbxRecord takes_;
    FbxRecord unnamedTake_{"Take", {}, {}};                   ///< Of the keys that models hold themselves.
    std::map<std::string_view, const FbxRecord*> firstTakes_; ///< Each model's channels in the first take that has it.
    std::vector<FbxRecord> objects_;
    std::vector<FbxRecord> connections_;
    std::int64_t lastNumber_ = 0;
};

} // namespace

void upgradeFbx5(FbxRecord& root) {
    Fbx5Upgrade(root).run();
}

} // namespace clipweave::io::fbx
