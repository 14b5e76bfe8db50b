#include "core/io/fbx_scene.h"
#include "core/io/linked_files.h"
#include "core/io/mesh_builder.h"
#include "core/io/text.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace clipweave {
namespace {

/// Takes shapes, weights and materials from Assimp. Where a mesh sits comes from the file's own records, since Assimp
/// loses geometric transforms and mistakes bind matrices.
class FbxMeshReader {
public:
    FbxMeshReader(const FbxScene& scene, const aiScene& shapes, std::vector<Message>& dropped)
        : scene_(scene), shapes_(shapes), dropped_(dropped), builder_(scene.source().fileName) {
        for (const FbxRecord& object : scene.objects()) {
            if (object.name == "Model" && !scene.partsOf(object.value(0).integer, "Geometry").empty()) {
                models_.emplace(FbxScene::nameOf(object), &object);
            }
        }
    }

    Shared<Mesh> read() {
        for (const aiMaterial* material : std::span(shapes_.mMaterials, shapes_.mNumMaterials)) {
            builder_.addMaterial(readMaterial(*material));
        }
        readNode(*shapes_.mRootNode);
        return builder_.finish();
    }

private:
    void drop(const Message& what) {
        if (std::ranges::find(dropped_, what.text, &Message::text) == dropped_.end()) {
            dropped_.push_back(what);
        }
    }

    Result<std::string> imageBytes(const std::string& path) const {
        if (const aiTexture* inside = shapes_.GetEmbeddedTexture(path.c_str()); inside && inside->mHeight == 0) {
            return std::string(reinterpret_cast<const char*>(inside->pcData), inside->mWidth);
        }
        // The path is often that of the artist's machine, with the image now beside the file.
        Result<std::string> bytes = readLinkedFile(scene_.source(), path);
        return bytes ? bytes : readLinkedFile(scene_.source(), path.substr(path.find_last_of("/\\") + 1));
    }

    int textureOf(const aiMaterial& material, aiTextureType type) {
        aiString found;
        if (material.GetTexture(type, 0, &found) != aiReturn_SUCCESS) {
            return -1;
        }
        const std::string path = found.C_Str();
        if (!textures_.contains(path)) {
            const Result<std::string> bytes = imageBytes(path);
            textures_[path] = bytes ? builder_.addTexture(path.substr(path.find_last_of("/\\") + 1), *bytes) : -1;
            if (textures_[path] < 0) {
                drop(bytes ? message("a texture that is neither PNG nor JPEG")
                           : message("a texture: %1", bytes.error().message));
            }
        }
        return textures_[path];
    }

    Material readMaterial(const aiMaterial& source) {
        Material material;
        material.name = source.GetName().C_Str();
        material.roughness = 0.7F;
        material.colourTexture = textureOf(source, aiTextureType_DIFFUSE);
        material.normalTexture = textureOf(source, aiTextureType_NORMALS);
        aiColor4D colour(0.8F, 0.8F, 0.8F, 1);
        aiGetMaterialColor(&source, AI_MATKEY_COLOR_DIFFUSE, &colour);
        // In FBX a texture replaces the colour, where in glTF it is tinted by it.
        if (material.colourTexture < 0) {
            material.colour = {colour.r, colour.g, colour.b, 1};
        }
        return material;
    }

    Matrix geometricTransformOf(const FbxRecord& model) const {
        return toMatrix({scene_.vector(model, "GeometricTranslation"),
                         fromEuler(scene_.vector(model, "GeometricRotation") * toRadians(1), RotationMode::Xyz),
                         scene_.vector(model, "GeometricScaling", {1, 1, 1})});
    }

    /// By the bone's name.
    std::map<std::string, MeshJoint> jointsOfModel(const FbxRecord& model) const {
        std::map<std::string, MeshJoint> joints;
        for (const FbxScene::Link& geometry : scene_.partsOf(model.value(0).integer, "Geometry")) {
            for (const FbxScene::Link& skin : scene_.partsOf(geometry.id, "Deformer")) {
                for (const FbxScene::Link& cluster : scene_.partsOf(skin.id, "Deformer")) {
                    const std::vector<FbxScene::Link> bones = scene_.partsOf(cluster.id, "Model");
                    const std::vector<double> numbers =
                        unpackFbxArray(cluster.object->child("Transform"), scene_.source().fileName);
                    if (Matrix toBone;
                        !bones.empty() && scene_.boneOf(bones[0].id) != noBone && numbers.size() == toBone.m.size()) {
                        std::ranges::transform(numbers, toBone.m.begin(), [](double value) {
                            return static_cast<float>(std::clamp(value, -1e30, 1e30));
                        });
                        joints[FbxScene::nameOf(*bones[0].object)] = {scene_.boneOf(bones[0].id),
                                                                      toBone * geometricTransformOf(model)};
                    }
                }
            }
        }
        return joints;
    }

