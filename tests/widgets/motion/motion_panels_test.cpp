#include "core/eval/timing.h"
#include "core/motion/contacts.h"
#include "core/motion/masks.h"
#include "core/motion/retarget.h"
#include "tests/support/bridge_scenes.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/motion/bone_choices.h"
#include "widgets/motion/contact_lanes.h"
#include "widgets/motion/offer_list.h"
#include "widgets/panels/library_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

constexpr QSize smallScreen{1280, 720};

Project walksOutOfStep() {
    return sequenced(
        {mannequinMotion(mannequin::MannequinClip::Walk, 2.875), mannequinMotion(mannequin::MannequinClip::Walk, 3)},
        12);
}

void selectStrip(EditorWindow& window, size_t index) {
    window.editor().selection().setStrips({stripNumber(window.project(), index).id});
}

int undoSteps(EditorWindow& window) {
    return window.editor().document().history().index();
}

double slipOfFirstJoin(const Project& project) {
    return motion::measureJoin(playerOf(project),
                               motion::joinFrames(project, stripNumber(project, 1).id).value_or(FrameRange{}), 30)
        .slip;
}

void clickRow(QListWidget& list, int row) {
    gestures::click(*list.viewport(), list.visualItemRect(list.item(row)).center());
}

} // namespace

class MotionPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickTakesAJoin() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        selectStrip(window, 0);
        window.trigger("motion.joins");
        window.waitForJobs();
        auto& offers = window.find<widgets::OfferList>("joinOffers");
        QCOMPARE(offers.count(), 4);
        QCOMPARE_GT(slipOfFirstJoin(window.project()), 0.1);
        QCOMPARE(window.find<QLabel>("joinGrade").text(), "Poor");
        QVERIFY(window.find<QLabel>("joinFigures").text().startsWith("The feet skate"));
        const QImage picture = offers.grab().toImage();
        QTRY_VERIFY(offers.grab().toImage() != picture);
        window.screenshot("joins");

        clickRow(offers, 0);
        QCOMPARE(undoSteps(window), 1);
        QCOMPARE_LT(slipOfFirstJoin(window.project()), 0.01);
        QCOMPARE(stripNumber(window.project(), 1).join.fade, FadeShape::Natural);
        QCOMPARE(window.find<QLabel>("joinGrade").text(), "Good");

        // The same offers stay, so another can be tried from the keyboard.
        const Project first = window.project();
        gestures::press(offers, "Down");
        gestures::press(offers, "Return");
        QCOMPARE(undoSteps(window), 2);
        QVERIFY(stripNumber(window.project(), 1).span() != stripNumber(first, 1).span());
        clickRow(offers, 0);
        QVERIFY(isSameVersion(window.project(), first));
    }

    void aBridgeComesFromAFolderOfTheLibrary() {
        EditorWindow window(fallThenRun(), smallScreen);
        const Project before = window.project();
        selectStrip(window, 1);
        window.trigger("motion.joins");
        window.waitForJobs();
        auto& offers = window.find<widgets::OfferList>("joinOffers");
        QVERIFY(!offers.item(0)->toolTip().contains("bridge"));

        writeBackwards(mannequin::MannequinClip::DeathBackward,
                       window.scratchPath("takes/get_up.bvh").toStdU16String());
        window.find<widgets::LibraryPanel>().addFolder(window.scratchPath("takes"));
        window.waitForJobs();
        QVERIFY(offers.item(0)->toolTip().contains("get_up"));
        window.screenshot("bridge");
        clickRow(offers, 0);
        QCOMPARE(undoSteps(window), 1);
        QCOMPARE(stripNumber(window.project(), 1).name, "get_up");
        QCOMPARE(window.find<QLabel>("joinGrade").text(), "Good");
        window.pressShortcut(window.surface(ops::Panel::Timeline), "edit.undo");
        QVERIFY(isSameVersion(window.project(), before));

        selectStrip(window, 1);
        window.trigger("motion.bridge");
        window.waitForJobs();
        QCOMPARE(undoSteps(window), 1);
        QCOMPARE(stripNumber(window.project(), 1).name, "get_up");
        QCOMPARE(window.editor().selection().activeStrip(), stripNumber(window.project(), 1).id);
    }

    void aSelectionBlendsAtItsBestJoins() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        window.editor().selection().setStrips(allStrips(window.project()));
        window.trigger("motion.blendBest");
        window.waitForJobs();
        QCOMPARE(undoSteps(window), 1);
        QCOMPARE_LT(slipOfFirstJoin(window.project()), 0.01);
    }

    void findLoopRepeatsACycle() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        selectStrip(window, 1);
        window.trigger("motion.findLoop");
        auto& repeats = window.find<QSpinBox>("loopRepeat");
        gestures::type(repeats, "5");
        gestures::press(repeats, "Return");
        window.waitForJobs();
        window.screenshot("loops");
        clickRow(window.find<widgets::OfferList>("loopOffers"), 0);
        QCOMPARE(undoSteps(window), 1);
        QCOMPARE(stripNumber(window.project(), 1).repeat, 5);
        QCOMPARE(stripNumber(window.project(), 1).clipRange.length(), 32);
    }

    void contactsArePaintedInAndOut() {
        EditorWindow window(sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 0), smallScreen);
        selectStrip(window, 0);
        window.trigger("motion.contacts");
        auto& lanes = window.find<widgets::ContactLanes>();
        const auto isPlanted = [&](Side foot, Frame frame) {
            const Project& project = window.project();
            return std::ranges::any_of(motion::contactsOf(project.skeletons.front(), project.clips.front(), 30),
                                       [&](const Contact& c) { return c.foot == foot && c.frames.contains(frame); });
        };
        QVERIFY(isPlanted(Side::Left, 8) && !isPlanted(Side::Left, 26));
        gestures::drag(lanes, lanes.pointOf(Side::Left, 6), lanes.pointOf(Side::Left, 11));
        gestures::drag(lanes, lanes.pointOf(Side::Left, 24), lanes.pointOf(Side::Left, 28));
        QVERIFY(!isPlanted(Side::Left, 8) && isPlanted(Side::Left, 26));
        QCOMPARE(window.editor().frame(), 28);
        gestures::press(lanes, "Down");
        gestures::press(lanes, "Left");
        gestures::press(lanes, "Return");
        QVERIFY(!isPlanted(Side::Right, 27.5) && isPlanted(Side::Right, 28.5));
        QCOMPARE(undoSteps(window), 3);
        window.screenshot("contacts");
        gestures::clickButton(window.window(), "Detect Again");
        QVERIFY(isPlanted(Side::Left, 8));
        gestures::click(window.find<QCheckBox>("feetLock"), {8, 8});
        QVERIFY(stripNumber(window.project(), 0).join.footLock);
    }

    void aMaskIsChosenAndWeighted() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        const Skeleton skeleton = *window.project().skeletons.front();
        selectStrip(window, 1);
        window.trigger("motion.mask");
        const auto mask = [&] { return *stripNumber(window.project(), 1).mask; };
        gestures::press(window.find<QComboBox>("maskPreset"), "Down");
        QVERIFY(motion::presetOf(skeleton, mask()) == motion::MaskPreset::UpperBody);
        QVERIFY(mask().isInCharacterSpace);
        gestures::click(window.find<QCheckBox>("maskSpace"), {8, 10});
        QVERIFY(!mask().isInCharacterSpace);

        auto& bones = window.find<QTreeWidget>("maskBones");
        const QString neck = skeleton.bones[skeleton.roles[Role::Neck]].name.c_str();
        QTreeWidgetItem* row = bones.findItems(neck, Qt::MatchExactly | Qt::MatchRecursive).front();
        bones.scrollToItem(row);
        gestures::click(*bones.viewport(), bones.visualItemRect(row).center());
        auto& weight = window.find<QSpinBox>("maskWeight");
        gestures::type(weight, "40");
        gestures::press(weight, "Return");
        const std::string head = skeleton.bones[skeleton.roles[Role::Head]].name;
        QCOMPARE(mask().weights.at(head), 0.4);
        window.screenshot("mask");
        gestures::click(*bones.viewport(), bones.visualItemRect(row).topLeft() + QPoint(10, 10));
        QVERIFY(!mask().weights.contains(head));
        QCOMPARE(undoSteps(window), 4);
    }

    void dialogsPreviewAndCommitOnce() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        selectStrip(window, 1);
        window.editor().playback().setFrame(120);
        gestures::withDialog([&] { window.trigger("motion.timeWarp"); },
                             [&](QDialog& dialog) {
                                 QVERIFY(stripNumber(window.project(), 1).timeCurve);
                                 window.screenshot("slow-motion");
                                 gestures::press(dialog, "Esc");
                             });
        QVERIFY(!stripNumber(window.project(), 1).timeCurve);
        gestures::withDialog([&] { window.trigger("motion.hold"); },
                             [](QDialog& dialog) {
                                 gestures::type(*dialog.findChildren<QDoubleSpinBox*>().back(), "30");
                                 gestures::clickButton(dialog, "Hold Pose");
                             });
        QVERIFY(std::abs(eval::clipTimeAt(stripNumber(window.project(), 1), 150).frame - 40) < 1e-3);
        gestures::withDialog([&] { window.trigger("motion.additive"); },
                             [](QDialog& dialog) { gestures::clickButton(dialog, "Make Additive"); });
        QVERIFY(stripNumber(window.project(), 1).additiveReference);
        window.trigger("motion.mirror");
        QVERIFY(stripNumber(window.project(), 1).mirror);
        QCOMPARE(undoSteps(window), 3);
    }

    void aBoneMapIsCorrectedSavedAndLoaded() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk);
        io::ImportedMotion wave = otherPerformer(mannequinMotion(mannequin::MannequinClip::Wave), 0.8);
        wave.skeleton.edit().name = "Performer";
        EditorWindow window(sequenced({walk, wave}, 8), smallScreen);
        selectStrip(window, 1);
        window.trigger("motion.rig");
        const auto map = [&] {
            return valueOf(motion::originOf(window.project(), stripNumber(window.project(), 1).clip)).map;
        };
        const motion::BoneMap guessed = map();
        const QString file = window.scratchPath("map.json");
        gestures::withFileDialog([&] { gestures::clickButton(window.window(), "Save…"); }, file);
        window.screenshot("bone-map");

        const Skeleton& skeleton = *walk.skeleton;
        gestures::press(window.find<widgets::BoneChoices>("mapChoices").field(skeleton.roles[Role::RightHand]), "Home");
        window.waitForJobs();
        QCOMPARE(map().size(), guessed.size() - 1);
        QVERIFY(window.find<QLabel>("unboundBones").text().contains("RightHand"));
        gestures::withFileDialog([&] { gestures::clickButton(window.window(), "Load…"); }, file);
        window.waitForJobs();
        QVERIFY(std::ranges::is_permutation(map(), guessed));
    }

    void armsAreSpacedWithTheSlider() {
        io::ImportedMotion walk = otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk), 0.8);
        walk.skeleton.edit().name = "Performer";
        EditorWindow window(sequenced({mannequinMotion(mannequin::MannequinClip::Walk), walk}, 8), smallScreen);
        selectStrip(window, 1);
        window.trigger("motion.rig");
        gestures::press(window.find<QSlider>("armSpacing"), "PgUp");
        window.waitForJobs();
        const ClipId clip = stripNumber(window.project(), 1).clip;
        QCOMPARE(findById(window.project().clips, clip)->retargeting.value().armSpacing, toRadians(5));
    }

    void aBoneIsRolledInTheReferencePose() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        window.trigger("motion.roles");
        gestures::clickButton(window.window(), "Roll");
        const Skeleton& skeleton = *window.project().skeletons.front();
        QCOMPARE(qRound(toDegrees(headingOf(skeleton.bones[skeleton.roles[Role::Hips]].reference.rotation))), 90);
    }

    void aSourceIsCorrectedAndItsClipsFollow() {
        io::ImportedMotion walk = otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk), 0.8);
        walk.skeleton.edit().name = "Performer";
        const Skeleton& source = *walk.skeleton;
        walk.skeleton.edit().roles[Role::RightHand] = source.roles[Role::RightForearm];
        EditorWindow window(sequenced({mannequinMotion(mannequin::MannequinClip::Walk), walk}, 8), smallScreen);
        window.trigger("motion.roles");
        gestures::press(window.find<QComboBox>("roleSkeleton"), "Down");
        QCOMPARE(window.find<QComboBox>("roleSkeleton").currentText(), "Source: Performer");
        const auto origin = [&] {
            return valueOf(motion::originOf(window.project(), stripNumber(window.project(), 1).clip));
        };
        const Shared<Clip> before = findById(window.project().clips, stripNumber(window.project(), 1).clip);
        gestures::clickButton(window.window(), "Guess Again");
        QCOMPARE(undoSteps(window), 1);
        const int hand = source.findBone("RightHand");
        QCOMPARE(origin().source->roles[Role::RightHand], hand);
        QCOMPARE(motion::sourcesOfBones(origin().map, source, *origin().target)[hand], hand);
        QVERIFY(findById(window.project().clips, before->id) != before);
    }

    void aWrongRoleIsRefusedAndPutBack() {
        EditorWindow window(walksOutOfStep(), smallScreen);
        window.trigger("motion.roles");
        window.screenshot("roles");
        QComboBox& shin = window.find<widgets::BoneChoices>("roleChoices").field(static_cast<int>(Role::LeftShin));
        const int before = shin.currentIndex();
        gestures::press(shin, "End");
        QVERIFY(window.noticeText().contains("not below"));
        QCOMPARE(shin.currentIndex(), before);
        gestures::press(shin, "Home");
        QCOMPARE(window.project().skeletons.front()->roles[Role::LeftShin], noBone);
    }
};

QTEST_MAIN(MotionPanelsTest)
#include "motion_panels_test.moc"
