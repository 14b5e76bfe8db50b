#include "app/language.h"
#include "tests/support/layered_scene.h"
#include "tests/widgets/timeline/timeline_fixture.h"
#include "widgets/document/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace clipweave;
using namespace clipweave::gestures;

class OperationActionsTest : public QObject {
    Q_OBJECT

    /// The first row that F3 finds, as "name: place or reason". Then `key` is pressed.
    static QString search(EditorWindow& app, const QString& words, const QString& key = "Escape") {
        QString row;
        withDialog([&] { press(app.window(), "F3"); },
                   [&](QDialog& dialog) {
                       type(*dialog.findChild<QLineEdit*>(), words);
                       const QTreeWidgetItem* first = dialog.findChild<QTreeWidget*>()->topLevelItem(0);
                       row = first ? first->text(0) + ": " + first->text(1) : QString();
                       press(*dialog.findChild<QLineEdit*>(), key);
                   });
        return row;
    }

private slots:
    void everyOperationHasItsPlaceInTheEditor() {
        TimelineFixture app;
        for (const ops::Operation& operation : ops::operations()) {
            QVERIFY2(operation.panel.empty() || app.editor().actions().find(widgets::toQt(operation.panel)),
                     operation.name.data());
            QVERIFY2(!search(app, widgets::toQt(operation.name)).isEmpty(), operation.name.data());
        }
    }

    void theSearchSaysWhyNot() {
        TimelineFixture app;
        QCOMPARE(search(app, "Reset Pose"), "Reset Pose: No bone is selected.");
        QCOMPARE(search(app, "Copy Strips"), "Copy Strips: No strip is selected.");
        app.selection().setStrips({app.walk});
        QCOMPARE(search(app, "Ungroup"), "Ungroup: None of these strips is a meta.");
        app.trigger("track.lock");
        QCOMPARE(search(app, "Delete Strips"), "Delete Strips: Track \"Base\" is locked.");
        app.keys({"X"});
        QVERIFY(app.noticeText().contains("locked"));
    }

    void aReasonIsInTheUsersLanguage() {
        TimelineFixture app;
        app::installLanguage("de");
        app.selection().setStrips({app.walk});
        app.trigger("track.lock");
        app.keys({"X"});
        const QString notice = app.noticeText();
        app::installLanguage("en");
        QVERIFY2(notice.contains("gesperrt"), qPrintable(notice));
    }

    void resetPoseKeysTheTweakedStripInOneStep() {
        const LayeredScene scene;
        EditorWindow app(scene.project);
        widgets::Editor& editor = app.editor();
        editor.playback().setFrame(12);
        editor.tweak().enter(scene.walk);
        editor.selection().setBones({scene.arm});
        pose::Pose posed = editor.shownPose(scene.character);
        posed.setLocation(scene.arm, {0, 1, 0});
        editor.tweak().setPendingPose(scene.character, posed);
        QCOMPARE(search(app, "Reset Pose", "Return"), "Reset Pose: Pose");
        QTRY_COMPARE(editor.document().history().undoText(), "Reset Pose");
        QCOMPARE(editor.document().history().count(), 1);
        QVERIFY(!editor.tweak().pendingPose() && !editor.character()->action);
        QVERIFY(angleBetween(pose::asQuat(playedPose(app.project(), 12).get(scene.arm, Property::Rotation)), Quat{}) <
                1e-3);
    }

    void anOperationWithNoMenuItemGetsADialog() {
        TimelineFixture app;
        withDialog([&] { app.trigger("op.rate"); },
                   [&](QDialog& dialog) {
                       type(*dialog.findChild<QLineEdit*>("to"), "0");
                       press(*dialog.findChild<QLineEdit*>("to"), "Return");
                       QVERIFY(dialog.isVisible());
                       type(*dialog.findChild<QLineEdit*>("to"), "59,5");
                       QCOMPARE(app.project().fps, 59.5);
                       press(*dialog.findChild<QLineEdit*>("to"), "Return");
                   });
        QCOMPARE(app.editor().document().committed().fps, 59.5);
        QCOMPARE(app.steps(), 1);
    }

    void aDialogRemembersWhatTookTheDefaultsPlace() {
        TimelineFixture app;
        app.selection().setStrips({app.walk, app.run});
        withDialog([&] { app.trigger("strip.plainFade"); },
                   [](QDialog& dialog) {
                       QTest::keyClicks(dialog.focusWidget(), "4");
                       press(*dialog.focusWidget(), "Return");
                   });
        QTRY_COMPARE(app.strip(app.run).get<ClipStrip>().start, 28.0);
        app.trigger("edit.undo");
        withDialog([&] { app.trigger("strip.plainFade"); },
                   [](QDialog& dialog) { press(*dialog.focusWidget(), "Return"); });
        QTRY_COMPARE(app.strip(app.run).get<ClipStrip>().start, 28.0);
    }
};

QTEST_MAIN(OperationActionsTest)
#include "operation_actions_test.moc"
