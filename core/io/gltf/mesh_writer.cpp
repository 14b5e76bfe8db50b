#include "core/io/gltf/builder.h"
#include "core/io/mesh_builder.h"
#include "core/system/text.h"

#include <set>

namespace clipweave {
namespace {

/// A bind matrix for some of the bones. glTF allows a skin only one for each.
using BindMatrices = std::map<int, Matrix>;

std::set<std::uint16_t> jointsUsedBy(const MeshPart& part) {
    std::set<std::uint16_t> joints;
    for (const Vertex& vertex : *part.vertices) {
        for (size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            if (vertex.weights[slot] > 0) {
                joints.insert(vertex.joints[slot]);
            }
        }
    }
    return joints;
}

/// The first skin that agrees with the joints, which it takes on. It may be a new one.
size_t joinSkin(std::vector<BindMatrices>& skins, const std::set<std::uint16_t>& joints, const Mesh& mesh) {
    const auto agrees = [&](const BindMatrices& skin) {
        return std::ranges::all_of(joints, [&](std::uint16_t joint) {
            const auto found = skin.find(mesh.joints[joint].bone);
            return found == skin.end() || found->second == mesh.joints[joint].inverseBind;
        });
    };
    const auto index = static_cast<size_t>(std::ranges::find_if(skins, agrees) - skins.begin());
    skins.resize(std::max(skins.size(), index + 1));
    for (const std::uint16_t joint : joints) {
        skins[index].emplace(mesh.joints[joint].bone, mesh.joints[joint].inverseBind);
    }
    return index;
}

/// A scaled top bone that no skin follows is an FBX file's "Armature", and is written as a plain node. As a joint it
/// leaves bones so short, so far from the origin, that Blender's floats lose their direction by millimetres.
int firstJointOf(const Skeleton& skeleton) {
    if (skeleton.boneCount() < 2 || std::ranges::count(skeleton.bones, noBone, &Bone::parent) > 1 ||
        distance(skeleton.bones[0].rest.scale, {1, 1, 1}) < 1e-3) {
        return 0;
    }
    const auto followsTop = [&](const MeshPart& part) {
        const std::set<std::uint16_t> joints = jointsUsedBy(part);
        return joints.size() > 1 &&
               std::ranges::any_of(joints, [&](std::uint16_t joint) { return skeleton.mesh->joints[joint].bone == 0; });
    };
    return skeleton.mesh && std::ranges::any_of(skeleton.mesh->parts, followsTop) ? 0 : 1;
}

/// Binds the bones that no vertex follows in the same space as the others: importers rebuild the skeleton from these.
BindMatrices withAllBones(BindMatrices skin, const Skeleton& skeleton) {
    for (int bone = skeleton.boneCount(); bone-- > 0;) {
        if (const Bone& each = skeleton.bones[bone]; each.parent != noBone && skin.contains(bone)) {
            skin.emplace(each.parent, toMatrix(each.rest) * skin.at(bone));
        }
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Bone& each = skeleton.bones[bone];
        skin.emplace(bone, inverse(toMatrix(each.rest)) * (each.parent == noBone ? Matrix() : skin.at(each.parent)));
    }
    return skin;
}

std::vector<float> matricesOfSkin(const BindMatrices& used, const Skeleton& skeleton, int firstJoint) {
    const BindMatrices skin = withAllBones(used, skeleton);
    std::vector<float> numbers;
    for (int bone = firstJoint; bone < skeleton.boneCount(); ++bone) {
        Matrix matrix = skin.at(bone);
        matrix.m[3] = matrix.m[7] = matrix.m[11] = 0;
        matrix.m[15] = 1;
        numbers.insert(numbers.end(), matrix.m.begin(), matrix.m.end());
    }
    return numbers;
}

void appendVector(std::vector<float>& numbers, const Vec3& v) {
    numbers.insert(numbers.end(), {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)});
}

/// One array for each attribute. Joints count from the skin's first bone.
struct VertexArrays {
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<float> colours;
    std::vector<float> weights;
    std::vector<std::uint32_t> joints;
};

VertexArrays arraysOfPart(const MeshPart& part, const Mesh& mesh, const Matrix& placing, int firstJoint) {
    const Matrix undone = inverse(placing);
    VertexArrays arrays;
    std::vector<JointWeight> weights;
    for (Vertex vertex : *part.vertices) {
        const Vec3 old{vertex.normal[0], vertex.normal[1], vertex.normal[2]};
        const Vec3 normal =
            normalised(Vec3{dot(undone.column(0), old), dot(undone.column(1), old), dot(undone.column(2), old)});
        appendVector(arrays.positions, placing * Vec3{vertex.position[0], vertex.position[1], vertex.position[2]});
        appendVector(arrays.normals, normal == Vec3() ? Vec3{0, 1, 0} : normal);
        arrays.uvs.insert(arrays.uvs.end(), vertex.uv.begin(), vertex.uv.end());
        arrays.colours.insert(arrays.colours.end(), vertex.colour.begin(), vertex.colour.end());
        weights.clear();
        for (size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            weights.push_back(
                {static_cast<std::uint16_t>(mesh.joints[vertex.joints[slot]].bone - firstJoint), vertex.weights[slot]});
        }
        setJointWeights(vertex, weights, weights[0].joint);
        arrays.joints.insert(arrays.joints.end(), vertex.joints.begin(), vertex.joints.end());
        arrays.weights.insert(arrays.weights.end(), vertex.weights.begin(), vertex.weights.end());
    }
    return arrays;
}

tinygltf::Material gltfMaterialOf(const Material& material, int firstTexture) {
    const auto texture = [&](const TextureUse& use) { return use ? firstTexture + use.texture : -1; };
    tinygltf::Material written;
    written.name = validUtf8(material.name.empty() ? "Material" : material.name);
    tinygltf::PbrMetallicRoughness& surface = written.pbrMetallicRoughness;
    surface.baseColorFactor.assign(material.colour.begin(), material.colour.end());
    surface.metallicFactor = material.metallic;
    surface.roughnessFactor = material.roughness;
    surface.baseColorTexture.index = texture(material.colourTexture);
    surface.metallicRoughnessTexture.index = texture(material.roughnessTexture);
    written.normalTexture.index = texture(material.normalTexture);
    written.occlusionTexture.index = texture(material.occlusionTexture);
    written.emissiveTexture.index = texture(material.emissionTexture);
    written.emissiveFactor.assign(material.emission.begin(), material.emission.end());
    written.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<size_t>(material.alphaMode)];
    if (material.alphaMode == AlphaMode::Mask) {
        written.alphaCutoff = material.alphaCutoff;
    }
    written.doubleSided = material.doubleSided;
    return written;
}

