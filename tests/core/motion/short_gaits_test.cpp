// A take with too few strides for its joins.

#include "core/edit/strips.h"
#include "core/model/validate.h"
#include "core/motion/join/short_gaits.h"
#include "core/motion/place_clip.h"
#include "core/solve/pose_error.h"
#include "tests/core/motion/join_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;
using enum mannequin::MannequinClip;

namespace {

bool playsLoop(const Project& project, size_t strip) {
    return findById(project.clips, stripNumber(project, strip).clip)->looping.has_value();
}

std::optional<Project> loopOf(const Project& project) {
    return motion::loopShortGait(project, stripNumber(project, 0).id, 1);
}

} // namespace

class ShortGaitsTest : public QObject {
    Q_OBJECT

private slots:
    void aRunOfOneStrideStillStartsAndStops() {
        // Many files hold a cycle without its closing frame.
        for (const double cycles : {0.96, 1.2}) {
            const Project project =
                joined({mannequinMotion(Idle), mannequinMotion(Run, cycles), mannequinMotion(Idle)});
            valueOf(validateProject(project));
            QCOMPARE(faultsOf(project), "");
            QVERIFY(playsLoop(project, 1));
            for (const size_t later : {1, 2}) {
                QCOMPARE_LT(gradingOf(project, later).measures[motion::Measure::Rush], 5.4);
            }
            QCOMPARE_GT(framesOfJoin(project, 2).first - framesOfJoin(project).last, 15);
        }
    }

    void aCycleWithoutItsClosingFrameGetsIt() {
        const io::ImportedMotion whole = mannequinMotion(Run);
        const Frame stride = whole.clips.front()->span().last;
        const Project looped = loopOf(joined({cutAfter(whole, static_cast<size_t>(stride) - 1)})).value();
        QCOMPARE(looped.clips.back()->span().last, stride);
        const eval::Evaluator cycle = playerOf(joined({whole}));
        for (int frame = 0; frame < stride; ++frame) {
            QCOMPARE_LT(
                solve::poseError(cycle.skeleton(), cycle.worldAt(frame), playerOf(looped).worldAt(frame)).metres, 0.06);
        }
    }

    void aTakeWithStridesToSpareIsPlayedAsItIs() {
        const Project project = joined({mannequinMotion(Idle), mannequinMotion(Run, 3.7)});
        QVERIFY(!playsLoop(project, 1));
        QCOMPARE(project.clips.size(), 2U);
        QVERIFY(!playsLoop(sequenced({mannequinMotion(Idle), mannequinMotion(Run, 1.2)}, 10, true), 1));
    }

    void theLoopPlaysWhatTheTakeDid() {
        for (const bool isReversed : {false, true}) {
            Project project = joined({mannequinMotion(Run, 2.6, {{2, 0, -1}, 1})});
            project = valueOf(edit::changeStripsOf<ClipStrip>(project, allStrips(project), [&](ClipStrip& strip) {
                strip.clipRange.first += 5;
                strip.scale = 1.2;
                strip.reverse = isReversed;
                strip.mirror = isReversed;
                strip.placement = {{1, 0, 3}, -0.7};
            }));
            const Project looped = loopOf(project).value();
            const FrameRange span = stripNumber(project, 0).span();
            QCOMPARE_LT(std::abs(stripNumber(looped, 0).span().last - span.last), 1e-6);
            const eval::Evaluator take = playerOf(project);
            const eval::Evaluator loop = playerOf(looped);
            for (int frame = 0; frame < span.last; ++frame) {
                QCOMPARE_LT(solve::poseError(take.skeleton(), take.worldAt(frame), loop.worldAt(frame)).metres, 0.03);
            }
        }
    }

    void nothingIsLoopedAway() {
        QVERIFY(loopOf(joined({mannequinMotion(Walk, 2.4)})));
        const io::ImportedMotion turning = cutAfter(turningWalk({30, 60}), 80);
        io::ImportedMotion marked = mannequinMotion(Walk, 2.4);
        marked.clips.front().edit().events.push_back({.name = "Shout", .frame = 40});
        for (const io::ImportedMotion& motion : {turning, marked, mannequinMotion(Jump), mannequinMotion(Kick)}) {
            QVERIFY2(!loopOf(joined({motion})), motion.name.c_str());
        }
    }

    void aDropAfterAShortRunLoopsIt() {
        Project project = joined({mannequinMotion(Run, 1.2), mannequinMotion(Idle)}, {.overlap = 0});
        const ClipId idle = stripNumber(project, 1).clip;
        project = valueOf(edit::deleteStrips(project, {stripNumber(project, 1).id}));
        const motion::PlacedClip dropped =
            valueOf(motion::placeClip(project, project.characters[0]->tracks[0]->id, idle, {}));
        const Project after = valueOf(motion::joinDroppedStrips(dropped.project, std::array{dropped.strip}));
        QCOMPARE(faultsOf(after), "");
        QVERIFY(playsLoop(after, 0));
        QCOMPARE_LT(distance(jointAt(playerOf(project), Role::Hips, 0), jointAt(playerOf(after), Role::Hips, 0)), 0.01);
    }
};

QTEST_GUILESS_MAIN(ShortGaitsTest)
#include "short_gaits_test.moc"
