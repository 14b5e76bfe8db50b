#include "core/base/errors.h"
#include "core/edit/strips.h"
#include "core/mannequin/mannequin.h"
#include "tests/support/expect.h"
#include "tests/widgets/viewport/viewport_gestures.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTreeWidget>
#include <QUndoStack>

using namespace clipweave;
using Limit = posing::GizmoHandle::Limit;

namespace {

/// Walk, under Run as a Replace of the given influence, under Idle as a Combine.
Project layeredWalk(double replaceInfluence) {
    Project project = mannequin::mannequinProject();
    project.characters[0].edit().tracks.clear();
    for (const char* name : {"Walk", "Run", "Idle"}) {
        Track track;
        track.name = name;
        ClipStrip strip = edit::stripOfClip(*findByName(project.clips, name), 0);
        strip.influence = std::map<std::string, double>{{"Walk", 1}, {"Run", replaceInfluence}, {"Idle", 0.1}}.at(name);
        strip.blend = track.name == "Idle" ? BlendMode::Combine : BlendMode::Replace;
        track.strips.emplace_back(strip);
        project.characters[0].edit().tracks.emplace_back(track);
    }
    return project;
}

double worstGap(const pose::WorldPose& a, const pose::WorldPose& b) {
    double worst = 0;
    for (int bone = 0; bone < a.boneCount(); ++bone) {
        worst = std::max(worst, distance(a.position(bone), b.position(bone)));
    }
    return worst;
}

} // namespace

class ViewportPosingTest : public QObject {
    Q_OBJECT

private slots:
    void draggedPoseIsFoundAgainUnderReplaceAndCombine() {
        ViewportWindow ui(layeredWalk(0.4));
        ui.editor().selection().setStrips({ui.baseStrips()[0]->id});
        ui.pressShortcut(ui.view(), "tweak.toggle");
        QVERIFY(ui.editor().tweak().isTweaking());
        gestures::click(ui.view(), ui.pixelBetween(Role::LeftUpperArm, Role::LeftForearm));
        QCOMPARE(ui.editor().selection().activeBone(), ui.bone(Role::LeftUpperArm));

        const pose::WorldPose before = ui.world();
        const QPoint grip = ui.gripOf({posing::GizmoKind::Rotate, Limit::Axis, 2});
        gestures::beginDrag(ui.view(), grip, grip + QPoint(24, -22));
        ui.screenshot("viewport-drag");
        gestures::endDrag(ui.view(), grip + QPoint(24, -22));
        const pose::WorldPose posed = ui.world();
        QVERIFY(worstGap(before, posed) > 0.05);
        QVERIFY(ui.captionText().contains("Not keyed"));
        QVERIFY(ui.captionText().contains("without the layers above"));

        ui.press({"I", "Right", "Right"});
        QVERIFY(!ui.editor().tweak().pendingPose());
        QVERIFY(worstGap(ui.world(), posed) > 0.01);
        ui.press({"Left", "Left"});
        QVERIFY2(worstGap(ui.world(), posed) < 1e-4, qPrintable(QString::number(worstGap(ui.world(), posed))));
        qInfo("The pose came back within %.4f mm", worstGap(ui.world(), posed) * 1000);
        QCOMPARE(ui.editor().document().history().count(), 1);
    }

    void unreachableBoneLooksSo() {
        ViewportWindow ui(layeredWalk(1));
        ui.editor().tweak().enter(ui.baseStrips()[0]->id);
        gestures::click(ui.view(), ui.pixelBetween(Role::LeftUpperArm, Role::LeftForearm));
        QTRY_VERIFY(ui.captionText().contains("Run"));
        QVERIFY(ui.find<QDoubleSpinBox>("boneRotationX").toolTip().contains("Run"));
        QVERIFY(ui.find<QTreeWidget>("boneTree").currentItem()->toolTip(0).contains("Run"));
        ui.shell().showDock("outliner");
        ui.screenshot("viewport-blocked");
    }

