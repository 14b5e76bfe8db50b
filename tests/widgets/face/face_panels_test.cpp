#include "tests/support/face_scene.h"
#include "tests/widgets/viewport/viewport_gestures.h"
#include "widgets/face/morph_sliders.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>
#include <QUndoStack>

using namespace clipweave;

namespace {

constexpr int smile = 2;

struct FaceWindow : ViewportWindow {
    FaceWindow() : ViewportWindow(faceProject(265)) { shell().showDock("face"); }

    widgets::MorphSliders& sliders() { return find<widgets::MorphSliders>(); }
    int steps() { return editor().document().history().count(); }
    double weight(int morph) { return std::round(pose().at({morph, Property::Morph}, 0) * 100) / 100.0; }
    bool isPending() { return editor().tweak().pendingPose().has_value(); }
    QPoint onSlider(int morph, double share) {
        QApplication::processEvents();
        return {qRound(sliders().viewport()->width() * share),
                sliders().visualItemRect(sliders().item(morph)).center().y()};
    }
};

bool isAbout(double value, double wanted) {
    return std::abs(value - wanted) < 0.011;
}

} // namespace

class FacePanelsTest : public QObject {
    Q_OBJECT

private slots:
    void dragIsDrawnAndKeyedInOneStep() {
        FaceWindow ui;
        ui.trigger("tweak.addLayer");
        const QImage plain = ui.picture();
        const int before = ui.steps();
        gestures::drag(*ui.sliders().viewport(), ui.onSlider(smile, 0.2), ui.onSlider(smile, 0.7));
        QVERIFY(isAbout(ui.weight(smile), 0.75) && ui.isPending());
        QVERIFY(ui.picture() != plain);
        ui.pressShortcut(ui.sliders(), "key.insert");
        QVERIFY(isAbout(ui.weight(smile), 0.75) && !ui.isPending());
        QCOMPARE(ui.steps(), before + 1);
        ui.screenshot("face");
        ui.trigger("edit.undo");
        QCOMPARE(ui.sliders().slider(smile).weight, 0.25);
    }

    void selectedSlidersMoveTogetherAndEscCancels() {
        FaceWindow ui;
        ui.trigger("key.auto");
        QWidget& rows = *ui.sliders().viewport();
        gestures::click(rows, ui.onSlider(1, 0.5));
        gestures::click(rows, ui.onSlider(3, 0.5), Qt::ControlModifier);
        QVERIFY(!ui.isPending());
        gestures::beginDrag(rows, ui.onSlider(1, 0.1), ui.onSlider(1, 0.9));
        QTest::keyClick(&ui.sliders(), Qt::Key_Escape);
        gestures::endDrag(rows, ui.onSlider(1, 0.9));
        QVERIFY(ui.weight(1) == 0 && ui.steps() == 0 && !ui.isPending());
        gestures::drag(rows, ui.onSlider(1, 0.1), ui.onSlider(1, 0.6));
        QVERIFY(isAbout(ui.weight(1), 0.5) && isAbout(ui.weight(3), 0.5) && !ui.isPending());
        QCOMPARE(ui.steps(), 1);
    }

    void keysAloneReachTheLastOfHundreds() {
        FaceWindow ui;
        auto& search = ui.find<QLineEdit>("morphSearch");
        gestures::type(search, "264 sha");
        gestures::press(search, "Return");
        QCOMPARE(ui.sliders().currentRow(), 267);
        ui.pressShortcut(ui.sliders(), "key.insert");
        QCOMPARE(ui.steps(), 1);
        ui.editor().playback().setFrame(30);
        for (const char* key : {"Right", "Right", "Shift+Left"}) {
            gestures::press(ui.sliders(), key);
        }
        QVERIFY(isAbout(ui.weight(267), 0.19) && ui.editor().frame() == 30);
        gestures::press(ui.sliders(), "Del");
        QCOMPARE(ui.weight(267), 0.0);
        gestures::press(ui.sliders(), "1");
        QTest::keyClicks(QApplication::focusWidget(), ".5");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(ui.weight(267), 1.5);
        ui.pressShortcut(ui.sliders(), "key.insert");
        ui.editor().playback().setFrame(20);
        QVERIFY(isAbout(ui.sliders().slider(267).weight, 0.75));
    }

    void noticeLeadsToTheChoiceOfWeapon() {
        FaceWindow ui;
        ui.clickNoticeButton("Choose Parts");
        auto& hand = ui.find<QComboBox>("rightHand");
        QVERIFY(hand.isVisible() && hand.currentIndex() == -1);
        gestures::press(hand, "End");
        QCOMPARE(hand.currentText(), "Axe");
        QVERIFY(!ui.skeleton().mesh->parts[1].visible && ui.skeleton().mesh->parts[2].visible);
        QCOMPARE(ui.steps(), 1);
        ui.screenshot("parts");
    }

    void partIsHiddenFromAFrameOn() {
        FaceWindow ui;
        ui.trigger("character.parts");
        auto& list = ui.find<QTreeWidget>("meshParts");
        list.setCurrentItem(list.topLevelItem(3));
        gestures::press(list, "Right");
        QTest::keyClick(&list, Qt::Key_Select);
        ui.pressShortcut(list, "key.insert");
        for (const Frame frame : {9, 10, 40}) {
            ui.editor().playback().setFrame(frame);
            QCOMPARE(isOn(ui.world().visibilities[3]), frame < 10);
            QCOMPARE(list.topLevelItem(3)->checkState(1), frame < 10 ? Qt::Checked : Qt::Unchecked);
        }
    }

    void maskListsTheMorphs() {
        FaceWindow ui;
        ui.editor().selection().setStrips({ui.baseStrips()[0]->id});
        ui.trigger("motion.mask");
        auto& tree = ui.find<QTreeWidget>("maskBones");
        tree.setCurrentItem(tree.topLevelItem(0));
        QTest::keyClick(&tree, Qt::Key_Select);
        QCOMPARE(ui.weight(0), 0.0);
        tree.topLevelItem(0)->setExpanded(true);
        tree.setCurrentItem(tree.topLevelItem(0)->child(0));
        QTest::keyClick(&tree, Qt::Key_Select);
        QCOMPARE(ui.weight(0), 0.25);
        QCOMPARE(tree.topLevelItem(0)->checkState(0), Qt::PartiallyChecked);
    }

    void noticesLeaveTheViewClear() {
        FaceWindow ui;
        ui.editor().notices().dismissAll();
        QApplication::processEvents();
        const int whole = ui.view().height();
        for (int count = 0; count < 4; ++count) {
            ui.editor().notices().warn(QString("A long story. ").repeated(20 * count + 1));
            QApplication::processEvents();
            const int bottom = ui.view().mapTo(&ui.window(), ui.view().rect().bottomLeft()).y();
            for (const QWidget* card : ui.window().findChildren<QWidget*>("notice")) {
                const QRect seen = card->visibleRegion().boundingRect();
                QVERIFY(seen.isEmpty() || card->mapTo(&ui.window(), seen.topLeft()).y() > bottom);
            }
            QVERIFY(ui.view().height() > whole / 2);
        }
        ui.editor().notices().dismissAll();
        QTRY_COMPARE(ui.view().height(), whole);
    }
};

QTEST_MAIN(FacePanelsTest)
#include "face_panels_test.moc"
