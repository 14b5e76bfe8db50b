#include "tests/support/layered_scene.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/curves/curve_session.h"
#include "widgets/merge/error_plot.h"
#include "widgets/merge/merge_dialog.h"
#include "widgets/viewport/overlays.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

#include <numeric>

using namespace clipweave;

namespace {

struct Merging : EditorWindow {
    Merging(const Project& opened, std::vector<StripId> strips) : EditorWindow(opened) {
        editor().selection().setStrips(std::move(strips));
    }

    widgets::BakeDialog& open(const QString& action) {
        trigger(action);
        return ready();
    }

    widgets::BakeDialog& ready() {
        widgets::BakeDialog* dialog = window().findChildren<widgets::BakeDialog*>().constLast();
        if (!QTest::qWaitFor([&] { return dialog->bake().has_value(); }, 60'000)) {
            throw std::runtime_error("The dialog shows no result");
        }
        return *dialog;
    }

    template <class T>
    T& field(const QString& name = {}) {
        return *find<widgets::BakeDialog>().findChild<T*>(name);
    }

    const Strip& strip(StripId id) { return stripAt(project(), findStrip(project(), id).value()); }
    const Strip& selected() { return strip(editor().selection().activeStrip()); }
};

} // namespace

class MergeDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theResultIsShownBeforeItIsCommitted() {
        LayeredScene scene;
        const StripId wave = scene.stack("Wave", BlendMode::Replace, 0.5);
        Merging app(scene.project, {scene.walk, wave});
        const size_t exactKeys = app.open("merge.toNewTrack").bake().value().result->keyCount;
        gestures::click(app.field<QCheckBox>("reduce"), {8, app.field<QCheckBox>("reduce").height() / 2});
        gestures::type(app.field<QDoubleSpinBox>("tolerance"), "3");
        widgets::BakeDialog& dialog = app.ready();
        const solve::Merged shown = *dialog.bake().value().result;
        QVERIFY(shown.keyCount < exactKeys);
        QCOMPARE(app.field<QLabel>("keyCount").text(), QLocale().toString(static_cast<int>(shown.keyCount)));
        QVERIFY(app.field<QLabel>("worstPlace")
                    .text()
                    .contains(scene.project.skeletons[0]->bones[shown.error.worst.slot.owner].name.c_str()));
        QVERIFY(app.field<widgets::ErrorPlot>().report().metresByFrame.size() >= 65);
        QVERIFY(widgets::Overlays::of(app.editor()).shown().contains(&dialog));
        QVERIFY(isSameVersion(app.project(), scene.project));
        gestures::click(app.field<widgets::ErrorPlot>());
        QVERIFY(std::abs(app.editor().frame() - 32) <= 2);
        app.screenshot("merge-dialog");

        widgets::CurveSession::of(app.editor()).setShowsEuler(false); // To count the keys as they are stored.
        gestures::clickButton(dialog, "Merge");
        QVERIFY(widgets::Overlays::of(app.editor()).shown().empty());
        QVERIFY(furthestMove(scene.project, app.project(), {0, 64}) <= 0.003);
        QCOMPARE(findById(app.project().clips, app.selected().get<ClipStrip>().clip)->keyCount(), shown.keyCount);
        QCOMPARE(keys::selectedKeyCount(widgets::CurveSession::of(app.editor()).wholeSelection()), shown.keyCount);
        app.trigger("curves.graph");
        app.screenshot("merge-graph");

        app.trigger("merge.unmerge");
        QCOMPARE(app.editor().selection().strips().size(), 2U);
        QCOMPARE(furthestMove(scene.project, app.project(), {0, 64}), 0.0);
    }