    static std::vector<Vertex> verticesOf(const aiMesh& mesh) {
        std::vector<Vertex> vertices(mesh.mNumVertices);
        for (size_t index = 0; index < vertices.size(); ++index) {
            const aiVector3D& position = mesh.mVertices[index];
            const aiVector3D normal = mesh.HasNormals() ? mesh.mNormals[index] : aiVector3D();
            vertices[index].position = {position.x, position.y, position.z};
            vertices[index].normal = {normal.x, normal.y, normal.z};
            if (mesh.HasTextureCoords(0)) {
                vertices[index].uv = {mesh.mTextureCoords[0][index].x, 1 - mesh.mTextureCoords[0][index].y};
            }
            if (mesh.HasVertexColors(0)) {
                const aiColor4D& colour = mesh.mColors[0][index];
                vertices[index].colour = {colour.r, colour.g, colour.b, colour.a};
            }
        }
        return vertices;
    }

    void bindVertices(const aiMesh& mesh, const FbxRecord& model, std::vector<Vertex>& vertices) {
        const std::map<std::string, MeshJoint> joints = jointsOfModel(model);
        std::vector<std::vector<JointWeight>> weights(vertices.size());
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            if (const auto found = joints.find(validUtf8(bone->mName.C_Str())); found != joints.end()) {
                const std::uint16_t joint = builder_.joint(found->second.bone, found->second.inverseBind);
                for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                    if (weight.mVertexId < weights.size()) {
                        weights[weight.mVertexId].push_back({joint, weight.mWeight});
                    }
                }
            }
        }
        const int own = scene_.boneOf(model.value(0).integer);
        const MeshJoint whole = own == noBone && !joints.empty()
                                    ? joints.begin()->second
                                    : MeshJoint{std::max(own, 0), geometricTransformOf(model)};
        const std::uint16_t fallback = builder_.joint(whole.bone, whole.inverseBind);
        bool losesWeights = false;
        for (size_t index = 0; index < vertices.size(); ++index) {
            losesWeights |= setJointWeights(vertices[index], weights[index], fallback);
        }
        if (losesWeights) {
            drop(message("skin weights beyond the four largest of a vertex"));
        }
    }

    void readPart(const aiMesh& mesh, const FbxRecord& model) {
        std::vector<Vertex> vertices = verticesOf(mesh);
        bindVertices(mesh, model, vertices);
        std::vector<std::uint32_t> indices;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 3) {
                indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
            }
        }
        builder_.addPart(FbxScene::nameOf(model), std::move(vertices), std::move(indices),
                         static_cast<int>(mesh.mMaterialIndex));
    }

    /// Assimp puts digits after a name that it has seen before. Null if there is no such model.
    const FbxRecord* takeModel(std::string name) {
        while (!models_.contains(name) && !name.empty() && name.back() >= '0' && name.back() <= '9') {
            name.pop_back();
        }
        const auto [first, last] = models_.equal_range(name);
        return first != last ? models_.extract(first).mapped() : nullptr;
    }

    void readNode(const aiNode& node) {
        const FbxRecord* model = node.mNumMeshes > 0 ? takeModel(validUtf8(node.mName.C_Str())) : nullptr;
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (model) {
                readPart(*shapes_.mMeshes[mesh], *model);
            } else {
                drop(message("a mesh whose node has no clear name"));
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            readNode(*child);
        }
    }

    const FbxScene& scene_;
    const aiScene& shapes_;
    std::vector<Message>& dropped_;
    MeshBuilder builder_;
    std::multimap<std::string, const FbxRecord*> models_; ///< Those with a mesh that is still to be read.
    std::map<std::string, int> textures_;
};

} // namespace

Shared<Mesh> readFbxMesh(const FbxScene& scene, std::vector<Message>& dropped) {
    if (std::ranges::find(scene.objects(), "Geometry", &FbxRecord::name) == scene.objects().end()) {
        return {};
    }
    Assimp::Importer importer;
    for (const char* setting : {AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS,
                                AI_CONFIG_IMPORT_FBX_READ_CAMERAS, AI_CONFIG_IMPORT_FBX_READ_LIGHTS}) {
        importer.SetPropertyBool(setting, false);
    }
    const std::string& bytes = scene.source().bytes;
    const aiScene* shapes = importer.ReadFileFromMemory(bytes.data(), bytes.size(), aiProcess_Triangulate, "fbx");
    if (!shapes || !shapes->mRootNode) {
        dropped.push_back(message("the mesh, which Assimp cannot read: %1", validUtf8(importer.GetErrorString())));
        return {};
    }
    return FbxMeshReader(scene, *shapes, dropped).read();
}

} // namespace clipweave
