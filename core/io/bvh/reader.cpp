#include "core/base/parallel.h"
#include "core/io/bvh/detection.h"
#include "core/io/bvh/second_life.h"
#include "core/io/source_space.h"
#include "core/model/channel_samples.h"

namespace clipweave::io::bvh {
namespace {

/// What was decided about a file.
struct BvhReading {
    SourceSpace space;
    size_t firstRow = 0;
    size_t firstTrueRow = 0; ///< Rows before it show its pose.
    double lift = 0;         ///< Metres.
    Frame step = 1;
    bool hasReferenceFrame = false; ///< The first root moves and turns from where the first row has it.
    Vec3 rootShift;                 ///< Metres.
    Quat rootTurn;                  ///< In the file's axes, before the root's own.

    Vec3 toOurs(const Vec3& point) const { return toYUp(point, space.up) * space.metresPerUnit; }
};

/// A joint's location and rotation, component by component. One that it does not animate stays empty.
struct BvhJointSamples {
    ChannelSamples location;
    ChannelSamples rotation;
};

Skeleton skeletonOfBvh(const BvhFile& file, const BvhReading& reading) {
    Skeleton skeleton;
    skeleton.source = reading.space;
    for (const BvhJoint& joint : file.joints) {
        Bone& bone = skeleton.bones.emplace_back();
        bone.name = joint.name;
        bone.parent = joint.parent;
        bone.rest.translation = reading.toOurs(joint.offset);
        // We write no offset for a joint that moves, so its first position stands in.
        if (file.signature && joint.parent != noBone && joint.hasPosition() && file.rows > 0) {
            bone.rest.translation = reading.toOurs(joint.positionIn(file.row(0)));
        }
        if (joint.parent == noBone && !joint.hasPosition()) {
            bone.rest.translation.y += reading.lift;
        }
        if (joint.endSite) {
            bone.tip = reading.toOurs(*joint.endSite);
        }
    }
    return skeleton;
}

void sampleBvhRows(const BvhFile& file, const BvhReading& reading, const Skeleton& skeleton,
                   std::vector<BvhJointSamples>& joints, size_t begin, size_t end) {
    for (size_t index = 0; index < joints.size(); ++index) {
        const BvhJoint& joint = file.joints[index];
        auto& location = joints[index].location.components;
        auto& rotation = joints[index].rotation.components;
        const auto rowOf = [&](size_t sample) {
            return file.row(std::max(reading.firstRow + sample, reading.firstTrueRow));
        };
        const Vec3 shift = Vec3{0, joint.parent == noBone ? reading.lift : 0, 0} +
                           (index == 0 ? reading.rootShift : Vec3()) - skeleton.bones[index].rest.translation;
        for (size_t sample = begin; sample < end && !location[0].empty(); ++sample) {
            const Vec3 moved = reading.toOurs(joint.positionIn(rowOf(sample))) + shift;
            for (int axis = 0; axis < 3; ++axis) {
                location[axis][sample] = static_cast<float>(moved[axis]);
            }
        }
        for (size_t sample = begin; sample < end && !rotation[0].empty(); ++sample) {
            Quat turn = joint.rotationIn(rowOf(sample));
            if (index == 0) {
                turn = turn * reading.rootTurn;
            }
            const Vec3 axis = toYUp({turn.x, turn.y, turn.z}, reading.space.up);
            rotation[0][sample] = static_cast<float>(turn.w);
            rotation[1][sample] = static_cast<float>(axis.x);
            rotation[2][sample] = static_cast<float>(axis.y);
            rotation[3][sample] = static_cast<float>(axis.z);
        }
    }
}

/// Many exporters give every joint position channels that only repeat its offset.
bool staysAtOffset(const ChannelSamples& location) {
    return std::ranges::all_of(location.components, [](const std::vector<float>& values) {
        return std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e-6F; });
    });
}

Clip clipOfBvh(const BvhFile& file, const BvhReading& reading, const Skeleton& skeleton) {
    const size_t count = file.rows - reading.firstRow;
    std::vector<BvhJointSamples> joints(file.joints.size());
    for (size_t index = 0; index < joints.size(); ++index) {
        for (std::vector<float>& values : std::span(joints[index].location.components).first(3)) {
            values.resize(file.joints[index].hasPosition() ? count : 0);
        }
        for (std::vector<float>& values : joints[index].rotation.components) {
            values.resize(file.joints[index].hasRotation() ? count : 0);
        }
    }
    // A piece of this many rows stays in the cache while every joint reads it.
    constexpr size_t rowsAtOnce = 128;
    parallelFor((count + rowsAtOnce - 1) / rowsAtOnce, 4, [&](size_t begin, size_t end) {
        for (size_t piece = begin; piece < end; ++piece) {
            sampleBvhRows(file, reading, skeleton, joints, piece * rowsAtOnce,
                          std::min(count, (piece + 1) * rowsAtOnce));
        }
    });

    Clip clip;
    for (size_t index = 0; index < joints.size(); ++index) {
        const BvhJoint& joint = file.joints[index];
        if (joint.hasPosition() && count > 0 && (joint.parent == noBone || !staysAtOffset(joints[index].location))) {
            joints[index].location.moveInto(clip.curves, {joint.name, Property::Location}, 0, reading.step);
        }
        if (joint.hasRotation() && count > 0) {
            joints[index].rotation.moveInto(clip.curves, {joint.name, Property::Rotation}, 0, reading.step);
        }
    }
    return clip;
}

