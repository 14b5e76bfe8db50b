#include "core/io/project/project_parts.h"

#include <limits>

namespace clipweave::project_file {
namespace {

constexpr auto alphaModeWords = std::to_array<std::string_view>({"opaque", "mask", "blend"});
constexpr int largestIndex = std::numeric_limits<int>::max();

constexpr auto textureFields = std::to_array<std::pair<std::string_view, TextureUse Material::*>>({
    {"colour_texture", &Material::colourTexture},
    {"normal_texture", &Material::normalTexture},
    {"roughness_texture", &Material::roughnessTexture},
    {"occlusion_texture", &Material::occlusionTexture},
    {"emission_texture", &Material::emissionTexture},
});

template <class Visit>
void forEachOptionalAttribute(const Visit& visit) {
    visit("normals", &Vertex::normal);
    visit("uvs", &Vertex::uv);
    visit("colours", &Vertex::colour);
    visit("joints", &Vertex::joints);
    visit("weights", &Vertex::weights);
}

template <class T>
std::vector<T> attributeOf(const std::vector<Vertex>& vertices, T Vertex::* member) {
    std::vector<T> values(vertices.size());
    std::ranges::transform(vertices, values.begin(), member);
    return values;
}

template <class T>
void readAttribute(JsonFields& fields, std::string_view key, std::vector<Vertex>& vertices, T Vertex::* member) {
    const std::vector<T> values = readArray<T>(fields, key);
    if (key == "positions") {
        vertices.resize(values.size());
    }
    if (values.size() != vertices.size()) {
        fields.refuse(key, message("this has %1 items for %2 vertices", values.size(), vertices.size()));
    }
    for (size_t index = 0; index < values.size(); ++index) {
        if (!std::ranges::all_of(values[index], [](double part) { return std::isfinite(part); })) {
            fields.refuse(key, message("a value is not a number, or is too large"));
        }
        vertices[index].*member = values[index];
    }
}

float narrowed(double value) {
    return static_cast<float>(std::clamp(value, -1e30, 1e30));
}

template <size_t Count>
void readFloats(JsonFields& fields, std::string_view key, std::array<float, Count>& values) {
    if (fields.has(key)) {
        std::ranges::transform(fields.numbers(key, Count), values.begin(), narrowed);
    }
}

void writePart(JsonWriter& json, const MeshPart& part) {
    json.beginObject().field("name", part.name).fieldUnless("material", part.material, -1);
    json.fieldUnless("visible", part.visible, true);
    writeArray(json, "positions", attributeOf(*part.vertices, &Vertex::position));
    forEachOptionalAttribute([&](std::string_view key, auto member) {
        const Vertex plain;
        if (std::ranges::any_of(*part.vertices,
                                [&](const Vertex& vertex) { return vertex.*member != plain.*member; })) {
            writeArray(json, key, attributeOf(*part.vertices, member));
        }
    });
    writeArray(json, "indices", *part.indices);
}

MeshPart readPart(JsonFields& fields) {
    MeshPart part;
    part.name = fields.text("name", "");
    part.material = fields.integer("material", -1, largestIndex, -1);
    part.visible = fields.flag("visible", true);
    std::vector<Vertex>& vertices = part.vertices.edit();
    readAttribute(fields, "positions", vertices, &Vertex::position);
    forEachOptionalAttribute([&](std::string_view key, auto member) {
        if (fields.has(key)) {
            readAttribute(fields, key, vertices, member);
        }
    });
    part.indices = readArray<std::uint32_t>(fields, "indices");
    return part;
}

void writeMaterial(JsonWriter& json, const Material& material) {
    const Material plain;
    json.beginObject().field("name", material.name).fieldUnless("colour", material.colour, plain.colour);
    json.fieldUnless("emission", material.emission, plain.emission);
    json.fieldUnless("metallic", material.metallic, plain.metallic);
    json.fieldUnless("roughness", material.roughness, plain.roughness);
    for (const auto& [key, member] : textureFields) {
        json.fieldUnless(key, (material.*member).texture, -1);
    }
    json.fieldUnless("alpha_mode", alphaModeWords[static_cast<size_t>(material.alphaMode)], alphaModeWords[0]);
    json.fieldUnless("alpha_cutoff", material.alphaCutoff, plain.alphaCutoff);
    json.fieldUnless("double_sided", material.doubleSided, false);
}

Material readMaterial(JsonFields& fields) {
    Material material;
    material.name = fields.text("name", "");
    readFloats(fields, "colour", material.colour);
    readFloats(fields, "emission", material.emission);
    material.metallic = narrowed(fields.number("metallic", material.metallic));
    material.roughness = narrowed(fields.number("roughness", material.roughness));
    for (const auto& [key, member] : textureFields) {
        (material.*member).texture = fields.integer(key, -1, largestIndex, -1);
    }
    if (fields.has("alpha_mode")) {
        material.alphaMode = static_cast<AlphaMode>(fields.choice("alpha_mode", alphaModeWords));
    }
    material.alphaCutoff = narrowed(fields.number("alpha_cutoff", material.alphaCutoff));
    material.doubleSided = fields.flag("double_sided");
    return material;
}

} // namespace

void writeMesh(JsonWriter& json, const Mesh& mesh, const Skeleton& skeleton) {
    const KeptFields kept(mesh.unknown);
    json.beginObject(JsonWriter::Layout::Lines);
    writeList(json, "joints", mesh.joints, [&](const MeshJoint& joint, double index) {
        json.beginObject().field("bone", skeleton.bones[joint.bone].name);
        json.fieldUnless("inverse_bind", joint.inverseBind.m, Matrix().m);
        kept.inside("joints", index).close(json);
    });
    writeList(json, "parts", mesh.parts, [&](const MeshPart& part, double index) {
        writePart(json, part);
        kept.inside("parts", index).close(json);
    });
    writeList(json, "materials", mesh.materials, [&](const Material& material, double index) {
        writeMaterial(json, material);
        kept.inside("materials", index).close(json);
    });
    writeList(json, "textures", mesh.textures, [&](const Shared<Texture>& texture, double index) {
        json.beginObject().field("name", texture->name).field("mime_type", texture->mimeType);
        writeArray(json, "bytes", texture->bytes);
        kept.inside("textures", index).close(json);
    });
    kept.close(json);
}

Mesh readMesh(JsonFields& fields, const std::function<int(JsonFields&, std::string_view key)>& readBone) {
    Mesh mesh;
    fields.objects("joints", [&](JsonFields& joint) {
        mesh.joints.push_back({readBone(joint, "bone"), {}});
        readFloats(joint, "inverse_bind", mesh.joints.back().inverseBind.m);
    });
    fields.objects("parts", [&](JsonFields& part) { mesh.parts.push_back(readPart(part)); });
    fields.objects("materials", [&](JsonFields& material) { mesh.materials.push_back(readMaterial(material)); });
    fields.objects("textures", [&](JsonFields& texture) {
        mesh.textures.emplace_back(Texture{texture.text("name", ""), texture.text("mime_type", ""),
                                           readArray<std::uint8_t>(texture, "bytes")});
    });
    mesh.unknown = fields.takeUnknown();
    return mesh;
}

} // namespace clipweave::project_file
