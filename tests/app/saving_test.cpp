#include "app/main_window.h"
#include "app/settings.h"
#include "core/demos/demos.h"
#include "core/edit/scene.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/document/text.h"

#include <QDir>
#include <QMenu>
#include <QProcess>
#include <QTest>

using namespace clipweave;
using namespace clipweave::gestures;

namespace {

void endAt(EditorWindow& ui, Frame last) {
    ui.editor().document().commit("Range", edit::setPlaybackRange(ui.project(), {0, last}));
}

Frame endOf(const QString& path) {
    return valueOf(io::project_file::loadProject(widgets::toPath(path))).range.last;
}

QString savedAs(EditorWindow& ui, const QString& name) {
    withFileDialog([&] { ui.pressShortcut(ui.window(), "file.save"); }, ui.scratchPath(name));
    ui.waitForJobs();
    return ui.editor().document().path();
}

void answer(const std::function<void()>& ask, const QString& button) {
    withDialog(ask, [&](QDialog& box) { clickButton(box, button); });
}

void writeElsewhere(const QString& path, Frame last) {
    valueOf(io::project_file::saveProject(valueOf(edit::setPlaybackRange(mannequin::mannequinProject(), {0, last})),
                                          widgets::toPath(path)));
}

QStringList recoveryCopies() {
    return QDir(app::settings::recoveryFolder()).entryList({"*.clipweave"});
}

struct Run {
    int exitCode = 0;
    QString output;
};

Run runEditor(const QStringList& arguments, bool withDisplay) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!withDisplay) {
            environment.remove(name);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(widgets::fromPath(cliPath().replace_filename("clipweave")), arguments);
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error("The editor did not exit by itself");
    }
    return {process.exitCode(), QString::fromUtf8(process.readAll())};
}