bool hasSecondLifeReference(const BvhFile& file, const BvhDetector& detector, const ImportOptions& options) {
    if (options.secondLife || options.raw || options.dropFirstFrame == false) {
        return options.secondLife;
    }
    return file.signature ? file.signature->hasReferenceFrame
                          : looksMadeForSecondLife(file) && detector.metresPerUnit() == secondLifeSpace.metresPerUnit;
}

/// The reference frame stands at the origin, whatever place and turn the file gives it.
void measureFromFirstRow(BvhReading& reading, const BvhFile& file, const BvhDetector& detector) {
    const Vec3 stated = reading.toOurs(file.joints[0].positionIn(file.row(0)));
    const std::optional<Vec3> standing = detector.standingRootOffset(reading.space.up);
    const double height = standing ? reading.toOurs(*standing).y : stated.y;
    // The joints end at the ankles, so a height near theirs is the true one.
    reading.rootShift = Vec3{0, std::abs(stated.y - height) < 0.2 * height ? stated.y : height, 0} - stated;
    reading.rootTurn = inverse(file.joints[0].rotationIn(file.row(0)));
    reading.firstRow = 1;
    reading.hasReferenceFrame = true;
}

BvhReading decideReading(const BvhFile& file, const BvhDetector& detector, const ImportOptions& options) {
    BvhReading reading;
    const bool isSecondLife = hasSecondLifeReference(file, detector, options);
    const SourceSpace likely =
        isSecondLife ? secondLifeSpace : SourceSpace{detector.metresPerUnit(), detector.upAxis()};
    reading.space = chooseSpace(options, file.signature ? file.signature->space : likely);
    reading.step = options.fps.value_or(file.rate) / file.rate;
    if (isSecondLife && file.rows > 1) {
        measureFromFirstRow(reading, file, detector);
        return reading;
    }
    const size_t leadIn = options.raw || file.signature ? 0 : detector.leadInRows();
    if (options.dropFirstFrame.value_or(leadIn > 0) && file.rows > 1) {
        reading.firstRow = 1;
        reading.firstTrueRow = leadIn;
    }
    if (!options.raw && !options.keepHeight && !file.signature) {
        reading.lift = -detector.heightOffFloor(reading.space.up) * reading.space.metresPerUnit;
    }
    return reading;
}

ImportReport reportOfBvh(const BvhFile& file, const BvhReading& reading, const ImportOptions& options) {
    ImportReport report;
    report.warnings = file.warnings;
    report.sourceRate = file.rate;
    report.droppedFirstFrame = reading.firstRow > 0;
    reportSpace(report, reading.space, options);
    report.notes.push_back(options.sourceRate ? message("Rate: %1 frames a second, as asked.", file.rate)
                                              : message("Rate: %1 frames a second, from the file.", file.rate));
    if (reading.hasReferenceFrame) {
        report.notes.push_back(message("The first frame is Second Life's reference, and no part of the motion."));
    } else if (options.dropFirstFrame || options.raw) {
        report.notes.push_back(report.droppedFirstFrame ? message("The first frame was dropped, as asked.")
                                                        : message("The first frame was kept, as asked."));
    } else {
        report.notes.push_back(report.droppedFirstFrame
                                   ? message("The first frame is a T-pose, and was dropped.")
                                   : message("The first frame is part of the motion, and was kept."));
    }
    if (reading.firstTrueRow > 1) {
        report.notes.push_back(
            message("The %1 frames that blend out of it now hold the motion's first pose.", reading.firstTrueRow - 1));
    }
    if (reading.lift != 0) {
        report.notes.push_back(
            message("The height was changed by %1 cm, to put the feet on the floor.", std::round(reading.lift * 100)));
    }
    return report;
}

} // namespace

Result<ImportedMotion> readBvh(ImportSource& source) {
    const BvhFile file = parseBvh(source);
    const BvhDetector detector(file);
    const BvhReading reading = decideReading(file, detector, source.options);

    Skeleton skeleton = skeletonOfBvh(file, reading);
    skeleton.name = source.stem();
    // Most files put the hips at the origin. A character shows its rest pose wherever no strip plays.
    if (reading.hasReferenceFrame) {
        skeleton.bones[0].rest.translation = reading.toOurs(file.joints[0].positionIn(file.row(0))) + reading.rootShift;
    } else if (const std::optional<Vec3> offset = detector.standingRootOffset(reading.space.up);
               offset && !source.options.raw) {
        skeleton.bones[0].rest.translation = reading.toOurs(*offset);
    }
    source.advance(0.7);

    ImportedMotion motion;
    motion.fps = source.options.fps.value_or(file.rate);
    motion.clips.emplace_back(clipOfBvh(file, reading, skeleton));
    motion.skeleton = std::move(skeleton);
    motion.report = reportOfBvh(file, reading, source.options);
    return motion;
}

} // namespace clipweave::io::bvh
