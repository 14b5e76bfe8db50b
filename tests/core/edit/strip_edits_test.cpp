#include "core/base/limits.h"
#include "core/edit/characters.h"
#include "core/edit/clips.h"
#include "core/edit/copies.h"
#include "core/edit/coverage.h"
#include "core/edit/fades.h"
#include "core/edit/metas.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/eval/evaluator.h"
#include "core/eval/timing.h"
#include "core/mannequin/mannequin.h"
#include "core/model/validate.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"
#include "core/solve/keying.h"
#include "core/solve/merge.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

#include <QTest>

using namespace clipweave;

class StripEditsTest : public QObject {
    Q_OBJECT

    Project project_;

    const Character& hero() const { return *project_.characters.front(); }
    const StripRow& row(size_t track = 0) const { return hero().tracks[track]->strips; }
    const Strip& strip(StripId id) const { return stripAt(project_, findStrip(project_, id).value()); }
    void apply(Result<Project> result) {
        project_ = valueOf(std::move(result));
        valueOf(validateProject(project_));
    }
    /// Walk is 32 frames long, and Run 22.
    StripId add(std::string_view clip, Frame start, size_t track = 0) {
        while (hero().tracks.size() <= track) {
            apply(edit::addTrack(project_, hero().id, {}));
        }
        const ClipStrip added = edit::stripOfClip(*findByName(project_.clips, clip), start);
        apply(edit::addStrip(project_, hero().tracks[track]->id, added));
        return added.id;
    }
    Vec3 hipsAt(Frame frame, size_t character = 0) const {
        const eval::Evaluator evaluator(project_, project_.characters[character]);
        return evaluator.worldAt(frame).position(evaluator.skeleton().roles[Role::Hips]);
    }
    double fastestHips(int first, int last) const {
        double fastest = 0;
        for (int frame = first; frame < last; ++frame) {
            fastest = std::max(fastest, distance(hipsAt(frame), hipsAt(frame + 1)));
        }
        return fastest;
    }

private slots:
    void init() { project_ = mannequin::mannequinProject(); }

    void aStripAfterAnotherIsMatchedAndTheRangeGrows() {
        const StripId first = add("Walk", 0);
        const StripId second = add("Walk", 150);
        QCOMPARE(strip(first).get<TimedStrip>().join.match.to, MatchTo::Nothing);
        QCOMPARE(strip(second).get<TimedStrip>().join.match.to, MatchTo::Previous);
        QCOMPARE(strip(second).name, std::string("Walk 2"));
        QCOMPARE(project_.range.last, 182.0);
        apply(edit::moveStrips(project_, {second}, {-126}));
        QCOMPARE(project_.range.last, 56.0);
    }

    void aStripThatLosesItsPredecessorKeepsItsPlace() {
        add("Walk", 0);
        const StripId run = add("Run", 32);
        const Vec3 before = hipsAt(40);
        apply(edit::moveStrips(project_, {run}, {0, 1}));
        QCOMPARE(hero().tracks.size(), 2U);
        QCOMPARE(strip(run).get<TimedStrip>().join.match.to, MatchTo::Nothing);
        QVERIFY(distance(hipsAt(40), before) < 1e-4);
        apply(edit::moveStrips(project_, {run}, {-6, -1}));
        QCOMPARE(strip(run).get<TimedStrip>().join.match.to, MatchTo::Previous);
        QVERIFY(fastestHips(0, 48) < 0.12);
    }

    void aStripThatWasApartMovesToMeetTheNext() {
        const StripId walk = add("Walk", 0);
        const StripId run = add("Run", 32);
        apply(edit::matchStrips(project_, {run}, [](Match& match) { match.to = MatchTo::Nothing; }));
        apply(edit::changeStripsOf<ClipStrip>(project_, {run}, [](ClipStrip& each) { each.placement.move.x = 4; }));
        const Vec3 running = hipsAt(40);
        apply(edit::matchStrips(project_, {walk}, [](Match& match) { match.to = MatchTo::Next; }));
        QCOMPARE_LT(distance(hipsAt(40), running), 1e-4);
        QCOMPARE_LT(fastestHips(0, 54), 0.2);
    }

    void aCharacterKeepsItsPlaceWithoutItsStrips() {
        const StripId first = add("Walk", 0);
        const Vec3 atOrigin = hipsAt(20);
        const Placement place{{3, 0, -2}, 1};
        apply(edit::placeCharacter(project_, hero().id, place));
        QCOMPARE_LT(distance(hipsAt(20), place * atOrigin), 1e-5);
        apply(edit::changeStripsOf<ClipStrip>(project_, {first},
                                              [](ClipStrip& each) { each.placement = {{1, 0, 0}, 0.5}; }));
        const Vec3 placed = hipsAt(20);
        const edit::CopiedStrips copied = edit::copyStrips(project_, {first});
        apply(edit::deleteStrips(project_, {first}));
        apply(edit::pasteStrips(project_, copied, hero().id, hero().tracks[0]->id, 0));
        QCOMPARE_LT(distance(hipsAt(20), placed), 1e-5);
        apply(edit::deleteTrack(project_, hero().tracks[0]->id));
        add("Walk", 0);
        QCOMPARE_LT(distance(hipsAt(20), placed), 1e-5);
        QVERIFY(!edit::placeCharacter(project_, hero().id, {{std::nan(""), 0, 0}}));
    }

