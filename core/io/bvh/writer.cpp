#include "core/base/unique_names.h"
#include "core/io/bvh/signature.h"
#include "core/io/export_job.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave {
namespace {

/// Most readers end a name at a blank, and all take a brace as structure.
std::string nameForBvh(std::string_view name) {
    std::string safe = validUtf8(name.empty() ? "bone" : name);
    for (const std::string_view wideBlank : {"\xC2\x85", "\xC2\xA0", "\xE2\x80\xA8", "\xE2\x80\xA9", "\xE3\x80\x80"}) {
        for (size_t at = safe.find(wideBlank); at != std::string::npos; at = safe.find(wideBlank, at)) {
            safe.replace(at, wideBlank.size(), "_");
        }
    }
    const auto breaks = [](char letter) {
        return static_cast<unsigned char>(letter) <= ' ' || letter == '{' || letter == '}';
    };
    std::ranges::replace_if(safe, breaks, '_');
    return safe;
}

/// One character as BVH has it: no joint is turned or scaled at rest, so each has the world's axes there.
class BvhFigure {
public:
    BvhFigure(const BakedScene& scene, size_t who, const SourceSpace& space)
        : scene_(&scene), who_(who), skeleton_(&scene.skeleton(who)), space_(space),
          decimals_(std::clamp(static_cast<int>(std::ceil(std::log10(space.metresPerUnit))) + 6, 0, 12)) {
        for (const Bone& bone : skeleton_->bones) {
            Joint joint;
            joint.rest = bone.parent == noBone ? bone.rest : joints_[bone.parent].rest * bone.rest;
            joint.hasPosition = bone.parent == noBone;
            // Some readers add a root's offset to its position and others replace it. With zero, they agree.
            if (bone.parent != noBone) {
                joint.offset = joint.rest.translation - joints_[bone.parent].rest.translation;
                joints_[bone.parent].children.push_back(static_cast<int>(joints_.size()));
            }
            joints_.push_back(joint);
        }
    }

    /// Gives position channels to the joints that leave their offsets.
    void findMovingJoints() {
        for (size_t sample = 0; sample < scene_->sampleCount(); ++sample) {
            moveTo(sample);
            for (int bone = 0; bone < world_.boneCount(); ++bone) {
                const double noise = 5e-6 + 3e-7 * length(world_.position(bone));
                joints_[bone].hasPosition |= distance(inParent(bone).translation, joints_[bone].offset) > noise;
            }
        }
    }

    void writeHierarchy(std::string& text, const std::string& prefix, UniqueNames& names) {
        const std::vector<Bone>& bones = skeleton_->bones;
        for (size_t bone = 0; bone < bones.size(); ++bone) {
            joints_[bone].name = names.claim(nameForBvh(prefix + bones[bone].name));
        }
        for (size_t bone = 0; bone < bones.size(); ++bone) {
            if (bones[bone].parent == noBone) {
                writeJoint(text, static_cast<int>(bone), "");
            }
        }
    }

    /// Rows must come in order, since each angle continues from the one before.
    void writeRow(std::string& text, size_t sample) {
        moveTo(sample);
        for (const int bone : order_) {
            Joint& joint = joints_[bone];
            const Transform local = inParent(bone);
            if (joint.hasPosition) {
                writePoint(text, local.translation);
            }
            const Vec3 axis = fromYUp({local.rotation.x, local.rotation.y, local.rotation.z}, space_.up);
            joint.angles = toEuler({local.rotation.w, axis.x, axis.y, axis.z}, RotationMode::Yxz, joint.angles);
            for (const double angle : {joint.angles.z, joint.angles.x, joint.angles.y}) {
                appendFixed(text, toDegrees(angle), 5);
                text += ' ';
            }
        }
    }

private:
    struct Joint {
        std::string name;
        Transform rest; ///< In the world.
        Vec3 offset;
        std::vector<int> children;
        bool hasPosition = false;
        Vec3 angles;
    };

    void moveTo(size_t sample) {
        scene_->poseAt(who_, scene_->frameAt(sample), pose_);
        scene_->kinematics(who_).toWorld(pose_, world_);
    }