void openFiles(EditorWindow& ui, const QStringList& paths) {
    qobject_cast<app::MainWindow*>(&ui.window())->open(paths);
    ui.waitForJobs();
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionNeedNoDisplay() {
        const Run help = runEditor({"--help"}, false);
        QVERIFY(help.exitCode == 0 && help.output.contains("clipweave [FILE...]"));
        const Run version = runEditor({"--version"}, false);
        QVERIFY(version.exitCode == 0 && version.output.contains(CLIPWEAVE_VERSION));
    }

    void saysWhyItCannotStart() {
        const Run unknown = runEditor({"--sideways"}, true);
        QVERIFY(unknown.exitCode == 2 && unknown.output.contains("sideways"));
#ifdef Q_OS_LINUX
        const Run blind = runEditor({}, false);
        QVERIFY(blind.exitCode == 1 && blind.output.contains("no display"));
#endif
    }

    void opensTheFilesThatItIsGiven() {
        EditorWindow ui;
        const QString motion = ui.scratchPath("take.bvh");
        const QString project = ui.scratchPath("scene.clipweave");
        valueOf(io::exportMotion(mannequin::demoProject(), widgets::toPath(motion),
                                 {.frames = FrameRange{0, 30}, .rate = 60}));
        valueOf(io::project_file::saveProject(mannequin::mannequinProject(), widgets::toPath(project)));
        const auto stripCount = [&] { return ui.project().characters.at(0)->tracks.at(0)->strips.size(); };

        openFiles(ui, {motion});
        QCOMPARE(ui.project().fps, 60.0);
        QVERIFY(ui.editor().document().path().isEmpty()); // Save must never write a project over the take.
        openFiles(ui, {motion, motion});
        QCOMPARE(stripCount(), 2U);
        openFiles(ui, {ui.scratchPath("missing.bvh")});
        QVERIFY(ui.noticeText().contains("missing.bvh"));
        QCOMPARE(stripCount(), 2U);
        openFiles(ui, {motion, project});
        QCOMPARE(ui.editor().document().path(), project);
        QCOMPARE(stripCount(), 1U);
    }

    void theStartPageOpensEveryDemo() {
        EditorWindow ui({}, {1280, 690});
        ui.waitForJobs();
        ui.screenshot("start");
        for (const demos::Demo& demo : demos::all()) {
            QVERIFY(ui.find<QWidget>("startPage").isVisible());
            gestures::click(ui.find<QWidget>("demo " + widgets::toQt(demo.name)));
            QVERIFY(io::project_file::projectToText(ui.project()) ==
                    io::project_file::projectToText(valueOf(demo.make())));
            QVERIFY(!ui.find<QWidget>("startPage").isVisible());
            ui.trigger("file.startPage");
        }
    }

    void savesAndOpensAgainFromRecentFiles() {
        EditorWindow ui(mannequin::demoProject());
        endAt(ui, 50);
        QVERIFY(ui.window().isWindowModified());
        const QString path = savedAs(ui, "Größe & co");
        QCOMPARE(path, ui.scratchPath("Größe & co.clipweave"));
        QVERIFY(!ui.window().isWindowModified());
        endAt(ui, 60);
        ui.clickButton("file.save");
        ui.waitForJobs();
        QCOMPARE(endOf(path), 60.0);
        QCOMPARE(endOf(path + ".bak"), 50.0);
        QTest::qWait(400);
        QCOMPARE(ui.noticeText(), ""); // Our own save is no change by another program.

        const std::string text = io::project_file::projectToText(ui.project());
        ui.trigger("file.new");
        QVERIFY(ui.find<QWidget>("startPage").isVisible());
        auto& recent = ui.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QCOMPARE(recent.actions().first()->text(), "Größe && co.clipweave");
        recent.actions().first()->trigger();
        ui.waitForJobs();
        QCOMPARE(io::project_file::projectToText(ui.project()), text);
        QVERIFY(!ui.find<QWidget>("startPage").isVisible());
    }

    void asksAboutUnsavedWork() {
        EditorWindow ui(mannequin::demoProject());
        const QString path = savedAs(ui, "a.clipweave");
        endAt(ui, 50);
        answer([&] { ui.window().close(); }, "Cancel");
        QVERIFY(ui.window().isVisible());
        answer([&] { ui.trigger("file.new"); }, "Save");
        QCOMPARE(endOf(path), 50.0);
        QVERIFY(ui.project().characters.empty());

        click(ui.find<QWidget>("demo mannequin"));
        endAt(ui, 9);
        answer([&] { ui.window().close(); }, "Discard");
        QVERIFY(!ui.window().isVisible());
    }

    void aFailedSaveKeepsTheWindowOpen() {
        EditorWindow ui(mannequin::demoProject());
        QDir(ui.scratchPath("")).mkdir("gone");
        savedAs(ui, "gone/a.clipweave");
        QDir(ui.scratchPath("gone")).removeRecursively();
        QTRY_VERIFY(ui.noticeText().contains("no longer on the disk"));
        answer([&] { ui.window().close(); }, "Save");
        QVERIFY(ui.window().isVisible() && ui.window().isWindowModified());
        QVERIFY2(ui.noticeText().contains("gone/a.clipweave"), qPrintable(ui.noticeText()));
    }

    void aBrokenProjectLeavesTheDocument() {
        EditorWindow ui(mannequin::demoProject());
        const Project before = ui.project();
        valueOf(system::writeFileAtomically(widgets::toPath(ui.scratchPath("cut.clipweave")),
                                            io::project_file::projectToText(before).substr(0, 900)));
        withFileDialog([&] { ui.trigger("file.open"); }, ui.scratchPath("cut.clipweave"));
        ui.waitForJobs();
        QVERIFY(ui.noticeText().contains("cut.clipweave"));
        QVERIFY(isSameVersion(ui.project(), before));
    }

    void aBrokenProjectOffersItsBackup() {
        EditorWindow ui(mannequin::demoProject());
        const QString path = ui.scratchPath("a.clipweave");
        writeElsewhere(path, 11);
        writeElsewhere(path, 22);
        QVERIFY(QFile::resize(path, 900));
        openFiles(ui, {path});
        ui.clickNoticeButton("Open the Backup");
        ui.waitForJobs();
        QCOMPARE(ui.project().range.last, 11.0);
        QVERIFY(ui.editor().document().path().isEmpty() && ui.noticeText().contains("is a backup"));
    }

    void aProjectWhoseFileIsDamagedCountsAsUnsaved() {
        EditorWindow ui(mannequin::demoProject());
        const QString path = savedAs(ui, "a.clipweave");
        QVERIFY(QFile::resize(path, 900));
        answer([&] { ui.window().close(); }, "Cancel"); // Before the change has been noticed.
        ui.clickNoticeButton("Reload");
        ui.waitForJobs();
        QVERIFY(ui.noticeText().contains("cut off") && ui.window().isWindowModified());
        answer([&] { ui.trigger("file.save"); }, "Overwrite");
        ui.waitForJobs();
        QCOMPARE(endOf(path), mannequin::demoProject().range.last);
    }

    void aValueThatIsBeingTypedIsSavedAndAskedAbout() {
        EditorWindow ui(mannequin::demoProject());
        const QString path = savedAs(ui, "a.clipweave");
        auto& end = ui.find<QWidget>("rangeEndField");
        type(end, "123");
        press(end, "Ctrl+S");
        ui.waitForJobs();
        QCOMPARE(endOf(path), 123.0);
        type(end, "45");
        answer([&] { ui.window().close(); }, "Save");
        QCOMPARE(endOf(path), 45.0);
    }

    void noticesAChangeOnDisk() {
        EditorWindow ui(mannequin::demoProject());
        const QString path = savedAs(ui, "a.clipweave");
        writeElsewhere(path, 77);
        QTRY_VERIFY(ui.noticeText().contains("has changed on the disk"));
        ui.clickNoticeButton("Reload");
        ui.waitForJobs();
        QCOMPARE(ui.project().range.last, 77.0);

        endAt(ui, 5);
        writeElsewhere(path, 1234);
        answer([&] { ui.trigger("file.save"); }, "Cancel");
        QCOMPARE(endOf(path), 1234.0);
        answer([&] { ui.trigger("file.save"); }, "Overwrite");
        ui.waitForJobs();
        QCOMPARE(endOf(path), 5.0);
    }

    void recoversWorkAfterACrash() {
        const QTemporaryDir home;
        const QString path = home.filePath("a.clipweave");
        std::string lost;
        {
            EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
            app::settings::setAutosaveSeconds(1);
            withFileDialog([&] { ui.trigger("file.save"); }, path);
            ui.waitForJobs();
            endAt(ui, 33);
            lost = io::project_file::projectToText(ui.project());
            QTRY_COMPARE(recoveryCopies().size(), 1);
            EditorWindow second({}, {1280, 720}, home.path());
            QCOMPARE(second.noticeText(), ""); // The first editor still runs.
        } // Destroyed without being closed.
        EditorWindow ui(mannequin::mannequinProject(), {1280, 720}, home.path());
        QVERIFY(ui.noticeText().contains("a.clipweave"));
        ui.screenshot("recovery");
        ui.clickNoticeButton("Recover");
        ui.waitForJobs();
        QCOMPARE(io::project_file::projectToText(ui.project()), lost);
        QCOMPARE(ui.editor().document().path(), path);
        QVERIFY(ui.window().isWindowModified());
        QCOMPARE(recoveryCopies().size(), 1);
        QCOMPARE(endOf(path), mannequin::demoProject().range.last);

        ui.trigger("file.save");
        ui.waitForJobs();
        QCOMPARE(endOf(path), 33.0);
        QCOMPARE(recoveryCopies().size(), 0);
    }

    void recoveredWorkDoesNotOverwriteAnotherProgramsUnasked() {
        const QTemporaryDir home;
        const QString path = home.filePath("a.clipweave");
        {
            EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
            app::settings::setAutosaveSeconds(1);
            withFileDialog([&] { ui.trigger("file.save"); }, path);
            ui.waitForJobs();
            writeElsewhere(path, 77);
            endAt(ui, 33);
            QTRY_COMPARE(recoveryCopies().size(), 1);
        }
        EditorWindow ui(mannequin::mannequinProject(), {1280, 720}, home.path());
        ui.clickNoticeButton("Recover");
        ui.waitForJobs();
        answer([&] { ui.trigger("file.save"); }, "Cancel");
        ui.waitForJobs();
        QCOMPARE(endOf(path), 77.0);
    }

    void discardedWorkIsNotOfferedAgain() {
        EditorWindow ui(mannequin::demoProject());
        app::settings::setAutosaveSeconds(1);
        endAt(ui, 33);
        QTRY_COMPARE(recoveryCopies().size(), 1);
        answer([&] { ui.window().close(); }, "Discard");
        QCOMPARE(recoveryCopies().size(), 0);
    }

    void readsSettingsOfVersion1() {
        const QTemporaryDir home;
        const QString file = home.filePath("clipweave/clipweave.ini");
        QDir(home.path()).mkdir("clipweave");
        QVERIFY(QFile::copy(CLIPWEAVE_SOURCE_DIR "/tests/app/data/settings-version-1.ini", file));
        {
            EditorWindow ui({}, {1280, 720}, home.path());
            QCOMPARE(app::settings::storedVersion(), app::settings::version);
            QVERIFY(!app::settings::isDark());
            QCOMPARE(app::settings::language(), "de");
            QCOMPARE(app::settings::autosaveSeconds(), 45);
            QCOMPARE(app::settings::recentFiles(), (QStringList{"/takes/fight.clipweave", "/takes/walk.bvh"}));
            QCOMPARE(ui.editor().actions().shortcutText("play.toggle"), "F9");
            QCOMPARE(ui.editor().actions().shortcutText("play.next"), "Alt+.");
            ui.window().close();
        }
        QVERIFY(valueOf(system::readFile(widgets::toPath(file))).find("fromALaterVersion=kept") != std::string::npos);
    }

    void senselessSettingsReadAsDefaults() {
        const QTemporaryDir home;
        QDir(home.path()).mkdir("clipweave");
        valueOf(system::writeFileAtomically(widgets::toPath(home.filePath("clipweave/clipweave.ini")),
                                            "[General]\nversion=7\ntheme=3\nlanguage=../x\nautosaveSeconds=-4\n"
                                            "[window]\nlayout=junk\n[shortcuts]\nblender\\play.toggle=Nonsense+Key\n"));
        EditorWindow ui({}, {1280, 720}, home.path());
        QCOMPARE(app::settings::storedVersion(), 7);
        QVERIFY(app::settings::isDark() && app::settings::language().isEmpty() && app::settings::autosaveSeconds() > 0);
        QVERIFY(ui.find<QWidget>("library").isVisible());
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
