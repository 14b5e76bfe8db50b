#include "core/io/gltf/scalars.h"

#include "core/base/limits.h"
#include "core/io/gltf/animation_reader.h"
#include "core/io/gltf/vrm.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

const Json& meshOfNode(const Json& root, int node) {
    return itemAt(root, "meshes", indexAt(itemAt(root, "nodes", node), "mesh"));
}

size_t targetCount(const Json& mesh) {
    size_t count = 0;
    for (const Json& primitive : itemsAt(mesh, "primitives")) {
        count = std::max(count, itemsAt(primitive, "targets").size());
    }
    return count;
}

std::vector<double> restWeights(const Json& root, int node, size_t count) {
    const Json& own = itemAt(root, "nodes", node);
    std::vector<double> weights = numbersAt(own.contains("weights") ? own : meshOfNode(root, node), "weights");
    weights.resize(count);
    return weights;
}

/// Empty if it has none. Exporters for VRM 0 put the names with each primitive.
std::string statedName(const Json& mesh, int target) {
    const Json& holder = valueAt(mesh, "extras").contains("targetNames") ? mesh : itemAt(mesh, "primitives", 0);
    return textAt(itemAt(holder, "extras/targetNames", target), {});
}

/// What a file does with one target: its weight at rest, and a digest of each animation that moves it from there.
using Behaviour = std::pair<double, std::vector<std::pair<int, size_t>>>;

void addMotions(const Document& document, std::map<int, std::vector<Behaviour>>& behaviours) {
    AccessorReader reader(document);
    for (int animation = 0; animation < countAt(document.root, "animations"); ++animation) {
        for (const Json& channel : itemsAt(itemAt(document.root, "animations", animation), "channels")) {
            const std::optional<NodeProperty> target = targetOfChannel(channel);
            if (!target || target->property != Property::Morph || !behaviours.contains(target->node)) {
                continue;
            }
            std::vector<Behaviour>& targets = behaviours[target->node];
            const SamplerKeys keys = readSampler(document, reader, animation, channel, 1, targets.size());
            for (size_t column = 0; column < targets.size(); ++column) {
                if (const NodeTrack track = keys.scalarTrack(column); !staysAt(track, targets[column].first)) {
                    const std::string bytes = bytesOf(track.seconds) + bytesOf(track.values) + bytesOf(track.slopesIn) +
                                              bytesOf(track.slopesOut) + static_cast<char>(track.interpolation);
                    targets[column].second.emplace_back(animation, std::hash<std::string>()(bytes));
                }
            }
        }
    }
}

void declareExpressions(const Json& root, std::set<std::string> taken, MeshBuilder& builder,
                        std::vector<NodeScalars>& nodes) {
    for (const Expression& expression : expressionsOf(root)) {
        // A target of the same name plays an animation's expression already.
        if (expression.name.empty() || !taken.insert(expression.name).second) {
            continue;
        }
        const int morph = builder.morph(expression.name);
        if (expression.node >= 0) {
            nodes[expression.node].expression = morph;
        }
        for (const auto& [node, target, weight] : expression.binds) {
            if (target >= 0 && target < std::ssize(nodes[node].morphs)) {
                nodes[node].mixes.push_back({morph, target, std::clamp(weight, -1e3, 1e3)});
            }
        }
    }
}

} // namespace

std::string nameOfNode(const Json& root, int node) {
    std::string name = textAt(itemAt(root, "nodes", node), "name");
    name = name.empty() ? textAt(meshOfNode(root, node), "name") : name;
    return name.empty() ? "node" + std::to_string(node) : name;
}

std::map<int, std::vector<std::string>> chooseMorphNames(const Document& document) {
    const Json& root = document.root;
    std::vector<size_t> counts;
    std::ranges::transform(itemsAt(root, "meshes"), std::back_inserter(counts), targetCount);
    std::map<int, std::vector<Behaviour>> behaviours;
    size_t total = 0;
    for (int node = 0; node < countAt(root, "nodes"); ++node) {
        const int mesh = indexAt(itemAt(root, "nodes", node), "mesh");
        const size_t count = mesh < 0 ? 0 : counts[mesh];
        if (constexpr size_t most = size_t{64} * limits::morphs; (total += count) > most) {
            document.refuse("nodes", message("there are more morph targets than the limit of %1", most));
        }
        for (const double weight : restWeights(root, node, count)) {
            behaviours[node].push_back({weight, {}});
        }
    }
    addMotions(document, behaviours);
    std::map<int, std::vector<std::string>> names;
    std::map<std::string, const Behaviour*> firstOfName;
    UniqueNames unique;
    for (const auto& [node, targets] : behaviours) {
        std::set<std::string> inNode;
        for (int target = 0; target < std::ssize(targets); ++target) {
            std::string name = statedName(meshOfNode(root, node), target);
            const auto [first, isFirst] = firstOfName.emplace(name, &targets[target]);
            const bool isApart = !inNode.insert(name).second || *first->second != targets[target];
            if (name.empty() || isApart) {
                name = unique.claim(nameOfNode(root, node) + '_' + (name.empty() ? std::to_string(target) : name));
                firstOfName.emplace(name, &targets[target]);
            } else if (isFirst) {
                unique.claim(name);
            }
            names[node].push_back(std::move(name));
        }
    }
    return names;
}

std::vector<NodeScalars> declareScalars(const Document& document, const SourceScene& scene, MeshBuilder& builder) {
    const Json& root = document.root;
    std::vector<NodeScalars> nodes(itemsAt(root, "nodes").size());
    std::set<std::string> taken;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (const auto names = scene.morphNames.find(node); names != scene.morphNames.end()) {
            const std::vector<double> weights = restWeights(root, node, names->second.size());
            for (const std::string& name : names->second) {
                nodes[node].morphs.push_back(builder.morph(name, weights[nodes[node].morphs.size()]));
                taken.insert(name);
            }
        }
        const Json& json = itemAt(root, "nodes", node);
        if (json.contains("mesh") || valueAt(json, "extensions").contains("KHR_node_visibility")) {
            nodes[node].visibility =
                builder.visibility(node, nameOfNode(root, node), valueAt(json, visiblePath) != false);
        }
    }
    declareExpressions(root, std::move(taken), builder, nodes);
    return nodes;
}

} // namespace clipweave::io::gltf
