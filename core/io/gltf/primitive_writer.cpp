#include "core/io/gltf/primitive_writer.h"

#include "core/io/gltf/accessors.h"

namespace clipweave::io::gltf {
namespace {

Vec3 vectorOf(const std::array<float, 3>& values) {
    return {values[0], values[1], values[2]};
}

template <class Number>
void appendVector(std::vector<Number>& numbers, const Vec3& v) {
    numbers.insert(numbers.end(), {toFloat(v.x), toFloat(v.y), toFloat(v.z)});
}

class PrimitiveWriter {
public:
    PrimitiveWriter(Document& document, const Mesh& mesh, const MeshPart& part, const Matrix& placing)
        : document_(document), mesh_(mesh), part_(part), placing_(placing), undone_(inverse(placing)) {}

    void addShape(Json& attributes) {
        std::vector<float> positions;
        std::vector<float> normals;
        for (const Vertex& vertex : *part_.vertices) {
            const Vec3 normal = normalised(placedNormal(vertex.normal));
            appendVector(positions, placing_ * vectorOf(vertex.position));
            appendVector(normals, normal == Vec3() ? Vec3{0, 1, 0} : normal);
        }
        attributes["POSITION"] =
            addAccessor(document_, withBounds(storeFloats(document_, positions, 3, ofVertices), positions, 3));
        if (part_.hasNormals) {
            attributes["NORMAL"] = addFloats(normals, 3);
        }
    }

    void addUvsAndColours(Json& attributes) {
        std::vector<float> uvs;
        std::vector<float> secondUvs;
        std::vector<float> colours;
        for (size_t index = 0; index < part_.vertices->size(); ++index) {
            const Vertex& vertex = (*part_.vertices)[index];
            const std::array<float, 2>& second = part_.secondUvs ? (*part_.secondUvs)[index] : vertex.uv;
            uvs.insert(uvs.end(), vertex.uv.begin(), vertex.uv.end());
            secondUvs.insert(secondUvs.end(), second.begin(), second.end());
            colours.insert(colours.end(), vertex.colour.begin(), vertex.colour.end());
        }
        int setCount = part_.secondUvs ? 2 : (std::ranges::count(uvs, 0.0F) < std::ssize(uvs) ? 1 : 0);
        for (const auto member : textureUses) {
            const TextureUse use = part_.material < 0 ? TextureUse() : mesh_.materials[part_.material].*member;
            setCount = std::max(setCount, use ? use.uvSet + 1 : 0);
        }
        for (int set = 0; set < setCount; ++set) {
            attributes["TEXCOORD_" + std::to_string(set)] = addFloats(set == 0 ? uvs : secondUvs, 2);
        }
        if (std::ranges::min(colours) < 1) {
            attributes["COLOR_0"] = addFloats(colours, 4);
        }
    }

    void addWeights(Json& attributes, int firstJoint) {
        const size_t count = part_.vertices->size();
        std::vector<std::pair<std::vector<std::uint32_t>, std::vector<float>>> sets;
        std::vector<JointWeight> weights;
        for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
            weightsOf(part_, vertex, weights);
            // Two joints of the mesh may be one bone, which glTF allows a vertex only once.
            std::vector<std::pair<int, float>> bones;
            for (const auto& [joint, weight] : weights) {
                const int bone = mesh_.joints[joint].bone;
                const auto same = std::ranges::find(bones, bone, &std::pair<int, float>::first);
                (same != bones.end() ? *same : bones.emplace_back(bone, 0.0F)).second += weight;
            }
            for (size_t slot = 0; slot < bones.size(); ++slot) {
                if (sets.size() == slot / 4) {
                    sets.emplace_back(std::vector<std::uint32_t>(4 * count), std::vector<float>(4 * count));
                }
                const size_t at = size_t{4} * vertex + slot % 4;
                sets[slot / 4].first[at] = static_cast<std::uint32_t>(bones[slot].first - firstJoint);
                sets[slot / 4].second[at] = bones[slot].second;
            }
        }
        for (size_t set = 0; set < sets.size(); ++set) {
            attributes["JOINTS_" + std::to_string(set)] =
                addAccessor(document_, storeIntegers(document_, sets[set].first, 4, ofVertices));
            attributes["WEIGHTS_" + std::to_string(set)] = addFloats(sets[set].second, 4);
        }
    }

    void addTargets(Json& primitive) {
        const bool movesNormals = part_.hasNormals && std::ranges::any_of(part_.targets, [](const MorphTarget& target) {
                                      return std::ranges::any_of(*target.offsets, [](const MorphOffset& each) {
                                          return vectorOf(each.normal) != Vec3();
                                      });
                                  });
        for (const MorphTarget& target : part_.targets) {
            SparseNumbers positions;
            SparseNumbers normals;
            for (const MorphOffset& offset : *target.offsets) {
                const double size = length(placedNormal((*part_.vertices)[offset.vertex].normal));
                positions.elements.push_back(offset.vertex);
                appendVector(positions.values, placing_.direction(vectorOf(offset.position)));
                appendVector(normals.values, size > 0 ? placedNormal(offset.normal) / size : Vec3());
            }
            normals.elements = positions.elements;
            Json json{{"POSITION", addSparse(positions)}};
            if (movesNormals) {
                json["NORMAL"] = addSparse(normals);
            }
            append(primitive["targets"], std::move(json));
        }
    }

    int addIndices() {
        std::vector<std::uint32_t> indices = *part_.indices;
        if (dot(cross(placing_.column(0), placing_.column(1)), placing_.column(2)) < 0) {
            std::ranges::reverse(indices); // A mirror turns faces inside out.
        }
        return addAccessor(document_, storeIntegers(document_, indices, 1, ofIndices));
    }

private:
    Vec3 placedNormal(const std::array<float, 3>& normal) const {
        const Vec3 old = vectorOf(normal);
        return {dot(undone_.column(0), old), dot(undone_.column(1), old), dot(undone_.column(2), old)};
    }
    int addFloats(const std::vector<float>& values, size_t width) {
        return addAccessor(document_, storeFloats(document_, values, width, ofVertices));
    }
    int addSparse(const SparseNumbers& numbers) {
        return addAccessor(document_, storeSparseVectors(document_, numbers, part_.vertices->size()));
    }

    Document& document_;
    const Mesh& mesh_;
    const MeshPart& part_;
    Matrix placing_;
    Matrix undone_;
};

} // namespace

Json writePrimitive(Document& document, const Mesh& mesh, const MeshPart& part, const MeshJoint* rigidJoint,
                    int firstJoint) {
    PrimitiveWriter writer(document, mesh, part, rigidJoint ? rigidJoint->inverseBind : Matrix());
    Json primitive;
    writer.addShape(primitive["attributes"]);
    writer.addUvsAndColours(primitive["attributes"]);
    if (!rigidJoint) {
        writer.addWeights(primitive["attributes"], firstJoint);
    }
    writer.addTargets(primitive);
    primitive["indices"] = writer.addIndices();
    return primitive;
}

} // namespace clipweave::io::gltf
