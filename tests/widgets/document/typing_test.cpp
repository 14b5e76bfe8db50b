#include "core/mannequin/mannequin.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"

#include <QApplication>
#include <QEnterEvent>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

using namespace clipweave;
using namespace clipweave::gestures;

class TypingTest : public QObject {
    Q_OBJECT

    static const Strip& walkOf(EditorWindow& ui) { return *ui.project().characters[0]->tracks[0]->strips[0]; }

    static QWidget& enter(EditorWindow& ui, const char* name, const QString& text, const QString& key = "Return") {
        auto& field = ui.find<QWidget>(name);
        type(field, text);
        press(field, key);
        return field;
    }

private slots:
    void afterEnterAFieldLetsThePointerTakeTheKeys() {
        EditorWindow ui(mannequin::demoProject());
        auto& name = ui.find<QLineEdit>("characterName");
        QWidget& viewport = ui.surface(ops::Panel::Viewport);
        const auto enterViewport = [&] {
            QEnterEvent event({}, {}, {});
            QApplication::sendEvent(&viewport, &event);
        };
        click(name);
        type(name, "Hero");
        enterViewport();
        QVERIFY(name.hasFocus());
        press(name, "Return");
        enterViewport();
        QVERIFY(viewport.hasFocus());
    }

    void undoAfterEnterUndoesTheEdit() {
        EditorWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({walkOf(ui).id});
        enter(ui, "influence", "40");
        QWidget& name = enter(ui, "stripName", "Oops");
        press(name, "Ctrl+Z");
        QCOMPARE(walkOf(ui).name, "Walk");
        QCOMPARE(walkOf(ui).get<TimedStrip>().influence, 0.4);
        press(name, "Ctrl+Z");
        QCOMPARE(walkOf(ui).get<TimedStrip>().influence, 1.0);
        name.clearFocus();
        QCOMPARE(ui.editor().document().history().index(), 0);
    }

    void escapePutsBackWhatWasThere() {
        EditorWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({walkOf(ui).id});
        enter(ui, "influence", "40", "Esc").clearFocus();
        enter(ui, "stripName", "Oops", "Esc").clearFocus();
        QCOMPARE(ui.editor().document().history().count(), 0);
        QCOMPARE(ui.find<QLineEdit>("stripName").text(), "Walk");
    }

    void aNumberIsTakenAsItWasMeant() {
        EditorWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({walkOf(ui).id});
        for (const auto& [typed, influence] : {std::pair("12,5", 0.125), std::pair("150", 1.0), std::pair("5e1", 0.5),
                                               std::pair("7x", 0.5), std::pair("-3", 0.0)}) {
            enter(ui, "influence", typed);
            QCOMPARE(walkOf(ui).get<TimedStrip>().influence, influence);
        }
    }

    void aFrameCanBeTypedDuringPlayback() {
        EditorWindow ui(mannequin::demoProject());
        ui.trigger("play.toggle");
        auto& field = ui.find<QWidget>("frameField");
        type(field, "200");
        ui.editor().playback().setFrame(30);
        press(field, "Return");
        QVERIFY(ui.editor().frame() >= 200);
    }
};

QTEST_MAIN(TypingTest)
#include "typing_test.moc"
