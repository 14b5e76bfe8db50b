#include "core/motion/place_clip.h"
#include "tests/support/travel_scenes.h"
#include "tests/widgets/viewport/viewport_gestures.h"
#include "widgets/travel/path_tool.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QSpinBox>
#include <QUndoStack>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// Looks down on the floor around the points that the tests use.
struct PathWindow : ViewportWindow {
    explicit PathWindow(const Project& start) : ViewportWindow(start, 0) {
        view().repaint();
        view().setCamera({{1, 0, 3}, toRadians(60), toRadians(50), 18});
    }

    const std::vector<PathPoint>& points() { return pathMeta(project()).path->points; }
    double missOf(size_t point, const Vec3& place) { return distance(points().at(point).at, place); }
    int undoSteps() { return editor().document().history().index(); }
    void selectFirstStrip() { editor().selection().setStrips({baseStrips().front()->id}); }

    void enter(const QString& field, const QString& text) {
        QApplication::processEvents();
        gestures::type(find<QAbstractSpinBox>(field), text);
        gestures::press(find<QAbstractSpinBox>(field), "Return");
        QApplication::processEvents();
    }
};

} // namespace

class PathToolTest : public QObject {
    Q_OBJECT

private slots:
    void clicksDrawAPathAndADragIsOneStep() {
        PathWindow ui(mannequin::mannequinProject());
        ui.clickButton("path.draw");
        for (const Vec3& place : {Vec3{0, 0, 3}, Vec3{3, 0, 5}, Vec3{4, 0, 1}}) {
            gestures::click(ui.view(), ui.pixelOf(place));
        }
        ui.press({"Return"});
        QVERIFY(!ui.editor().actions().find("path.draw")->isChecked());
        QCOMPARE(ui.points().size(), size_t{4});
        QCOMPARE_LT(ui.missOf(2, {3, 0, 5}), 0.03);
        QCOMPARE(ui.undoSteps(), 3);

        const Project drawn = ui.project();
        gestures::beginDrag(ui.view(), ui.pixelOf({3, 0, 5}), ui.pixelOf({1, 0, 6}));
        QCOMPARE_LT(ui.missOf(2, {1, 0, 6}), 0.06);
        ui.press({"Esc"});
        gestures::endDrag(ui.view(), ui.pixelOf({1, 0, 6}));
        QVERIFY(isSameVersion(ui.project(), drawn));
        gestures::drag(ui.view(), ui.pixelOf({3, 0, 5}), ui.pixelOf({2, 0, 6}));
        QCOMPARE_LT(ui.missOf(2, {2, 0, 6}), 0.06);
        QCOMPARE(ui.undoSteps(), 4);

        gestures::click(ui.view(), ui.pixelOf({4, 0, 1}));
        gestures::drag(ui.view(), ui.pixelOf(ui.find<widgets::PathTool>().arrowTip()), ui.pixelOf({5.5, 0, 1}));
        QCOMPARE_LT(std::abs(toDegrees(ui.points()[3].facing.value_or(0)) - 90), 3.0);
        ui.editor().playback().setFrame(pathMeta(ui.project()).span().last);
        QCOMPARE_LT(length(onFloor(ui.world().position(ui.bone(Role::Hips)) - ui.points()[3].at)), 0.01);
        ui.screenshot("path");
    }

    void aDoubleClickAddsAPointAndDeleteTakesItOut() {
        PathWindow ui(withPath(mannequin::mannequinProject(), "0,0 0,6"));
        ui.selectFirstStrip();
        gestures::doubleClick(ui.view(), ui.pixelOf({0, 0, 3}));
        QCOMPARE(ui.points().size(), size_t{3});
        QCOMPARE_LT(ui.missOf(1, {0, 0, 3}), 0.03);
        ui.pressShortcut(ui.view(), "path.deletePoint");
        QCOMPARE(ui.points().size(), size_t{2});
        QCOMPARE_LT(ui.missOf(1, {0, 0, 6}), 1e-9);
    }

    void theKeyboardAndTheInspectorDoItAll() {
        PathWindow ui(mannequin::mannequinProject());
        ui.pressShortcut(ui.view(), "path.addPoint");
        ui.pressShortcut(ui.view(), "path.addPoint");
        ui.enter("path-x", "6");
        ui.enter("path-face", "180");
        ui.enter("path-time", "10");
        QVERIFY(ui.noticeText().contains("The nearest that they can is frame"));
        gestures::press(ui.find<QCheckBox>("path-keeps-time"), "Space");
        QVERIFY(!ui.noticeText().contains("nearest"));
        gestures::press(ui.find<QComboBox>("path-gait"), "End");
        ui.enter("path-point", "2");
        ui.enter("path-wait", "45");
        QCOMPARE(ui.points().size(), size_t{3});
        QCOMPARE(ui.points()[1].wait, 1.5);
        const PathPoint& last = ui.points()[2];
        QVERIFY(last.at.x == 6 && last.gait == PathGait::Run && !last.time);
        QCOMPARE_LT(std::abs(wrapAngle(last.facing.value_or(0) - pi)), 1e-9);
        ui.screenshot("path-fields");

        gestures::withDialog([&] { ui.trigger("path.clips"); },
                             [](QDialog& dialog) {
                                 auto& list = *dialog.findChild<QListWidget*>("pathClips");
                                 list.setCurrentItem(list.findItems("Run", Qt::MatchExactly).front());
                                 gestures::press(list, "Space");
                                 gestures::clickButton(dialog, "OK");
                             });
        QVERIFY(ui.noticeText().contains("no run"));
    }

    void aClickOnASetLandsOnIt() {
        PathWindow ui(withSet(mannequin::mannequinProject(), stairsUpAndDown()));
        ui.editor().selection().setCharacter(ui.project().characters[0]->id);
        ui.pressShortcut(ui.view(), "path.draw");
        gestures::click(ui.view(), ui.pixelOf({0, 1.02, 4.5}));
        QCOMPARE_LT(ui.missOf(1, {0, 1.02, 4.5}), 0.03);
        ui.editor().playback().setFrame(pathMeta(ui.project()).span().last);
        QCOMPARE_GT(ui.world().position(ui.bone(Role::LeftToe)).y, 1.0);
    }

    void aStripIsBentByClicks() {
        const Project cast = mannequin::mannequinProject();
        PathWindow ui(
            valueOf(motion::placeClip(cast, cast.characters[0]->tracks[0]->id, findByName(cast.clips, "Run")->id))
                .project);
        ui.selectFirstStrip();
        ui.trigger("path.bend");
        gestures::click(ui.view(), ui.pixelOf({0, 0, 4}));
        gestures::click(ui.view(), ui.pixelOf({4, 0, 6}));
        gestures::click(ui.view(), ui.pixelOf({4, 0, 1}), {}, Qt::RightButton);
        QVERIFY(!ui.editor().actions().find("path.bend")->isChecked());
        QVERIFY(pathMeta(ui.project()).path->bent && ui.points().size() == 3);
        ui.editor().playback().setFrame(pathMeta(ui.project()).span().last);
        QCOMPARE_LT(length(onFloor(ui.world().position(ui.bone(Role::Hips)) - Vec3{4, 0, 6})), 0.1);
    }
};

QTEST_MAIN(PathToolTest)
#include "path_tool_test.moc"
