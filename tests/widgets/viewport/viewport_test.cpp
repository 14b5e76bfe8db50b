#include "core/base/errors.h"
#include "core/io/formats.h"
#include "core/mannequin/mannequin.h"
#include "core/system/files.h"
#include "tests/support/expect.h"
#include "tests/widgets/viewport/viewport_gestures.h"
#include "widgets/document/text.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/sound_player.h"

#include <QComboBox>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTreeWidget>

using namespace clipweave;

namespace {

/// The share of pixels that plainly differ.
double difference(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) + std::abs(qBlue(p) - qBlue(q)) > 45
                         ? 1
                         : 0;
        }
    }
    return static_cast<double>(count) / a.width() / a.height();
}

Project texturedBox() {
    return valueOf(io::openAsProject("/usr/share/assimp/models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", {}))
        .project;
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void bothRenderersDrawTheSame_data() {
        QTest::addColumn<bool>("hasMesh");
        QTest::newRow("lay figure, ghosts and bones") << false;
        QTest::newRow("textured mesh") << true;
    }

    void bothRenderersDrawTheSame() {
        QFETCH(bool, hasMesh);
        const auto draw = [&](bool& usesOpenGl) {
            ViewportWindow ui(hasMesh ? texturedBox() : mannequin::demoProject());
            ui.view().options().set(widgets::ViewFlag::OnionSkins, true);
            ui.view().options().set(widgets::ViewFlag::Skeleton, true);
            ui.editor().selection().setBones({0});
            usesOpenGl = ui.view().picture().usesOpenGl();
            return ui.picture();
        };
        bool usesOpenGl = false;
        const QImage fast = draw(usesOpenGl);
        if (!usesOpenGl) {
            QSKIP("This display has no OpenGL 3.3");
        }
        qputenv("CLIPWEAVE_NO_OPENGL", "1");
        const auto restore = qScopeGuard([] { qunsetenv("CLIPWEAVE_NO_OPENGL"); });
        const QImage fallback = draw(usesOpenGl);
        QVERIFY(!usesOpenGl);
        QCOMPARE(fallback.size(), fast.size());
        QVERIFY2(difference(fast, fallback) < 0.01, qPrintable(QString::number(difference(fast, fallback))));
        QVERIFY(difference(fast, fast.mirrored()) > 0.03);
    }

    void cameraMovesAsEachKeymapMeans() {
        ViewportWindow ui(mannequin::demoProject());
        const auto moveOf = [&](Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
            const render::Camera before = ui.view().camera();
            gestures::drag(ui.view(), {100, 200}, {130, 210}, modifiers, button);
            const render::Camera& after = ui.view().camera();
            return QString(after.yaw != before.yaw ? "orbit" : "") + (after.target != before.target ? "pan" : "") +
                   (after.distance != before.distance ? "zoom" : "");
        };
        QCOMPARE(moveOf({}, Qt::MiddleButton), "orbit");
        QCOMPARE(moveOf(Qt::ShiftModifier, Qt::MiddleButton), "pan");
        QCOMPARE(moveOf(Qt::ControlModifier, Qt::MiddleButton), "zoom");
        QCOMPARE(moveOf({}, Qt::LeftButton), "");
        ui.editor().actions().setKeymap(widgets::Keymap::Maya);
        QCOMPARE(moveOf(Qt::AltModifier, Qt::LeftButton), "orbit");
        QCOMPARE(moveOf(Qt::AltModifier, Qt::MiddleButton), "pan");
        QCOMPARE(moveOf(Qt::AltModifier, Qt::RightButton), "zoom");

        const render::Camera before = ui.view().camera();
        gestures::wheel(ui.view(), {100, 200}, 2);
        QVERIFY(ui.view().camera().distance < before.distance);
        QWheelEvent twoFingers({100, 200}, {}, {30, 0}, {60, 0}, {}, {}, Qt::ScrollUpdate, false);
        QApplication::sendEvent(&ui.view(), &twoFingers);
        QVERIFY(ui.view().camera().yaw < before.yaw);
        ui.press({"3"});
        QVERIFY(ui.view().camera().back().x > 0.999);
    }

    void cameraFollowsAndFrames() {
        ViewportWindow ui(mannequin::demoProject());
        const auto showsHips = [&] {
            QApplication::processEvents();
            return ui.view().lens().mayShow(ui.world().position(ui.bone(Role::Hips)), 0);
        };
        ui.editor().playback().setFrame(ui.project().range.last);
        QVERIFY(showsHips());
        ui.clickButton("view.follow");
        ui.editor().playback().setFrame(0);
        const render::Camera still = ui.view().camera();
        QApplication::processEvents();
        QVERIFY(ui.view().camera() == still);
        ui.press({"Home"});
        QVERIFY(showsHips());
        const double whole = ui.view().camera().distance;
        ui.editor().selection().setBones({ui.bone(Role::Head)});
        ui.press({"F"});
        QVERIFY(ui.view().camera().distance < whole);
        QVERIFY(distance(ui.view().camera().target, ui.world().position(ui.bone(Role::Head))) < 1e-6);
    }

    void clicksAndBoxesSelectBonesAndCharacters() {
        Project project = mannequin::demoProject();
        Character other;
        other.name = "<b>Other</b>";
        other.skeleton = project.skeletons[0]->id;
        project.characters.emplace_back(other);
        ViewportWindow ui(project, 60);
        ui.press({"Home"});
        const widgets::Selection& selection = ui.editor().selection();
        gestures::click(ui.view(), ui.pixelBetween(Role::LeftShin, Role::LeftFoot));
        gestures::click(ui.view(), ui.pixelBetween(Role::LeftUpperArm, Role::LeftForearm), Qt::ShiftModifier);
        QCOMPARE(selection.bones(), (std::vector{ui.bone(Role::LeftShin), ui.bone(Role::LeftUpperArm)}));
        gestures::click(ui.view(), {5, ui.view().height() - 5});
        QVERIFY(selection.bones().empty());
        gestures::drag(ui.view(), {2, 2}, ui.view().rect().bottomRight());
        QCOMPARE(std::ssize(selection.bones()), ui.skeleton().boneCount());
        ui.press({"Alt+A"});
        gestures::click(ui.view(), ui.pixelOf({0, 1.3, 0}));
        QCOMPARE(selection.character(), other.id);
        QVERIFY(ui.captionText().startsWith("<b>Other</b>"));
    }

    void aidsShowAndGoAgain() {
        ViewportWindow ui(mannequin::demoProject());
        const FrameRange fade{ui.baseStrips()[1]->get<ClipStrip>().start, ui.baseStrips()[0]->span().last};
        ui.editor().playback().setFrame(std::round(fade.first + fade.length() / 2));
        const QImage plain = ui.picture();
        for (const char* id : {"view.onionSkins", "view.fadeGhosts", "view.skeleton"}) {
            ui.clickButton(id);
            QVERIFY2(difference(ui.picture(), plain) > 0.001, id);
            QCOMPARE(ui.captionText().contains("Walk\nRun"), id == QString("view.fadeGhosts"));
            ui.screenshot(id);
            ui.clickButton(id);
            QCOMPARE(ui.picture(), plain);
        }
        const QImage flat = ui.view().grab().toImage();
        ui.press({"T"});
        QVERIFY(difference(ui.view().grab().toImage(), flat) > 0.001);
    }

    void otherPanelsShowGhostsAndStandIns() {
        ViewportWindow ui(mannequin::demoProject());
        const QImage plain = ui.picture();
        const Project resting = mannequin::mannequinProject();
        widgets::PoseOverlay overlay = widgets::ghostOf(eval::Evaluator(resting, resting.characters[0]), "At rest");
        overlay.character = ui.editor().selection().character();
        ui.view().options().set(widgets::ViewFlag::Follow, false);
        for (const auto style : {widgets::PoseOverlay::Style::Ghost, widgets::PoseOverlay::Style::StandIn}) {
            {
                const QObject owner;
                overlay.style = style;
                widgets::Overlays::of(ui.editor()).show(&owner, overlay);
                QVERIFY(difference(ui.picture(), plain) > 0.005);
                QVERIFY(ui.captionText().contains("At rest"));
            }
            QCOMPARE(ui.picture(), plain);
        }
    }

    void meshPartIsHiddenInOneStep() {
        ViewportWindow ui(texturedBox());
        ui.shell().showDock("parts");
        const QImage shown = ui.picture();
        auto& tree = ui.find<QTreeWidget>("meshParts");
        tree.setCurrentItem(tree.topLevelItem(0));
        QTest::keyClick(&tree, Qt::Key_Select);
        QVERIFY(!ui.skeleton().mesh->parts[0].visible);
        QVERIFY(difference(ui.picture(), shown) > 0.02);
        ui.trigger("edit.undo");
        QCOMPARE(tree.topLevelItem(0)->checkState(0), Qt::Checked);
        QCOMPARE(ui.picture(), shown);
    }

    void playblastRendersInTheBackground() {
        ViewportWindow ui(mannequin::demoProject());
        gestures::withDialog([&] { ui.trigger("view.playblast"); },
                             [&](QDialog& dialog) {
                                 auto& output = *dialog.findChild<QComboBox*>("playblastOutput");
                                 output.setCurrentIndex(output.findText("A PNG for each frame"));
                                 gestures::type(*dialog.findChild<QSpinBox*>("playblastLast"), "2");
                                 gestures::type(*dialog.findChild<QSpinBox*>("playblastWidth"), "200");
                                 ui.screenshot("playblast-dialog");
                                 gestures::withFileDialog([&] { gestures::clickButton(dialog, "Render…"); },
                                                          ui.scratchPath("shot.png"));
                             });
        ui.waitForJobs();
        QCOMPARE(QImage(ui.scratchPath("shot_0002.png")).size(), QSize(200, 720));
        QVERIFY(ui.noticeText().contains("3 pictures"));
    }

    void soundPlaysFromThePlayheadAndShowsTheRate() {
        ViewportWindow ui(mannequin::demoProject(), 45);
        const auto wav = sound::encodeWav({8000, 1, std::vector<std::int16_t>(40'000, 1)});
        valueOf(system::writeFileAtomically(widgets::toPath(ui.scratchPath("hum.wav")),
                                            std::string(wav.begin(), wav.end())));
        gestures::withFileDialog([&] { ui.trigger("sound.add"); }, ui.scratchPath("hum.wav"));
        ui.waitForJobs();
        QCOMPARE(ui.project().sounds[0]->start, 45.0);
        gestures::withDialog([&] { ui.trigger("sound.offset"); },
                             [](QDialog& dialog) {
                                 gestures::type(*dialog.findChild<QDoubleSpinBox*>(), "15");
                                 dialog.accept();
                             });
        const widgets::SoundPlayer& player = *ui.editor().findChild<widgets::SoundPlayer*>();
        QVERIFY(!player.stream());
        ui.editor().playback().setPlaying(true);
        QVERIFY(std::abs(player.stream()->seconds() - 1.5) < 0.3);
        ui.editor().playback().setFrame(75);
        QVERIFY(std::abs(player.stream()->seconds() - 2.5) < 0.3);
        QTRY_VERIFY(ui.captionText().contains("fps"));
        ui.trigger("sound.mute");
        QVERIFY(!player.stream());
        ui.trigger("sound.remove");
        QVERIFY(ui.project().sounds.empty());
    }

    void aSecondSoundIsHeardWithTheFirst() {
        ViewportWindow ui(mannequin::demoProject(), 0);
        for (const auto& [name, level] : {std::pair<QString, std::int16_t>{"hum.wav", 100}, {"buzz.wav", 20}}) {
            const auto wav = sound::encodeWav({8000, 1, std::vector<std::int16_t>(40'000, level)});
            valueOf(system::writeFileAtomically(widgets::toPath(ui.scratchPath(name)),
                                                std::string(wav.begin(), wav.end())));
        }
        gestures::withFileDialog([&] { ui.trigger("sound.add"); }, ui.scratchPath("hum.wav"));
        ui.waitForJobs();
        gestures::dropFiles(ui.window(), {5, 5}, {ui.scratchPath("buzz.wav")});
        ui.waitForJobs();
        ui.editor().playback().setPlaying(true);
        const auto heard = [&] {
            widgets::SoundStream stream(ui.editor().findChild<widgets::SoundPlayer*>()->stream()->mix(), 8000);
            std::array<std::int16_t, 2> sides{};
            stream.read(reinterpret_cast<char*>(sides.data()), sizeof sides);
            return sides[0];
        };
        QCOMPARE(heard(), 120);
        ui.trigger("sound.mute");
        QCOMPARE(heard(), 100);
    }
};

QTEST_MAIN(ViewportTest)
#include "viewport_test.moc"
