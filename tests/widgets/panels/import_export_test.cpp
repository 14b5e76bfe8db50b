#include "core/edit/markers.h"
#include "core/io/formats.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/skin_checks.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/document/text.h"
#include "widgets/panels/library_model.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>
#include <QTreeView>
#include <QUndoStack>

using namespace clipweave;
using namespace clipweave::gestures;

namespace {

/// The demo's first second, as a file in the scratch folder.
QString motionFile(EditorWindow& ui, const QString& name,
                   const io::ExportOptions& options = {.frames = FrameRange{0, 30}}) {
    QDir().mkpath(QFileInfo(ui.scratchPath(name)).path());
    valueOf(io::exportMotion(mannequin::demoProject(), widgets::toPath(ui.scratchPath(name)), options));
    return ui.scratchPath(name);
}

void dropOnWindow(EditorWindow& ui, const QStringList& paths) {
    dropFiles(ui.window(), {5, 5}, paths);
    ui.waitForJobs();
}

const StripRow& baseStrips(EditorWindow& ui) {
    return ui.project().characters.at(0)->tracks.at(0)->strips;
}

QModelIndexList listedClips(const QTreeView& view) {
    QModelIndexList rows;
    for (int group = 0; group < view.model()->rowCount(); ++group) {
        const QModelIndex parent = view.model()->index(group, 0);
        for (int row = 0; row < view.model()->rowCount(parent); ++row) {
            rows.append(view.model()->index(row, 0, parent));
        }
    }
    return rows;
}

QPoint placeOf(const QTreeView& view, const QString& name) {
    for (const QModelIndex& row : listedClips(view)) {
        if (row.data() == name) {
            return view.visualRect(row).center();
        }
    }
    throw std::runtime_error("The library does not list " + name.toStdString());
}

void exportWith(EditorWindow& ui, const QString& name, const std::function<void(QDialog&)>& choose) {
    withDialog([&] { ui.clickButton("file.export"); },
               [&](QDialog& dialog) {
                   type(*dialog.findChild<QLineEdit*>("path"), name);
                   choose(dialog);
                   ui.screenshot("export " + name);
                   clickButton(dialog, "Export");
               });
    ui.waitForJobs();
}

} // namespace

class ImportExportTest : public QObject {
    Q_OBJECT

private slots:
    void droppedFilesFollowOneAnotherAsOneStep() {
        EditorWindow ui;
        ui.screenshot("start");
        const QString walk = motionFile(ui, "walk.bvh");
        dropOnWindow(ui, {walk, motionFile(ui, "run.bvh", {.frames = FrameRange{60, 80}}), walk});
        QCOMPARE(ui.editor().document().history().count(), 1);
        QCOMPARE(ui.project().clips.size(), 3U); // The run is one stride long, and gets a loop.
        QVERIFY(ui.project().clips.back()->looping);
        QCOMPARE(baseStrips(ui).size(), 3U);
        QCOMPARE(baseStrips(ui)[1]->get<ClipStrip>().join.fade, FadeShape::Natural);
        QCOMPARE_LT(baseStrips(ui)[1]->span().first, baseStrips(ui)[0]->span().last);
        QCOMPARE(baseStrips(ui)[1]->get<TimedStrip>().join.match.to, MatchTo::Previous);
        QVERIFY((ui.project().range == FrameRange{0, std::ceil(baseStrips(ui)[2]->span().last - frameEpsilon)}));
        QCOMPARE(ui.editor().selection().strips().size(), 3U);
    }

    void aBrokenFileLeavesTheDocument() {
        EditorWindow ui(mannequin::demoProject());
        const Project before = ui.project();
        valueOf(
            system::writeFileAtomically(widgets::toPath(ui.scratchPath("page.bvh")), "<!DOCTYPE html><html></html>"));
        dropOnWindow(ui, {motionFile(ui, "good.bvh"), ui.scratchPath("page.bvh")});
        QVERIFY(ui.noticeText().contains("page.bvh"));
        QVERIFY(isSameVersion(ui.project(), before));
    }

    void aGiantIsOfferedItsLikelyUnit() {
        EditorWindow ui;
        const Project giant =
            valueOf(io::openAsProject(widgets::toPath(motionFile(ui, "walk.glb")), {.metresPerUnit = 100})).project;
        valueOf(io::exportMotion(giant, widgets::toPath(ui.scratchPath("giant.glb")), {}));
        const auto hipsHeight = [&] {
            const Skeleton& skeleton = *ui.project().skeletons.at(0);
            return skeleton.restInWorld(skeleton.roles[Role::Hips]).translation.y;
        };
        dropOnWindow(ui, {ui.scratchPath("giant.glb")});
        QCOMPARE_GT(hipsHeight(), 80);
        ui.screenshot("giant");
        ui.clickNoticeButton("Centimetres");
        ui.waitForJobs();
        QVERIFY(hipsHeight() > 0.8 && hipsHeight() < 1.1);
        QCOMPARE(ui.editor().document().history().count(), 1);
    }