    void newCharactersStandApart() {
        add("Walk", 0);
        for (size_t count = 1; count < 4; ++count) {
            Character fresh;
            fresh.skeleton = hero().skeleton;
            apply(edit::addCharacter(project_, fresh));
            for (size_t other = 0; other < count; ++other) {
                QCOMPARE_GT(distance(hipsAt(0, count), hipsAt(0, other)), 0.99);
            }
        }
    }

    void aStripOverOthersStaysInItsSpan() {
        const StripId walk = add("Walk", 0);
        QCOMPARE(strip(walk).get<TimedStrip>().extend, Extend::Hold);
        QCOMPARE(strip(add("Run", 5, 1)).get<TimedStrip>().extend, Extend::Nothing);
        apply(edit::pasteStrips(project_, edit::copyStrips(project_, {walk}), hero().id, {}, 10));
        QCOMPARE(row(2).front()->get<TimedStrip>().extend, Extend::Nothing);
    }

    /// A cost that doubled with each level would not end.
    void metasNestToTheLimit() {
        add("Walk", 0);
        StripId outermost = add("Run", 26);
        apply(
            edit::changeStripsOf<ClipStrip>(project_, {outermost}, [](ClipStrip& each) { each.join.footLock = true; }));
        const Vec3 before = hipsAt(30);
        for (int depth = 0; depth < limits::metaDepth; ++depth) {
            apply(edit::groupStrips(project_, {outermost}, &outermost));
        }
        apply(edit::splitStrip(project_, outermost, 40));
        apply(edit::moveStrips(project_, {row()[0]->id, row()[1]->id, row()[2]->id}, {5}));
        apply(edit::ungroupStrip(project_, outermost));
        QCOMPARE_LT(distance(hipsAt(35), before), 1e-4);
    }

    void theRootStaysContinuousAfterEditingAnEarlierStrip() {
        const StripId walk = add("Walk", 0);
        add("Walk", 24);
        const double pace = fastestHips(0, 20) * 1.3;
        StripId later;
        apply(edit::splitStrip(project_, walk, 10, &later));
        QVERIFY(fastestHips(0, 56) < pace);
        apply(edit::trimStrip(project_, walk, edit::Edge::End, 6, edit::Ripple::On));
        QVERIFY(fastestHips(0, 52) < pace);
        apply(edit::slipStrip(project_, later, 3));
        QVERIFY(fastestHips(0, 52) < pace);
    }

    void trimmingKeepsWhatIsLeftInPlace_data() {
        QTest::addColumn<double>("repeat");
        QTest::addColumn<bool>("reverse");
        QTest::newRow("once") << 1.0 << false;
        QTest::newRow("reversed") << 1.0 << true;
        QTest::newRow("repeated") << 2.5 << false;
        QTest::newRow("both") << 2.5 << true;
    }

    void trimmingKeepsWhatIsLeftInPlace() {
        QFETCH(double, repeat);
        QFETCH(bool, reverse);
        const StripId walk = add("Walk", 0);
        apply(edit::repeatStrip(project_, walk, repeat));
        if (reverse) {
            const Frame end = eval::clipTimeAt(strip(walk).get<ClipStrip>(), strip(walk).span().last - 3).frame;
            apply(edit::reverseStrips(project_, {walk}));
            QCOMPARE(eval::clipTimeAt(strip(walk).get<ClipStrip>(), 3).frame, end);
        }
        const Vec3 before = hipsAt(20);
        apply(edit::trimStrip(project_, walk, edit::Edge::Start, 7));
        apply(edit::trimStrip(project_, walk, edit::Edge::End, 27));
        QCOMPARE(strip(walk).span().first, 7.0);
        QCOMPARE(strip(walk).span().last, 27.0);
        QVERIFY(distance(hipsAt(20), before) < 1e-4);
    }

    void splittingAtALoopSeamKeepsThatFrame() {
        const StripId walk = add("Walk", 0);
        apply(edit::changeStripsOf<ClipStrip>(project_, {walk}, [](ClipStrip& each) { each.repeat = 3; }));
        const Vec3 seam = hipsAt(32);
        const Vec3 late = hipsAt(80);
        apply(edit::splitStrip(project_, walk, 32));
        QVERIFY(distance(hipsAt(32), seam) < 1e-4);
        QVERIFY(distance(hipsAt(80), late) < 1e-4);
    }

