// Takes the manual's pictures of the window, on the built-in scenes: pictures FOLDER

#include "app/start_page.h"
#include "core/crowd/battle.h"
#include "core/demos/performance.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/travel_scenes.h"
#include "tests/widgets/viewport/viewport_gestures.h"
#include "widgets/curves/curve_session.h"
#include "widgets/merge/merge_dialog.h"
#include "widgets/panels/export_dialog.h"
#include "widgets/travel/path_session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>

#include <iostream>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

struct Sitting : ViewportWindow {
    explicit Sitting(const Project& scene, Frame frame = 56) : ViewportWindow(scene, frame) {
        window().resize(1440, 860);
        QTest::qWait(200);
        window().resizeDocks({&find<QDockWidget>("timelineDock")}, {220}, Qt::Vertical);
        QTest::qWait(200);
    }

    StripId stripOn(size_t track) { return project().characters[0]->tracks[track]->strips.front()->id; }

    void tweak(StripId strip, Role role) {
        editor().selection().setStrips({strip});
        trigger("tweak.toggle");
        editor().selection().setBones({bone(role)});
    }

    void turn(Role role, double radians) {
        pose::Pose turned = pose();
        turned.setRotation(skeleton(), bone(role),
                           fromAxisAngle({0, 0, 1}, radians) * turned.rotation(skeleton(), bone(role)));
        editor().tweak().setPendingPose(editor().selection().character(), turned);
        editor().tweak().finishPosing();
    }

    widgets::BakeDialog& mergeDialog() {
        auto& dialog = find<widgets::BakeDialog>();
        if (!QTest::qWaitFor([&] { return dialog.bake().has_value(); }, 120'000)) {
            throw std::runtime_error("The merge dialog shows no result");
        }
        return dialog;
    }

    void takeWindow(const QString& name) {
        waitForJobs();
        picture();
        screenshot(name);
    }

    void takeDock(const QString& dock, const QString& name) { take(find<QDockWidget>(dock + "Dock"), name); }

    void take(QWidget& part, const QString& name) {
        waitForJobs();
        QTest::qWait(500);
        if (!part.grab().save(qEnvironmentVariable("CLIPWEAVE_SCREENSHOTS") + '/' + name + ".png")) {
            throw std::runtime_error("A picture could not be written: " + name.toStdString());
        }
    }
};

void performance() {
    Sitting user(valueOf(demos::performanceDemo()), 131);
    user.tweak(user.stripOn(1), Role::RightUpperArm);
    user.takeWindow("editor");
}

void tweaking() {
    Sitting user(mannequin::demoProject());
    user.editor().selection().setStrips({user.stripOn(1)});
    user.takeDock("timeline", "timeline");
    user.tweak(user.stripOn(0), Role::LeftUpperArm);
    user.turn(Role::LeftUpperArm, 0.7);
    user.trigger("key.insert");
    user.takeWindow("tweak-keyed");
    user.editor().selection().setBones({user.bone(Role::RightUpperArm)});
    user.turn(Role::RightUpperArm, 0.4);
    user.trigger("key.insert");
    user.takeWindow("tweak-refused");
}

void merging() {
    Sitting user(mannequin::demoProject());
    user.trigger("strip.selectAll");
    user.trigger("merge.toNewTrack");
    user.mergeDialog().findChild<QCheckBox*>("reduce")->click();
    user.mergeDialog();
    user.takeWindow("merge-dialog");
    user.mergeDialog().findChild<QComboBox*>("blend")->setCurrentText("Multiply");
    user.mergeDialog();
    user.takeWindow("merge-refused");
}

void firstSteps() {
    using enum mannequin::MannequinClip;
    Sitting user(valueOf(io::sequenceMotions(
                     std::array{mannequinMotion(Run), mannequinMotion(Jump), mannequinMotion(Idle)}, {})),
                 12);
    user.takeDock("timeline", "start-fades");
    user.trigger("tweak.addLayer");
    user.editor().selection().setBones({user.bone(Role::LeftUpperArm)});
    user.turn(Role::LeftUpperArm, 0.8);
    user.takeWindow("start-tweak");
    user.trigger("key.insert");
    user.trigger("tweak.toggle");
    user.trigger("strip.selectAll");
    user.trigger("merge.toNewTrack");
    user.mergeDialog();
    user.takeWindow("start-merge");
    user.mergeDialog().reject();
    user.trigger("file.export");
    auto& dialog = user.find<widgets::ExportDialog>();
    dialog.findChild<QLineEdit*>("path")->selectAll();
    QTest::keyClicks(dialog.findChild<QLineEdit*>("path"), "run-and-jump.glb");
    user.take(dialog, "start-export");
    dialog.reject();
    user.trigger("file.startPage");
    user.take(user.find<app::StartPage>(), "start-page");
}

void motionAids() {
    Sitting user(mannequin::demoProject());
    user.editor().selection().setBones({user.bone(Role::LeftUpperArm)});
    user.turn(Role::LeftUpperArm, 0.7);
    user.trigger("view.onionSkins");
    user.trigger("view.boneTrails");
    user.take(user.view(), "viewport");
}

void curves() {
    Sitting user(valueOf(ops::edited("merge", mannequin::demoProject(), {{"all", true}, {"tolerance", 5.0}})));
    user.window().resizeDocks({&user.find<QDockWidget>("timelineDock")}, {320}, Qt::Vertical);
    user.tweak(user.stripOn(user.project().characters[0]->tracks.size() - 1), Role::LeftUpperArm);
    user.trigger("curves.dopeSheet");
    widgets::CurveSession& session = widgets::CurveSession::of(user.editor());
    session.select(session.curves().select(session.curves().refs(), FrameRange{100, 130}));
    user.takeDock("curves", "curves-dope-sheet");
    user.trigger("curves.graph");
    user.takeDock("curves", "curves-graph");
}

void crowdPanel() {
    Recipe recipe = crowd::defaultRecipe();
    valueOf(crowd::setFighterCount(recipe, 12));
    Sitting user(valueOf(crowd::generateBattle({}, recipe)), 300);
    user.trigger("crowd.direct");
    user.trigger("view.frameAll");
    user.takeWindow("crowd-panel");
}

void panels() {
    io::ImportedMotion run = otherPerformer(mannequinMotion(mannequin::MannequinClip::Run, 3), 0.9);
    run.skeleton.edit().name = "Performer";
    Sitting user(sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 3), run}, 8));
    user.editor().selection().setStrips({stripNumber(user.project(), 1).id});
    user.trigger("motion.rig");
    user.takeDock("rig", "retarget-panel");
    user.trigger("motion.joins");
    user.takeDock("motion", "join-panel");
    user.trigger("motion.mask");
    gestures::press(user.find<QComboBox>("maskPreset"), "Down");
    user.takeDock("motion", "mask-panel");
}

