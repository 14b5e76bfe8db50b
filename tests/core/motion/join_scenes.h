#pragma once

#include "core/eval/natural/signals.h"
#include "core/motion/joins.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

#include <QString>

namespace clipweave::scenes {

inline Project joined(const std::vector<io::ImportedMotion>& motions, const io::SequenceOptions& options = {}) {
    return valueOf(io::sequenceMotions(motions, options));
}

inline FrameRange framesOfJoin(const Project& project, size_t later = 1) {
    return motion::joinFrames(project, stripNumber(project, later).id).value();
}

inline motion::JoinGrading gradingOf(const Project& project, size_t later = 1) {
    return motion::gradeJoin(project, playerOf(project), stripNumber(project, later).id).value();
}

/// Empty if every join is good.
inline QString faultsOf(const Project& project) {
    QString faults;
    for (size_t later = 1; later < allStrips(project).size(); ++later) {
        for (const Message& line : gradingOf(project, later).explanation()) {
            faults += QString::fromStdString(stripNumber(project, later - 1).name + " into " +
                                             stripNumber(project, later).name + ": " + line.text + "\n");
        }
    }
    return faults;
}

/// As a game has it.
inline io::ImportedMotion inPlace(mannequin::MannequinClip which, double cycles = 1) {
    io::ImportedMotion motion = mannequinMotion(which, cycles);
    const std::string& root = motion.skeleton->bones[motion.skeleton->rootBone()].name;
    std::vector<float>& forwards = motion.clips.front().edit().editCurve({root, Property::Location}, 2).samples.values;
    const float stride = (forwards.back() - forwards.front()) / static_cast<float>(forwards.size() - 1);
    for (size_t sample = 0; sample < forwards.size(); ++sample) {
        forwards[sample] -= stride * static_cast<float>(sample);
    }
    return motion;
}

inline std::vector<float>& hipsCurve(io::ImportedMotion& motion, Property property, int index) {
    return motion.clips.front().edit().editCurve({"Hips", property}, index).samples.values;
}

/// Turns a bone further about one of its axes, by an angle for each frame.
inline void turnBone(io::ImportedMotion& motion, Role role, const std::function<Vec3(double)>& turnAt) {
    const Channel channel{motion.skeleton->bones[motion.skeleton->roles[role]].name, Property::Rotation};
    const auto values = [&](int index) -> std::vector<float>& {
        return motion.clips.front().edit().editCurve(channel, index).samples.values;
    };
    for (size_t frame = 0; frame < values(0).size(); ++frame) {
        const Quat turned = fromRotationVector(turnAt(static_cast<double>(frame))) *
                            Quat{values(0)[frame], values(1)[frame], values(2)[frame], values(3)[frame]};
        for (int index = 0; index < 4; ++index) {
            values(index)[frame] = static_cast<float>(turned[index]);
        }
    }
}

/// The last pose of a fall on to the back, for two seconds, rolled about the trunk.
inline io::ImportedMotion lying(double roll) {
    io::ImportedMotion motion = mannequinMotion(mannequin::MannequinClip::DeathBackward);
    for (ClipCurve& entry : motion.clips.front().edit().curves) {
        std::vector<float>& values = entry.curve.edit().samples.values;
        values = std::vector(61, values.back());
    }
    turnBone(motion, Role::Hips, [&](double) { return Vec3{0, 0, roll}; });
    return motion;
}

inline io::ImportedMotion cutAfter(io::ImportedMotion motion, size_t lastFrame) {
    for (ClipCurve& entry : motion.clips.front().edit().curves) {
        std::vector<float>& values = entry.curve.edit().samples.values;
        values.resize(std::min(values.size(), lastFrame + 1));
    }
    return motion;
}

/// A walk that turns a quarter to its left over `frames`.
inline io::ImportedMotion turningWalk(FrameRange frames) {
    io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 3);
    const std::vector<float> forwards = hipsCurve(walk, Property::Location, 2);
    Vec3 place;
    for (size_t frame = 0; frame < forwards.size(); ++frame) {
        const Quat turn =
            fromHeading(pi / 2 * smoothStep((static_cast<double>(frame) - frames.first) / frames.length()));
        place += turn * Vec3{0, 0, frame > 0 ? forwards[frame] - forwards[frame - 1] : 0};
        hipsCurve(walk, Property::Location, 0)[frame] = static_cast<float>(place.x);
        hipsCurve(walk, Property::Location, 2)[frame] = static_cast<float>(place.z);
        const auto part = [&](int index) -> float& { return hipsCurve(walk, Property::Rotation, index)[frame]; };
        const ChannelValue turned = pose::asValue(turn * Quat{part(0), part(1), part(2), part(3)});
        for (int index = 0; index < 4; ++index) {
            part(index) = static_cast<float>(turned[index]);
        }
    }
    return walk;
}

} // namespace clipweave::scenes
