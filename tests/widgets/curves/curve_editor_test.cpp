#include "core/keys/layers.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/curves/curve_panel.h"
#include "widgets/curves/curve_session.h"
#include "widgets/curves/dope_sheet.h"
#include "widgets/curves/graph_view.h"
#include "widgets/curves/key_columns.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

using namespace clipweave;

namespace {

const keys::CurveRef lift{keys::CurveKind::Clip, {"Hips", Property::Location}, 1};
using Frames = std::vector<Frame>;

/// A layer over the walk, at half speed, whose one curve has keys at the scene frames 10, 30 and 50.
Project liftedWalk() {
    const LayeredScene scene;
    keys::AddedLayer layer = valueOf(keys::addLayer(scene.project, scene.character, {0, 32}));
    editStripAt(layer.project, findStrip(layer.project, layer.strip).value()).get<ClipStrip>().scale = 2;
    Curve& curve = layer.project.clips.back().edit().editCurve(lift.channel, lift.index);
    setKey(curve, 5, 0.1);
    setKey(curve, 15, 0.5);
    setKey(curve, 25, 0.2);
    return layer.project;
}

/// The window, tweaking the top strip, with the curve panel in front.
struct CurveWindow : EditorWindow {
    explicit CurveWindow(const QString& mode, const Project& opened = liftedWalk()) : EditorWindow(opened) {
        editor().selection().setStrips({opened.characters[0]->tracks.back()->strips[0]->id});
        trigger("tweak.toggle");
        trigger(mode);
        settle();
    }

    void settle() {
        QApplication::processEvents();
        view().repaint();
    }
    widgets::CurveSession& session() { return widgets::CurveSession::of(editor()); }
    widgets::KeyView& view() { return find<widgets::CurvePanel>().view(); }
    widgets::GraphView& graph() { return find<widgets::GraphView>(); }
    const Curve& curve() { return *session().curves().find(lift); }
    int steps() { return editor().document().history().count(); }

    Frames sceneFrames() {
        Frames frames;
        for (const Key& key : curve().keys) {
            frames.push_back(key.frame * 2);
        }
        return frames;
    }

    /// Rows are the summary, the influence, the time warp, then the bones.
    QPoint inLane(size_t row, Frame frame) {
        return {qRound(view().time().pixelOf(frame)), find<widgets::DopeSheet>().lanes().at(row).rect.center().y()};
    }
    QPoint onKey(size_t index) { return graph().pixelOf(lift, keys::keyPoint(curve(), index)).toPoint(); }
};

} // namespace

class CurveEditorTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreDraggedInSceneTime() {
        CurveWindow app("curves.dopeSheet");
        gestures::drag(app.view(), app.inLane(3, 30), app.inLane(3, 37));
        QCOMPARE(app.sceneFrames(), (Frames{10, 37, 50}));
        QCOMPARE(app.steps(), 1);

        gestures::beginDrag(app.view(), app.inLane(3, 37), app.inLane(3, 44));
        QCOMPARE(app.sceneFrames(), (Frames{10, 44, 50}));
        gestures::press(app.view(), "Esc");
        gestures::endDrag(app.view(), app.inLane(3, 44));
        QCOMPARE(app.sceneFrames(), (Frames{10, 37, 50}));

