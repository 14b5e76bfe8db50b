#include "core/edit/events.h"
#include "core/model/lookup.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/document/text.h"
#include "widgets/game/export_list_panel.h"
#include "widgets/panels/library_model.h"
#include "widgets/panels/library_panel.h"
#include "widgets/panels/library_view.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QScrollArea>
#include <QStyle>
#include <QTest>
#include <QUndoStack>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

void deliver(const QString& file, mannequin::MannequinClip which, double cycles) {
    valueOf(io::exportMotion(valueOf(io::projectFromMotion(mannequinMotion(which, cycles))), widgets::toPath(file)));
}

void choose(QComboBox& box, const QString& text) {
    gestures::press(box, "Home");
    for (int step = 0; step < box.count() && box.currentText() != text; ++step) {
        gestures::press(box, "Down");
    }
}

/// The names in the library's last group.
QStringList listed(EditorWindow& app) {
    app.waitForJobs();
    const QAbstractItemModel& rows = *app.find<widgets::LibraryView>().model();
    const QModelIndex group = rows.index(rows.rowCount() - 1, 0);
    QStringList names;
    for (int row = 0; row < rows.rowCount(group) && group.isValid(); ++row) {
        names << rows.index(row, 0, group).data().toString();
    }
    return names;
}

} // namespace

class ExportListTest : public QObject {
    Q_OBJECT

private slots:
    void aSetIsExportedAndFollowsItsTakes() {
        EditorWindow app;
        deliver(app.scratchPath("Walk.bvh"), mannequin::MannequinClip::Walk, 3.4);
        deliver(app.scratchPath("Run.bvh"), mannequin::MannequinClip::Run, 3.4);
        app.editor().document().reset(sequenced({motionFile(widgets::toPath(app.scratchPath("Walk.bvh"))),
                                                 motionFile(widgets::toPath(app.scratchPath("Run.bvh")))},
                                                6));
        app.editor().selection().setStrips(allStrips(app.project()));
        app.trigger("event.footsteps");
        app.waitForJobs();
        app.pressShortcut(app.surface(ops::Panel::Timeline), "exportList.addStrips");
        auto& table = app.find<widgets::ExportRowsView>();
        QTRY_VERIFY(table.isVisible());
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };

        gestures::press(table, "Ctrl+A");
        const QRect loop = table.visualRect(cell(1, widgets::ExportRowsModel::Loop));
        const int steps = app.editor().document().history().count();
        gestures::click(*table.viewport(), {loop.left() + 10, loop.center().y()});
        QVERIFY(std::ranges::all_of(app.project().exportList->rows, &ExportRow::loops));
        QCOMPARE(app.editor().document().history().count(), steps + 1);
        app.waitForJobs();
        QVERIFY(cell(0, widgets::ExportRowsModel::Speed).data().toString().startsWith("1."));
        app.screenshot("export-list");

        const QString file = app.scratchPath("set.glb");
        gestures::withFileDialog([&] { app.clickButton("exportList.export"); }, file);
        app.waitForJobs();
        const auto walkLength = [&] { return motionFile(widgets::toPath(file)).clips.at(0)->span().length(); };
        const Frame before = walkLength();

        deliver(app.scratchPath("Walk.bvh"), mannequin::MannequinClip::Jump, 1);
        QTRY_VERIFY(app.noticeText().contains("“Walk.bvh” has changed"));
        app.pressShortcut(table, "file.exportAgain");
        app.waitForJobs();
        QVERIFY(walkLength() != before);
        QTRY_VERIFY(!app.noticeText().contains("has changed"));