    void escapeAndRightClickCancelADrag() {
        ViewportWindow ui(mannequin::demoProject());
        gestures::click(ui.view(), ui.pixelBetween(Role::LeftThigh, Role::LeftShin));
        const QPoint grip = ui.gripOf({posing::GizmoKind::Rotate, Limit::Free, 0});
        for (const bool byKey : {true, false}) {
            gestures::beginDrag(ui.view(), grip, grip + QPoint(40, 40));
            QVERIFY(ui.editor().tweak().pendingPose());
            if (byKey) {
                ui.press({"Esc"});
            } else {
                gestures::click(ui.view(), grip, {}, Qt::RightButton);
            }
            gestures::endDrag(ui.view(), grip + QPoint(40, 40));
            QVERIFY(!ui.editor().tweak().pendingPose());
        }
        gestures::click(ui.view(), grip);
        QVERIFY(!ui.editor().tweak().pendingPose());
    }

    void blenderKeysTakeAxesAndTypedValues() {
        ViewportWindow ui(mannequin::demoProject());
        const int head = ui.bone(Role::Head);
        ui.editor().selection().setBones({head});
        gestures::hover(ui.view(), {60, 200});
        const pose::WorldPose before = ui.world();
        ui.press({"R", "Y", "3", "0", "Return"});
        QVERIFY(angleBetween(ui.world().rotation(head), before.rotation(head) * fromHeading(toRadians(30))) < 1e-3);
        ui.press({"G", "Z", "Z", ".", "2", "-", "Return"});
        QVERIFY(distance(ui.world().position(head), before.position(head) + Vec3{0, 0, -0.2}) < 1e-5);
        ui.press({"S", "2", "Return", "S", "5", "Esc"});
        QCOMPARE(ui.pose().scale(head), (Vec3{2, 2, 2}));
        ui.press({"Alt+S", "Alt+G"});
        QCOMPARE(ui.pose().scale(head), (Vec3{1, 1, 1}));
        QCOMPARE(ui.pose().location(head), Vec3{});
    }

    void mayaKeysPickToolsAndCtrlSnaps() {
        ViewportWindow ui(mannequin::demoProject());
        ui.editor().actions().setKeymap(widgets::Keymap::Maya);
        const int hips = ui.bone(Role::Hips);
        ui.editor().selection().setBones({hips});
        ui.press({"R"});
        QCOMPARE(ui.view().options().tool(), widgets::ViewTool::Scale);
        QVERIFY(!ui.view().isDragging());
        ui.press({"W", "L"});
        const Vec3 before = ui.world().position(hips);
        const QPoint grip = ui.gripOf({posing::GizmoKind::Move, Limit::Axis, 1});
        gestures::drag(ui.view(), grip, grip + QPoint(9, -37), Qt::ControlModifier);
        const Vec3 move = ui.world().position(hips) - before;
        QVERIFY(move.y > 0.04 && length(onFloor(move)) < 1e-5);
        QVERIFY(std::abs(std::remainder(move.y, 0.05)) < 1e-5);
    }

    void draggingAHandBendsTheArmAndAutokeyKeysIt() {
        ViewportWindow ui(mannequin::demoProject());
        ui.editor().tweak().enter(ui.baseStrips()[0]->id);
        ui.editor().tweak().setAutokey(true);
        const int hand = ui.bone(Role::LeftHand);
        const QPoint wrist = ui.pixelOf(ui.world().position(hand));
        const QPoint palm = ui.pixelOf(ui.world().matrices[hand] * Vec3{0.09, 0, 0});
        gestures::drag(ui.view(), palm, palm + QPoint(10, -50));
        QCOMPARE(ui.editor().selection().activeBone(), hand);
        QCOMPARE(ui.editor().document().history().count(), 1);
        QVERIFY(!ui.editor().tweak().pendingPose());
        QVERIFY((ui.pixelOf(ui.world().position(hand)) - wrist - QPoint(10, -50)).manhattanLength() <= 2);
        QCOMPARE(ui.pose().location(hand), Vec3{});
    }

