#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/motion/joins.h"
#include "core/motion/loops.h"
#include "core/motion/place_clip.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

io::ImportedMotion cmu(const std::string& name) {
    return sampleMotion("bvh/cmu/" + name + ".bvh");
}

Project walkThenRun() {
    return sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 3, {{2, 0, -1}, 0.7}),
                      otherPerformer(mannequinMotion(mannequin::MannequinClip::Run, 4, {{-3, 0, 1}, -2}), 1.1)},
                     15);
}

Vec3 travel(const eval::Evaluator& evaluator, Frame from, Frame to) {
    return onFloor(jointAt(evaluator, Role::Hips, to) - jointAt(evaluator, Role::Hips, from));
}

/// The sharpest change of any joint's velocity at a frame, in metres a frame.
double jerkAt(const eval::Evaluator& evaluator, Frame frame) {
    const std::array poses{evaluator.worldAt(frame - 1), evaluator.worldAt(frame), evaluator.worldAt(frame + 1)};
    double sharpest = 0;
    for (int bone = 0; bone < poses[0].boneCount(); ++bone) {
        sharpest =
            std::max(sharpest, length(poses[0].position(bone) + poses[2].position(bone) - poses[1].position(bone) * 2));
    }
    return sharpest;
}

void checkLoopOf(const io::ImportedMotion& motion, double shortestCycle, double longestCycle) {
    const Project take = sequenced({motion}, 0);
    const StripId strip = stripNumber(take, 0).id;
    const FrameRange cycle = valueOf(motion::findLoops(take, strip)).front().frames;
    QVERIFY2(cycle.length() >= shortestCycle && cycle.length() <= longestCycle, numberText(cycle.length()).c_str());
    const eval::Evaluator looped = playerOf(valueOf(motion::makeLoop(take, strip, cycle, {10, true})));
    const Frame period = cycle.length();
    const Vec3 stride = travel(looped, 0, period);
    QVERIFY(length(stride) > 0.8);
    const double miss = distance(travel(looped, 0, 10 * period), stride * 10);
    qInfo("cycle of %.0f frames; ten strides are missed by %.4f mm", period, miss * 1000);
    QVERIFY(miss < 0.001);

    const pose::WorldPose before = looped.worldAt(period - 1e-4);
    const pose::WorldPose after = looped.worldAt(period + 1e-4);
    double inside = 0;
    for (int bone = 0; bone < before.boneCount(); ++bone) {
        QVERIFY(distance(before.position(bone), after.position(bone)) < 1e-4);
    }
    for (int frame = 2; frame < period - 1; ++frame) {
        inside = std::max(inside, jerkAt(looped, frame));
    }
    QVERIFY(jerkAt(looped, period) <= 1.1 * inside);
}

} // namespace

class SequenceTest : public QObject {
    Q_OBJECT

private slots:
    void rootDoesNotSlideInAFade() {
        const Project project = walkThenRun();
        QCOMPARE(stripNumber(project, 1).join.match.to, MatchTo::Previous);
        QCOMPARE(stripNumber(project, 1).loop, LoopMode::Continue);
        QCOMPARE_LE(fadeSpeedRatio(project, 1), 1.3);
        const Project unmatched = valueOf(edit::changeStripsOf<ClipStrip>(
            project, allStrips(project), [](ClipStrip& strip) { strip.join.match = {}; }));
        QCOMPARE_GT(fadeSpeedRatio(unmatched, 1), 3);
    }

