#include "core/motion/clip_grid.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/pose/two_bone_ik.h"
#include "core/rig/reference_pose.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// The mannequin's legs twice over, one pair 0.9 m ahead of the other, on its walk.
io::ImportedMotion animalWalk(double cycles) {
    io::ImportedMotion motion = mannequinMotion(mannequin::MannequinClip::Walk, cycles);
    const eval::Evaluator walker(motion.skeleton, motion.clips.front());
    const Skeleton person = *motion.skeleton;
    Skeleton& animal = motion.skeleton.edit();
    const int hips = person.roles[Role::Hips];
    const Vec3 ahead{0, 0, 0.9};
    const int chest = animal.boneCount();
    animal.bones.push_back({"Withers", hips, {ahead}});
    std::vector<std::pair<int, int>> copies;
    for (const Side side : rig::bothSides) {
        int parent = chest;
        for (const auto& [leg, arm] : {std::pair{Role::LeftThigh, Role::LeftUpperArm},
                                       {Role::LeftShin, Role::LeftForearm},
                                       {Role::LeftFoot, Role::LeftHand}}) {
            const int original = person.roles[onSide(leg, side)];
            Bone& copy = animal.bones.emplace_back(person.bones[original]);
            copy.name += "Front";
            copy.parent = std::exchange(parent, animal.boneCount() - 1);
            animal.roles[onSide(arm, side)] = parent;
            copies.emplace_back(parent, original);
        }
        animal.bones.back().tip = person.bones[person.roles[onSide(Role::LeftToe, side)]].rest.translation;
    }
    animal.hasReferencePose = true;

    std::vector<Channel> channels{{"Withers", Property::Location}};
    for (const auto& [copy, original] : copies) {
        channels.push_back({animal.bones[copy].name, animal.bones[copy].rotationProperty()});
    }
    motion::ChannelRecorder recorder(animal, channels);
    const motion::ClipGrid grid = motion::gridOf(*motion.clips.front());
    for (size_t sample = 0; sample < grid.count; ++sample) {
        const pose::Pose walking = walker.poseAt(grid.frameOf(sample));
        pose::Pose pose(animal.boneCount());
        pose.setLocation(chest, inverse(pose::boneInWorld(person, walking, hips).rotation) * ahead - ahead);
        for (const auto& [copy, original] : copies) {
            pose.setRotation(animal, copy, walking.rotation(person, original));
        }
        recorder.add(pose);
    }
    std::ranges::copy(std::move(recorder).curves(grid), std::back_inserter(motion.clips.front().edit().curves));
    return motion;
}

/// The least that either toe of a pair moves over the floor, summed over the frames of the fade.
double slipOf(const Project& project, Role leftFoot) {
    const eval::Evaluator player = playerOf(project);
    const Skeleton& skeleton = player.skeleton();
    const Vec3 toe = skeleton.bones[skeleton.roles[Role::LeftToe]].rest.translation;
    const Frame first = stripNumber(project, 1).start;
    double slip = 0;
    for (int step = 0; step < 12; ++step) {
        double least = 1;
        for (const Side side : rig::bothSides) {
            const auto toeAt = [&](Frame frame) {
                return pose::boneInWorld(skeleton, player.poseAt(frame), skeleton.roles[onSide(leftFoot, side)]) * toe;
            };
            least = std::min(least, length(onFloor(toeAt(first + step + 1) - toeAt(first + step))));
        }
        slip += least;
    }
    return slip;
}

} // namespace

class FourLegsTest : public QObject {
    Q_OBJECT

private slots:
    void aNaturalJoinHoldsBothPairs() {
        const Project project = valueOf(io::sequenceMotions(std::array{animalWalk(2.875), animalWalk(3)}, {}));
        QCOMPARE(motion::gradeJoin(project, playerOf(project), stripNumber(project, 1).id).value().grade(),
                 motion::JoinGrade::Good);
        QCOMPARE_LT(std::max(slipOf(project, Role::LeftFoot), slipOf(project, Role::LeftHand)), 0.03);
    }

    void frontFeetThatSlideSpoilTheGrade() {
        // The second walk has its front legs half a cycle out of step with the first, and its hind legs in step.
        io::ImportedMotion second = animalWalk(3);
        const Skeleton& skeleton = *second.skeleton;
        for (ClipCurve& entry : second.clips.front().edit().curves) {
            const int bone = skeleton.findBone(entry.channel.bone);
            if (skeleton.isWithin(bone, skeleton.roles[Role::LeftUpperArm]) ||
                skeleton.isWithin(bone, skeleton.roles[Role::RightUpperArm])) {
                std::vector<float>& values = entry.curve.edit().samples.values;
                std::ranges::rotate(values, values.begin() + std::ssize(values) / 6);
            }
        }
        const Project project = sequenced({animalWalk(2.5), second}, 16);
        const StripId later = stripNumber(project, 1).id;
        QCOMPARE_LT(slipOf(project, Role::LeftFoot), 0.02);
        QCOMPARE_GT(motion::measureJoin(playerOf(project), motion::joinFrames(project, later).value(), 30).slip, 0.1);
        QVERIFY(motion::gradeJoin(project, playerOf(project), later).value().grade() != motion::JoinGrade::Good);
    }

    void footLockHoldsBothPairs() {
        const io::ImportedMotion first = animalWalk(2.875);
        QVERIFY(rig::isOnFourLegs(rig::referencePose(*first.skeleton)));
        const Project plain = sequenced({first, animalWalk(3)}, 12);
        const Project locked = valueOf(motion::setFootLock(plain, allStrips(plain), true));
        for (const Role foot : {Role::LeftFoot, Role::LeftHand}) {
            qInfo("Slip: %.1f cm, and %.1f cm with foot lock", slipOf(plain, foot) * 100, slipOf(locked, foot) * 100);
            QCOMPARE_GT(slipOf(plain, foot), 0.1);
            QCOMPARE_LT(slipOf(locked, foot), 0.03);
        }
    }
};

QTEST_GUILESS_MAIN(FourLegsTest)
#include "four_legs_test.moc"