    void whatWasDetectedCanBeOverruled() {
        EditorWindow ui;
        dropOnWindow(ui, {motionFile(ui, "walk.bvh", {.frames = FrameRange{0, 30}, .metresPerUnit = 0.01})});
        QCOMPARE(ui.project().skeletons[0]->source.metresPerUnit, 0.01);
        QVERIFY2(ui.noticeText().count(u'\n') >= 1, qPrintable(ui.noticeText()));
        ui.screenshot("imported");
        withDialog([&] { ui.clickNoticeButton("Change"); },
                   [&](QDialog& dialog) {
                       dialog.findChild<QComboBox*>("unit")->setCurrentText("Inches");
                       type(*dialog.findChild<QDoubleSpinBox*>("rate"), "60");
                       QTRY_VERIFY(dialog.findChild<QPlainTextEdit*>("report")->toPlainText().contains("60"));
                       ui.screenshot("import");
                       clickButton(dialog, "Import");
                   });
        ui.waitForJobs();
        QCOMPARE(ui.editor().document().history().count(), 1);
        QCOMPARE(ui.project().skeletons.size(), 1U);
        QCOMPARE(ui.project().skeletons[0]->source.metresPerUnit, 0.0254);
        QCOMPARE(baseStrips(ui).at(0)->span().length(), 15.0);
    }

    void importCanMakeANewCharacter() {
        EditorWindow ui(mannequin::demoProject());
        const QString file = motionFile(ui, "other.bvh");
        const auto chooseUse = [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("use")->setCurrentText("As a new character");
            clickButton(dialog, "Import");
        };
        withDialog([&] { withFileDialog([&] { ui.clickButton("file.import"); }, file); }, chooseUse, "importDialog");
        ui.waitForJobs();
        QCOMPARE(ui.project().characters.size(), 2U);
        QCOMPARE(ui.editor().selection().character(), ui.project().characters[1]->id);
    }

    void theLibraryListsSearchesAndPlacesAFolder() {
        EditorWindow ui(mannequin::mannequinProject());
        motionFile(ui, "takes/deep/stroll.bvh");
        motionFile(ui, "takes/moves.glb", {.takes = {{"Stride", {0, 15}}, {"Leap", {100, 130}}}});
        valueOf(system::writeFileAtomically(widgets::toPath(ui.scratchPath("takes/empty.bvh")), ""));
        dropOnWindow(ui, {ui.scratchPath("takes")});
        auto& view = ui.find<QTreeView>("library");
        type(ui.find<QLineEdit>("librarySearch"), "leap MOVES");
        QTRY_COMPARE(listedClips(view).size(), 1);
        QCOMPARE(widgets::LibraryModel::clipAt(listedClips(view)[0]).value().source.seconds, 1.0);

        doubleClick(*view.viewport(), placeOf(view, "Leap"));
        ui.waitForJobs();
        QCOMPARE(baseStrips(ui).size(), 1U);
        QCOMPARE(baseStrips(ui)[0]->name, "Leap");
        QVERIFY(!findByName(ui.project().clips, "Stride"));

        type(ui.find<QLineEdit>("librarySearch"), ".bvh");
        QCOMPARE(listedClips(view).size(), 2);
        QTRY_VERIFY(!widgets::LibraryModel::clipAt(listedClips(view)[1]).value().problem.isEmpty());
        QCOMPARE(widgets::LibraryModel::clipAt(listedClips(view)[0]).value().rate, 30.0);
    }

