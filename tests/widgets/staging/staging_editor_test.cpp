#include "core/demos/cutscene.h"
#include "core/demos/cutscene_props.h"
#include "core/staging/constraints.h"
#include "core/staging/objects.h"
#include "tests/support/expect.h"
#include "tests/support/noisy_capture.h"
#include "tests/widgets/viewport/viewport_gestures.h"
#include "widgets/curves/graph_view.h"
#include "widgets/timeline/timeline_view.h"

#include <QUndoStack>

using namespace clipweave;

namespace {

/// In the viewport of the timeline, `down` of the way through the lane.
QPoint onLane(ViewportWindow& ui, widgets::ItemKey lane, Frame frame, double down = 0.4) {
    const widgets::TimelineState& state = *ui.editor().findChild<widgets::TimelineState*>();
    ui.find<widgets::TimelineView>().scrollTo(state.model.indexOf(lane));
    const QRect rect = ui.find<widgets::TimelineView>().visualRect(state.model.indexOf(lane));
    return {qRound(state.axis.xOf(frame)), rect.top() + qRound(rect.height() * down)};
}

} // namespace

class StagingEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aHandIsPinnedAndItsTargetAndBarAreDragged() {
        ViewportWindow ui(mannequin::demoProject(), 200);
        const auto pin = [&] { return ui.project().characters[0]->constraints.at(0); };
        ui.editor().selection().setBones({ui.bone(Role::LeftHand)});
        ui.pressShortcut(ui.view(), "constraint.pin");
        QVERIFY(ui.editor().selection().constraint() == pin().id);
        const Vec3 before = pin().target.point;
        const QPoint grip = ui.gripOf({posing::GizmoKind::Move, posing::GizmoHandle::Limit::Axis, 1});
        gestures::drag(ui.view(), grip, grip - QPoint(0, 40));
        QCOMPARE_GT(pin().target.point.y, before.y + 0.05);
        QCOMPARE_LT(distance(ui.world().position(ui.bone(Role::LeftHand)), pin().target.point), 1e-3);
        QCOMPARE(ui.editor().document().history().index(), 2);
        ui.screenshot("pin");

