#include "core/eval/evaluator.h"
#include "core/mannequin/figure.h"
#include "core/mannequin/mannequin.h"
#include "core/player/player_access.h"
#include "core/system/files.h"
#include "tests/core/player/manual_example.h"
#include "tests/support/expect.h"

#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

namespace {

PlayOptions with(const std::function<void(PlayOptions&)>& change) {
    PlayOptions options;
    change(options);
    return options;
}

PlayOptions looping() {
    return with([](PlayOptions& options) { options.loop = true; });
}

struct Troupe : Player {
    Troupe() {
        valueOf(addMannequin("A"));
        valueOf(addMannequin("B"));
        for (const char* clip : {"Idle", "Walk", "Run", "Jump", "Wave", "Punch"}) {
            valueOf(addMannequinAnimation(clip, clip));
        }
    }

    Vec3 at(const char* bone, const char* character = "A") const {
        return valueOf(bonePose(character, bone)).world.translation;
    }
    Quat turnOf(const char* bone) const { return valueOf(bonePose("A", bone)).local.rotation; }

    /// Notes the furthest that a joint moves in a 240th of a second, from the pose last seen.
    void run(double seconds) {
        for (int tick = 0; tick < std::lround(seconds * 240); ++tick) {
            valueOf(advance(1.0 / 240));
            const auto now = valueOf(pose("A"));
            for (size_t bone = 0; bone < last.size(); ++bone) {
                fastest = std::max(fastest, distance(now[bone].world.translation, last[bone].world.translation));
            }
            last = now;
        }
    }

    std::vector<BonePose> last;
    double fastest = 0;
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void theManualsExampleRuns() {
        const Vec3 hand = valueOf(walkAndWave());
        QVERIFY(hand.y > 1.3 && hand.z > 2 && hand.z < 3);
        const std::string example =
            valueOf(system::readFile(CLIPWEAVE_SOURCE_DIR "/tests/core/player/manual_example.h"));
        const std::string manual = valueOf(system::readFile(CLIPWEAVE_SOURCE_DIR "/docs/player.md"));
        QVERIFY(manual.find(example.substr(example.find("#include"))) != std::string::npos);
    }

    void itPlaysWhatTheEvaluatorDoes() {
        Troupe troupe;
        valueOf(troupe.play("Jump", "A", with([](PlayOptions& options) { options.fadeIn = options.fadeOut = 0; })));
        const eval::Evaluator reference(mannequin::mannequinSkeleton(),
                                        mannequin::mannequinClip(mannequin::MannequinClip::Jump));
        const Vec3 offset = onFloor(reference.worldAt(0).position(0));
        for (int frame = 0; frame < 60; ++frame) {
            const auto pose = valueOf(troupe.pose("A"));
            for (int bone = 0; bone < std::ssize(pose); ++bone) {
                QVERIFY(distance(pose[bone].world.translation + offset, reference.worldAt(frame).position(bone)) <
                        1e-3);
            }
            valueOf(troupe.advance(1.0 / 30));
        }
    }

    void aFinishedAnimationRemovesItselfAndLeavesTheCharacterWhereItGot() {
        Troupe troupe;
        const AnimationHandle jump = valueOf(troupe.play("Jump", "A"));
        troupe.run(1.9);
        QVERIFY(troupe.isPlaying(jump));
        troupe.run(0.2);
        QVERIFY(!troupe.isPlaying(jump) && !troupe.stop(jump));
        QVERIFY(troupe.at("Hips").z > 2);
        QVERIFY(angleBetween(troupe.turnOf("LeftArm"), {}) < 1e-6);
    }

    void loopsTravelOnAlongTheHeading() {
        Troupe troupe;
        valueOf(troupe.place("A", {5, 0, 0}, pi / 2));
        valueOf(troupe.play("Walk", "A", looping()));
        valueOf(troupe.play("Walk", "B", with([](PlayOptions& options) {
                                options.loop = true;
                                options.rootMotion = false;
                            })));
        valueOf(troupe.advance(1));
        const Vec3 start = troupe.at("Hips");
        valueOf(troupe.advance(1000 * 32.0 / 30));
        QVERIFY(distance(troupe.at("Hips") - start, {1320, 0, 0}) < 0.01);
        QVERIFY(length(onFloor(troupe.at("Hips", "B"))) < 0.1);
    }