    Transform inParent(int bone) const {
        const auto inWorld = [&](int index) {
            return Transform{world_.position(index),
                             world_.rotation(index) * inverse(normalised(joints_[index].rest.rotation))};
        };
        const int parent = skeleton_->bones[bone].parent;
        return parent == noBone ? inWorld(bone) : inverse(inWorld(parent)) * inWorld(bone);
    }

    void writePoint(std::string& text, const Vec3& point) const {
        const Vec3 inFile = fromYUp(point, space_.up) / space_.metresPerUnit;
        for (int axis = 0; axis < 3; ++axis) {
            appendFixed(text, inFile[axis], decimals_);
            text += ' ';
        }
    }

    void writeOffset(std::string& text, const std::string& indent, const Vec3& offset) const {
        text += indent + "{\n" + indent + "\tOFFSET ";
        writePoint(text, offset);
        text.back() = '\n';
    }

    void writeJoint(std::string& text, int bone, const std::string& indent) {
        const Joint& joint = joints_[bone];
        const std::string inner = indent + '\t';
        order_.push_back(bone);
        text += indent + (indent.empty() ? "ROOT " : "JOINT ") + joint.name + '\n';
        writeOffset(text, indent, joint.offset);
        text += inner + (joint.hasPosition ? "CHANNELS 6 Xposition Yposition Zposition" : "CHANNELS 3");
        text += " Zrotation Xrotation Yrotation\n";
        for (const int child : joint.children) {
            writeJoint(text, child, inner);
        }
        if (joint.children.empty()) {
            const std::optional<Vec3>& tip = skeleton_->bones[bone].tip;
            text += inner + "End Site\n";
            writeOffset(text, inner, tip ? joint.rest * *tip - joint.rest.translation : joint.offset * 0.25);
            text += inner + "}\n";
        }
        text += indent + "}\n";
    }

    const BakedScene* scene_;
    size_t who_;
    const Skeleton* skeleton_;
    SourceSpace space_;
    int decimals_; ///< Enough for a micrometre.
    std::vector<Joint> joints_;
    std::vector<int> order_;
    Pose pose_;
    WorldPose world_;
};

} // namespace

Result<std::vector<OutputFile>> writeBvh(ExportJob& job) {
    constexpr double bytesPerJointAndRow = 24;
    const BakedScene& scene = job.scene();
    const size_t rows = scene.sampleCount();
    const SourceSpace& original = scene.skeleton(0).source;
    const SourceSpace space{job.options.metresPerUnit.value_or(original.metresPerUnit),
                            job.options.up.value_or(original.up)};
    std::vector<BvhFigure> figures;
    double size = 0;
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        job.checkSize(size += bytesPerJointAndRow * static_cast<double>(rows) * scene.skeleton(who).boneCount());
        figures.emplace_back(scene, who, space);
    }

    std::string text = "HIERARCHY\n";
    UniqueNames names;
    for (size_t index = 0; index < figures.size(); ++index) {
        job.advance(0.2 * static_cast<double>(index) / static_cast<double>(figures.size()));
        figures[index].findMovingJoints();
        figures[index].writeHierarchy(text, figures.size() > 1 ? scene.character(index).name + ":" : "", names);
    }
    text += "MOTION\nFrames: " + std::to_string(rows) + "\nFrame Time: ";
    text += signedFrameTime(1 / job.rate, space) + '\n';
    for (size_t row = 0; row < rows; ++row) {
        job.advance(0.2 + 0.8 * static_cast<double>(row) / static_cast<double>(rows));
        for (BvhFigure& figure : figures) {
            figure.writeRow(text, row);
        }
        text.back() = '\n';
    }
    if (figures.size() > 1) {
        job.report.notes.push_back(message("Each of the %1 characters is a ROOT, with its name before its bones' "
                                           "names. Some programs read only one ROOT.",
                                           figures.size()));
    }
    std::vector<OutputFile> files;
    files.push_back({job.path, std::move(text)});
    return files;
}

} // namespace clipweave
