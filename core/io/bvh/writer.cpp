#include "core/io/bvh/second_life.h"
#include "core/io/bvh/signature.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave::io::bvh {
namespace {

class BvhWriter {
public:
    BvhWriter(const ExportJob& job, std::vector<WrittenJoint> joints, const SourceSpace& space)
        : job_(job), space_(space),
          decimals_(std::clamp(static_cast<int>(std::ceil(std::log10(space.metresPerUnit))) + 6, 0, 12)),
          joints_(std::move(joints)), states_(joints_.size()) {
        states_[0].hasPosition = true;
        for (size_t index = 1; index < joints_.size(); ++index) {
            const int parent = joints_[index].parent;
            states_[index].offset = joints_[index].zero.translation - joints_[parent].zero.translation;
            states_[parent].children.push_back(static_cast<int>(index));
        }
    }

    std::string write(bool withReferenceFrame) {
        const size_t rows = job_.scene().sampleCount();
        for (size_t row = 0; row < rows; ++row) {
            job_.advance(0.2 * static_cast<double>(row) / static_cast<double>(rows));
            findMovingJoints(row);
        }
        text_ = "HIERARCHY\n";
        writeJoint(0, "");
        text_ += "MOTION\nFrames: " + std::to_string(rows + (withReferenceFrame ? 1 : 0)) + "\nFrame Time: ";
        text_ += signedFrameTime(1 / job_.rate, {space_, withReferenceFrame}) + '\n';
        if (withReferenceFrame) {
            writeRow(
                [&](int joint) { return Transform{joint == 0 ? joints_[0].zero.translation : states_[joint].offset}; });
        }
        for (size_t row = 0; row < rows; ++row) {
            job_.advance(0.2 + 0.8 * static_cast<double>(row) / static_cast<double>(rows));
            moveTo(row);
            writeRow([&](int joint) { return inParent(joint); });
        }
        return std::move(text_);
    }

private:
    struct JointState {
        Vec3 offset;
        std::vector<int> children;
        bool hasPosition = false;
        Vec3 angles; ///< In the last row.
    };

    void moveTo(size_t sample) { worlds_ = job_.scene().worldPosesAt(job_.scene().frameAt(sample)); }

    Transform inParent(int index) const {
        const auto inWorld = [&](const WrittenJoint& joint) {
            const pose::WorldPose& world = worlds_[joint.who];
            return joint.bone == noBone
                       ? Transform()
                       : Transform{world.position(joint.bone),
                                   world.rotation(joint.bone) * inverse(normalised(joint.zero.rotation))};
        };
        const WrittenJoint& joint = joints_[index];
        return index == 0 ? inWorld(joint) : inverse(inWorld(joints_[joint.parent])) * inWorld(joint);
    }

    /// Gives position channels to the joints that leave their offsets.
    void findMovingJoints(size_t sample) {
        moveTo(sample);
        for (int index = 1; index < std::ssize(joints_); ++index) {
            const WrittenJoint& joint = joints_[index];
            const double noise = 5e-6 + 3e-7 * length(worlds_[joint.who].position(joint.bone));
            states_[index].hasPosition |=
                joint.mayMove && distance(inParent(index).translation, states_[index].offset) > noise;
        }
    }

    /// Rows must come in order, since each angle continues from the one before.
    void writeRow(const std::function<Transform(int)>& localOf) {
        for (const int index : order_) {
            JointState& state = states_[index];
            const Transform local = localOf(index);
            if (state.hasPosition) {
                writePoint(local.translation);
            }
            const Vec3 axis = fromYUp({local.rotation.x, local.rotation.y, local.rotation.z}, space_.up);
            state.angles = toEuler({local.rotation.w, axis.x, axis.y, axis.z}, RotationMode::Yxz, state.angles);
            for (const double angle : {state.angles.z, state.angles.x, state.angles.y}) {
                system::appendFixed(text_, toDegrees(angle), 5);
                text_ += ' ';
            }
        }
        text_.back() = '\n';
    }

    void writePoint(const Vec3& point) {
        const Vec3 inFile = fromYUp(point, space_.up) / space_.metresPerUnit;
        for (int axis = 0; axis < 3; ++axis) {
            system::appendFixed(text_, inFile[axis], decimals_);
            text_ += ' ';
        }
    }

    void writeOffset(const std::string& indent, const Vec3& offset) {
        text_ += indent + "{\n" + indent + "\tOFFSET ";
        writePoint(offset);
        text_.back() = '\n';
    }

    void writeJoint(int index, const std::string& indent) {
        const JointState& state = states_[index];
        const std::string inner = indent + '\t';
        order_.push_back(index);
        text_ += indent + (index == 0 ? "ROOT " : "JOINT ") + joints_[index].name + '\n';
        // Some readers add a joint's position to its offset and others replace it. With zero, they agree.
        writeOffset(indent, state.hasPosition ? Vec3() : state.offset);
        text_ += inner + (state.hasPosition ? "CHANNELS 6 Xposition Yposition Zposition" : "CHANNELS 3");
        text_ += " Zrotation Xrotation Yrotation\n";
        for (const int child : state.children) {
            writeJoint(child, inner);
        }
        if (state.children.empty()) {
            text_ += inner + "End Site\n";
            writeOffset(inner, joints_[index].endSite.value_or(state.offset * 0.25));
            text_ += inner + "}\n";
        }
        text_ += indent + "}\n";
    }

    const ExportJob& job_;
    SourceSpace space_;
    int decimals_; ///< Enough for a micrometre.
    std::vector<WrittenJoint> joints_;
    std::vector<JointState> states_;
    std::vector<int> order_;
    std::vector<pose::WorldPose> worlds_;
    std::string text_;
};

} // namespace

Result<std::vector<system::OutputFile>> writeBvh(ExportJob& job) {
    constexpr double bytesPerJointAndRow = 24;
    const eval::BakedScene& scene = job.scene();
    double size = 0;
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        size += bytesPerJointAndRow * static_cast<double>(scene.sampleCount()) * scene.skeleton(who).boneCount();
    }
    job.checkSize(size);
    const bool isForSecondLife = job.options.preset == ExportPreset::SecondLife;
    const SourceSpace& usual = isForSecondLife ? secondLifeSpace : scene.skeleton(0).source;
    const SourceSpace space{job.options.metresPerUnit.value_or(usual.metresPerUnit), job.options.up.value_or(usual.up)};
    std::vector<WrittenJoint> joints = isForSecondLife ? secondLifeJoints(job) : jointsOfScene(job);
    if (joints[0].bone == noBone) {
        job.report.notes.push_back(
            message("Many programs read only one ROOT, so all roots hang from a new one, \"%1\".", joints[0].name));
    }
    std::vector<system::OutputFile> files;
    files.push_back({job.path, BvhWriter(job, std::move(joints), space).write(isForSecondLife)});
    return files;
}

} // namespace clipweave::io::bvh
