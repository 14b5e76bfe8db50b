#include "core/motion/clip_grid.h"
#include "core/motion/retarget.h"
#include "core/pose/two_bone_ik.h"
#include "core/rig/capsules.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "tests/support/rig_cases.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// What the capsules of one frame say. Lengths are in leg lengths.
struct Gaps {
    std::array<double, 3> touches{}; ///< Each palm to the body, and the palms to each other.
    std::array<double, 6> arms{};    ///< Each elbow, forearm and palm to the trunk.
    std::array<Vec3, 4> joints;      ///< Elbows and palms, from the trunk.
};

std::vector<Gaps> gapsIn(const Shared<Skeleton>& rig, const Shared<Clip>& clip) {
    const Shared<Skeleton> skeleton = rig::withReferencePose(rig, {});
    const rig::BodyCapsules shape = rig::BodyCapsules::of(*skeleton).value();
    const double leg = rig::legLength(*skeleton);
    const eval::Evaluator player(skeleton, clip);
    rig::FigurePose pose(*skeleton);
    const auto gap = [&](const Vec3& point, double radius, size_t parts) {
        double least = HUGE_VAL;
        for (const rig::Capsule& part : std::span(shape.body).first(parts)) {
            least = std::min(least, (part.distanceTo(pose, point) - radius) / leg);
        }
        return least;
    };
    std::vector<Gaps> frames;
    for (int frame = 0; frame <= clip->span().last + 0.01; ++frame) {
        const pose::Pose played = player.poseAt(frame);
        pose.assign([&](int bone) { return played.local(*skeleton, bone); });
        Gaps& gaps = frames.emplace_back();
        const Transform& trunk = pose[shape.body[1].bone];
        for (size_t side = 0; side < 2; ++side) {
            const Vec3 palm = shape.palms[side].axisAt(pose, 0);
            const Vec3 elbow = pose.at(onSide(Role::LeftForearm, rig::bothSides[side]));
            const Vec3 wrist = pose.at(onSide(Role::LeftHand, rig::bothSides[side]));
            gaps.touches[side] = gap(palm, shape.palms[side].radius, shape.body.size());
            gaps.arms[3 * side] = gap(elbow, shape.armRadius, rig::BodyCapsules::trunkCount);
            gaps.arms[3 * side + 1] = gap(lerp(elbow, wrist, 0.5), shape.armRadius, rig::BodyCapsules::trunkCount);
            gaps.arms[3 * side + 2] = gap(palm, shape.palms[side].radius, rig::BodyCapsules::trunkCount);
            gaps.joints[2 * side] = inverse(trunk.rotation) * (elbow - trunk.translation) / leg;
            gaps.joints[2 * side + 1] = inverse(trunk.rotation) * (palm - trunk.translation) / leg;
        }
        gaps.touches[2] = (distance(shape.palms[0].axisAt(pose, 0), shape.palms[1].axisAt(pose, 0)) -
                           shape.palms[0].radius - shape.palms[1].radius) /
                          leg;
    }
    return frames;
}

/// Sums over frames.
struct Faults {
    double contact = 0;     ///< The error in the gaps that the source has all but closed.
    double penetration = 0; ///< The depth in the trunk, beyond the source's own.
    double jitter = 0;      ///< The third difference of elbows and palms.

    void add(const io::ImportedMotion& motion, const Shared<Skeleton>& target, bool keepsContact) {
        const Shared<Clip>& clip = motion.clips.front();
        const Retargeting how{{}, motion::guessBoneMap(*motion.skeleton, *target), keepsContact};
        const std::vector<Gaps> theirs = gapsIn(motion.skeleton, clip);
        const std::vector<Gaps> mine =
            gapsIn(target, motion::retargetClip(clip, motion.skeleton, target, how, motion.fps));
        for (size_t frame = 0; frame < std::min(theirs.size(), mine.size()); ++frame) {
            for (size_t pair = 0; pair < 3; ++pair) {
                const double gap = theirs[frame].touches[pair];
                contact += gap < 0.02 ? std::abs(mine[frame].touches[pair] - gap) : 0;
            }
            for (size_t point = 0; point < 6; ++point) {
                penetration += std::max(0.0, std::min(0.0, theirs[frame].arms[point]) - mine[frame].arms[point]);
            }
            for (size_t joint = 0; frame >= 3 && joint < 4; ++joint) {
                const auto at = [&](size_t back) { return mine[frame - back].joints[joint]; };
                jitter += length(at(0) - at(1) * 3 + at(2) * 3 - at(3));
            }
        }
    }
};

