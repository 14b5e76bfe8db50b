#include "core/io/gltf/accessors.h"
#include "core/io/gltf/material_reader.h"
#include "core/io/gltf/scalars.h"
#include "core/io/gltf/source_mesh.h"

#include <numeric>

namespace clipweave::io::gltf {
namespace {

constexpr int trianglesMode = 4;
constexpr int stripMode = 5;
constexpr int fanMode = 6;

template <size_t Count>
void copyAsFloats(std::span<const double> from, std::array<float, Count>& to) {
    for (size_t index = 0; index < std::min(from.size(), Count); ++index) {
        to[index] = toFloat(from[index]);
    }
}

std::vector<std::uint32_t> trianglesOfMode(std::vector<std::uint32_t> corners, int mode) {
    if (mode != stripMode && mode != fanMode) {
        return corners;
    }
    std::vector<std::uint32_t> triangles;
    for (size_t at = 0; at + 2 < corners.size(); ++at) {
        const size_t flip = mode == stripMode ? at % 2 : 0;
        triangles.insert(triangles.end(),
                         {corners[mode == fanMode ? 0 : at], corners[at + 1 + flip], corners[at + 2 - flip]});
    }
    return triangles;
}

/// Makes one offset of those that a vertex has.
std::vector<MorphOffset> summedByVertex(std::vector<MorphOffset> offsets) {
    std::ranges::stable_sort(offsets, {}, &MorphOffset::vertex);
    std::vector<MorphOffset> sums;
    for (const MorphOffset& offset : offsets) {
        if (sums.empty() || sums.back().vertex != offset.vertex) {
            sums.push_back({offset.vertex});
        }
        for (size_t axis = 0; axis < 3; ++axis) {
            sums.back().position[axis] += offset.position[axis];
            sums.back().normal[axis] += offset.normal[axis];
        }
    }
    return sums;
}

class MeshReader {
public:
    MeshReader(const Document& document, const Skeleton& skeleton)
        : document_(document), root_(document.root), tree_(document), reader_(document), builder_(document.fileName),
          scalars_(declareScalars(document, *skeleton.scene, builder_)), places_(tree_.parents.size(), {noBone, {}}) {
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            const auto node = skeleton.scene->boneNodes.find(skeleton.bones[bone].name);
            if (node != skeleton.scene->boneNodes.end() && node->second < std::ssize(places_)) {
                places_[node->second].bone = bone;
            }
        }
        for (const int node : tree_.shown) {
            if (const int parent = tree_.parents[node]; places_[node].bone == noBone && parent >= 0) {
                places_[node] = {places_[parent].bone,
                                 places_[parent].inverseBind * matrixOfNode(itemAt(root_, "nodes", node))};
            }
        }
    }

    void read(Skeleton& skeleton) {
        readMaterials(document_, builder_);
        std::vector<int> nodes = tree_.shown;
        std::ranges::sort(nodes);
        for (const int node : nodes) {
            const Json& mesh = itemAt(root_, "meshes", indexAt(itemAt(root_, "nodes", node), "mesh"));
            for (int primitive = 0; primitive < countAt(mesh, "primitives"); ++primitive) {
                readPrimitive(itemAt(mesh, "primitives", primitive), node, primitive);
            }
        }
        builder_.finish(skeleton);
    }

private:
    /// The mesh joint for each of a skin's.
    const std::vector<std::uint16_t>& jointsOfSkin(int index) {
        std::vector<std::uint16_t>& joints = skins_[index];
        if (!joints.empty()) {
            return joints;
        }
        const Json& skin = itemAt(root_, "skins", index);
        const Json::array_t& nodes = itemsAt(skin, "joints");
        const int accessor = indexAt(skin, "inverseBindMatrices");
        const std::vector<double> matrices = accessor >= 0 ? reader_.numbers(accessor, 16) : std::vector<double>();
        if (nodes.empty() || (accessor >= 0 && matrices.size() < 16 * nodes.size())) {
            document_.refuse(placeOf("skins", index), message("a skin needs joints, and a bind matrix for each"));
        }
        for (const Json& node : nodes) {
            Matrix inverseBind;
            if (accessor >= 0) {
                copyAsFloats(std::span(matrices).subspan(16 * joints.size()), inverseBind.m);
            }
            joints.push_back(builder_.joint(places_[indexAt(node, {})].bone, inverseBind));
        }
        return joints;
    }

    /// Empty if the primitive has no such attribute.
    std::vector<double> attribute(const Json& attributes, const std::string& name, size_t count, size_t width) {
        const int accessor = indexAt(attributes, name);
        std::vector<double> values = accessor < 0 ? std::vector<double>() : reader_.numbers(accessor, width);
        if (accessor >= 0 && values.size() != count * width) {
            document_.refuse(placeOf("accessors", accessor),
                             message("this has %1 items for %2 vertices", values.size() / width, count));
        }
        return values;
    }

    void readVertices(const Json& attributes, MeshPart& part) {
        const std::vector<double> positions = reader_.numbers(indexAt(attributes, "POSITION"), 3);
        const size_t count = positions.size() / 3;
        std::vector<Vertex>& vertices = part.vertices.edit();
        vertices.resize(count, Vertex{.normal = {}});
        const auto spread = [&](const std::vector<double>& values, auto member) {
            for (size_t index = 0; index < count && !values.empty(); ++index) {
                const size_t width = values.size() / count;
                copyAsFloats(std::span(values).subspan(index * width, width), vertices[index].*member);
            }
        };
        const bool hasAlpha = textAt(itemAt(root_, "accessors", indexAt(attributes, "COLOR_0")), "type") == "VEC4";
        spread(positions, &Vertex::position);
        spread(attribute(attributes, "NORMAL", count, 3), &Vertex::normal);
        spread(attribute(attributes, "TEXCOORD_0", count, 2), &Vertex::uv);
        spread(attribute(attributes, "COLOR_0", count, hasAlpha ? 4 : 3), &Vertex::colour);
        part.hasNormals = attributes.contains("NORMAL");
        const std::vector<double> second = attribute(attributes, "TEXCOORD_1", count, 2);
        for (size_t at = 0; at < second.size(); at += 2) {
            part.secondUvs.edit().push_back({toFloat(second[at]), toFloat(second[at + 1])});
        }
    }