    void nothingSnaps() {
        Troupe troupe;
        troupe.run(0.1);
        const AnimationHandle walk = valueOf(troupe.play("Walk", "A", looping()));
        troupe.run(1.3);
        valueOf(troupe.play("Run", "A", looping()));
        troupe.run(0.05);
        const AnimationHandle idle = valueOf(troupe.play("Idle", "A", looping()));
        troupe.run(0.1);
        valueOf(troupe.stop(idle));
        troupe.run(0.1);
        valueOf(troupe.play("Jump", "A"));
        troupe.run(3);
        QVERIFY(!troupe.isPlaying(walk) && !troupe.isPlaying(idle));
        QVERIFY2(troupe.fastest < 0.06, numberText(troupe.fastest).c_str());
    }

    void layersMaskAndAdd() {
        Troupe troupe;
        valueOf(troupe.playPair("Walk", "A", "B", looping()));
        valueOf(troupe.play("Wave", "A", with([](PlayOptions& options) {
                                options.layer = 1;
                                options.bones = {"RightShoulder"};
                            })));
        troupe.run(1);
        QVERIFY(troupe.at("RightHand").y > troupe.at("RightHand", "B").y + 0.5);
        QVERIFY(distance(troupe.at("LeftHand"), troupe.at("LeftHand", "B")) < 1e-5);
        troupe.run(2);
        valueOf(troupe.play("Punch", "A", with([](PlayOptions& options) {
                                options.layer = 2;
                                options.additive = true;
                                options.fadeIn = 0;
                            })));
        QVERIFY(distance(troupe.at("RightHand"), troupe.at("RightHand", "B")) < 1e-4);
        troupe.run(0.5);
        QVERIFY(distance(troupe.at("RightHand"), troupe.at("RightHand", "B")) > 0.1);
    }

    void oneHandleStopsAPair() {
        Troupe troupe;
        const AnimationHandle both = valueOf(troupe.playPair("Run", "A", "B", looping()));
        troupe.run(1);
        valueOf(troupe.stop(both));
        QVERIFY(troupe.isPlaying(both));
        troupe.run(0.3);
        QVERIFY(!troupe.isPlaying(both) && troupe.at("Hips", "B").z > 2);
    }

    void bonesBendAndShift() {
        Troupe troupe;
        const Quat nod = fromAxisAngle({1, 0, 0}, 0.2);
        valueOf(troupe.play("Walk", "A", looping()));
        troupe.run(0.5);
        const Quat played = troupe.turnOf("Head");
        const Vec3 hips = troupe.at("Hips");
        valueOf(troupe.bend("A", "Head", nod, Adjustment::Delta));
        valueOf(troupe.bend("A", "Head", nod, Adjustment::Delta));
        QVERIFY(angleBetween(troupe.turnOf("Head"), played * nod * nod) < 1e-3);
        valueOf(troupe.bend("A", "Head", nod, Adjustment::Absolute));
        QVERIFY(angleBetween(troupe.turnOf("Head"), nod) < 1e-3);
        valueOf(troupe.release("A", "Head"));
        QVERIFY(angleBetween(troupe.turnOf("Head"), played) < 1e-3);
        valueOf(troupe.shift("A", "Hips", {0, 0.5, 0}, Adjustment::Delta));
        QVERIFY(distance(troupe.at("Hips"), hips + Vec3{0, 0.5, 0}) < 1e-5);
        valueOf(troupe.shift("A", "Hips", {0, 0.02, 0}, Adjustment::Absolute));
        QVERIFY(std::abs(troupe.at("Hips").y - 1) < 1e-5);
    }

    void aPoseIsAnAnimation() {
        Troupe troupe;
        valueOf(troupe.play("Wave", "B"));
        troupe.run(1);
        valueOf(troupe.capturePose("hello", "B"));
        const Vec3 hand = troupe.at("RightHand", "B");
        const AnimationHandle once = valueOf(troupe.play("hello", "A"));
        troupe.run(0.5);
        QVERIFY(!troupe.isPlaying(once));
        valueOf(troupe.play("hello", "A", looping()));
        troupe.run(5);
        QVERIFY(distance(troupe.at("RightHand"), hand) < 1e-3);
        QVERIFY(troupe.fastest < 0.06);
    }