void checkAgainstCopiedRotations(const std::vector<io::ImportedMotion>& motions, const Shared<Skeleton>& target) {
    Faults copied;
    Faults kept;
    for (const io::ImportedMotion& motion : motions) {
        copied.add(motion, target, false);
        kept.add(motion, target, true);
    }
    qInfo("%s: contact error %.2f, penetration %.2f, jitter %.2f times that of copied rotations", target->name.c_str(),
          kept.contact / copied.contact, kept.penetration / copied.penetration, kept.jitter / copied.jitter);
    QCOMPARE_LE(kept.contact, 0.5 * copied.contact);
    QCOMPARE_LE(kept.penetration, 0.5 * copied.penetration);
    QCOMPARE_LE(kept.jitter, 1.1 * copied.jitter);
}

/// The mannequin claps twice in front of its chest.
io::ImportedMotion clapping() {
    io::ImportedMotion motion;
    motion.skeleton = mannequin::mannequinSkeleton();
    const Skeleton& rig = *motion.skeleton;
    std::vector<Channel> channels;
    for (const Bone& bone : rig.bones) {
        channels.push_back({bone.name, Property::Rotation});
    }
    const motion::ClipGrid grid{0, 1, 61};
    motion::ChannelRecorder recorder(rig, channels);
    for (size_t sample = 0; sample < grid.count; ++sample) {
        pose::Pose pose(rig.boneCount());
        const double apart = 0.03 + 0.12 * (1 + std::cos(grid.frameOf(sample) * pi / 15));
        for (const Side side : rig::bothSides) {
            const rig::Limb arm = rig::armOf(rig, side).value();
            pose::reachWithLimb(rig, pose, arm, rig::outwards(side) * apart + Vec3{0, 1.25, 0.3},
                                rig::outwards(side) - rig::upwards);
            const Quat forearm = pose::boneInWorld(rig, pose, arm.lower).rotation;
            pose.setRotation(rig, arm.end, inverse(forearm) * fromHeading(-rig::outwards(side).x * pi / 2));
        }
        recorder.add(pose);
    }
    Clip& clip = motion.clips.emplace_back().edit();
    clip.name = "Clap";
    clip.skeleton = rig.id;
    clip.curves = std::move(recorder).curves(grid);
    return motion;
}

Skeleton withShoulders(double times) {
    Skeleton rig = mannequin::mannequinSkeleton();
    for (const Role role : {Role::LeftUpperArm, Role::RightUpperArm}) {
        rig.bones[rig.roles[role]].rest.translation.x *= times;
    }
    return rig;
}

} // namespace

class SelfContactTest : public QObject {
    Q_OBJECT

private slots:
    void broadShouldersStillClap() {
        const io::ImportedMotion clap = clapping();
        const Project project = playedOn(clap, withShoulders(1.8));
        const eval::Evaluator source(clap.skeleton, clap.clips.front());
        const auto apart = [](const eval::Evaluator& player) {
            return distance(jointAt(player, Role::LeftHand, 15), jointAt(player, Role::RightHand, 15));
        };
        QCOMPARE_LT(std::abs(apart(playerOf(project)) - apart(source)), 0.02);
        const Project copied = valueOf(motion::refitArms(project, std::array{stripNumber(project, 0).clip}, false, {}));
        QCOMPARE_GT(apart(playerOf(copied)) - apart(source), 0.1);
    }

    void armSpacingSwingsHangingArmsOut() {
        const Project project = playedOn(mannequinMotion(mannequin::MannequinClip::Idle), withShoulders(1.2));
        const std::array clips{stripNumber(project, 0).clip};
        const Project spaced = valueOf(motion::refitArms(project, clips, {}, toRadians(20)));
        QCOMPARE_GT(jointAt(playerOf(spaced), Role::LeftHand, 0).x - jointAt(playerOf(project), Role::LeftHand, 0).x,
                    0.1);
        QVERIFY(!motion::refitArms(project, clips, {}, 2));
    }

    void contactsAreKeptOnOtherBuilds_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"Knight.glb", "human-female.glb", "CesiumMan.glb", "mannequiny.glb"}) {
            QTest::newRow(file) << QString(file);
        }
    }

    void contactsAreKeptOnOtherBuilds() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        QFETCH(const QString, file);
        std::vector motions{clapping()};
        for (const char* name :
             {"cmu/02_01", "cmu/02_07", "cmu/141_16", "cmu/140_07", "accad/Male1_A1_Stand", "exporters/jesse_dance"}) {
            motions.push_back(sampleMotion(std::string("bvh/") + name + ".bvh"));
        }
        checkAgainstCopiedRotations(motions, sampleMotion("gltf/" + file.toStdString()).skeleton);
    }
};

QTEST_GUILESS_MAIN(SelfContactTest)
#include "self_contact_test.moc"
