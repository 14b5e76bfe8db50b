#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/curves/curve_panel.h"
#include "widgets/curves/key_view.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>
#include <QUndoStack>

using namespace clipweave;

namespace {

/// The window at frame 20, with the walk and its arm selected.
struct Tweaking : EditorWindow {
    explicit Tweaking(const LayeredScene& layered) : EditorWindow(layered.project), scene(layered) {
        shell().showDock("curves");
        editor().playback().setFrame(20);
        editor().selection().setStrips({scene.walk});
        editor().selection().setBones({scene.arm});
    }

    widgets::TweakState& tweak() { return editor().tweak(); }
    void press(const QString& action) { pressShortcut(find<widgets::CurvePanel>().view(), action); }
    Quat shownArm() { return pose::asQuat(editor().shownPose(scene.character).get(scene.arm, Property::Rotation)); }

    Quat turnArm() {
        pose::Pose pose = editor().shownPose(scene.character);
        const Quat wanted = shownArm() * fromAxisAngle({0, 0, 1}, 0.3);
        pose.set(scene.arm, Property::Rotation, pose::asValue(wanted));
        tweak().setPendingPose(scene.character, pose);
        tweak().finishPosing();
        return wanted;
    }

    bool findsAgain(const Quat& wanted) {
        editor().playback().setFrame(3);
        editor().playback().setFrame(20);
        return toDegrees(angleBetween(shownArm(), wanted)) < 0.02;
    }

    LayeredScene scene;
};

LayeredScene underWave(double influence) {
    LayeredScene scene;
    scene.stack("Wave", BlendMode::Replace, influence);
    return scene;
}

} // namespace

class TweakModeTest : public QObject {
    Q_OBJECT

private slots:
    void enteringAndLeavingChangesNothing() {
        LayeredScene scene = underWave(0.5);
        editStripAt(scene.project, findStrip(scene.project, scene.walk).value()).get<ClipStrip>().clipRange = {4, 25};
        Tweaking app(scene);
        const pose::Pose whole = app.editor().shownPose(scene.character);
        app.press("tweak.toggle");
        QCOMPARE(app.tweak().destination(), (solve::KeyDestination{scene.character, scene.walk, true}));
        QCOMPARE(app.editor().shownPose(scene.character), whole);
        app.press("tweak.toggleIsolated");
        QVERIFY(app.tweak().isTweaking() && !app.find<QCheckBox>("upperTracks").isChecked());
        QVERIFY(app.editor().shownPose(scene.character) != whole);
        app.press("tweak.toggle");
        QVERIFY(!app.tweak().isTweaking());
        QVERIFY(isSameVersion(app.project(), scene.project));
        QCOMPARE(app.editor().document().history().count(), 0);
    }

    void aKeyLandsUnderOtherLayersAndEasesOut() {
        LayeredScene scene = underWave(0.4);
        scene.stack("Idle", BlendMode::Combine, 0.3);
        Tweaking app(scene);
        app.press("tweak.toggle");
        auto& falloff = app.find<QSpinBox>("falloff");
        QCOMPARE(falloff.value(), 10);
        gestures::type(falloff, "4");
        gestures::press(falloff, "Return");
        const Quat wanted = app.turnArm();
        app.press("key.insert");
        QVERIFY(!app.tweak().pendingPose());
        QVERIFY(app.findsAgain(wanted));
        QVERIFY(furthestMove(scene.project, app.project(), {18, 18}) > 0.01);
        QVERIFY(furthestMove(scene.project, app.project(), {0, 16}) < 1e-6);
        QCOMPARE(app.editor().document().history().count(), 1);
        app.screenshot("tweak-keyed");

        app.press("tweak.toggle");
        QCOMPARE(app.tweak().falloff(), 0.0);
        app.press("tweak.toggle");
        QCOMPARE(app.tweak().falloff(), 4.0);
    }

    void aRefusedKeyKeepsThePoseAndOffersALayer() {
        const LayeredScene scene = underWave(1);
        Tweaking app(scene);
        app.press("tweak.toggle");
        QVERIFY(!app.tweak().blocked().empty());
        const Quat wanted = app.turnArm();
        app.press("key.insert");
        QVERIFY(isSameVersion(app.project(), scene.project));
        QVERIFY(angleBetween(app.shownArm(), wanted) < 1e-4);
        QCOMPARE(app.tweak().obstacle(), scene.project.characters[0]->tracks[1]->strips[0]->id);
        QVERIFY2(app.noticeText().contains("Wave") && app.noticeText().contains("RightArm"),
                 qPrintable(app.noticeText()));
        app.screenshot("tweak-refused");

        app.clickNoticeButton("New Layer");
        QCOMPARE(app.tweak().destination().strip, app.project().characters[0]->tracks.at(2)->strips[0]->id);
        QVERIFY(!app.tweak().obstacle() && app.tweak().blocked().empty());
        QVERIFY(app.findsAgain(wanted));
        QVERIFY(furthestMove(scene.project, app.project(), {30, 64}) < 1e-5);
        QCOMPARE(app.editor().document().history().count(), 1);
    }