    void aSplitInTheFadeIntoAMetaIsRefusedIfFootLockWouldChange() {
        using namespace scenes;
        Project project = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Run, 2), mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 8,
            false, true);
        const ClipStrip walk = stripNumber(project, 1);
        project = valueOf(edit::groupStrips(project, {walk.id}));
        // A strip above hides the meta, but not the strip before it.
        const Track upper;
        project = valueOf(edit::addTrack(project, project.characters[0]->id, upper));
        project = valueOf(motion::placeClip(project, upper.id, walk.clip, {walk.start - 2})).project;
        QVERIFY(!edit::splitStrip(project, walk.id, walk.start + 7));
        QVERIFY(edit::splitStrip(project, walk.id, walk.start + 20));
    }

    void footLockOnAMergedArmLeavesTheLegsAlone() {
        using namespace scenes;
        const Project walk = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 0);
        const Skeleton& skeleton = *walk.skeletons.front();
        const solve::MergeOptions arm{.strips = allStrips(walk), .bones = {"RightArm"}};
        const solve::Merged merged = valueOf(solve::mergeStrips(walk, arm));
        const Project locked = valueOf(motion::setFootLock(merged.project, std::array{merged.strip}, true));
        const pose::Slot hips{skeleton.roles[Role::Hips], Property::Location};
        const Vec3 lower = pose::asVec3(playerOf(locked).poseAt(10).get(hips)) - Vec3{0, 0.05, 0};
        const Project keyed = valueOf(solve::keyThroughStack(
            locked, {{walk.characters[0]->id, merged.strip}, 10, {{hips, pose::asValue(lower)}}, 5}));
        QCOMPARE_LT(distance(jointAt(playerOf(walk), Role::LeftToe, 48), jointAt(playerOf(keyed), Role::LeftToe, 48)),
                    1e-4);
    }

    void aSplitThatWouldGiveUpTheRootOfALoopIsRefused() {
        using namespace scenes;
        const Project walk = sequenced({mannequinMotion(mannequin::MannequinClip::Walk)}, 0);
        const solve::MergeOptions travel{
            .strips = allStrips(walk), .bones = {"Hips"}, .properties = {Property::Location}};
        const solve::Merged merged = valueOf(solve::mergeStrips(walk, travel));
        const Project looped =
            valueOf(edit::changeStripsOf<ClipStrip>(merged.project, {merged.strip}, [](ClipStrip& strip) {
                strip.loop = LoopMode::Continue;
                strip.repeat = 2;
            }));
        QVERIFY(!edit::splitStrip(looped, merged.strip, 10));
        QVERIFY(edit::splitStrip(looped, merged.strip, 40));
    }

    void curvesTravelWithTheirStrip() {
        const StripId walk = add("Walk", 0);
        apply(edit::changeStripsOf<ClipStrip>(project_, {walk}, [](ClipStrip& each) {
            each.influenceCurve.edit().keys = {{0, 0}, {32, 1}};
            each.timeCurve.edit().keys = {{0, 0}, {32, 16}};
        }));
        apply(edit::moveStrips(project_, {walk}, {10}));
        apply(edit::scaleStrip(project_, walk, edit::Edge::End, 74));
        QCOMPARE(eval::weightAt(strip(walk).get<ClipStrip>(), 42), 0.5);
        QCOMPARE(eval::clipTimeAt(strip(walk).get<ClipStrip>(), 42).frame, 8.0);
    }

    void aTransitionLastsAsLongAsItsGap() {
        const StripId walk = add("Walk", 0);
        const StripId run = add("Run", 40);
        apply(edit::addTransitions(project_, {walk, run}));
        apply(edit::moveStrips(project_, {run}, {5}));
        QCOMPARE(spanInRow(row(), 1), (FrameRange{32, 45}));
        apply(edit::moveStrips(project_, {run}, {-20}));
        QCOMPARE(row().size(), 2U);
        QVERIFY(!edit::addTransitions(project_, {walk, run}));
    }

    void rippleDeleteClosesTheGapAndKeepsTheFade() {
        add("Walk", 0);
        const StripId run = add("Run", 26);
        const StripId last = add("Walk", 44);
        apply(edit::deleteStrips(project_, {run}, edit::Ripple::On));
        QCOMPARE(strip(last).get<ClipStrip>().start, 26.0);
    }

    void blendOverlappingGathersStripsAndCarriesTheRest() {
        const StripId walk = add("Walk", 0);
        const StripId tail = add("Walk", 100);
        const StripId run = add("Run", 50, 1);
        apply(edit::blendOverlapping(project_, {walk, run}, 8));
        QVERIFY(row(1).empty());
        QCOMPARE(strip(run).get<ClipStrip>().start, 24.0);
        QCOMPARE(strip(run).get<TimedStrip>().join.match.to, MatchTo::Previous);
        QCOMPARE(strip(tail).get<ClipStrip>().start - strip(run).span().last, 68.0);
    }

    void editsThatBreakARowOrALockAreRefusedByName() {
        const StripId walk = add("Walk", 0);
        const StripId run = add("Run", 26);
        QVERIFY(edit::moveStrips(project_, {run}, {-20}).error().message.text.find("Run") != std::string::npos);
        QVERIFY(edit::splitStrip(project_, walk, 28).error().message.text.find("fade") != std::string::npos);
        QVERIFY(!edit::renameStrip(project_, run, "Walk"));
        QVERIFY(!edit::moveStrips(project_, {run}, {1e9}));
        apply(edit::switchTrack(project_, hero().tracks[0]->id, edit::TrackSwitch::Lock, true));
        QVERIFY(edit::deleteStrips(project_, {run}).error().message.text.find("locked") != std::string::npos);
    }

    void ungroupingHandsTheMetasSettingsDown() {
        const edit::StripIds both{add("Walk", 0), add("Run", 26)};
        StripId meta;
        apply(edit::groupStrips(project_, both, &meta));
        apply(edit::reverseStrips(project_, {meta}));
        apply(edit::changeStrips(project_, {meta}, [](Strip& strip) { strip.get<TimedStrip>().blendIn = 6; }));
        const Vec3 early = hipsAt(3);
        const Vec3 late = hipsAt(40);
        apply(edit::ungroupStrip(project_, meta));
        QCOMPARE(row().front()->name, std::string("Run"));
        QVERIFY(distance(hipsAt(3), early) < 1e-3);
        QVERIFY(distance(hipsAt(40), late) < 1e-3);
    }

    void copiesAreLinkedOrNotAndPasteIntoAnotherProject() {
        const StripId walk = add("Walk", 0);
        edit::StripIds copies;
        apply(edit::duplicateStrips(project_, {walk}, edit::ClipLink::Linked, &copies));
        QCOMPARE(strip(copies.front()).get<ClipStrip>().clip, strip(walk).get<ClipStrip>().clip);
        QCOMPARE(strip(copies.front()).get<ClipStrip>().start, 32.0);
        apply(edit::duplicateStrips(project_, {walk}, edit::ClipLink::Separate, &copies));
        QVERIFY(strip(copies.front()).get<ClipStrip>().clip != strip(walk).get<ClipStrip>().clip);
        QCOMPARE(strip(copies.front()).get<ClipStrip>().start, 64.0);

        const edit::CopiedStrips copied = edit::copyStrips(project_, {walk});
        const Vec3 midway = hipsAt(16);
        project_ = mannequin::mannequinProject(60);
        apply(edit::pasteStrips(project_, copied, hero().id, hero().tracks[0]->id, 10, &copies));
        QCOMPARE(strip(copies.front()).span(), (FrameRange{10, 74}));
        QVERIFY(distance(hipsAt(42), midway) < 1e-4);
    }

    void aDuplicateCharacterStandsAsideAndADeletedClipTakesItsStrips() {
        add("Walk", 0);
        const StripId run = add("Run", 26);
        apply(edit::duplicateCharacter(project_, hero().id));
        QVERIFY(distance(hipsAt(40, 1) - hipsAt(40), {1, 0, 0}) < 1e-4);
        apply(edit::deleteClip(project_, strip(run).get<ClipStrip>().clip));
        QCOMPARE(row().size(), 1U);
        QCOMPARE(project_.characters[1]->tracks[0]->strips.size(), 1U);
    }

    void aFullReplaceHidesWhatIsBelowBetweenItsRamps() {
        add("Walk", 0);
        const StripId upper = add("Walk", 10, 1);
        apply(edit::changeStripsOf<ClipStrip>(project_, {upper}, [](ClipStrip& each) { each.extend = Extend::Hold; }));
        const auto hidden = [&] {
            return edit::framesHiddenFromAbove(project_, hero(), 0, {0, 32}, [](ClipId) { return true; });
        };
        QCOMPARE(hidden(), (std::vector<FrameRange>{{0, 32}}));
        apply(edit::changeStrips(project_, {upper}, [](Strip& strip) { strip.get<TimedStrip>().blendIn = 5; }));
        QCOMPARE(hidden(), (std::vector<FrameRange>{{15, 32}}));
        apply(edit::changeStripsOf<ClipStrip>(project_, {upper},
                                              [](ClipStrip& each) { each.blend = BlendMode::Combine; }));
        QVERIFY(hidden().empty());
    }
};

QTEST_GUILESS_MAIN(StripEditsTest)
#include "strip_edits_test.moc"