    void rootStaysContinuousAfterEdits() {
        const Project project = walkThenRun();
        const StripId walk = stripNumber(project, 0).id;
        const Project shortened = valueOf(edit::trimStrip(project, walk, edit::Edge::End, 61, edit::Ripple::On));
        QCOMPARE_LE(fadeSpeedRatio(shortened, 1), 1.3);
        QCOMPARE_LE(fadeSpeedRatio(valueOf(edit::trimStrip(project, walk, edit::Edge::Start, 17)), 1), 1.3);
        QCOMPARE_LE(fadeSpeedRatio(valueOf(edit::slipStrip(shortened, walk, -21)), 1), 1.3);
        const Project split = valueOf(edit::splitStrip(project, walk, 40));
        QCOMPARE_LE(fadeSpeedRatio(split, 1), 1.3);
        QCOMPARE_LE(fadeSpeedRatio(split, 2), 1.3);
        QVERIFY(distance(jointAt(playerOf(split), Role::Hips, 140), jointAt(playerOf(project), Role::Hips, 140)) <
                1e-4);
    }

    void straightWalksJoinOnOneLine() {
        for (const double cycles : {3.0, 3.25, 3.5, 3.75}) {
            const eval::Evaluator evaluator =
                playerOf(sequenced({mannequinMotion(mannequin::MannequinClip::Walk, cycles, {{1, 0, 2}, 0.4}),
                                    mannequinMotion(mannequin::MannequinClip::Walk, 4, {{-2, 0, 0}, 2.5})},
                                   10));
            // The hips sway, so their mean over a cycle marks the path.
            const auto pathAt = [&](Frame first) {
                Vec3 mean;
                for (int frame = 0; frame < 32; ++frame) {
                    mean += onFloor(jointAt(evaluator, Role::Hips, first + frame)) / 32;
                }
                return mean;
            };
            const Vec3 direction = normalised(pathAt(32) - pathAt(0));
            for (const Frame first : {cycles * 32, cycles * 32 + 80}) {
                const double aside = length(cross(pathAt(first) - pathAt(0), direction));
                QVERIFY2(aside < 0.01, (numberText(aside) + " m aside with cycles " + numberText(cycles)).c_str());
            }
        }
    }