    void aPendingPoseOutlivesASwitchOfUpperTracks() {
        const LayeredScene scene = underWave(1);
        Tweaking app(scene);
        app.press("tweak.toggle");
        const Quat wanted = app.turnArm();
        app.press("tweak.toggleIsolated");
        app.press("key.insert");
        QVERIFY(app.findsAgain(wanted));
        const Clip& before = *findByName(scene.project.clips, "Walk");
        const Clip& after = *findByName(app.project().clips, "Walk");
        for (size_t index = 0; index < before.curves.size(); ++index) {
            QVERIFY(before.curves[index].channel.bone == "RightArm" ||
                    before.curves[index].curve == after.curves[index].curve);
        }
    }

    void autokeyWritesToTheActionOutsideTweakMode() {
        Tweaking app{LayeredScene()};
        app.clickButton("key.auto");
        const Quat wanted = app.turnArm();
        QVERIFY(app.project().characters[0]->action.has_value());
        QVERIFY(app.findsAgain(wanted));
    }

    void aKeyingSetLeavesTheRestPending() {
        Tweaking app{LayeredScene()};
        app.press("tweak.toggle");
        app.trigger("key.set.location");
        const Quat wanted = app.turnArm();
        app.press("key.insert");
        QVERIFY(app.tweak().pendingPose().has_value());
        app.trigger("key.set.rotation");
        app.press("key.insert");
        QVERIFY(!app.tweak().pendingPose());
        QVERIFY(app.findsAgain(wanted));
    }

    void aLayerCoversTheLastFrameOfAStripThatEndsBetweenTwo() {
        LayeredScene scene;
        Strip& strip = editStripAt(scene.project, {0, 0, {0}});
        strip.get<ClipStrip>().clipRange.last -= 0.3;
        const Frame end = strip.span().last;
        Tweaking app(scene);
        app.editor().selection().setStrips({stripAt(app.project(), {0, 0, {0}}).id});
        app.clickButton("tweak.addLayer");
        QCOMPARE(stripAt(app.project(), {0, 1, {0}}).span().last, std::ceil(end));
    }

    void addLayerTweaksTheChosenRange() {
        Tweaking app{LayeredScene()};
        app.clickButton("tweak.addLayer");
        const auto tweakedSpan = [&] {
            return stripAt(app.project(), findStrip(app.project(), app.tweak().destination().strip).value()).span();
        };
        QCOMPARE(app.project().characters[0]->tracks.size(), 2U);
        QCOMPARE(tweakedSpan(), app.project().range);
        gestures::withDialog([&] { app.trigger("tweak.addLayerOver"); },
                             [](QDialog& dialog) {
                                 gestures::type(*dialog.findChildren<QDoubleSpinBox*>().front(), "12");
                                 gestures::type(*dialog.findChildren<QDoubleSpinBox*>().back(), "30");
                                 gestures::clickButton(dialog, "Add Layer over Frames");
                             });
        QCOMPARE(tweakedSpan(), (FrameRange{12, 30}));
    }

    void aKeyChangesOtherUsersOfItsClipOnlyByChoice() {
        LayeredScene scene;
        const StripId other = scene.stack("Walk", BlendMode::Replace, 0.2);
        editStripAt(scene.project, findStrip(scene.project, other).value()).name = "Other";
        const Shared<Clip> walk = findByName(scene.project.clips, "Walk");
        for (const bool allUsers : {false, true}) {
            Tweaking app(scene);
            app.press("tweak.toggle");
            if (allUsers) {
                app.trigger("tweak.allUsers");
            }
            const Quat wanted = app.turnArm();
            app.press("key.insert");
            QVERIFY(app.findsAgain(wanted));
            QCOMPARE(findByName(app.project().clips, "Walk") != walk, allUsers);
            QCOMPARE(app.project().clips.size(), scene.project.clips.size() + (allUsers ? 0 : 1));
            app.press("edit.undo");
            QVERIFY(isSameVersion(app.project(), scene.project));
        }
    }

    void aLockedStripIsNotTweaked() {
        LayeredScene scene;
        scene.project.characters[0].edit().tracks[0].edit().locked = true;
        Tweaking app(scene);
        app.press("tweak.toggle");
        QVERIFY(!app.tweak().isTweaking());
        QVERIFY(app.noticeText().contains("locked"));
    }

    void theShownPoseIsSavedToTheLibrary() {
        Tweaking app{LayeredScene()};
        const Quat wanted = app.turnArm();
        gestures::withDialog([&] { app.trigger("pose.save"); },
                             [](QDialog& dialog) {
                                 gestures::type(*dialog.findChild<QLineEdit*>(), "Reach");
                                 gestures::clickButton(dialog, "OK");
                             });
        const pose::Pose saved =
            eval::Evaluator(app.project().skeletons[0], findByName(app.project().clips, "Reach")).poseAt(0);
        QVERIFY(angleBetween(pose::asQuat(saved.get(app.scene.arm, Property::Rotation)), wanted) < 1e-4);
    }
};

QTEST_MAIN(TweakModeTest)
#include "tweak_mode_test.moc"
