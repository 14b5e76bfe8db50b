#include "core/io/fbx_writer/nodes.h"

#include "core/model/staging.h"

namespace clipweave::io::fbx_writer {

FbxId addFbxNode(FbxOutput& output, std::string_view name, FbxNodeType type, FbxId parent, const Transform& rest,
                 bool isShown) {
    constexpr std::int32_t inheritsAsMatrices = 1;
    const std::string_view word = std::array{"LimbNode", "Null", "Mesh", "Camera"}[static_cast<size_t>(type)];
    const FbxObject node = output.add("Model", name, "Model", word);
    node.record.add("Version", 232);
    node.record.add("Properties70")
        .flag("RotationActive", true)
        .choice("InheritType", inheritsAsMatrices)
        .integer("DefaultAttributeIndex", 0)
        .vector("PreRotation", toEuler(rest.rotation, fbxEulerOrder) * toDegrees(1))
        .keyable("Lcl Translation", "Lcl Translation", rest.translation)
        .keyable("Lcl Rotation", "Lcl Rotation", Vec3())
        .keyable("Lcl Scaling", "Lcl Scaling", rest.scale)
        .keyable("Visibility", "Visibility", isShown ? 1.0 : 0.0);
    node.record.add("Shading", true);
    node.record.add("Culling", "CullingOff");
    output.link(node.id, parent);
    if (type < FbxNodeType::Mesh) {
        const FbxObject attribute = output.add("NodeAttribute", name, "NodeAttribute", word);
        attribute.record.add("TypeFlags", type == FbxNodeType::Limb ? "Skeleton" : "Null");
        output.link(attribute.id, node.id);
    }
    return node.id;
}

FbxId addFbxCamera(FbxOutput& output, std::string_view name, FbxId node, double lens, double aspect,
                   double metresPerUnit) {
    constexpr double inches = filmWidth / 25.4;
    constexpr std::int32_t byFocalLength = 3;
    constexpr std::int32_t fitsWidth = 2;
    const FbxObject camera = output.add("NodeAttribute", name, "NodeAttribute", "Camera");
    camera.record.add("Properties70")
        .number("AspectWidth", 1080 * aspect)
        .number("AspectHeight", 1080)
        .number("FilmWidth", inches)
        .number("FilmHeight", inches / aspect)
        .number("FilmAspectRatio", aspect)
        .choice("ApertureMode", byFocalLength)
        .choice("GateFit", fitsWidth)
        .keyable("FocalLength", "Number", lens)
        .number("NearPlane", 0.05 / metresPerUnit)
        .number("FarPlane", 1000 / metresPerUnit);
    camera.record.add("TypeFlags", "Camera");
    camera.record.add("GeometryVersion", 124);
    output.link(camera.id, node);
    return camera.id;
}

Quat preRotationOf(const Transform& rest) {
    return fromEuler(toEuler(rest.rotation, fbxEulerOrder), fbxEulerOrder);
}

bool isShownAtRest(const Skeleton& skeleton, const FbxMeshNode& node) {
    return std::ranges::all_of(node.parts.front()->visibilities,
                               [&](int visibility) { return isOn(skeleton.visibilities[visibility].rest); });
}

void addFbxBindPose(FbxOutput& output, std::string_view name, const std::vector<std::pair<FbxId, Matrix>>& nodes) {
    FbxElement& pose = output.add("Pose", name, "Pose", "BindPose").record;
    pose.add("Type", "BindPose");
    pose.add("Version", 100);
    pose.add("NbPoseNodes", static_cast<std::int32_t>(nodes.size()));
    for (const auto& [id, inWorld] : nodes) {
        FbxElement& node = pose.add("PoseNode");
        node.add("Node", id);
        node.add("Matrix", inWorld);
    }
}

} // namespace clipweave::io::fbx_writer