        gestures::beginDrag(app.view(), app.inLane(3, 37), app.inLane(3, 44));
        gestures::hover(app.view(), app.inLane(3, 37));
        gestures::endDrag(app.view(), app.inLane(3, 37));
        QCOMPARE(app.steps(), 1);
    }

    void aBoxSelectsAndTheBarScales() {
        CurveWindow app("curves.dopeSheet");
        gestures::drag(app.view(), app.inLane(2, 5), app.inLane(3, 35));
        QCOMPARE(app.session().selection().at(lift), (Frames{5, 15}));
        const int y = qRound(app.view().selectionBar().value().center().y());
        gestures::drag(app.view(), {app.inLane(0, 30).x(), y}, {app.inLane(0, 20).x(), y});
        QCOMPARE(app.sceneFrames(), (Frames{10, 20, 50}));
        gestures::click(app.view(), app.inLane(3, 50), Qt::ShiftModifier);
        QCOMPARE(keys::selectedKeyCount(app.session().selection()), 3U);
        app.screenshot("dope-sheet");
        gestures::click(app.view(), app.inLane(3, 40));
        QVERIFY(app.session().selection().empty());
    }

    void everyEditWorksByKeyboard() {
        CurveWindow app("curves.dopeSheet");
        const auto press = [&](const QStringList& keys) {
            for (const QString& key : keys) {
                gestures::press(app.view(), key);
            }
        };
        press({"Up", "Up", "K", "Ctrl+Right", "G", "3", "Return"});
        QCOMPARE(app.sceneFrames(), (Frames{10, 34, 50}));
        press({"Ctrl+C", "Down", "Right", "Right", "Ctrl+V"});
        QCOMPARE(app.sceneFrames(), (Frames{10, 12, 34, 50}));
        QCOMPARE(app.curve().keys[1].value, 0.5);
        press({"]", "S", ".", "5", "Return"});
        QCOMPARE(app.sceneFrames(), (Frames{10, 12, 23, 31}));
        press({"Alt+1"});
        QCOMPARE(app.curve().keys[2].interpolation, Interpolation::Constant);
        press({"X"});
        QCOMPARE(app.sceneFrames(), (Frames{10}));
        press({"Ins"});
        QCOMPARE(app.sceneFrames(), (Frames{10, 12}));
    }

    void theGraphDragsValuesAndHandles() {
        CurveWindow app("curves.graph");
        const QPoint lower = app.graph().pixelOf(lift, {15, 0.3}).toPoint();
        gestures::drag(app.view(), app.onKey(1), lower);
        QCOMPARE(app.sceneFrames(), (Frames{10, 30, 50}));
        QVERIFY(std::abs(app.curve().keys[1].value - 0.3) < 0.01);

        const std::vector<widgets::GraphView::Handle> handles = app.graph().handles();
        QCOMPARE(handles.size(), 2U);
        gestures::drag(app.view(), handles[1].tip.toPoint(), handles[1].tip.toPoint() + QPoint(20, -30));
        const Key key = app.curve().keys[1];
        QCOMPARE(key.handles, HandleType::Aligned);
        QVERIFY(key.right.value > key.value && key.left.value < key.value);
        QCOMPARE(app.steps(), 2);
        app.screenshot("graph");

        auto& type = app.find<QComboBox>("handles");
        QCOMPARE(type.currentText(), "Aligned");
        gestures::press(type, "Down");
        QCOMPARE(app.curve().keys[1].handles, HandleType::Auto);
        auto& value = app.find<QDoubleSpinBox>("keyValue");
        gestures::type(value, "0.75");
        gestures::press(value, "Return");
        QCOMPARE(app.curve().keys[1].value, 0.75);
    }

    void theStacksCurveIsWhatPlays() {
        CurveWindow app("curves.graph");
        const int hips = app.project().skeletons[0]->findBone("Hips");
        const QPointF point = app.graph().stackLines().at(lift)[150];
        const Frame frame = app.view().time().unitAt(point.x());
        QVERIFY(std::abs(point.y() - playedPose(app.project(), frame).location(hips).y) < 1e-6);
        QVERIFY(std::abs(point.y() - app.curve().valueAt(frame / 2)) > 1e-3);
        app.clickButton("curves.showStack");
        QVERIFY(app.graph().stackLines().empty());
    }

    void influenceIsKeyedInTheGraph() {
        CurveWindow app("curves.influence");
        for (const CurvePoint point : {CurvePoint{10, 1}, {40, 0.25}}) {
            gestures::doubleClick(app.view(),
                                  app.graph().pixelOf({keys::CurveKind::Influence, {}, 0}, point).toPoint());
        }
        const Shared<Curve> influence = app.session().curves().strip()->influenceCurve;
        QVERIFY(influence);
        QCOMPARE(influence->valueAt(10), 1.0);
        QVERIFY(std::abs(influence->valueAt(40) - 0.25) < 0.02);
    }

    void aMorphWeightHasARowAndACurve() {
        const keys::CurveRef smile{keys::CurveKind::Clip, {"smile", Property::Morph}};
        Project project = liftedWalk();
        project.skeletons[0].edit().morphs = {Scalar{"smile"}};
        setKey(project.clips.back().edit().editCurve(smile.channel, 0), 5, 0);
        setKey(project.clips.back().edit().editCurve(smile.channel, 0), 20, 1);
        CurveWindow app("curves.graph", project);
        auto& tree = app.find<widgets::ChannelTree>();
        const QTreeWidgetItem* row = tree.topLevelItem(tree.topLevelItemCount() - 1);
        QCOMPARE(row->text(0) + ", " + row->child(0)->text(0), "smile, Morph weight");
        gestures::click(*tree.viewport(), tree.visualItemRect(row).center());
        app.settle();
        QVERIFY(app.graph().shownCurves() == std::vector{smile});
        app.screenshot("graph-morph");
    }

    void bonesAreFilteredAndFollowTheSelection() {
        const LayeredScene scene;
        CurveWindow app("curves.graph", scene.project);
        auto& tree = app.find<widgets::ChannelTree>();
        app.editor().selection().setBones({scene.arm});
        QCOMPARE(app.graph().shownCurves().at(0).channel.bone, "RightArm");
        app.screenshot("graph-walk");
        gestures::type(app.find<QLineEdit>("boneFilter"), "leftforea");
        QCOMPARE(tree.topLevelItemCount(), 2);
        gestures::click(*tree.viewport(), tree.visualItemRect(tree.topLevelItem(1)).center());
        QCOMPARE(app.editor().selection().activeBone(), scene.project.skeletons[0]->findBone("LeftForeArm"));
        app.trigger("curves.dopeSheet");
        gestures::press(app.view(), "A");
        QCOMPARE(app.session().selection().size(), 3U); // Its Euler angles.
    }

    void theGraphEditsOnlyTheCurvesThatItShows() {
        const LayeredScene scene;
        CurveWindow app("curves.dopeSheet", scene.project);
        gestures::press(app.view(), "A");
        app.editor().selection().setBones({scene.arm});
        app.trigger("curves.graph");
        gestures::press(app.view(), "X");
        QCOMPARE(app.session().curves().clip()->curves.size(),
                 findByName(scene.project.clips, "Walk")->curves.size() - 4);
    }

    void aLongCaptureIsDrawnByColumnAndLosesNoSpike() {
        Project project = liftedWalk();
        std::vector<float> values(200'000);
        values[123'457] = 1;
        Curve& curve = project.clips.back().edit().editCurve(lift.channel, lift.index);
        curve = sampledCurve(0, 0.25, values);
        curve.samples.userKeys = {123'457};
        const keys::CurveSet curves(project, {{}, project.clips.back()->id});
        const widgets::ViewAxis time{0, 0.02};
        const widgets::GraphWindow window{curves, time, 1000};
        const QPolygonF line = widgets::ownLine(window, lift, {window.frames(), 0});
        QVERIFY(line.size() <= 2002);
        QCOMPARE(line.boundingRect().bottom(), 1.0);

        const auto columns =
            widgets::keyColumns(curves, {lift}, curves.select({lift}, FrameRange{5000, 9999}), time, 1000);
        QCOMPARE(std::ranges::count_if(columns, &widgets::KeyColumn::hasKey), 1000);
        QCOMPARE(std::ranges::count_if(columns, &widgets::KeyColumn::isSelected), 100);
        QVERIFY(columns[617].hasUserKey);
    }
};

QTEST_MAIN(CurveEditorTest)
#include "curve_editor_test.moc"
