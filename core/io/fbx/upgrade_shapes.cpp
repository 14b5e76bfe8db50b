#include "core/io/fbx/upgrade.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_set>

namespace clipweave::io::fbx {

void upgradeFbxShapes(FbxRecord& root) {
    std::vector<FbxRecord>& connections = root.editChild("Connections").children;
    std::vector<FbxRecord>& objects = root.editChild("Objects").children;
    std::unordered_set<std::int64_t> ids{0};
    for (const FbxRecord& object : objects) {
        ids.insert(object.value(0).integer);
    }
    std::vector<FbxRecord> added;
    std::int64_t id = 0;
    const auto add = [&](std::string_view kind, const FbxValue& name, std::string_view type, std::int64_t owner,
                         std::vector<FbxRecord> children) {
        while (ids.contains(++id)) {
        }
        added.push_back({kind, {fbxInteger(id), name, fbxText(type)}, std::move(children)});
        connections.push_back(fbxConnection(id, owner));
        return id;
    };
    std::map<std::pair<std::int64_t, std::string_view>, std::int64_t> channels; // By geometry and name.
    for (FbxRecord& geometry : objects) {
        if (geometry.name != "Geometry" || geometry.child("Shape").name.empty()) {
            continue;
        }
        std::map<std::string_view, FbxValue> percents;
        for (const FbxRecord& entry : geometry.child("Properties70").children) {
            percents.emplace(entry.value(0).bytes, entry.value(4));
        }
        const std::int64_t deformer = add("Deformer", {}, "BlendShape", geometry.value(0).integer, {});
        for (FbxRecord& shape : geometry.children) {
            if (shape.name == "Shape") {
                const FbxValue& name = shape.value(0);
                const std::int64_t channel = add("Deformer", name, "BlendShapeChannel", deformer,
                                                 {fbxProperties({fbxProperty("DeformPercent", percents[name.bytes])})});
                add("Geometry", name, "Shape", channel, std::move(shape.children));
                channels.emplace(std::pair(geometry.value(0).integer, name.bytes), channel);
            }
        }
    }
    for (FbxRecord& link : connections) {
        const auto channel = channels.find({link.value(2).integer, link.value(3).bytes});
        if (channel != channels.end() && !link.value(3).bytes.empty()) {
            link = fbxConnection(link.value(1).integer, channel->second, "DeformPercent");
        }
    }
    std::ranges::move(added, std::back_inserter(objects));
}

} // namespace clipweave::io::fbx