    void aSelectedPreviewMoves() {
        EditorWindow ui(mannequin::mannequinProject());
        auto& view = ui.find<QTreeView>("library");
        click(*view.viewport(), placeOf(view, "Run"));
        QSet<QByteArray> pictures;
        const auto hasShownSeveral = [&] {
            const QImage picture = view.viewport()->grab(view.visualRect(view.currentIndex())).toImage();
            pictures.insert(QByteArray(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()));
            return pictures.size() > 5;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasShownSeveral(), 30'000);
    }

    void anAuditionLeavesTheProject() {
        EditorWindow ui(mannequin::mannequinProject());
        const CharacterId character = ui.editor().selection().character();
        const pose::Pose still = ui.editor().shownPose(character);
        auto& view = ui.find<QTreeView>("library");
        click(*view.viewport(), placeOf(view, "Wave"));
        ui.clickButton("library.audition");
        QTRY_VERIFY(ui.editor().audition() && !(ui.editor().shownPose(character) == still));
        QVERIFY(!ui.editor().document().isModified());
        ui.pressShortcut(view, "library.audition");
        QTRY_VERIFY(!ui.editor().audition());
        QVERIFY(ui.editor().shownPose(character) == still);
    }

    void deletingAClipIsOneStep() {
        EditorWindow ui(mannequin::demoProject());
        auto& view = ui.find<QTreeView>("library");
        const auto count = listedClips(view).size();
        click(*view.viewport(), placeOf(view, "Run"));
        press(view, "Del");
        QVERIFY(!findByName(ui.project().clips, "Run"));
        QCOMPARE(listedClips(view).size(), count - 1);
        press(view, "Ctrl+Z");
        QCOMPARE(listedClips(view).at(2).data(), "Run");
    }

    void exportGivesTheBytesOfTheCoreCall() {
        EditorWindow ui(mannequin::demoProject());
        exportWith(ui, "part.bvh", [](QDialog& dialog) {
            type(*dialog.findChild<QDoubleSpinBox*>("first"), "10");
            type(*dialog.findChild<QDoubleSpinBox*>("last"), "40");
            type(*dialog.findChild<QDoubleSpinBox*>("rate"), "60");
            click(*dialog.findChild<QCheckBox*>("inPlace"));
            dialog.findChild<QComboBox*>("upAxis")->setCurrentText("Z");
        });
        const QString expected = motionFile(
            ui, "expected/part.bvh", {.frames = FrameRange{10, 40}, .rate = 60, .inPlace = true, .up = UpAxis::Z});
        QVERIFY(valueOf(system::readFile(widgets::toPath(ui.scratchPath("part.bvh")))) ==
                valueOf(system::readFile(widgets::toPath(expected))));
        QVERIFY(!ui.editor().document().isModified());

        QFile::remove(ui.scratchPath("part.bvh"));
        ui.pressShortcut(ui.window(), "file.exportAgain");
        ui.waitForJobs();
        QVERIFY(QFile::exists(ui.scratchPath("part.bvh")));
    }

    void exportsTakesFromMarkers() {
        Project project = valueOf(edit::addMarker(mannequin::demoProject(), {.name = "Out", .frame = 0}));
        project = valueOf(edit::addMarker(project, {.name = "Back", .frame = 45}));
        EditorWindow ui(project);
        exportWith(ui, "takes.glb", [](QDialog& dialog) {
            clickButton(dialog, "From Markers");
            type(*dialog.findChild<QDoubleSpinBox*>("tolerance"), "2");
            QTest::keyClick(dialog.findChild<QCheckBox*>("compress"), Qt::Key_Space);
        });
        QVERIFY(valueOf(system::readFile(widgets::toPath(ui.scratchPath("takes.glb")))).find("EXT_meshopt") !=
                std::string::npos);
        const io::ImportedMotion motion = valueOf(io::importMotion(widgets::toPath(ui.scratchPath("takes.glb"))));
        QCOMPARE(motion.clips.size(), 2U);
        QCOMPARE(motion.clips[0]->name, "Out");
        QVERIFY(std::abs(motion.clips[0]->span().length() - 45) < 1e-3);
    }

    void exportsEveryClipForAnEngine() {
        EditorWindow ui(mannequin::demoProject());
        exportWith(ui, "set.fbx", [](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>("fbxPreset"), "Unreal");
            QTest::keyClicks(dialog.findChild<QComboBox*>("frames"), "Every");
        });
        const io::ImportedMotion motion = valueOf(io::importMotion(widgets::toPath(ui.scratchPath("set.fbx"))));
        QCOMPARE(motion.clips.size(), ui.project().clips.size());
        QCOMPARE(motion.skeleton->source.up, UpAxis::Z);
    }

    void aCharacterIsConvertedUntilItIsEdited() {
        EditorWindow ui(io_checks::skinnedDemo());
        exportWith(ui, "all.glb", [](QDialog&) {});
        QVERIFY(valueOf(io::importMotion(widgets::toPath(ui.scratchPath("all.glb")))).clips.size() > 1);
        ui.clickButton("tweak.addLayer");
        exportWith(ui, "edit.glb", [](QDialog&) {});
        QCOMPARE(valueOf(io::importMotion(widgets::toPath(ui.scratchPath("edit.glb")))).clips.size(), 1U);
    }

    void whatWouldBeLostIsListedBeforeTheExport() {
        EditorWindow ui(mannequin::demoProject());
        exportWith(ui, "one.bvh", [](QDialog& dialog) {
            const auto* losses = dialog.findChild<QLabel*>("losses");
            QVERIFY(!losses->isVisible());
            QTest::keyClicks(dialog.findChild<QComboBox*>("frames"), "Every");
            QTRY_VERIFY(losses->isVisible() && losses->text().contains("BVH holds one clip"));
        });
    }

    void exportsATaleSpirePose() {
        EditorWindow ui(mannequin::demoProject());
        exportWith(ui, "pose.json", [](QDialog& dialog) { click(*dialog.findChild<QCheckBox*>("pose")); });
        const QString expected = motionFile(ui, "expected/pose.json", {.taleSpire = {.pose = true}});
        QVERIFY(valueOf(system::readFile(widgets::toPath(ui.scratchPath("pose.json")))) ==
                valueOf(system::readFile(widgets::toPath(expected))));
    }
};

QTEST_MAIN(ImportExportTest)
#include "import_export_test.moc"
