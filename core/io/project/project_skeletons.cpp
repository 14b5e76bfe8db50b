#include "core/base/limits.h"
#include "core/io/project/project_parts.h"

namespace clipweave::io::project_file {
namespace {

using BoneIndices = std::unordered_map<std::string, int>;

void writeBone(JsonWriter& json, const Bone& bone, const Skeleton& skeleton) {
    json.beginObject().field("name", bone.name);
    if (bone.parent != noBone) {
        json.field("parent", skeleton.bones[bone.parent].name);
    }
    const auto& [translation, turn, scale] = bone.rest;
    json.fieldUnless("translation", std::array{translation.x, translation.y, translation.z}, {0, 0, 0});
    json.fieldUnless("rotation", std::array{turn.w, turn.x, turn.y, turn.z}, {1, 0, 0, 0});
    json.fieldUnless("scale", std::array{scale.x, scale.y, scale.z}, {1, 1, 1});
    writeWord(json, "rotation_mode", bone.rotationMode, RotationMode::Quaternion);
    if (bone.tip) {
        writeVector(json, "tip", *bone.tip);
    }
    const auto& [location, rotation, isInDoubt] = bone.reference;
    json.fieldUnless("reference_location", std::array{location.x, location.y, location.z}, {0, 0, 0});
    json.fieldUnless("reference_rotation", std::array{rotation.w, rotation.x, rotation.y, rotation.z}, {1, 0, 0, 0});
    KeptFields(bone.unknown).close(json.fieldUnless("in_doubt", isInDoubt, false));
}

Bone readBone(JsonFields& fields, const BoneIndices& earlier) {
    Bone bone;
    bone.name = fields.text("name");
    if (fields.has("parent")) {
        const std::string& parent = fields.text("parent");
        if (parent == bone.name) {
            fields.refuse("parent", message("bone \"%1\" is its own parent", system::excerpt(parent)));
        }
        if (!earlier.contains(parent)) {
            fields.refuse("parent", message("the parent \"%1\" of bone \"%2\" is missing, or comes after it",
                                            system::excerpt(parent), system::excerpt(bone.name)));
        }
        bone.parent = earlier.at(parent);
    }
    bone.rest = {readVector(fields, "translation"), readRotation(fields, "rotation"),
                 readVector(fields, "scale", {1, 1, 1})};
    bone.rotationMode = fields.word("rotation_mode", bone.rotationMode);
    if (fields.has("tip")) {
        bone.tip = readVector(fields, "tip");
    }
    bone.reference = {readVector(fields, "reference_location"), readRotation(fields, "reference_rotation"),
                      fields.flag("in_doubt")};
    bone.unknown = fields.takeUnknown();
    return bone;
}

void writeScalars(JsonWriter& json, const std::string& key, const std::vector<Scalar>& scalars, Property property) {
    std::vector<std::string_view> names;
    std::vector<double> rests;
    for (const Scalar& scalar : scalars) {
        names.emplace_back(scalar.name);
        rests.push_back(scalar.rest);
    }
    json.fieldUnless(key, names, {});
    json.fieldUnless(key + "_at_rest", rests, std::vector(rests.size(), defaultComponent(property, 0)));
}

std::vector<Scalar> readScalars(JsonFields& fields, const std::string& key, Property property) {
    const std::vector<std::string> names = fields.has(key) ? fields.texts(key) : std::vector<std::string>();
    const std::vector<double> rests = fields.has(key + "_at_rest")
                                          ? fields.numbers(key + "_at_rest", names.size())
                                          : std::vector(names.size(), defaultComponent(property, 0));
    std::vector<Scalar> scalars(names.size());
    std::ranges::transform(names, rests, scalars.begin(),
                           [](const std::string& name, double rest) { return Scalar{name, rest}; });
    return scalars;
}

} // namespace

void writeSkeleton(JsonWriter& json, const Skeleton& skeleton) {
    const KeptFields kept(skeleton.unknown);
    json.beginObject().field("name", skeleton.name).fieldUnless("source_unit", skeleton.source.metresPerUnit, 1);
    writeWord(json, "source_up", skeleton.source.up, UpAxis::Y);
    if (const std::optional<FileAxes>& axes = skeleton.source.axes) {
        json.key("source_axes").beginObject().field("side", toWord(axes->side)).field("up", toWord(axes->up));
        kept.inside("source_axes").close(json.field("front", toWord(axes->front)));
    }
    writeWord(json, "kind", skeleton.kind, ObjectKind::Figure);
    json.fieldUnless("lens", skeleton.lens.rest, Skeleton().lens.rest);
    json.fieldUnless("has_reference_pose", skeleton.hasReferencePose, false);
    writeList(json, "bones", skeleton.bones, [&](const Bone& bone, double) { writeBone(json, bone, skeleton); });
    json.key("roles").beginObject();
    for (size_t role = 0; role < skeleton.roles.bones.size(); ++role) {
        if (const int bone = skeleton.roles.bones[role]; bone != noBone) {
            json.field(clipweave::wordsFor(Role{})[role], skeleton.bones[bone].name);
        }
    }
    kept.inside("roles").close(json);
    writeScalars(json, "morphs", skeleton.morphs, Property::Morph);
    writeScalars(json, "visibilities", skeleton.visibilities, Property::Visibility);
    if (skeleton.scene) {
        writeScene(json.key("scene"), skeleton);
    } else if (skeleton.mesh) {
        writeMesh(json.key("mesh"), *skeleton.mesh, skeleton);
    }
    kept.close(json);
}

Skeleton readSkeleton(JsonFields& fields) {
    Skeleton skeleton;
    skeleton.name = fields.text("name");
    skeleton.source = {fields.number("source_unit", 1), fields.word("source_up", UpAxis::Y)};
    fields.object("source_axes", [&](JsonFields& axes) {
        skeleton.source.axes = {axes.word<SignedAxis>("side"), axes.word<SignedAxis>("up"),
                                axes.word<SignedAxis>("front")};
    });
    skeleton.kind = fields.word("kind", ObjectKind::Figure);
    skeleton.lens.rest = fields.number("lens", skeleton.lens.rest);
    skeleton.hasReferencePose = fields.flag("has_reference_pose");
    BoneIndices indices;
    fields.require("bones");
    fields.objects("bones", [&](JsonFields& bone) {
        if (skeleton.boneCount() == limits::bones) {
            fields.refuse("bones", message("there are more bones than the limit of %1", limits::bones));
        }
        skeleton.bones.push_back(readBone(bone, indices));
        indices.emplace(skeleton.bones.back().name, skeleton.boneCount() - 1);
    });
    const auto readBoneName = [&](JsonFields& holder, std::string_view key) {
        const auto found = indices.find(holder.text(key));
        if (found == indices.end()) {
            holder.refuse(key, message("the skeleton has no bone \"%1\"", system::excerpt(holder.text(key))));
        }
        return found->second;
    };
    fields.object("roles", [&](JsonFields& roles) {
        for (size_t role = 0; role < skeleton.roles.bones.size(); ++role) {
            if (const std::string_view word = clipweave::wordsFor(Role{})[role]; roles.has(word)) {
                skeleton.roles.bones[role] = readBoneName(roles, word);
            }
        }
    });
    skeleton.morphs = readScalars(fields, "morphs", Property::Morph);
    skeleton.visibilities = readScalars(fields, "visibilities", Property::Visibility);
    fields.object("mesh", [&](JsonFields& mesh) { skeleton.mesh = readMesh(mesh, readBoneName); });
    fields.object("scene", [&](JsonFields& scene) {
        // The scene says what its file hides, and the user may have shown that since.
        const std::vector<Scalar> saved = skeleton.visibilities;
        readScene(scene, skeleton);
        if (std::ranges::equal(saved, skeleton.visibilities, {}, &Scalar::name, &Scalar::name)) {
            skeleton.visibilities = saved;
        }
    });
    skeleton.unknown = fields.takeUnknown();
    return skeleton;
}

} // namespace clipweave::io::project_file
