#include "core/io/fbx/scalars.h"

#include "core/io/fbx/keys.h"
#include "core/system/text.h"

#include <algorithm>

namespace clipweave::io::fbx {

FbxScalars::FbxScalars(const FbxScene& scene, MeshBuilder& builder)
    : scene_(scene), builder_(builder), canHide_(scene.nodes().size()) {
    for (const FbxNode& node : scene.meshNodes()) {
        nodeNumbers_.emplace(node.id, static_cast<int>(nodeNumbers_.size()));
    }
    const auto inherits = [&](const FbxNode& node) {
        return node.parent != noBone && scene.number(*node.object, "Visibility Inheritance", 1) != 0;
    };
    for (const FbxNode& node : scene.meshNodes()) {
        for (const FbxScene::Link& geometry : scene.partsOf(node.id, "Geometry")) {
            addMorphs(geometry);
        }
        std::vector<int>& chain = visibilities_.emplace_back(1, addVisibility(node));
        for (const FbxNode* at = &node; inherits(*at); at = &scene.nodes()[at->parent]) {
            if (canHide(at->parent)) {
                chain.push_back(addVisibility(scene.nodes()[at->parent]));
            }
        }
    }
}

const FbxScalars::Keyed* FbxScalars::find(std::int64_t object) const {
    const auto found = keyed_.find(object);
    return found != keyed_.end() ? &found->second : nullptr;
}

std::vector<std::array<double, 2>> FbxScalars::keysOf(std::int64_t object, std::string_view property) const {
    std::vector<std::array<double, 2>> keys;
    for (const FbxScene::Link& curveNode : scene_.partsOf(object, "AnimationCurveNode")) {
        if (curveNode.property != property) {
            continue;
        }
        for (const FbxScene::Link& layer : scene_.ownersOf(curveNode.id, "AnimationLayer")) {
            keys.push_back({static_cast<double>(layer.id), 1});
        }
        for (const FbxScene::Link& curve : scene_.partsOf(curveNode.id, "AnimationCurve")) {
            for (const FbxKey& key : readFbxKeys(scene_, *curve.object)) {
                keys.push_back({key.seconds, key.value});
            }
        }
    }
    return keys;
}

/// A face's "Blink" and its lashes' "Blink" are one morph, unless the file moves them apart.
void FbxScalars::addMorphs(const FbxScene::Link& geometry) {
    std::map<std::string, double> namesakes;
    for (const FbxScene::Link& deformer : scene_.deformersOf(geometry.id, "BlendShape")) {
        const std::string prefix = FbxScene::nameOf(*deformer.object) + '.';
        for (const FbxScene::Link& channel : scene_.deformersOf(deformer.id, "BlendShapeChannel")) {
            if (morphs_.contains(channel.id)) {
                continue;
            }
            std::string name = system::validUtf8(FbxScene::nameOf(*channel.object));
            name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
            const double rest = scene_.savedPercent(*channel.object) / 100;
            std::vector<std::array<double, 2>> motion = keysOf(channel.id, "DeformPercent");
            motion.push_back({namesakes[name]++, rest});
            const auto [entry, isNew] = morphsByMotion_.emplace(std::pair(name, std::move(motion)), 0);
            if (isNew) {
                entry->second = builder_.morph(morphNames_.claim(name.empty() ? "Morph" : name), rest);
                keyed_.emplace(channel.id, Keyed{builder_.morphChannel(entry->second), rest});
            }
            morphs_.emplace(channel.id, entry->second);
        }
    }
}

bool FbxScalars::isShown(const FbxNode& node) const {
    return scene_.number(*node.object, "Visibility", 1) != 0 && scene_.number(*node.object, "Show", 1) != 0;
}

/// Baking keys the visibility of every joint, most of them on throughout.
bool FbxScalars::canHide(int bone) {
    const FbxNode& node = scene_.nodes()[bone];
    std::optional<bool>& known = canHide_[bone];
    if (!known) {
        const auto isOff = [](const std::array<double, 2>& key) { return key[1] <= 0; };
        known = !isShown(node) || std::ranges::any_of(keysOf(node.id, "Visibility"), isOff);
    }
    return *known;
}

int FbxScalars::addVisibility(const FbxNode& node) {
    const int number = nodeNumbers_.emplace(node.id, static_cast<int>(nodeNumbers_.size())).first->second;
    const int visibility = builder_.visibility(number, node.name, isShown(node));
    keyed_.emplace(node.id, Keyed{builder_.visibilityChannel(visibility), isShown(node) ? 1.0 : 0.0});
    return visibility;
}

} // namespace clipweave::io::fbx
