#include "core/io/source_space.h"

namespace clipweave::io {
namespace {

void scaleLocationCurves(Clip& clip, double factor) {
    for (ClipCurve& entry : clip.curves) {
        if (entry.channel.property != Property::Location) {
            continue;
        }
        Curve& curve = entry.curve.edit();
        for (float& value : curve.samples.values) {
            value *= static_cast<float>(factor);
        }
        for (Key& key : curve.keys) {
            key.value *= factor;
            key.left.value *= factor;
            key.right.value *= factor;
        }
    }
}

void scaleMesh(Mesh& mesh, float factor) {
    for (MeshJoint& joint : mesh.joints) {
        for (float& part : std::span(joint.inverseBind.m).subspan(12, 3)) {
            part *= factor;
        }
    }
    for (MeshPart& part : mesh.parts) {
        for (Vertex& vertex : part.vertices.edit()) {
            for (float& coordinate : vertex.position) {
                coordinate *= factor;
            }
        }
        for (MorphTarget& target : part.targets) {
            for (MorphOffset& offset : target.offsets.edit()) {
                for (float& coordinate : offset.position) {
                    coordinate *= factor;
                }
            }
        }
    }
}

} // namespace

FileAxes axesOf(const SourceSpace& space) {
    using enum SignedAxis;
    constexpr std::array<FileAxes, 3> usual{{{PlusX, PlusY, PlusZ}, {PlusX, PlusZ, MinusY}, {MinusY, PlusX, PlusZ}}};
    return space.axes.value_or(usual[static_cast<size_t>(space.up)]);
}

Vec3 directionOf(SignedAxis axis) {
    Vec3 direction;
    direction[FileAxes::indexOf(axis)] = static_cast<int>(axis) % 2 == 0 ? 1 : -1;
    return direction;
}

bool isLeftHanded(const FileAxes& axes) {
    return dot(cross(directionOf(axes.side), directionOf(axes.up)), directionOf(axes.front)) < 0;
}

Vec3 toRightHanded(const Vec3& v, const FileAxes& axes) {
    Vec3 mirrored = v;
    mirrored[FileAxes::indexOf(axes.side)] *= isLeftHanded(axes) ? -1 : 1;
    return mirrored;
}

Transform toRightHanded(const Transform& transform, const FileAxes& axes) {
    if (!isLeftHanded(axes)) {
        return transform;
    }
    const Quat& turn = transform.rotation;
    const Vec3 axis = toRightHanded(Vec3{-turn.x, -turn.y, -turn.z}, axes);
    return {toRightHanded(transform.translation, axes), {turn.w, axis.x, axis.y, axis.z}, transform.scale};
}

Matrix toRightHanded(const Matrix& matrix, const FileAxes& axes) {
    const Matrix mirror = toMatrix({{}, {}, toRightHanded(Vec3{1, 1, 1}, axes)});
    return mirror * matrix * mirror;
}

Quat uprightTurn(const FileAxes& axes) {
    const Vec3 up = directionOf(axes.up);
    const Vec3 front = directionOf(axes.front);
    const Vec3 side = cross(up, front);
    return fromAxes({side.x, up.x, front.x}, {side.y, up.y, front.y}, {side.z, up.z, front.z});
}

SourceSpace chooseSpace(const ImportOptions& options, const SourceSpace& ofFile) {
    const SourceSpace unasked = options.raw ? SourceSpace() : ofFile;
    SourceSpace space{options.metresPerUnit.value_or(unasked.metresPerUnit), options.up.value_or(unasked.up)};
    if (unasked.axes) {
        space.axes = space.up == unasked.up ? *unasked.axes : axesOf(space);
    }
    return space;
}

void reportSpace(ImportReport& report, const SourceSpace& space, const ImportOptions& options) {
    report.space = space;
    const auto unit = std::ranges::find(lengthUnits, space.metresPerUnit, &LengthUnit::metres);
    const std::string size =
        numberText(space.metresPerUnit) + " m" +
        (unit != lengthUnits.end() && unit->metres != 1 ? " (" + std::string(unit->word) + ")" : "");
    const std::string axis =
        (static_cast<int>(axesOf(space).up) % 2 == 0 ? "" : "-") + std::string(1, "YZX"[static_cast<size_t>(space.up)]);
    report.notes.push_back(options.metresPerUnit || options.raw ? message("Unit: %1, as asked.", size)
                                                                : message("Unit: %1, detected.", size));
    report.notes.push_back(options.up || options.raw ? message("Up axis: %1, as asked.", axis)
                                                     : message("Up axis: %1, detected.", axis));
}

void convertToOurSpace(ImportedMotion& motion, const SourceSpace& space) {
    Skeleton& skeleton = motion.skeleton.edit();
    skeleton.source = space;
    const FileAxes axes = axesOf(space);
    for (Bone& bone : skeleton.bones) {
        bone.rest.translation = bone.rest.translation * space.metresPerUnit;
        if (bone.tip) {
            bone.tip = *bone.tip * space.metresPerUnit;
        }
        if (bone.parent == noBone && axes != FileAxes()) {
            bone.rest = Transform{{}, uprightTurn(axes)} * bone.rest;
        }
    }
    if (space.metresPerUnit == 1) {
        return;
    }
    if (skeleton.mesh) {
        scaleMesh(skeleton.mesh.edit(), static_cast<float>(space.metresPerUnit));
    }
    for (Shared<Clip>& clip : motion.clips) {
        scaleLocationCurves(clip.edit(), space.metresPerUnit);
    }
}

} // namespace clipweave::io
