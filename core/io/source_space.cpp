#include "core/io/source_space.h"

namespace clipweave {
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
    }
}

} // namespace

SourceSpace chooseSpace(const ImportOptions& options, const SourceSpace& ofFile) {
    const SourceSpace unasked = options.raw ? SourceSpace() : ofFile;
    return {options.metresPerUnit.value_or(unasked.metresPerUnit), options.up.value_or(unasked.up)};
}

void reportSpace(ImportReport& report, const SourceSpace& space, const ImportOptions& options) {
    report.space = space;
    const auto unit = std::ranges::find(lengthUnits, space.metresPerUnit, &LengthUnit::metres);
    const std::string size =
        numberText(space.metresPerUnit) + " m" +
        (unit != lengthUnits.end() && unit->metres != 1 ? " (" + std::string(unit->word) + ")" : "");
    const std::string axis(1, "YZX"[static_cast<size_t>(space.up)]);
    report.notes.push_back(options.metresPerUnit || options.raw ? message("Unit: %1, as asked.", size)
                                                                : message("Unit: %1, detected.", size));
    report.notes.push_back(options.up || options.raw ? message("Up axis: %1, as asked.", axis)
                                                     : message("Up axis: %1, detected.", axis));
}

void convertToOurSpace(ImportedMotion& motion, const SourceSpace& space) {
    Skeleton& skeleton = motion.skeleton.edit();
    skeleton.source = space;
    const Quat upright = fromAxes(toYUp({1, 0, 0}, space.up), toYUp({0, 1, 0}, space.up), toYUp({0, 0, 1}, space.up));
    for (Bone& bone : skeleton.bones) {
        bone.rest.translation = bone.rest.translation * space.metresPerUnit;
        if (bone.tip) {
            bone.tip = *bone.tip * space.metresPerUnit;
        }
        if (bone.parent == noBone && space.up != UpAxis::Y) {
            bone.rest = Transform{{}, upright} * bone.rest;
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

} // namespace clipweave
