#include "core/mannequin/mannequin.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QTreeWidget>

using namespace clipweave;
using namespace clipweave::gestures;

namespace {

StripId firstStrip(EditorWindow& ui) {
    return ui.project().characters[0]->tracks[0]->strips[0]->id;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageAnsweredByKeyboardGivesTheFocusBack() {
        EditorWindow ui(mannequin::demoProject());
        QWidget& timeline = ui.surface(ops::Panel::Timeline);
        bool answered = false;
        ui.editor().notices().show({.level = widgets::NoticeLevel::Warning,
                                    .text = "Reload?",
                                    .buttons = {{"Yes", [&] { answered = true; }}}});
        ui.pressShortcut(timeline, "window.focusMessage");
        ui.editor().notices().warn("Another message comes meanwhile.");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(answered);
        QVERIFY(timeline.hasFocus());

        ui.pressShortcut(timeline, "window.focusMessage");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(ui.noticeText(), QString());
        QVERIFY(timeline.hasFocus());
    }

    void noTwoCommandsShareAnIdOrAShortcut() {
        EditorWindow ui(mannequin::demoProject());
        widgets::Actions& actions = ui.editor().actions();
        QStringList clashes;
        for (const widgets::Keymap keymap : {widgets::Keymap::Blender, widgets::Keymap::Maya}) {
            actions.setKeymap(keymap);
            for (const widgets::Actions::Entry& entry : actions.entries()) {
                QCOMPARE(actions.find(entry.spec.id), entry.action);
                for (const QKeySequence& keys : entry.action->shortcuts()) {
                    for (const widgets::Actions::Entry* other : actions.conflicts(entry.spec.id, keys)) {
                        clashes.append(keys.toString() + ' ' + entry.spec.id + ' ' + other->spec.id);
                    }
                    for (const QAction* title : ui.window().menuBar()->actions()) {
                        if (QKeySequence::mnemonic(title->text()) == keys) {
                            clashes.append(keys.toString() + ' ' + entry.spec.id + ' ' + title->text());
                        }
                    }
                }
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void tabTweaksOverThePanelsAndMovesFocusInForms() {
        EditorWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({firstStrip(ui)});
        const widgets::TweakState& tweak = ui.editor().tweak();
        for (const ops::Panel panel : {ops::Panel::Timeline, ops::Panel::Viewport}) {
            press(ui.surface(panel), "Tab");
            QVERIFY(tweak.isTweaking() && tweak.destination().upperTracks);
            QVERIFY(ui.find<QWidget>("keyDestination").accessibleName().contains("Walk"));
            press(ui.surface(panel), "Ctrl+Tab");
            QVERIFY(!tweak.destination().upperTracks);
            press(ui.surface(panel), "Tab");
            QVERIFY(!tweak.isTweaking());
        }
        for (QAbstractSpinBox* field : ui.window().findChildren<QAbstractSpinBox*>()) {
            if (!field->visibleRegion().isEmpty() && field->isEnabled()) {
                press(*field, "Tab");
                QVERIFY(!field->hasFocus() && !tweak.isTweaking());
            }
        }
    }

    void textFieldsKeepTheirKeys() {
        EditorWindow ui(mannequin::demoProject());
        auto& search = ui.find<QLineEdit>("librarySearch");
        type(search, "i s g y");
        press(search, "Left");
        QCOMPARE(search.text(), "i s g y");
        QCOMPARE(search.cursorPosition(), 6);
        QVERIFY(!ui.editor().playback().isPlaying() && !ui.editor().document().isModified());

        press(ui.surface(ops::Panel::Viewport), "Right");
        QCOMPARE(ui.editor().frame(), 1.0);
        press(ui.surface(ops::Panel::Viewport), "Space");
        QVERIFY(ui.editor().playback().isPlaying());
    }

    void f6VisitsEveryPanelOnShow() {
        EditorWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({firstStrip(ui)});
        QSet<QWidget*> stops;
        for (int count = 0; count < 8; ++count) {
            press(*QApplication::focusWidget(), "F6");
            stops.insert(QApplication::focusWidget());
        }
        QCOMPARE(stops.size(), 4);
    }

    void aPanelReachedByKeysIsOutlinedUntilAClick() {
        EditorWindow ui(mannequin::demoProject());
        QWidget& viewport = ui.surface(ops::Panel::Viewport);
        const auto isOutlined = [](const QWidget& panel) {
            return std::ranges::any_of(panel.findChildren<QWidget*>("focusRing"), &QWidget::isVisible);
        };
        press(viewport, "F6");
        QVERIFY(!isOutlined(viewport));
        press(*QApplication::focusWidget(), "Ctrl+F6");
        QVERIFY(isOutlined(viewport));
        click(viewport, {5, 200});
        QVERIFY(!isOutlined(ui.window()));
    }

    void aBoneIsFoundByKeysAlone() {
        EditorWindow ui(mannequin::demoProject());
        withDialog([&] { press(ui.window(), "F3"); },
                   [&](QDialog& dialog) {
                       type(*dialog.findChild<QLineEdit*>(), "Bones");
                       press(*dialog.findChild<QLineEdit*>(), "Return");
                   });
        QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        type(*QApplication::focusWidget(), "leftarm");
        press(*QApplication::focusWidget(), "Return");
        QCOMPARE(ui.editor().selection().bones(), std::vector{ui.project().skeletons[0]->findBone("LeftArm")});
    }

    void keymapsAndOwnShortcutsAreKept() {
        const QTemporaryDir home;
        {
            EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
            withDialog([&] { ui.trigger("edit.preferences"); },
                       [&](QDialog& dialog) {
                           ui.screenshot("preferences");
                           dialog.findChild<QComboBox*>("keymap")->setCurrentText("Maya");
                           type(*dialog.findChild<QLineEdit*>("shortcutSearch"), "Go to End");
                           press(*dialog.findChild<QKeySequenceEdit*>(), "Ctrl+E");
                           press(*dialog.findChild<QKeySequenceEdit*>(), "Esc"); // Backs out, and is no shortcut.
                           clickButton(dialog, "Close");
                       });
        }
        EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
        QCOMPARE(ui.editor().actions().shortcutText("file.export"), "");
        press(ui.surface(ops::Panel::Viewport), "Ctrl+E");
        QCOMPARE(ui.editor().frame(), ui.project().range.last);
        press(ui.surface(ops::Panel::Viewport), "Alt+V");
        QVERIFY(ui.editor().playback().isPlaying());
        ui.editor().actions().resetShortcuts();
        QCOMPARE(ui.editor().actions().shortcutText("file.export"), "Ctrl+E");
    }

    void commandSearchRunsACommand() {
        EditorWindow ui(mannequin::demoProject());
        withDialog([&] { press(ui.window(), "F3"); },
                   [&](QDialog& dialog) {
                       type(*dialog.findChild<QLineEdit*>(), "end go");
                       ui.screenshot("search");
                       press(*dialog.findChild<QLineEdit*>(), "Return");
                   });
        QTRY_COMPARE(ui.editor().frame(), ui.project().range.last);
    }

    void commandSearchPutsTheExactNameFirst() {
        EditorWindow ui(mannequin::demoProject());
        withDialog([&] { press(ui.window(), "F3"); },
                   [&](QDialog& dialog) {
                       auto& field = *dialog.findChild<QLineEdit*>();
                       const auto& results = *dialog.findChild<QTreeWidget*>();
                       for (const widgets::Actions::Entry& entry : ui.editor().actions().entries()) {
                           if (entry.action->isEnabled() && entry.action->isVisible() && !entry.action->menu()) {
                               field.setText(entry.action->iconText());
                               QCOMPARE(results.currentItem()->text(0), entry.action->iconText());
                           }
                       }
                       type(field, "no such words");
                       QVERIFY(results.isHidden() && dialog.findChild<QLabel*>()->isVisible());
                       press(field, "Escape");
                   });
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