        QWidget& lanes = *ui.find<widgets::TimelineView>().viewport();
        const auto drag = [&](Frame from, Frame to, double down) {
            gestures::drag(lanes, onLane(ui, widgets::ItemKey::of(pin().id), from, down),
                           onLane(ui, widgets::ItemKey::of(pin().id), to, down), Qt::ControlModifier);
        };
        drag(215, 115, 0.4);
        drag(130, 140, 0.3);
        drag(88, 80, 0.8);
        QCOMPARE(pin().frames, (FrameRange{100, 140}));
        QCOMPARE(pin().easeIn, 20.0);
        gestures::press(ui.find<widgets::TimelineView>(), "Del");
        QVERIFY(ui.project().characters[0]->constraints.empty());
    }

    void theViewLooksThroughTheShotsAndAPropIsPlaced() {
        ViewportWindow ui(valueOf(demos::cutsceneDemo()), 124);
        const auto eyeOf = [&](const char* camera) { return findByName(ui.project().characters, camera)->place.move; };
        ui.view().repaint();
        QCOMPARE_LT(distance(ui.view().camera().eye(), eyeOf("Close")), 1e-4);
        ui.screenshot("shot");
        gestures::drag(*ui.find<widgets::TimelineView>().viewport(),
                       onLane(ui, {widgets::ItemKind::Shots}, 170) + QPoint(1, 0),
                       onLane(ui, {widgets::ItemKind::Shots}, 120) + QPoint(1, 0), Qt::ControlModifier);
        ui.view().repaint();
        QCOMPARE(ui.project().shots[1]->frames.last, 119.0);
        QCOMPARE_LT(distance(ui.view().camera().eye(), eyeOf("Two")), 1e-4);

        const Vec3 table = eyeOf("Table");
        gestures::drag(ui.view(), ui.pixelOf(table + Vec3{0.4, 0.9, 0}), ui.pixelOf(table + Vec3{0.8, 0.9, 0}));
        QVERIFY(eyeOf("Table").x > table.x + 0.1 && std::abs(eyeOf("Table").y) < 1e-9);

        gestures::wheel(ui.view(), {50, 200}, -6);
        ui.view().repaint();
        QVERIFY(!ui.view().stage().looksThrough());
        ui.screenshot("stage");
        const Vec3 eye = ui.view().camera().eye();
        ui.editor().actions().refresh();
        ui.trigger("scene.addCamera");
        ui.trigger("shot.add");
        QCOMPARE_LT(distance(findById(ui.project().characters, shotAt(ui.project(), 200)->camera)->place.move, eye),
                    1e-6);
    }

    void aCameraIsKeyedToTheView() {
        ViewportWindow ui(valueOf(demos::cutsceneDemo()), 200);
        const CharacterId camera = findByName(ui.project().characters, "Two")->id;
        const auto placeAt = [&](Frame frame) { return staging::targetAt(ui.project(), {camera}, frame); };
        const Transform start = placeAt(200);
        ui.editor().selection().setCharacter(camera);
        ui.view().repaint();
        ui.editor().actions().refresh();
        ui.trigger("scene.keyCameraToView");
        ui.editor().playback().setFrame(240);
        ui.view().repaint();
        gestures::wheel(ui.view(), {50, 200}, -6);
        ui.view().repaint();
        const Vec3 eye = ui.view().camera().eye();
        ui.trigger("scene.keyCameraToView");
        QCOMPARE_GT(distance(eye, start.translation), 0.5);
        QCOMPARE_LT(distance(placeAt(240).translation, eye), 1e-4);
        QCOMPARE_LT(distance(placeAt(200) * Vec3{0, 0, -1}, start * Vec3{0, 0, -1}), 1e-4);
    }

    void aTargetLandsOnAPropAndAPropIsResized() {
        ViewportWindow ui(valueOf(demos::cutsceneDemo()), 110);
        const auto table = [&] { return findByName(ui.project().characters, "Table"); };
        ui.editor().selection().setBones({ui.bone(Role::LeftHand)});
        ui.pressShortcut(ui.view(), "constraint.pin");
        ui.view().repaint();
        const auto target = [&] { return ui.project().characters[0]->constraints.back().target.point; };
        const Vec3 top = table()->place.move + Vec3{0.3, demos::demoTableHeight, 0.1};
        gestures::drag(ui.view(), ui.pixelOf(target()), ui.pixelOf(top));
        QCOMPARE_LT(distance(target(), top), 0.07);

        gestures::drag(ui.view(), ui.pixelOf(top - Vec3{0.5, 0, 0}), ui.pixelOf(top - Vec3{0.5, 0, 0}));
        QVERIFY(ui.editor().selection().character() == table()->id);
        ui.pressShortcut(ui.view(), "pose.scale");
        QTest::keyClicks(&ui.view(), "0.5");
        QTest::keyClick(&ui.view(), Qt::Key_Return);
        QCOMPARE(staging::placeOf(ui.project(), *table()).size, 0.5);
    }

    void aPropDraggedByItsMiddleRestsOnAnother() {
        Project project = valueOf(demos::cutsceneDemo());
        const Vec3 top = findByName(project.characters, "Table")->place.move + Vec3{0.3, demos::demoTableHeight, 0.1};
        const staging::ObjectPlace before{top + Vec3{0, 0.3, 0}, 1, pi / 2};
        ViewportWindow ui(valueOf(staging::addProp(project, demos::demoSword(), {}, "Spare", before)), 110);
        ui.editor().selection().setCharacter(ui.project().characters.back()->id);
        ui.view().options().setTool(widgets::ViewTool::Move);
        ui.view().repaint();
        gestures::drag(ui.view(), ui.pixelOf(before.at), ui.pixelOf(top));
        const staging::ObjectPlace after = staging::placeOf(ui.project(), *ui.project().characters.back());
        QCOMPARE_LT(length(onFloor(after.at - top)), 0.03);
        QVERIFY(after.at.y > top.y && after.at.y < top.y + 0.12);
        QCOMPARE_LT(std::abs(after.turn - before.turn) + std::abs(after.roll), 1e-6);
    }

    void aKeyStepsToTheSpikeThatCleanUpFound() {
        Project project = mannequin::demoProject();
        const ClipStrip wave = project.characters[0]->tracks[1]->strips[0]->get<ClipStrip>();
        Clip& clip = *editById(project.clips, wave.clip);
        clip = scenes::withNoise(clip, 1);
        Samples& samples = clip.editCurve({"RightArm", Property::Rotation}, 1).samples;
        samples.values[20] += 0.4F;
        const Frame spike = wave.start + samples.frameOf(20);
        ViewportWindow ui(project, spike - 3);
        ui.editor().selection().setStrips({wave.id});
        ui.pressShortcut(ui.find<widgets::TimelineView>(), "cleanUp.all");
        ui.pressShortcut(ui.find<widgets::TimelineView>(), "cleanUp.next");
        QCOMPARE(ui.editor().frame(), spike);
        QCOMPARE(ui.editor().selection().activeBone(), ui.bone(Role::RightUpperArm));
        ui.screenshot("suspects");
        ui.trigger("curves.graph");
        ui.screenshot("cleaned-graph");

        // The rotation is shown as Euler angles. Only the cleaned curves are grey and bright between the legend and the
        // axis.
        const auto cleanedPixels = [&] {
            const QImage graph = ui.find<widgets::GraphView>().grab().toImage();
            int count = 0;
            for (int y = 80; y < graph.height(); ++y) {
                for (int x = 100; x < graph.width(); ++x) {
                    const QColor pixel = graph.pixelColor(x, y);
                    count += pixel.saturation() < 30 && pixel.value() > 190 ? 1 : 0;
                }
            }
            return count;
        };
        QVERIFY(std::ranges::any_of(ui.find<widgets::GraphView>().shownCurves(), [](const keys::CurveRef& ref) {
            return ref.channel.property == Property::RotationEuler;
        }));
        const int withCleanUp = cleanedPixels();
        ui.trigger("cleanUp.compare");
        QCOMPARE_GT(withCleanUp, cleanedPixels() + 100);
    }

    void aLimitKeepsTheOtherSettingsOfCleanUp() {
        ViewportWindow ui(mannequin::demoProject(), 20);
        const StripId strip = ui.project().characters[0]->tracks[0]->strips[0]->id;
        ui.editor().perform(
            "clean",
            {{"strips", edit::StripIds{strip}}, {"strength", 0.5}, {"level-floor", true}, {"plant-feet", true}}, {});
        ui.editor().selection().setStrips({strip});
        ui.editor().selection().setBones({ui.bone(Role::LeftFoot)});
        ui.trigger("cleanUp.bones");
        const CleanUp limited{true, 0.5, {"LeftFoot"}, {}, true, true};
        QVERIFY(*findStripAs<ClipStrip>(ui.project(), strip)->cleanUp == limited);

        const ops::Operation& clean = *ops::findOperation("clean");
        const ops::MenuItem& item = *std::ranges::find(clean.items, "cleanUp.frames", &ops::MenuItem::id);
        const Project framed =
            valueOf(ops::edited("clean", ui.project(), valueOf(ops::argumentsFor(clean, item, ui.editor().context()))));
        CleanUp settings = *findStripAs<ClipStrip>(framed, strip)->cleanUp;
        QVERIFY(std::exchange(settings.frames, {}) && settings == limited);
    }

    void aKeyThatAPinHoldsOffersNoLayer() {
        ViewportWindow ui(mannequin::demoProject(), 200);
        ui.editor().selection().setBones({ui.bone(Role::LeftHand)});
        ui.pressShortcut(ui.view(), "constraint.pin");
        ui.editor().selection().setConstraint({});
        ui.editor().selection().setBones({ui.bone(Role::LeftUpperArm)});
        ui.view().repaint();
        ui.pressShortcut(ui.view(), "pose.rotate");
        QTest::keyClicks(&ui.view(), "z40");
        QTest::keyClick(&ui.view(), Qt::Key_Return);
        ui.pressShortcut(ui.view(), "key.insert");
        const widgets::Notice& refusal = ui.editor().notices().current().at(0);
        QVERIFY2(refusal.text.contains("a pin") && refusal.text.contains("move its target"), qPrintable(refusal.text));
        QVERIFY(refusal.buttons.empty());
    }
};

QTEST_MAIN(StagingEditorTest)
#include "staging_editor_test.moc"
