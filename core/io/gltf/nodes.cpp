#include "core/io/gltf/nodes.h"

#include "core/base/limits.h"
#include "core/io/gltf/accessors.h"
#include "core/io/gltf/pruning.h"
#include "core/io/gltf/references.h"
#include "core/io/node_tracks.h"

namespace clipweave::io::gltf {
namespace {

constexpr auto channelPaths = std::to_array<std::pair<std::string_view, Property>>({
    {"translation", Property::Location},
    {"rotation", Property::Rotation},
    {"scale", Property::Scale},
    {"weights", Property::Morph},
    {visiblePath, Property::Visibility},
});

Transform statedTransform(const Json& node) {
    Transform local;
    if (const std::vector<double> t = numbersAt(node, "translation"); t.size() == 3) {
        local.translation = {t[0], t[1], t[2]};
    }
    if (const std::vector<double> q = numbersAt(node, "rotation"); q.size() == 4) {
        local.rotation = normalised(Quat{q[3], q[0], q[1], q[2]});
    }
    if (const std::vector<double> s = numbersAt(node, "scale"); s.size() == 3) {
        local.scale = {s[0], s[1], s[2]};
    }
    return local;
}

void listFrom(const Document& document, int node, int depth, std::vector<int>& order) {
    if (depth > limits::boneDepth) {
        document.refuse(placeOf("nodes", node),
                        message("joints are nested deeper than the limit of %1", limits::boneDepth));
    }
    order.push_back(node);
    for (const Json& child : itemsAt(itemAt(document.root, "nodes", node), "children")) {
        listFrom(document, indexAt(child, {}), depth + 1, order);
    }
}

/// For each node, whether it is the root of a tree that the scene lists.
std::vector<bool> rootsOfScene(const Json& scene, const NodeTree& tree, std::vector<bool> isRoot = {}) {
    isRoot.resize(tree.roots.size());
    for (const Json& node : itemsAt(scene, "nodes")) {
        isRoot[tree.roots[indexAt(node, {})]] = true;
    }
    return isRoot;
}

/// Exporters leave skeletons, and nodes that only an animation names, out of their scenes.
void addRigsOutsideScene(const Json& root, const NodeTree& tree, const std::vector<bool>& isElsewhere,
                         std::vector<bool>& isShown) {
    for (const Json& animation : itemsAt(root, "animations")) {
        for (const Json& channel : itemsAt(animation, "channels")) {
            if (const std::optional<NodeProperty> target = targetOfChannel(channel);
                target && belongsToBone(target->property) && !isElsewhere[tree.roots[target->node]]) {
                isShown[tree.roots[target->node]] = true;
            }
        }
    }
    std::vector<bool> isSkinShown(itemsAt(root, "skins").size());
    for (int node = 0; node < std::ssize(tree.roots); ++node) {
        if (const int skin = indexAt(itemAt(root, "nodes", node), "skin"); skin >= 0 && isShown[tree.roots[node]]) {
            isSkinShown[skin] = true;
        }
    }
    for (int skin = 0; skin < std::ssize(isSkinShown); ++skin) {
        for (const Json& joint : itemsAt(itemAt(root, "skins", skin), "joints")) {
            if (const int top = tree.roots[indexAt(joint, {})]; isSkinShown[skin] || !isElsewhere[top]) {
                isShown[top] = true;
            }
        }
    }
}

} // namespace

Transform transformOfNode(const Json& node) {
    return usableRest(node.contains("matrix") ? toTransform(matrixOfNode(node)) : statedTransform(node));
}

Matrix matrixOfNode(const Json& node) {
    const std::vector<double> numbers = numbersAt(node, "matrix");
    Matrix matrix = toMatrix(statedTransform(node));
    if (numbers.size() == matrix.m.size()) {
        std::ranges::transform(numbers, matrix.m.begin(), toFloat);
    }
    return matrix;
}

void setTransform(Json& node, const Transform& local) {
    for (const char* key : {"matrix", "translation", "rotation", "scale"}) {
        node.erase(key);
    }
    const auto& [t, rotation, s] = local;
    if (t != Vec3()) {
        node["translation"] = std::vector{t.x, t.y, t.z};
    }
    if (const Quat q = normalised(rotation); q != Quat()) {
        node["rotation"] = std::vector{q.x, q.y, q.z, q.w};
    }
    if (s != Transform().scale) {
        node["scale"] = std::vector{s.x, s.y, s.z};
    }
}

NodeTree::NodeTree(const Document& document)
    : parents(itemsAt(document.root, "nodes").size(), -1), roots(parents.size(), -1) {
    for (int node = 0; node < std::ssize(parents); ++node) {
        for (const Json& child : itemsAt(itemAt(document.root, "nodes", node), "children")) {
            if (std::exchange(parents[indexAt(child, {})], node) >= 0) {
                document.refuse(placeOf("nodes", indexAt(child, {})),
                                message("this node has two parents, or is its own parent"));
            }
        }
    }
    std::vector<int> order;
    for (int node = 0; node < std::ssize(parents); ++node) {
        if (parents[node] < 0) {
            listFrom(document, node, 1, order);
        }
    }
    for (const int node : order) {
        roots[node] = parents[node] < 0 ? node : roots[parents[node]];
    }
    if (const auto lost = std::ranges::find(roots, -1); lost != roots.end()) {
        document.refuse(placeOf("nodes", lost - roots.begin()),
                        message("this node is its own parent, or lies in a loop of parents"));
    }
    const std::vector<bool> isShown = rootsOfScene(itemAt(document.root, "scenes", 0), *this);
    std::ranges::copy_if(order, std::back_inserter(shown), [&](int node) { return isShown[roots[node]]; });
}

bool keepDefaultScene(Document& document) {
    Json& root = document.root;
    const NodeTree tree(document);
    const int chosen = std::max(0, indexAt(root, "scene"));
    if (chosen > 0 && chosen >= countAt(root, "scenes")) {
        document.refuse(placeOf("scenes", chosen), message("this is used, but does not exist"));
    }
    Json scene = countAt(root, "scenes") > 0 ? itemAt(root, "scenes", chosen) : Json::object();
    std::vector<bool> isShown = rootsOfScene(scene, tree);
    std::vector<bool> isElsewhere(isShown.size());
    for (const Json& other : itemsAt(root, "scenes")) {
        isElsewhere = rootsOfScene(other, tree, std::move(isElsewhere));
    }
    if (!scene.contains("nodes")) {
        isShown.flip();
    }
    addRigsOutsideScene(root, tree, isElsewhere, isShown);
    std::vector<bool> isRemoved;
    scene["nodes"] = Json::array();
    for (int node = 0; node < std::ssize(isShown); ++node) {
        isRemoved.push_back(isElsewhere[tree.roots[node]] && !isShown[tree.roots[node]]);
        if (isShown[node] && tree.parents[node] < 0) {
            append(scene["nodes"], node);
        }
    }
    root["scenes"] = Json::array({std::move(scene)});
    root["scene"] = 0;
    if (std::find(isRemoved.begin(), isRemoved.end(), true) == isRemoved.end()) {
        return false;
    }
    editAndPrune(document, [&] {
        std::vector<bool> losesJoints;
        for (const Json& skin : itemsAt(root, "skins")) {
            losesJoints.push_back(std::ranges::any_of(
                itemsAt(skin, "joints"), [&](const Json& joint) -> bool { return isRemoved[indexAt(joint, {})]; }));
        }
        removeItems(document, "skins", losesJoints);
        removeItems(document, "nodes", isRemoved);
    });
    return true;
}

std::optional<NodeProperty> targetOfChannel(const Json& channel) {
    const Json& target = valueAt(channel, "target");
    Pointer pointer{indexAt(target, "node"), '/' + textAt(target, "path")};
    if (pointer.rest == "/pointer") {
        pointer = pointerInto(target, "nodes");
    }
    for (const auto& [path, property] : channelPaths) {
        if (pointer.index >= 0 && pointer.rest == '/' + std::string(path)) {
            return NodeProperty{pointer.index, property};
        }
    }
    return std::nullopt;
}

Json describeTarget(const NodeProperty& target) {
    const std::string path(
        std::ranges::find(channelPaths, target.property, &std::pair<std::string_view, Property>::second)->first);
    if (target.property != Property::Visibility) {
        return {{"node", target.node}, {"path", path}};
    }
    Json pointing;
    setPointer(pointing, "nodes", {target.node, '/' + path});
    return pointing;
}

} // namespace clipweave::io::gltf