    void aRefusalOffersWhatWorks() {
        LayeredScene scene;
        scene.stack("Wave", BlendMode::Replace, 0.5);
        Merging app(scene.project, {scene.walk});
        app.open("merge.toNewTrack");
        app.field<QComboBox>("blend").setCurrentText("Multiply");
        widgets::BakeDialog& dialog = app.ready();
        QVERIFY(app.field<QLabel>("refusal").isVisible());
        QVERIFY(app.field<QLabel>("refusal").text().contains("frame", Qt::CaseInsensitive));
        dialog.accept();
        QVERIFY(isSameVersion(app.project(), scene.project));
        app.screenshot("merge-refused");

        gestures::click(app.field<QPushButton>("suggestion"));
        gestures::clickButton(app.ready(), "Merge");
        QVERIFY(app.strip(scene.walk).mute);
        QVERIFY(furthestMove(scene.project, app.project(), {0, 64}) < 1e-4);
    }

    void tweakModeAndZeroInfluenceAreRefused() {
        const LayeredScene scene;
        Merging app(scene.project, {scene.walk});
        app.trigger("tweak.toggle");
        app.trigger("merge.toNewTrack");
        QVERIFY(app.noticeText().contains("tweak mode"));
        app.clickNoticeButton("Leave");
        QVERIFY(app.ready().bake().value().result);
        gestures::type(app.field<QDoubleSpinBox>("influence"), "0");
        QVERIFY(!app.ready().bake().value().result);
        QVERIFY(app.field<QLabel>("refusal").text().contains("influence"));
        gestures::clickButton(app.ready(), "Cancel");
        QVERIFY(isSameVersion(app.project(), scene.project));
    }

    void cancellingAConfirmedMergeChangesNothing() {
        const LayeredScene scene;
        Merging app(scene.project, {scene.walk});
        app.editor().actions().trigger("merge.toNewTrack");
        app.find<widgets::BakeDialog>().accept();
        app.editor().jobs().cancel(app.editor().jobs().statuses().at(0).id);
        QTRY_VERIFY(!app.window().findChild<widgets::BakeDialog*>());
        app.waitForJobs();
        QVERIFY(isSameVersion(app.project(), scene.project));
    }

    void convertTurnsAReplaceIntoALayer() {
        LayeredScene scene;
        const StripId wave = scene.stack("Wave", BlendMode::Replace, 0.5);
        Merging app(scene.project, {wave});
        gestures::clickButton(app.open("merge.convert"), "Convert");
        QCOMPARE(app.selected().get<ClipStrip>().blend, BlendMode::Combine);
        const auto playerOf = [](const Project& project) { return eval::Evaluator(project, project.characters[0]); };
        std::vector<Frame> wholeFrames(65);
        std::iota(wholeFrames.begin(), wholeFrames.end(), 0);
        for (const solve::PoseError& error :
             solve::errorsAt(playerOf(scene.project), playerOf(app.project()), wholeFrames)) {
            QVERIFY(error.metres < 1e-4);
        }
        QVERIFY(furthestMove(scene.project, app.project(), {0, 64}) < 1e-3); // Between the frames too.
    }

    void onlyTheChosenBonesAreMerged() {
        const LayeredScene scene;
        Merging app(scene.project, {scene.walk});
        app.editor().selection().setBones({scene.arm});
        app.open("merge.toNewTrack");
        gestures::press(app.field<QComboBox>("boneScope"), "End");
        gestures::clickButton(app.ready(), "Merge");
        for (const ClipCurve& entry : findById(app.project().clips, app.selected().get<ClipStrip>().clip)->curves) {
            QCOMPARE(entry.channel.bone, "RightArm");
        }
        QVERIFY(furthestMove(scene.project, app.project(), {0, 64}) < 1e-4);
    }

    void simplifyThinsAClip() {
        const LayeredScene scene;
        Merging app(scene.project, {scene.walk});
        app.open("merge.simplify");
        gestures::type(app.field<QDoubleSpinBox>("tolerance"), "5");
        gestures::clickButton(app.ready(), "Simplify");
        QVERIFY(findByName(app.project().clips, "Walk")->keyCount() <
                findByName(scene.project.clips, "Walk")->keyCount());
        QVERIFY(furthestMove(scene.project, app.project(), {0, 32}) <= 0.005);
        QCOMPARE(app.editor().document().history().count(), 1);
    }
};

QTEST_MAIN(MergeDialogTest)
#include "merge_dialog_test.moc"
