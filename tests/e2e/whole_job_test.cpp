#include "core/io/formats.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"
#include "tests/support/motion_scenes.h"
#include "tests/widgets/viewport/viewport_gestures.h"
#include "widgets/document/text.h"
#include "widgets/merge/merge_dialog.h"
#include "widgets/timeline/ruler.h"
#include "widgets/timeline/timeline_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QUndoStack>

using namespace clipweave;
using namespace clipweave::gestures;

namespace {

/// An animator at a new, empty window. Each drop, click, drag, key press and typed word is one operation.
struct Animator : ViewportWindow {
    Animator() : ViewportWindow({}, 0) {}

    void operate(const std::function<void()>& gesture) {
        ++operations;
        gesture();
        waitForJobs();
    }

    widgets::TimelineView& timeline() { return find<widgets::TimelineView>(); }

    void sequence(const QStringList& files) {
        operate([&] { dropFiles(*timeline().viewport(), {2, 40}, files); });
        screenshot("job-dropped");
    }

    void turnArmAt(Frame frame) {
        auto& ruler = find<widgets::Ruler>();
        operate([&] { click(ruler, {timeline().pointOf(project().characters[0]->tracks[0]->id, frame).x(), 6}); });
        operate([&] { clickButton("tweak.addLayer"); });
        // The arm that is nearer the eye, since the body hides the other.
        const auto depthOf = [&](Role role) { return distance(world().position(bone(role)), view().lens().eye); };
        side = depthOf(Role::LeftForearm) < depthOf(Role::RightForearm) ? Side::Left : Side::Right;
        const QPoint arm = pixelBetween(onSide(Role::LeftUpperArm, side), onSide(Role::LeftForearm, side));
        operate([&] { click(view(), arm); });
        const QPoint grip = gripOf({posing::GizmoKind::Rotate, posing::GizmoHandle::Limit::Free, 0});
        operate([&] { drag(view(), grip, grip + QPoint(30, -24)); });
    }

    void mergeAll(bool onlySelectedBones = false) {
        operate([&] { pressShortcut(timeline(), "tweak.toggle"); });
        operate([&] { pressShortcut(timeline(), "strip.selectAll"); });
        operate([&] { clickButton("merge.toNewTrack"); });
        auto& dialog = find<widgets::BakeDialog>();
        if (onlySelectedBones) {
            operate([&] { gestures::press(*dialog.findChild<QComboBox*>("boneScope"), "End"); });
        }
        if (!QTest::qWaitFor([&] { return dialog.bake().has_value(); }, 120'000)) {
            throw std::runtime_error("The merge dialog shows no result");
        }
        screenshot("job-merge");
        operate([&] { gestures::clickButton(dialog, "Merge"); });
    }

    void exportAs(const QString& name) {
        withDialog([&] { operate([&] { clickButton("file.export"); }); },
                   [&](QDialog& dialog) {
                       activate(dialog);
                       operate([&] { type(*dialog.focusWidget(), name); });
                       operate([&] { gestures::press(*dialog.focusWidget(), "Return"); });
                   });
    }

    Project exported(const QString& name) {
        const SourceSpace space = skeleton().source;
        const io::ImportOptions asWritten{
            .metresPerUnit = space.metresPerUnit, .up = space.up, .dropFirstFrame = false, .keepHeight = true};
        return valueOf(io::openAsProject(widgets::toPath(scratchPath(name)), asWritten)).project;
    }

    int operations = 0;
    Side side = Side::Left;
};

} // namespace

class WholeJobTest : public QObject {
    Q_OBJECT

private slots:
    void dropOverlapTweakMergeExport_data() {
        QTest::addColumn<QStringList>("files");
        const QString installed = "/usr/share/assimp/models/BVH/";
        QTest::newRow("assimp-testmodels")
            << QStringList{installed + "01_01.bvh", installed + "01_03.bvh", installed + "Boxing_Toes.bvh"};
        QStringList samples;
        for (const std::string take : {"16_11", "02_03", "16_01"}) {
            samples.append(widgets::fromPath(samplePath("bvh/cmu/" + take + ".bvh")));
        }
        QTest::newRow("walk, jog and jump") << samples;
    }