    void outlinerSelectsAndFieldsTakeNumbers() {
        ViewportWindow ui(mannequin::demoProject());
        ui.shell().showDock("outliner");
        auto& tree = ui.find<QTreeWidget>("boneTree");
        gestures::type(*tree.parentWidget()->findChild<QLineEdit*>(), "leftfore");
        QVERIFY(tree.findItems("Head", Qt::MatchRecursive).front()->isHidden());
        gestures::click(*tree.viewport(),
                        tree.visualItemRect(tree.findItems("LeftForeArm", Qt::MatchRecursive).front()).center());
        const int forearm = ui.bone(Role::LeftForearm);
        QCOMPARE(ui.editor().selection().bones(), std::vector{forearm});

        for (const auto& [field, text] :
             {std::pair{"boneRotationX", "0"}, {"boneRotationZ", "0"}, {"boneRotationY", "-120"}}) {
            gestures::type(ui.find<QDoubleSpinBox>(field), text);
            gestures::press(ui.find<QDoubleSpinBox>(field), "Return");
        }
        QVERIFY(angleBetween(ui.pose().rotation(ui.skeleton(), forearm), fromHeading(toRadians(-120))) < 2e-3);
        QCOMPARE(ui.find<QDoubleSpinBox>("boneRotationY").value(), -120.0);
    }

    void poseIsCopiedToAnotherFrameAndReset() {
        ViewportWindow ui(mannequin::demoProject());
        const int shin = ui.bone(Role::RightShin);
        const Quat copied = ui.pose().rotation(ui.skeleton(), shin);
        ui.press({"Ctrl+C"});
        ui.editor().playback().setFrame(24);
        QVERIFY(angleBetween(ui.pose().rotation(ui.skeleton(), shin), copied) > 0.1);
        ui.press({"Ctrl+V"});
        QVERIFY(angleBetween(ui.pose().rotation(ui.skeleton(), shin), copied) < 1e-3);
        ui.trigger("pose.reset");
        QCOMPARE(ui.pose().rotation(ui.skeleton(), shin), Quat{});
        ui.trigger("pose.discard");
        QVERIFY(!ui.editor().tweak().pendingPose());
    }

    void floorGizmoPlacesAStripInOneStep() {
        ViewportWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({ui.baseStrips()[0]->id});
        ui.clickButton("tool.placeStrip");
        const int hips = ui.bone(Role::Hips);
        const pose::WorldPose before = ui.world();
        const Vec3 footing = onFloor(before.position(hips));
        const render::Camera camera = ui.view().camera();
        ui.screenshot("viewport-place");
        gestures::drag(ui.view(), ui.pixelOf(footing), ui.pixelOf(footing + Vec3{0.5, 0, 0}));
        QVERIFY(distance(ui.world().position(hips), before.position(hips) + Vec3{0.5, 0, 0}) < 0.03);
        QCOMPARE(ui.editor().document().history().count(), 1);
        QVERIFY(ui.view().camera() == camera);

        const Vec3 moved = ui.world().position(hips);
        ui.press({"R", "9", "0", "Return"});
        QVERIFY(distance(ui.world().position(hips), moved) < 1e-4);
        QVERIFY(angleBetween(ui.world().rotation(hips), fromHeading(pi / 2) * before.rotation(hips)) < 1e-3);
        ui.press({"G", "3", "Esc"});
        QVERIFY(ui.view().camera() == camera);
        ui.press({"Ctrl+Z", "Ctrl+Z"});
        QCOMPARE(worstGap(ui.world(), before), 0.0);
    }
};

QTEST_MAIN(ViewportPosingTest)
#include "viewport_posing_test.moc"
