#include "core/io/formats.h"

#include "core/mannequin/mannequin.h"
#include "core/solve/key_writing.h"
#include "core/solve/pose_error.h"
#include "core/solve/stack_solver.h"
#include "tests/support/expect.h"
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::stacks;

namespace {

/// Keys a random strip by hand, and asks the solver for the pose that this gave. Empty if it lands.
QString keyAtRandom(const Project& project, Dice& dice, double size) {
    const eval::Evaluator player = playerOfFirst(project);
    const Skeleton& skeleton = player.skeleton();
    solve::KeyRequest request{{project.characters[0]->id}};
    solve::StackSolver solver;
    do {
        const Strip& strip = *dice.among(stripsOfFirst(project));
        request.destination.strip = dice.chance(0.1) ? StripId{} : strip.id;
        request.destination.upperTracks = dice.chance(0.85);
        request.frame = std::round(dice.between(strip.span().first - 4, strip.span().last + 4));
    } while (!solver.prepare(player.stack(), request.frame, solve::viewFor(project, request.destination),
                             request.destination.strip));

    Project byHand = project;
    const eval::Layer& own = solver.own();
    request.destination.scope = dice.chance(0.5) ? edit::KeyScope::Strip : edit::KeyScope::AllUsers;
    const std::vector<StripId> strips(own.strip ? 1 : 0, request.destination.strip);
    const ClipId keyedClip =
        valueOf(edit::clipToKey(byHand, request.destination.character, strips, request.destination.scope));
    const Clip unkeyed = *findById(byHand.clips, keyedClip);
    Clip& clip = *editById(byHand.clips, keyedClip);
    for (const pose::Slot slot : player.layout().all()) {
        const Property property = slot.property;
        const bool usual = skeleton.boneCount() < 8 || (slot.owner == 0 ? !isFactor(property) : isQuaternion(property));
        if (usual && dice.chance(0.4)) {
            const Channel channel = player.layout().channelOf(own.source->curveSlot(slot));
            const Vec3 by = dice.vector(isQuaternion(property) ? size : size / 4);
            solve::writeKey(clip, channel, {own.clipTime},
                            solve::nudged(property, solve::readChannel(clip, channel, own.clipTime), by));
            request.targets.push_back({slot});
        }
    }
    recordEdit(unkeyed, clip, isDense(unkeyed, project.fps) ? EditReach::Local : EditReach::Whole);
    const eval::StackView view = solve::viewFor(project, request.destination);
    const pose::Pose wanted = playerOfFirst(byHand).poseAt(request.frame, view);
    for (solve::KeyTarget& target : request.targets) {
        target.value = wanted.get(target.slot);
    }
    const Result<Project> keyed = solve::keyThroughStack(project, request);
    if (!keyed) {
        return QString::fromStdString(keyed.error().message.text);
    }
    const pose::Pose got = playerOfFirst(*keyed).poseAt(request.frame, view);
    const bool landed = std::ranges::all_of(request.targets, [&](const solve::KeyTarget& target) {
        return solve::isSameValue(target.slot.property, got.get(target.slot), target.value);
    });
    return landed ? QString() : "the key missed";
}

int caseCount(int usual) {
    return usual * std::max(1, qEnvironmentVariableIntValue("CLIPWEAVE_MORE_CASES"));
}

solve::KeyRequest turnRequest(const Project& project, StripId strip, int bone, Frame frame, double degrees) {
    const eval::Evaluator player = playerOfFirst(project);
    const Quat turned =
        player.poseAt(frame).rotation(player.skeleton(), bone) * fromAxisAngle({0, 0, 1}, toRadians(degrees));
    return {{project.characters[0]->id, strip}, frame, {{{bone, Property::Rotation}, pose::asValue(turned)}}};
}

void checkFalloff(const Project& project, StripId strip, const std::string& boneName, Frame frame) {
    const eval::Evaluator before = playerOfFirst(project);
    const Skeleton& skeleton = before.skeleton();
    const int bone = skeleton.findBone(boneName);
    solve::KeyRequest request = turnRequest(project, strip, bone, frame, 30);
    request.falloff = 10;
    const eval::Evaluator after = playerOfFirst(valueOf(solve::keyThroughStack(project, request)));
    const auto editAt = [&](Frame at) {
        return inverse(before.poseAt(at).rotation(skeleton, bone)) * after.poseAt(at).rotation(skeleton, bone);
    };
    const double miss =
        toDegrees(angleBetween(after.poseAt(frame).rotation(skeleton, bone), pose::asQuat(request.targets[0].value)));
    double steepest = 0;
    for (int at = 0; at <= project.range.last; ++at) {
        steepest = std::max(steepest, toDegrees(angleBetween(editAt(at), editAt(at + 1))));
        if (std::abs(at - frame) >= 10) {
            QVERIFY2(solve::poseError(skeleton, before.worldAt(at), after.worldAt(at)).metres < 2e-6,
                     qPrintable(QString::number(at)));
        }
    }
    qInfo("miss %.5f degrees, steepest change %.2f degrees a frame", miss, steepest);
    QVERIFY(miss < 0.02);
    QVERIFY(steepest < 7);
}

StripId stripCalled(const Project& project, const std::string& name) {
    return findStripByName(*project.characters[0], name)->id;
}

ClipStrip& editCalled(Project& project, const std::string& name) {
    return editStripAt(project, findStrip(project, stripCalled(project, name)).value()).get<ClipStrip>();
}

} // namespace

