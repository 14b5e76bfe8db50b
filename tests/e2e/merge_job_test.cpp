#include "core/io/formats.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/timeline/timeline_view.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

using namespace clipweave;

namespace {

/// The furthest that a joint of the exported file is from the same joint of the project, in metres.
double exportError(const Project& project, const QString& file) {
    io::ImportOptions asWritten;
    asWritten.raw = true;
    asWritten.fps = project.fps;
    const Project read = valueOf(io::openAsProject(file.toStdString(), asWritten)).project;
    const eval::Evaluator original(project, project.characters[0]);
    const eval::Evaluator exported(read, read.characters[0]);
    double furthest = 0;
    for (int frame = 0; frame <= project.range.last; ++frame) {
        const pose::WorldPose wanted = original.worldAt(frame);
        const pose::WorldPose got = exported.worldAt(frame);
        for (int bone = 0; bone < wanted.boneCount(); ++bone) {
            const int same = exported.skeleton().findBone(original.skeleton().bones[bone].name);
            furthest = std::max(furthest, distance(wanted.position(bone), got.position(same)));
        }
    }
    return furthest;
}

} // namespace

class MergeJobTest : public QObject {
    Q_OBJECT

private slots:
    void selectMergeExportAndUndo_data() {
        QTest::addColumn<bool>("reduce");
        QTest::addColumn<double>("metres");
        QTest::newRow("exact") << false << 1e-4;
        QTest::newRow("within 1 mm") << true << 1e-3;
    }

    void selectMergeExportAndUndo() {
        QFETCH(bool, reduce);
        QFETCH(double, metres);
        LayeredScene scene;
        const StripId wave = scene.stack("Wave", BlendMode::Replace, 0.5);
        const StripId unselected = scene.stack("Idle", BlendMode::Combine, 0.2);
        EditorWindow app(scene.project);
        const auto strip = [&](StripId id) -> const Strip& {
            return stripAt(app.project(), findStrip(app.project(), id).value());
        };

        auto& timeline = app.find<widgets::TimelineView>();
        gestures::click(*timeline.viewport(), timeline.stripRect(scene.walk).center());
        gestures::click(*timeline.viewport(), timeline.stripRect(wave).center(), Qt::ShiftModifier);
        gestures::withDialog([&] { app.clickButton("merge.toNewTrack"); },
                             [&](QDialog& dialog) {
                                 if (reduce) {
                                     auto& box = *dialog.findChild<QCheckBox*>("reduce");
                                     gestures::click(box, {8, box.height() / 2});
                                 }
                                 gestures::clickButton(dialog, "Merge");
                             });
        app.waitForJobs();
        QCOMPARE(app.editor().document().history().count(), 1);
        QVERIFY(strip(scene.walk).mute && strip(wave).mute && !strip(unselected).mute);
        QCOMPARE(app.editor().selection().strips().size(), 1U);
        QCOMPARE(strip(app.editor().selection().activeStrip()).name, "Merged");

        const QString file = app.scratchPath("merged.glb");
        gestures::withDialog([&] { app.clickButton("file.export"); },
                             [&](QDialog& dialog) {
                                 auto& path = *dialog.findChild<QLineEdit*>("path");
                                 gestures::type(path, file);
                                 gestures::press(path, "Return");
                             });
        app.waitForJobs();
        const double error = exportError(scene.project, file);
        qInfo("The export is within %g mm of the scene before the merge", error * 1000);
        QVERIFY(error <= metres);

        gestures::press(timeline, "Ctrl+Z");
        QVERIFY(isSameVersion(app.project(), scene.project));
    }
};

QTEST_MAIN(MergeJobTest)
#include "merge_job_test.moc"