void exportList() {
    Sitting user(mannequin::mannequinProject());
    const schema::Names clips{"Walk", "Run", "Idle", "Jump"};
    user.editor().perform("add-export-row", {{"clips", clips}});
    user.editor().perform("set-export-row", {{"rows", schema::Names{"Jump"}}, {"loop", false}, {"height", true}});
    user.editor().perform(
        "set-export-list",
        {{"file", std::string("hero.fbx")}, {"preset", std::string("unity")}, {"start-foot", std::string("left")}});
    user.trigger("exportList.footsteps");
    user.takeDock("exportList", "export-list");
}

void path() {
    Project scene = withSet(mannequin::mannequinProject(), stairsUpAndDown());
    scene = withPath(scene, "-3,1.2 -1.4,0.3 0,1.5 0,1.02,4.5,wait=30 0,7.6 -2,8 -3,5.5,face=-135");
    Sitting user(scene, 0);
    user.editor().playback().setFrame(std::round(pathMeta(scene).path->marks[2].arrival * 30) + 62);
    user.editor().selection().setStrips({user.stripOn(0)});
    user.editor().findChild<widgets::PathSession*>()->setPoint(3);
    user.view().repaint();
    user.view().setCamera({{-1.2, 0.6, 4.1}, toRadians(-80), toRadians(24), 12});
    user.takeWindow("path");
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    qputenv("CLIPWEAVE_SCREENSHOTS", QApplication::arguments().value(1, ".").toLocal8Bit());
    performance();
    tweaking();
    merging();
    crowdPanel();
    firstSteps();
    motionAids();
    curves();
    panels();
    exportList();
    path();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