    void anAuditionStartsFromTheBasePose() {
        Troupe troupe;
        const Skeleton skeleton = mannequin::mannequinSkeleton();
        pose::Pose base =
            eval::Evaluator(skeleton, mannequin::mannequinClip(mannequin::MannequinClip::Guard)).poseAt(0);
        mannequin::placePose(skeleton, {{3, 0, 4}, 1}, base);
        valueOf(PlayerAccess::setBasePose(troupe, "A", base));
        valueOf(troupe.play("Wave", "A"));
        const pose::Pose shown = valueOf(PlayerAccess::pose(troupe, "A"));
        QVERIFY(distance(mannequin::jointPosition(skeleton, shown, Role::LeftHand),
                         mannequin::jointPosition(skeleton, base, Role::LeftHand)) < 1e-4);
    }

    void filesPlayOnOtherRigs() {
        Troupe troupe;
        const std::filesystem::path capture = "/usr/share/assimp/models/BVH/01_01.bvh";
        valueOf(troupe.loadAnimation("capture", capture));
        valueOf(troupe.loadCharacter("C", capture));
        valueOf(troupe.playPair("capture", "A", "C"));
        troupe.run(0.5);
        const auto upperArm = [&](const char* who) {
            return troupe.at("LeftForeArm", who) - troupe.at("LeftArm", who);
        };
        QVERIFY(upperArm("A").y < -0.1 && toDegrees(angleBetween(upperArm("A"), upperArm("C"))) < 5);
        QVERIFY(std::abs(troupe.at("LeftToeBase").y) < 0.15);
    }

    void eachOfAPairPlaysItsPart() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("pair.json").toStdU16String();
        const auto key = [](const std::string& angle) {
            const std::string target =
                R"("target": {"ax": )" + angle + R"(, "ay": 0, "az": 0, "px": "NaN", "py": "NaN", "pz": "NaN"}})";
            return R"({"C1.LeftUpLeg": {"bone": "LeftUpLeg", )" + target +
                   R"(, "C2.RightUpLeg": {"character": "{General2}", "bone": "RightUpLeg", )" + target + "}";
        };
        valueOf(system::writeFileAtomically(path, R"({"0": )" + key("0") + R"(, "30": )" + key("-90") + R"(, "90": )" +
                                                      key("-90") + "}"));
        Troupe troupe;
        valueOf(troupe.loadAnimation("kicks", path));
        valueOf(troupe.playPair("kicks", "A", "B"));
        troupe.run(1);
        QVERIFY(troupe.at("LeftFoot").y > 0.6 && troupe.at("RightFoot").y < 0.2);
        QVERIFY(troupe.at("RightFoot", "B").y > 0.6 && troupe.at("LeftFoot", "B").y < 0.2);
    }

    void mistakesGiveErrors() {
        Troupe troupe;
        QVERIFY(!troupe.addMannequin("A") && !troupe.removeCharacter("Z") && !troupe.pose("Z"));
        QVERIFY(!troupe.play("Fly", "A") && !troupe.play("Walk", "Z") && !troupe.playPair("Walk", "A", "A"));
        QVERIFY(!troupe.playPair("Walk", "A", "Z") && !troupe.isPlaying({1}));
        QVERIFY(!troupe.play("Walk", "A", with([](PlayOptions& options) { options.bones = {"Tail"}; })));
        QVERIFY(!troupe.play("Walk", "A", with([](PlayOptions& options) { options.speed = 0; })));
        QVERIFY(!troupe.bend("A", "Tail", {}, Adjustment::Delta) &&
                !troupe.shift("A", "Hips", {NAN, 0, 0}, Adjustment::Delta));
        QVERIFY(!troupe.advance(-1) && !troupe.advance(NAN) && !troupe.stop({}));
        QVERIFY(!troupe.loadAnimation("x", "missing.bvh") && !troupe.addMannequinAnimation("x", "Fly"));
        QVERIFY(!troupe.addCharacter("Loop", {{"a", 0, {}}}) && !troupe.addCharacter("Empty", {}));
        const AnimationHandle orphan = valueOf(troupe.play("Walk", "B"));
        valueOf(troupe.removeCharacter("B"));
        QVERIFY(!troupe.stop(orphan));
        valueOf(troupe.addCharacter("Own", valueOf(troupe.bones("A"))));
        QVERIFY(troupe.play("Walk", "Own"));
    }
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "player_test.moc"
