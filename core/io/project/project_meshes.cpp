#include "core/io/project/project_parts.h"

#include <limits>

namespace clipweave::io::project_file {
namespace {

static_assert(sizeof(MorphOffset) == 28 && sizeof(ExtraWeight) == 12, "They are saved as they lie in memory");

constexpr int largestIndex = std::numeric_limits<int>::max();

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

void writePart(JsonWriter& json, const MeshPart& part, const KeptFields& kept) {
    json.beginObject().field("name", part.name).fieldUnless("material", part.material, -1);
    json.fieldUnless("visible", part.visible, true).fieldUnless("visibilities", part.visibilities, {});
    json.fieldUnless("node", part.node, -1).fieldUnless("primitive", part.primitive, 0);
    json.fieldUnless("flat", !part.hasNormals, false);
    json.fieldUnless("dual_quaternion", part.skinning == Skinning::DualQuaternion, false);
    writeArray(json, "positions", attributeOf(*part.vertices, &Vertex::position));
    forEachOptionalAttribute([&](std::string_view key, auto member) {
        const Vertex plain;
        if (std::ranges::any_of(*part.vertices,
                                [&](const Vertex& vertex) { return vertex.*member != plain.*member; })) {
            writeArray(json, key, attributeOf(*part.vertices, member));
        }
    });
    writeArray(json, "indices", *part.indices);
    if (part.secondUvs) {
        writeArray(json, "second_uvs", *part.secondUvs);
    }
    if (part.extraWeights) {
        writeArray(json, "extra_weights", *part.extraWeights);
    }
    if (!part.targets.empty()) {
        writeList(json, "targets", part.targets, [&](const MorphTarget& target, double index) {
            json.beginObject().field("morph", target.morph).fieldUnless("full_weight", target.fullWeight, 1);
            writeArray(json, "offsets", *target.offsets);
            kept.inside("targets", index).close(json);
        });
    }
    kept.close(json);
}

MeshPart readPart(JsonFields& fields) {
    MeshPart part;
    part.name = fields.text("name", "");
    part.material = fields.integer("material", -1, largestIndex, -1);
    part.visible = fields.flag("visible", true);
    for (const double index : fields.has("visibilities") ? fields.numbers("visibilities") : std::vector<double>()) {
        part.visibilities.push_back(static_cast<int>(std::clamp<double>(index, -1, largestIndex)));
    }
    part.node = fields.integer("node", -1, largestIndex, -1);
    part.primitive = fields.integer("primitive", 0, largestIndex, 0);
    part.hasNormals = !fields.flag("flat");
    part.skinning = fields.flag("dual_quaternion") ? Skinning::DualQuaternion : Skinning::Linear;
    std::vector<Vertex>& vertices = part.vertices.edit();
    readAttribute(fields, "positions", vertices, &Vertex::position);
    forEachOptionalAttribute([&](std::string_view key, auto member) {
        if (fields.has(key)) {
            readAttribute(fields, key, vertices, member);
        }
    });
    part.indices = readArray<std::uint32_t>(fields, "indices");
    if (fields.has("second_uvs")) {
        part.secondUvs = readArray<std::array<float, 2>>(fields, "second_uvs");
    }
    if (fields.has("extra_weights")) {
        part.extraWeights = readArray<ExtraWeight>(fields, "extra_weights");
    }
    fields.objects("targets", [&](JsonFields& target) {
        part.targets.push_back({target.integer("morph", 0, largestIndex), readArray<MorphOffset>(target, "offsets"),
                                readFloat(target, "full_weight", 1)});
    });
    return part;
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
    writeList(json, "parts", mesh.parts,
              [&](const MeshPart& part, double index) { writePart(json, part, kept.inside("parts", index)); });
    writeList(json, "materials", mesh.materials, [&](const Material& material, double index) {
        writeMaterial(json, material, kept.inside("materials", index));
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

} // namespace clipweave::io::project_file