    void signsOfQuaternionsDoNotChangeAFade() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 2);
        const io::ImportedMotion run = mannequinMotion(mannequin::MannequinClip::Run, 3, {{}, 3});
        io::ImportedMotion negated = run;
        for (ClipCurve& curve : negated.clips.front().edit().curves) {
            for (float& value : curve.curve.edit().samples.values) {
                value *= curve.channel.property == Property::Rotation ? -1 : 1;
            }
        }
        const eval::Evaluator plain = playerOf(sequenced({walk, run}, 14));
        const eval::Evaluator flipped = playerOf(sequenced({walk, negated}, 14));
        const int hips = plain.skeleton().roles[Role::Hips];
        double turned = 0;
        for (int frame = 48; frame < 66; ++frame) {
            QVERIFY(distance(jointAt(plain, Role::LeftHand, frame), jointAt(flipped, Role::LeftHand, frame)) < 1e-4);
            turned += angleBetween(flipped.worldAt(frame).rotation(hips), flipped.worldAt(frame + 1).rotation(hips));
        }
        QCOMPARE_LT(toDegrees(turned), 60);
    }

    void anotherPerformerStandsOnTheFloor() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 2);
        const Project project = sequenced({walk, otherPerformer(walk, 1.25)}, 0);
        const eval::Evaluator evaluator = playerOf(project);
        for (int frame = 1; frame < 64; ++frame) {
            QVERIFY(std::abs(lowestFoot(evaluator, 64 + frame) - lowestFoot(evaluator, frame)) < 0.015);
        }
        QVERIFY(std::abs(length(travel(evaluator, 64, 128)) / length(travel(evaluator, 0, 64)) - 1) < 0.01);
    }

    void overlapShrinksToFitAndSaysSo() {
        io::SequenceOptions options;
        options.overlap = 100;
        Warnings warnings;
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk);
        const Project project = valueOf(io::sequenceMotions(std::array{walk, walk, walk}, options, &warnings));
        QCOMPARE(stripNumber(project, 1).start, 16);
        QCOMPARE(project.skeletons.size(), 1U);
        QCOMPARE(warnings.size(), 2U);
        options.overlap = -1;
        QVERIFY(!io::sequenceMotions(std::array{walk}, options));
    }

    void generatedLoopCarriesOn() {
        checkLoopOf(mannequinMotion(mannequin::MannequinClip::Walk, 3.4, {{1, 0, 1}, 1}), 32, 32);
    }

    void capturedLoopCarriesOn() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        checkLoopOf(cmu("16_11"), 30, 42);
        checkLoopOf(cmu("07_01"), 28, 38);
        checkLoopOf(cmu("02_03"), 19, 27);
    }

    void aLoopKeepsTheJoinThatLeadsIntoIt() {
        const Project joined = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Walk, 3), mannequinMotion(mannequin::MannequinClip::Walk, 4)},
            10, true);
        const ClipStrip& later = stripNumber(joined, 1);
        const Project looped = valueOf(motion::makeLoop(joined, later.id, {44, 76}, {}));
        QVERIFY(motion::measureJoin(playerOf(looped), motion::joinFrames(looped, later.id).value(), 30).slip < 0.02);
    }

    void aStripOverOthersDoesNotFreezeThem() {
        const Project project = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Walk, 3), mannequinMotion(mannequin::MannequinClip::Wave)}, 0);
        edit::StripMove up;
        up.tracks = 1;
        const Project layered = valueOf(edit::moveStrips(project, {stripNumber(project, 1).id}, up));
        QVERIFY(playerOf(layered).poseAt(20) == playerOf(project).poseAt(20));
    }

    void aLoopNeedsLength() {
        const Project project = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 0.25)}, 0);
        QVERIFY(!motion::findLoops(project, stripNumber(project, 0).id));
        QVERIFY(!motion::makeLoop(project, stripNumber(project, 0).id, {2, 50}));
    }

    void capturedSequenceIsUprightAndExportsAsShown() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        const Project project = sequenced({cmu("16_11"), cmu("07_01"), cmu("02_03"), cmu("16_01")}, 10);
        for (size_t later = 1; later < 4; ++later) {
            qInfo("fade %zu: root speed ratio %.2f", later, fadeSpeedRatio(project, later));
            QCOMPARE_LE(fadeSpeedRatio(project, later), 1.3);
        }
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("out.bvh").toStdU16String();
        valueOf(io::exportMotion(project, file));
        io::ImportOptions asWritten;
        asWritten.keepHeight = true;
        asWritten.metresPerUnit = project.skeletons.front()->source.metresPerUnit;
        const eval::Evaluator exported = playerOf(valueOf(io::openAsProject(file, asWritten)).project);
        const eval::Evaluator shown = playerOf(project);
        double worst = 0;
        for (int frame = 0; frame <= project.range.last; ++frame) {
            const double head = jointAt(shown, Role::Head, frame).y;
            QVERIFY(head > 0.9 && head < 2.1 && lowestFoot(shown, frame) > -0.02);
            const pose::WorldPose a = shown.worldAt(frame);
            const pose::WorldPose b = exported.worldAt(frame);
            for (int bone = 0; bone < a.boneCount(); ++bone) {
                worst = std::max(worst, distance(a.position(bone), b.position(bone)));
            }
        }
        qInfo("export differs by %.4f mm", worst * 1000);
        QCOMPARE_LT(worst, 1e-4);
    }

    void capturedWalksKeepTheirDirection() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        for (const auto& [first, second] : {std::pair{"02_01", "07_01"}, std::pair{"07_01", "02_01"}}) {
            const Project project = sequenced({cmu(first), cmu(second)}, 10);
            const eval::Evaluator evaluator = playerOf(project);
            const Frame handover = stripNumber(project, 1).start;
            const double bend = toDegrees(angleBetween(
                travel(evaluator, 0, handover), travel(evaluator, handover + 10, stripNumber(project, 1).span().last)));
            qInfo("%s then %s bends by %.2f degrees", first, second, bend);
            QCOMPARE_LT(bend, 3);
        }
    }
};

QTEST_GUILESS_MAIN(SequenceTest)
#include "sequence_test.moc"