    void dropOverlapTweakMergeExport() {
        QFETCH(QStringList, files);
        if (files.contains(QString())) {
            QSKIP("The samples are not here");
        }
        Animator user;
        user.sequence(files);
        const Project sequenced = user.project();
        QCOMPARE(user.baseStrips().size(), 3U);
        for (const size_t later : {1, 2}) {
            const auto& strip = user.baseStrips()[later]->get<ClipStrip>();
            QCOMPARE_GT(user.baseStrips()[later - 1]->span().last, strip.start);
            QCOMPARE(strip.join.fade, FadeShape::Natural);
            QVERIFY(scenes::fadeSpeedRatio(sequenced, later) <= 1.3);
        }

        user.turnArmAt(60);
        QCOMPARE(user.editor().selection().activeBone(), user.bone(onSide(Role::LeftUpperArm, user.side)));
        const Frame keyed = user.editor().frame();
        const Role hand = onSide(Role::LeftHand, user.side);
        const Vec3 posedHand = user.world().position(user.bone(hand));
        QVERIFY(distance(posedHand, scenes::jointAt(scenes::playerOf(sequenced), hand, keyed)) > 0.03);
        user.screenshot("job-posed");
        user.operate([&] { user.pressShortcut(user.view(), "key.insert"); });
        const Project edited = user.project();

        user.mergeAll();
        const Project merged = user.project();
        int playing = 0;
        forEachStrip(*merged.characters[0], [&](const Strip& strip) { playing += strip.mute ? 0 : 1; });
        QCOMPARE(playing, 1);

        user.exportAs("job.bvh");
        user.screenshot("job-done");
        QVERIFY(isSameVersion(user.project(), merged));
        QVERIFY2(user.operations <= 15, qPrintable(QString::number(user.operations)));

        const Project exported = user.exported("job.bvh");
        QVERIFY(exported.range == merged.range);
        const double exportError = charactersApart(merged, exported, merged.range);
        const double mergeError = charactersApart(edited, merged, merged.range);
        qInfo("%d operations on %.0f frames. The merge moved a joint by %.4f mm, and the export by %.4f mm.",
              user.operations, merged.range.length() + 1, mergeError * 1000, exportError * 1000);
        QVERIFY(mergeError <= 1e-4);
        QVERIFY(exportError <= 1e-4);
        const eval::Evaluator played = scenes::playerOf(exported);
        const int exportedHand = played.skeleton().findBone(user.skeleton().bones[user.bone(hand)].name);
        QVERIFY(distance(played.worldAt(keyed).position(exportedHand), posedHand) <= 2e-4);
    }

    void lockKeyMergeSplitGroupUnmergeExport_data() { dropOverlapTweakMergeExport_data(); }

    void lockKeyMergeSplitGroupUnmergeExport() {
        QFETCH(QStringList, files);
        if (files.contains(QString())) {
            QSKIP("The samples are not here");
        }
        Animator user;
        const auto press = [&](const char* action) {
            user.operate([&] { user.pressShortcut(user.timeline(), action); });
        };
        user.sequence(files);
        user.operate([&] { user.trigger("motion.footLock"); });
        QVERIFY(user.baseStrips()[1]->get<ClipStrip>().join.footLock);
        user.turnArmAt(60);
        user.operate([&] { user.pressShortcut(user.view(), "key.insert"); });
        const Project keyed = user.project();
        const auto change = [&] { return charactersApart(keyed, user.project(), keyed.range); };
        const auto topRow = [&] { return user.project().characters[0]->tracks.back()->strips; };

        user.mergeAll(true);
        QVERIFY(!topRow().front()->get<ClipStrip>().merge->channels.empty());
        QVERIFY(change() <= 1e-4);
        user.screenshot("job-arm-merged");
        press("strip.split");
        QCOMPARE(topRow().size(), 2U);
        QVERIFY(change() <= 1e-4);
        user.editor().selection().setStrips({topRow()[0]->id, topRow()[1]->id});
        press("strip.group");
        QCOMPARE(topRow().front()->inner().size(), 2U);
        QVERIFY(change() <= 1e-4);
        press("strip.selectInside");
        press("merge.unmerge");
        QCOMPARE(user.project().characters[0]->tracks.size(), keyed.characters[0]->tracks.size());
        QVERIFY(change() <= 1e-4);

        user.exportAs("job.bvh");
        const double exportError = charactersApart(user.project(), user.exported("job.bvh"), keyed.range);
        qInfo("The edits moved a joint by %.4f mm, and the export by %.4f mm.", change() * 1000, exportError * 1000);
        QVERIFY(exportError <= 1e-4);
    }
};

QTEST_MAIN(WholeJobTest)
#include "whole_job_test.moc"