    void readWeights(const Json& attributes, int skin, MeshPart& part) {
        const std::vector<std::uint16_t>& joints = jointsOfSkin(skin);
        const size_t count = part.vertices->size();
        std::vector<std::pair<std::vector<double>, std::vector<double>>> sets;
        for (std::string set = "0"; attributes.contains("JOINTS_" + set); set = std::to_string(sets.size())) {
            std::vector<double> slots = attribute(attributes, "JOINTS_" + set, count, 4);
            sets.emplace_back(std::move(slots), attribute(attributes, "WEIGHTS_" + set, count, 4));
        }
        std::vector<JointWeight> weights;
        for (size_t index = 0; index < count; ++index) {
            weights.clear();
            for (const auto& [slots, shares] : sets) {
                for (size_t at = 4 * index; at < std::min(4 * index + 4, shares.size()); ++at) {
                    if (slots[at] >= 0 && slots[at] < static_cast<double>(joints.size())) {
                        weights.push_back({joints[static_cast<size_t>(slots[at])], toFloat(shares[at])});
                    }
                }
            }
            bindVertex(part, static_cast<std::uint32_t>(index), weights, joints[0]);
        }
    }

    std::vector<std::uint32_t> readCorners(int accessor, size_t vertexCount) {
        std::vector<std::uint32_t> corners(accessor < 0 ? vertexCount : 0);
        std::iota(corners.begin(), corners.end(), 0U);
        for (const double corner : accessor < 0 ? std::vector<double>() : reader_.numbers(accessor, 1)) {
            corners.push_back(static_cast<std::uint32_t>(std::clamp(corner, 0.0, 4e9)));
        }
        return corners;
    }

    void addOffsets(const Json& target, double weight, std::vector<MorphOffset>& offsets) {
        for (const auto& [name, member] :
             {std::pair("POSITION", &MorphOffset::position), std::pair("NORMAL", &MorphOffset::normal)}) {
            const int accessor = indexAt(target, name);
            const SparseNumbers moves = accessor < 0 ? SparseNumbers() : reader_.nonZeroNumbers(accessor, 3);
            for (size_t index = 0; index < moves.elements.size(); ++index) {
                offsets.push_back({moves.elements[index]});
                for (size_t axis = 0; axis < 3; ++axis) {
                    (offsets.back().*member)[axis] = toFloat(weight * moves.values[3 * index + axis]);
                }
            }
        }
    }

    void readTargets(const Json& primitive, const NodeScalars& scalars, MeshPart& part) {
        for (int target = 0; target < std::min<int>(countAt(primitive, "targets"), std::ssize(scalars.morphs));
             ++target) {
            std::vector<MorphOffset> offsets;
            addOffsets(itemAt(primitive, "targets", target), 1, offsets);
            part.targets.push_back({scalars.morphs[target], summedByVertex(std::move(offsets))});
        }
        std::map<int, std::vector<MorphOffset>> expressions;
        for (const auto& [morph, target, weight] : scalars.mixes) {
            addOffsets(itemAt(primitive, "targets", target), weight, expressions[morph]);
        }
        for (auto& [morph, offsets] : expressions) {
            part.targets.push_back({morph, summedByVertex(std::move(offsets))});
        }
    }

    void readPrimitive(const Json& primitive, int node, int index) {
        const Json& attributes = valueAt(primitive, "attributes");
        const int mode = primitive.contains("mode") ? indexAt(primitive, "mode") : trianglesMode;
        if (mode < trianglesMode || !attributes.contains("POSITION")) {
            return;
        }
        MeshPart part;
        part.name = nameOfNode(root_, node);
        part.material = indexAt(primitive, "material");
        part.node = node;
        part.primitive = index;
        readVertices(attributes, part);
        if (const int skin = indexAt(itemAt(root_, "nodes", node), "skin"); skin >= 0) {
            readWeights(attributes, skin, part);
        } else {
            const std::uint16_t joint = builder_.joint(places_[node].bone, places_[node].inverseBind);
            for (Vertex& vertex : part.vertices.edit()) {
                vertex.joints[0] = joint;
            }
        }
        part.indices = trianglesOfMode(readCorners(indexAt(primitive, "indices"), part.vertices->size()), mode);
        readTargets(primitive, scalars_[node], part);
        for (int above = node; above >= 0; above = tree_.parents[above]) {
            if (scalars_[above].visibility >= 0) {
                part.visibilities.push_back(scalars_[above].visibility);
            }
        }
        builder_.addPart(std::move(part));
    }

    const Document& document_;
    const Json& root_;
    NodeTree tree_;
    AccessorReader reader_;
    MeshBuilder builder_;
    std::vector<NodeScalars> scalars_;
    /// By node: itself or the nearest bone above it, and where it is in that.
    std::vector<MeshJoint> places_;
    std::map<int, std::vector<std::uint16_t>> skins_;
};

} // namespace

void makeMeshFromScene(Skeleton& skeleton, const std::string& fileName) {
    const Document document = readOwnGlb(skeleton.scene->glb, fileName);
    MeshReader(document, skeleton).read(skeleton);
}

} // namespace clipweave::io::gltf
