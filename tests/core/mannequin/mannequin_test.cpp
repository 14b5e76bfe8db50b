#include "core/demos/demos.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/model/validate.h"
#include "tests/support/expect.h"

#include <QTest>

using namespace clipweave;

namespace {

struct Played {
    explicit Played(mannequin::MannequinClip which, double fps = 30)
        : clip(mannequin::mannequinClip(which, skeleton->id, fps)), evaluator(skeleton, clip) {}

    Frame end() const { return clip->span().last; }
    Vec3 at(Role role, Frame frame) const { return evaluator.worldAt(frame).position(skeleton->roles[role]); }
    /// Seen from the floor under the hips.
    std::vector<Vec3> shape(Frame frame) const {
        const pose::WorldPose world = evaluator.worldAt(frame);
        std::vector<Vec3> points;
        points.reserve(skeleton->bones.size());
        for (int bone = 0; bone < skeleton->boneCount(); ++bone) {
            points.push_back(world.position(bone) - onFloor(world.position(0)));
        }
        return points;
    }

    Shared<Skeleton> skeleton = mannequin::mannequinSkeleton();
    Shared<Clip> clip;
    eval::Evaluator evaluator;
};

double difference(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    double worst = 0;
    for (size_t index = 0; index < a.size(); ++index) {
        worst = std::max(worst, distance(a[index], b[index]));
    }
    return worst;
}

} // namespace

class MannequinTest : public QObject {
    Q_OBJECT

private slots:
    void itIsAPersonWithEveryRole() {
        const Skeleton skeleton = mannequin::mannequinSkeleton();
        QVERIFY(std::ranges::min(std::span(skeleton.roles.bones).first(static_cast<size_t>(Role::Tail))) != noBone);
        const int head = skeleton.roles[Role::Head];
        QCOMPARE((skeleton.restInWorld(head) * skeleton.bones[head].tip.value_or(Vec3{})).y, 1.75);
        QVERIFY(skeleton.restInWorld(skeleton.findBone("LeftUpLeg")).translation.x > 0);
    }

    void feetStayPlantedAndAboveTheFloor_data() {
        QTest::addColumn<int>("which");
        for (int which = 0; which < std::ssize(mannequin::wordsFor(mannequin::MannequinClip{})); ++which) {
            QTest::newRow(std::string(toWord(static_cast<mannequin::MannequinClip>(which))).c_str()) << which;
        }
    }

    void feetStayPlantedAndAboveTheFloor() {
        QFETCH(int, which);
        const Played played(static_cast<mannequin::MannequinClip>(which));
        const std::vector<Contact> contacts = played.clip->contacts.value_or(std::vector<Contact>());
        QVERIFY(contacts.size() >= 2);
        for (const Contact& contact : contacts) {
            const Role toe = onSide(Role::LeftToe, contact.foot);
            for (int frame = static_cast<int>(contact.frames.first); frame <= contact.frames.last; ++frame) {
                const double slide = length(onFloor(played.at(toe, frame) - played.at(toe, contact.frames.first)));
                QVERIFY2(slide < 0.004, message("%1 m at frame %2", slide, frame).text.c_str());
            }
        }
        for (int frame = 0; frame <= played.end(); ++frame) {
            const double lowest = std::ranges::min(played.shape(frame), {}, &Vec3::y).y;
            QVERIFY2(lowest > 0, message("%1 m at frame %2", lowest, frame).text.c_str());
        }
    }

    void cyclesHaveNoSeam() {
        for (const auto which : {mannequin::MannequinClip::Idle, mannequin::MannequinClip::Walk,
                                 mannequin::MannequinClip::Run, mannequin::MannequinClip::Guard}) {
            const Played played(which);
            QVERIFY(difference(played.shape(0), played.shape(played.end())) < 1e-4);
        }
        const Played walk(mannequin::MannequinClip::Walk, 60);
        QCOMPARE(walk.end(), 64.0);
        QVERIFY(distance(walk.at(Role::Hips, 64) - walk.at(Role::Hips, 0), {0, 0, 1.32}) < 1e-4);
    }

    void armsSwingAgainstTheLegs() {
        for (const auto which : {mannequin::MannequinClip::Walk, mannequin::MannequinClip::Run}) {
            const Played played(which);
            QVERIFY(played.at(Role::LeftFoot, 0).z > played.at(Role::RightFoot, 0).z + 0.3);
            QVERIFY(played.at(Role::RightHand, 0).z > played.at(Role::LeftHand, 0).z + 0.2);
        }
    }

    void fightClipsStartAndEndOnGuard() {
        const std::vector<Vec3> guard = Played(mannequin::MannequinClip::Guard).shape(0);
        for (auto which = static_cast<int>(mannequin::MannequinClip::Punch);
             which <= static_cast<int>(mannequin::MannequinClip::Cheer); ++which) {
            const Played played(static_cast<mannequin::MannequinClip>(which));
            QVERIFY(difference(played.shape(0), guard) < 1e-4);
            QVERIFY(played.clip->name.starts_with("Death") ? played.at(Role::Head, played.end()).y < 0.3
                                                           : difference(played.shape(played.end()), guard) < 1e-4);
        }
    }

    void theDemoFlowsAndWaves() {
        const Project project = mannequin::demoProject();
        const eval::Evaluator demo(project, project.characters.front());
        const RoleMap& roles = demo.skeleton().roles;
        for (int frame = 1; frame <= project.range.last; ++frame) {
            const Vec3 step = demo.worldAt(frame).position(0) - demo.worldAt(frame - 1).position(0);
            QVERIFY2(length(onFloor(step)) < 0.12 && step.z > -0.01, numberText(frame).c_str());
        }
        QVERIFY(demo.worldAt(45).position(roles[Role::RightHand]).y > 1.5);
        QVERIFY(demo.worldAt(project.range.last).position(0).z > 10);
    }

    void everyDemoIsValid() {
        for (const demos::Demo& demo : demos::all()) {
            const Project project = valueOf(demo.make());
            valueOf(validateProject(project));
            QVERIFY(!project.characters.empty());
        }
    }
};

QTEST_GUILESS_MAIN(MannequinTest)
#include "mannequin_test.moc"