class KeyingTest : public QObject {
    Q_OBJECT

    static void landAll(int count, Project (*makeStack)(Dice&), double size) {
        int misses = 0;
        for (int seed = 0; seed < count; ++seed) {
            Dice dice(seed);
            if (const QString miss = keyAtRandom(makeStack(dice), dice, size); !miss.isEmpty()) {
                qWarning("seed %d: %s", seed, qPrintable(miss));
                ++misses;
            }
        }
        QCOMPARE(misses, 0);
    }

private slots:
    void landsWhatARandomKeyGives() {
        landAll(caseCount(1500), [](Dice& dice) { return randomStack(dice); }, 1.2);
    }

    void landsOnMorphWeights() { landAll(caseCount(300), randomMorphStack, 1.2); }

    void landsWithMatchingLoopsMasksAndFootLock() { landAll(caseCount(300), randomMotionStack, 0.25); }

    void easesOnMotionCapture_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("01_01") << "/usr/share/assimp/models/BVH/01_01.bvh";
        QTest::newRow("02_01") << QString::fromStdString(samplePath("bvh/cmu/02_01.bvh").string());
    }
    void easesOnMotionCapture() {
        QFETCH(const QString, path);
        if (!QFile::exists(path)) {
            QSKIP("This motion file is not installed");
        }
        const Project project = valueOf(io::openAsProject(path.toStdU16String(), {.fps = 30})).project;
        checkFalloff(project, stripsOfFirst(project)[0]->id, "LeftArm", 40);
        checkFalloff(project, stripsOfFirst(project)[0]->id, "LeftArm", 40.1);
    }

    void easesWhereTheClipHasNoCurve_data() {
        QTest::addColumn<int>("blend");
        QTest::newRow("combine") << static_cast<int>(BlendMode::Combine);
        QTest::newRow("replace") << static_cast<int>(BlendMode::Replace);
    }
    void easesWhereTheClipHasNoCurve() {
        QFETCH(const int, blend);
        Project project = mannequin::demoProject();
        ClipStrip& layer = editCalled(project, "Wave");
        const StripId id = std::exchange(layer, {}).id;
        layer.id = id;
        layer.clip = project.clips.emplace_back(Clip{ClipId::fresh(), "Empty"})->id;
        layer.clipRange = project.range;
        layer.blend = static_cast<BlendMode>(blend);
        checkFalloff(project, layer.id, "LeftArm", 30);
    }

    void theActionIsMadeOnDemand() {
        const Project project = mannequin::demoProject();
        checkFalloff(project, {}, "LeftArm", 30);
        const Project keyed = valueOf(solve::keyThroughStack(project, turnRequest(project, {}, 3, 30, 20)));
        QCOMPARE(keyed.characters[0]->action.value().blend, BlendMode::Combine);
    }

    void refusesByName() {
        Project project = mannequin::demoProject();
        ClipStrip& wave = editCalled(project, "Wave");
        wave.start = 0;
        wave.blendIn = wave.blendOut = 0;
        wave.mask.edit().weights = {{"RightArm", 1}};
        const int arm = project.skeletons[0]->findBone("RightArm");
        solve::KeyRequest request = turnRequest(project, stripCalled(project, "Walk"), arm, 10, 40);
        std::vector<solve::Obstacle> obstacles;
        const Result<Project> refused = solve::keyThroughStack(project, request, &obstacles);
        QVERIFY(!refused);
        QCOMPARE(refused.error().kind, ErrorKind::Unreachable);
        QCOMPARE(obstacles.size(), 1U);
        QCOMPARE(solve::describe(obstacles[0]).text, "RightArm.rotation is fully replaced by strip \"Wave\"");

        const std::vector<solve::Obstacle> blocked =
            solve::blockedChannels(project, playerOfFirst(project), request.destination, 10);
        QCOMPARE(blocked.size(), 1U);
        QVERIFY(blocked[0].channel == obstacles[0].channel);

        request.destination.upperTracks = false;
        QVERIFY(solve::keyThroughStack(project, request));
        editCalled(project, "Walk").mute = true;
        QVERIFY(!solve::keyThroughStack(project, request, &obstacles));
        QCOMPARE(obstacles[0].hindrance, solve::Hindrance::NotPlaying);
    }

    void rejectsBadRequests() {
        Project project = mannequin::demoProject();
        const solve::KeyRequest good = turnRequest(project, stripCalled(project, "Walk"), 3, 10, 5);
        const auto rejects = [&](const std::function<void(solve::KeyRequest&)>& spoil) {
            solve::KeyRequest request = good;
            spoil(request);
            const Result<Project> keyed = solve::keyThroughStack(project, request);
            return !keyed && keyed.error().kind == ErrorKind::BadInput;
        };
        QVERIFY(!rejects([](solve::KeyRequest&) {}));
        QVERIFY(rejects([](solve::KeyRequest& request) { request.targets[0].value = {}; }));
        QVERIFY(rejects([](solve::KeyRequest& request) { request.targets[0].value[1] = std::nan(""); }));
        QVERIFY(
            rejects([](solve::KeyRequest& request) { request.targets[0].slot.property = Property::RotationEuler; }));
        QVERIFY(rejects([](solve::KeyRequest& request) { request.falloff = -1; }));
        project.characters[0].edit().tracks[0].edit().locked = true;
        QVERIFY(rejects([](solve::KeyRequest&) {}));
    }
};

QTEST_GUILESS_MAIN(KeyingTest)
#include "keying_test.moc"