        gestures::click(*table.viewport(), table.visualRect(cell(1, widgets::ExportRowsModel::Name)).center());
        gestures::press(table, "Del");
        QCOMPARE(app.project().exportList->rows.size(), size_t{1});
    }

    void takesGoFromTheLibraryToTheListWhole() {
        EditorWindow app(mannequin::mannequinProject(), {1280, 720});
        QDir().mkpath(app.scratchPath("takes"));
        deliver(app.scratchPath("takes/a.bvh"), mannequin::MannequinClip::Run, 1);
        deliver(app.scratchPath("takes/b.bvh"), mannequin::MannequinClip::Walk, 2.5);
        deliver(app.scratchPath("c.bvh"), mannequin::MannequinClip::Jump, 1);
        app.find<widgets::LibraryPanel>().addFolder(app.scratchPath("takes"));
        gestures::type(app.find<QLineEdit>("librarySearch"), ".bvh");
        QCOMPARE(listed(app).size(), 2);
        auto& view = app.find<widgets::LibraryView>();
        gestures::press(view, "Ctrl+A");
        app.pressShortcut(view, "exportList.addClips");
        app.waitForJobs();
        QCOMPARE(app.editor().document().history().count(), 1);
        auto& table = app.find<widgets::ExportRowsView>();
        QTRY_VERIFY(table.isVisible());
        QVERIFY(gestures::dropFiles(app.find<widgets::ExportListPanel>(), {5, 5}, {app.scratchPath("c.bvh")}));
        app.waitForJobs();
        app.trigger("exportList.footsteps");
        app.waitForJobs();
        QVERIFY(allStrips(app.project()).empty());
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };
        const auto figure = [&](int row, int column) { return cell(row, column).data().toInt(); };
        QCOMPARE(figure(0, widgets::ExportRowsModel::Frames), 22);
        QCOMPARE(figure(0, widgets::ExportRowsModel::Events), 2);
        QCOMPARE(figure(1, widgets::ExportRowsModel::Frames), 80);
        QCOMPARE(figure(2, widgets::ExportRowsModel::Frames), 60);

        const QPoint plays = table.visualRect(cell(1, widgets::ExportRowsModel::Plays)).center();
        gestures::click(*table.viewport(), plays);
        gestures::press(table, "F2");
        gestures::type(*table.findChild<QLineEdit*>(), "10:50");
        gestures::press(*table.findChild<QLineEdit*>(), "Return");
        QTRY_COMPARE(figure(1, widgets::ExportRowsModel::Frames), 40);
        const QRect height = table.visualRect(cell(2, widgets::ExportRowsModel::Height));
        gestures::click(*table.viewport(), {height.right() - 3, height.center().y()});
        QVERIFY(app.project().exportList->rows[2].root.height);
        choose(app.find<QComboBox>("exportListPreset"), "For Unreal");
        QVERIFY(app.project().exportList->preset == FbxPreset::Unreal);
        auto& rate = app.find<QWidget>("exportListRate");
        gestures::type(rate, "60");
        gestures::press(rate, "Return");
        QTRY_COMPARE(figure(1, widgets::ExportRowsModel::Frames), 80);
        QCOMPARE(app.window().width(), 1280);
    }

    void aSearchByMotionFindsFilesThatWereNotReadYet() {
        EditorWindow app(mannequin::mannequinProject());
        QDir().mkpath(app.scratchPath("many"));
        deliver(app.scratchPath("take.bvh"), mannequin::MannequinClip::Run, 1);
        for (int number = 0; number < 30; ++number) {
            QFile::copy(app.scratchPath("take.bvh"), app.scratchPath(QStringLiteral("many/%1.bvh").arg(number)));
        }
        deliver(app.scratchPath("many/still.bvh"), mannequin::MannequinClip::Idle, 1);
        app.find<widgets::LibraryPanel>().addFolder(app.scratchPath("many"));
        QCOMPARE(listed(app).size(), 31);
        choose(app.find<QComboBox>("libraryMotion"), "Stays in place");
        QTRY_COMPARE(listed(app), QStringList{"still"});
    }

    void anEventIsAddedAtThePlayhead() {
        EditorWindow app(sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 0));
        app.editor().selection().setStrips(allStrips(app.project()));
        app.editor().playback().setFrame(20);
        gestures::withDialog([&] { app.pressShortcut(app.surface(ops::Panel::Timeline), "event.add"); },
                             [](QDialog& dialog) {
                                 gestures::type(*dialog.findChild<QLineEdit*>("name"), "hit");
                                 gestures::clickButton(dialog, "Add Event");
                             });
        QCOMPARE(app.project().clips[0]->events, (std::vector<ClipEvent>{{"hit", 20}}));
        app.pressShortcut(app.surface(ops::Panel::Timeline), "event.delete");
        QVERIFY(app.project().clips[0]->events.empty());
    }

    void theLibrarySortsSearchesAndReplaces() {
        EditorWindow app(sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 0));
        QDir().mkpath(app.scratchPath("takes"));
        deliver(app.scratchPath("takes/a.bvh"), mannequin::MannequinClip::Run, 3);
        deliver(app.scratchPath("takes/b.bvh"), mannequin::MannequinClip::Idle, 1);
        deliver(app.scratchPath("takes/c.bvh"), mannequin::MannequinClip::Walk, 3);
        app.find<widgets::LibraryPanel>().addFolder(app.scratchPath("takes"));
        QCOMPARE(listed(app), (QStringList{"a", "b", "c"}));
        choose(app.find<QComboBox>("libraryOrder"), "By speed");
        QCOMPARE(listed(app), (QStringList{"b", "c", "a"}));
        app.editor().selection().setStrips(allStrips(app.project()));
        choose(app.find<QComboBox>("libraryMotion"), "Follows the strip");
        QCOMPARE(listed(app), QStringList{"c"});

        auto& view = app.find<widgets::LibraryView>();
        const QModelIndex group = view.model()->index(view.model()->rowCount() - 1, 0);
        gestures::click(*view.viewport(), view.visualRect(view.model()->index(0, 0, group)).center());
        app.pressShortcut(view, "library.replace");
        app.waitForJobs();
        QVERIFY(findById(app.project().clips, stripNumber(app.project(), 0).clip)->name.starts_with("c"));

        gestures::withDialog([&] { app.pressShortcut(view, "library.tag"); },
                             [](QDialog& dialog) {
                                 gestures::type(*dialog.findChild<QLineEdit*>(), "hero");
                                 dialog.accept();
                             });
        choose(app.find<QComboBox>("libraryMotion"), "Any motion");
        gestures::type(app.find<QLineEdit>("librarySearch"), "#hero");
        QCOMPARE(listed(app), QStringList{"c"});
    }

    void aLongFolderIsReadOnlyWhereItIsInView() {
        EditorWindow app(mannequin::mannequinProject());
        QDir().mkpath(app.scratchPath("many"));
        deliver(app.scratchPath("take.bvh"), mannequin::MannequinClip::Run, 1);
        for (int number = 100; number < 300; ++number) {
            QFile::copy(app.scratchPath("take.bvh"), app.scratchPath(QStringLiteral("many/%1.bvh").arg(number)));
        }
        int read = 0;
        connect(&app.find<widgets::LibraryLoader>(), &widgets::LibraryLoader::fileRead, this, [&] { ++read; });
        app.find<widgets::LibraryPanel>().addFolder(app.scratchPath("many"));
        QCOMPARE(listed(app).size(), 200);
        QTRY_VERIFY(read > 0);
        app.waitForJobs();
        QVERIFY(read < 20);
    }

    void aNoticeWithAButtonShowsWhole() {
        EditorWindow app(mannequin::mannequinProject(), {1280, 720});
        for (int words = 1; words < 40; words += 3) {
            app.editor().notices().show(
                {.text = QString("word ").repeated(words), .buttons = {{"Change…", {}}}, .key = "one"});
            QApplication::processEvents();
            const QWidget& card = *app.window().findChildren<QWidget*>("notice").last();
            QCOMPARE(card.visibleRegion().boundingRect(), card.rect());
            QCOMPARE(card.height(), card.heightForWidth(card.width()));
        }
    }

    void theMostUsedFieldsFitASmallWindow() {
        EditorWindow app(mannequin::demoProject(), {1280, 720});
        app.editor().selection().setStrips({allStrips(app.project())[1]});
        QApplication::processEvents();
        QApplication::processEvents();
        app.screenshot("small-inspector");
        for (const char* name : {"speed", "start", "blend", "influence", "blend-in", "match", "mask", "foot-lock"}) {
            const QWidget& field = app.find<QWidget>(name);
            QVERIFY2(field.visibleRegion().boundingRect().height() == field.height(), name);
        }
    }

    void altKeysResetABoneFromTheBoneList() {
        EditorWindow app(mannequin::demoProject());
        const Skeleton& rig = app.editor().evaluator()->skeleton();
        const int shin = rig.roles[Role::RightShin];
        app.editor().selection().setBones({shin});
        app.shell().showDock("outliner");
        gestures::press(app.find<QWidget>("boneTree"), "Alt+R");
        QVERIFY(angleBetween(app.editor().shownPose(app.editor().selection().character()).rotation(rig, shin), {}) <
                1e-6);
    }
};

QTEST_MAIN(ExportListTest)
#include "export_list_test.moc"