bool usesTextures(const Material& material) {
    return std::ranges::any_of(textureUses, [&](auto use) { return (material.*use).texture >= 0; });
}

} // namespace

int GltfMeshWriter::writeMaterials(const Mesh& mesh) {
    tinygltf::Model& model = builder_.model();
    const auto firstTexture = static_cast<int>(model.textures.size());
    const auto firstMaterial = static_cast<int>(model.materials.size());
    for (const Shared<Texture>& texture : mesh.textures) {
        model.textures.emplace_back().source = static_cast<int>(model.images.size());
        tinygltf::Image& image = model.images.emplace_back();
        image.name = validUtf8(texture->name);
        image.mimeType = validUtf8(texture->mimeType);
        image.bufferView = builder_.addView(std::as_bytes(std::span(texture->bytes)));
    }
    for (const Material& material : mesh.materials) {
        model.materials.push_back(gltfMaterialOf(material, firstTexture));
    }
    return firstMaterial;
}

int GltfMeshWriter::writePart(const MeshPart& part, const Mesh& mesh, const MeshJoint* rigidJoint, int firstMaterial,
                              int firstJoint) {
    constexpr int ofVertices = TINYGLTF_TARGET_ARRAY_BUFFER;
    const Matrix placing = rigidJoint ? rigidJoint->inverseBind : Matrix();
    const VertexArrays arrays = arraysOfPart(part, mesh, placing, firstJoint);
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = part.material < 0 ? -1 : firstMaterial + part.material;
    primitive.attributes["POSITION"] = builder_.addFloats(arrays.positions, TINYGLTF_TYPE_VEC3, ofVertices, true);
    primitive.attributes["NORMAL"] = builder_.addFloats(arrays.normals, TINYGLTF_TYPE_VEC3, ofVertices);
    if ((part.material >= 0 && usesTextures(mesh.materials[part.material])) ||
        std::ranges::any_of(arrays.uvs, [](float value) { return value != 0; })) {
        primitive.attributes["TEXCOORD_0"] = builder_.addFloats(arrays.uvs, TINYGLTF_TYPE_VEC2, ofVertices);
    }
    if (std::ranges::min(arrays.colours) < 1) {
        primitive.attributes["COLOR_0"] = builder_.addFloats(arrays.colours, TINYGLTF_TYPE_VEC4, ofVertices);
    }
    if (!rigidJoint) {
        primitive.attributes["JOINTS_0"] = builder_.addIntegers(arrays.joints, TINYGLTF_TYPE_VEC4, ofVertices);
        primitive.attributes["WEIGHTS_0"] = builder_.addFloats(arrays.weights, TINYGLTF_TYPE_VEC4, ofVertices);
    }
    std::vector<std::uint32_t> indices = *part.indices;
    if (dot(cross(placing.column(0), placing.column(1)), placing.column(2)) < 0) {
        std::ranges::reverse(indices); // A mirror turns faces inside out.
    }
    primitive.indices = builder_.addIntegers(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    tinygltf::Mesh& written = builder_.model().meshes.emplace_back();
    written.name = validUtf8(part.name);
    written.primitives.push_back(std::move(primitive));
    return static_cast<int>(builder_.model().meshes.size()) - 1;
}

GltfMeshWriter::Written GltfMeshWriter::write(const Skeleton& skeleton) {
    Written written;
    written.firstJoint = firstJointOf(skeleton);
    // Even with no mesh there is a skin, which tells other programs that the nodes are bones.
    std::vector<BindMatrices> skins(1);
    if (const Mesh* mesh = withMesh_ ? skeleton.mesh.get() : nullptr) {
        const int firstMaterial = writeMaterials(*mesh);
        for (const MeshPart& part : mesh->parts) {
            if (!part.visible || part.indices->empty()) {
                continue;
            }
            const std::set<std::uint16_t> joints = jointsUsedBy(part);
            const MeshJoint* rigidJoint = joints.size() == 1 ? &mesh->joints[*joints.begin()] : nullptr;
            written.parts.push_back({part.name, writePart(part, *mesh, rigidJoint, firstMaterial, written.firstJoint),
                                     rigidJoint ? rigidJoint->bone : noBone,
                                     rigidJoint ? 0 : joinSkin(skins, joints, *mesh)});
        }
    }
    for (const BindMatrices& skin : skins) {
        written.bindMatrices.push_back(
            builder_.addFloats(matricesOfSkin(skin, skeleton, written.firstJoint), TINYGLTF_TYPE_MAT4));
    }
    return written;
}

void GltfMeshWriter::add(const Skeleton& skeleton, int firstNode, const std::string& name) {
    if (!written_.contains(skeleton.id)) {
        written_[skeleton.id] = write(skeleton);
    }
    const Written& written = written_[skeleton.id];
    const size_t firstSkin = builder_.model().skins.size();
    for (const int matrices : written.bindMatrices) {
        tinygltf::Skin& skin = builder_.model().skins.emplace_back();
        skin.name = validUtf8(name);
        skin.inverseBindMatrices = matrices;
        for (int bone = written.firstJoint; bone < skeleton.boneCount(); ++bone) {
            skin.joints.push_back(firstNode + bone);
        }
    }
    for (const Part& part : written.parts) {
        tinygltf::Node node;
        // Engines bind animation by name, so a mesh must not take its bone's.
        node.name = skeleton.findBone(part.name) == noBone && !part.name.empty() ? part.name : part.name + "_mesh";
        node.mesh = part.mesh;
        node.skin = part.bone == noBone ? static_cast<int>(firstSkin + part.skin) : -1;
        builder_.addNode(std::move(node), part.bone == noBone ? -1 : firstNode + part.bone);
    }
}

} // namespace clipweave
