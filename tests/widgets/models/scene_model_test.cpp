#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/ui_support/editor_window.h"
#include "widgets/document/text.h"
#include "widgets/timeline/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace clipweave;

namespace {

bool showsRow(const widgets::SceneModel& model, const QModelIndex& parent, const StripRow& row) {
    bool same = model.rowCount(parent) == std::ssize(row);
    for (int at = 0; same && at < std::ssize(row); ++at) {
        const QModelIndex index = model.index(at, 0, parent);
        same = model.stripAt(index) == row[at].get() && model.indexOf(widgets::ItemKey::of(row[at]->id)) == index &&
               showsRow(model, index, row[at]->inner());
    }
    return same;
}

bool showsProject(const widgets::SceneModel& model, const Project& project) {
    bool same = model.rowCount() == std::ssize(project.characters);
    for (int at = 0; same && at < model.rowCount(); ++at) {
        const Character& character = *project.characters[at];
        const QModelIndex index = model.index(at, 0);
        const int rows = model.rowCount(index);
        same =
            model.characterAt(index) == &character && rows == std::ssize(character.tracks) + (character.action ? 1 : 0);
        for (int level = 0; same && level < std::ssize(character.tracks); ++level) {
            const QModelIndex track = model.index(rows - 1 - level, 0, index);
            same = model.trackAt(track) == character.tracks[level].get() &&
                   showsRow(model, track, character.tracks[level]->strips);
        }
    }
    return same;
}

edit::StripIds sortedIds(edit::StripIds strips) {
    std::ranges::sort(strips);
    return strips;
}

edit::StripIds selectedRows(const widgets::SceneModel& model, const QItemSelectionModel& selection) {
    edit::StripIds strips;
    for (const QModelIndex& index : selection.selectedIndexes()) {
        strips.push_back({model.keyOf(index).id});
    }
    return sortedIds(strips);
}

} // namespace

class SceneModelTest : public QObject {
    Q_OBJECT

private slots:
    void thousandsOfEditsKeepTheModelRightAndUndoToTheSameBytes_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 8; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }

    void thousandsOfEditsKeepTheModelRightAndUndoToTheSameBytes() {
        QFETCH(unsigned, seed);
        widgets::Document document;
        document.reset(mannequin::demoProject());
        widgets::Selection selection(document);
        widgets::SceneModel model(document);
        const widgets::SceneSelectionModel rows(model, selection);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &widgets::SceneModel::modelReset);
        const std::string original = io::project_file::projectToText(document.project());

        RandomEditor editor(seed);
        for (int done = 0; done < 300;) {
            selection.setStrips(editor.anyRun(document.project(), 4));
            const QPersistentModelIndex watched =
                model.indexOf(widgets::ItemKey::of(editor.anyStrip(document.project())));
            const widgets::ItemKey key = model.keyOf(watched);
            if (editor.between(0, 9) == 0) {
                document.history().undo();
            } else if (editor.between(0, 9) == 0) {
                document.preview(editor.edit(document.project()));
                QVERIFY(showsProject(model, document.project()));
                document.cancelPreview();
            } else if (document.commit(QStringLiteral("Edit"), editor.edit(document.project()))) {
                ++done;
            }
            QVERIFY(showsProject(model, document.project()));
            QVERIFY(!watched.isValid() || model.indexOf(key) == watched);
            QVERIFY(selectedRows(model, rows) == sortedIds(selection.strips()));
        }
        const std::string edited = io::project_file::projectToText(document.project());
        document.history().setIndex(0);
        QVERIFY(io::project_file::projectToText(document.project()) == original);
        QVERIFY(showsProject(model, document.project()));
        document.history().setIndex(document.history().count());
        QVERIFY(io::project_file::projectToText(document.project()) == edited);
        QCOMPARE(resets.count(), 0);
    }

    void theWholeWindowFollowsRandomEdits() {
        EditorWindow app(mannequin::demoProject(), {1280, 720});
        widgets::Document& document = app.editor().document();
        auto& view = app.find<widgets::TimelineView>();
        const auto& model = app.editor().findChild<widgets::TimelineState*>()->model;
        RandomEditor editor(21);
        for (int step = 0; step < 250; ++step) {
            app.editor().selection().setStrips(editor.anyRun(app.project(), 3));
            if (auto edited = editor.edit(app.project())) {
                document.commit(QStringLiteral("Edit"), std::move(edited));
            }
            view.viewport()->repaint();
            QVERIFY(showsProject(model, app.project()));
        }
        app.screenshot(QStringLiteral("timeline-random"));
    }

    void movingAStripChangesOnlyItsRows() {
        widgets::Document document;
        document.reset(mannequin::demoProject());
        widgets::SceneModel model(document);
        const StripId last = document.project().characters[0]->tracks[0]->strips.back()->id;
        const QSignalSpy changes(&model, &widgets::SceneModel::dataChanged);
        const QSignalSpy insertions(&model, &widgets::SceneModel::rowsInserted);
        document.commit({}, edit::moveStrips(document.project(), {last}, {2}));
        QCOMPARE(changes.count(), 3);
        QCOMPARE(model.keyOf(changes.front().front().toModelIndex()), widgets::ItemKey::of(last));
        QCOMPARE(insertions.count(), 0);
    }

    void settingDataIsAnUndoStep() {
        widgets::Document document;
        document.reset(mannequin::demoProject());
        widgets::SceneModel model(document);
        const QModelIndex track = model.index(0, 0, model.index(0, 0));
        QVERIFY(model.setData(track, QStringLiteral("<b>Arms</b>"), Qt::EditRole));
        QCOMPARE(track.data().toString(), QStringLiteral("<b>Arms</b>"));
        QVERIFY(model.setData(track, true, widgets::SceneModel::LockRole));
        QVERIFY(!model.setData(track, QStringLiteral("Legs"), Qt::EditRole));
        QCOMPARE(document.history().count(), 2);
    }
};

QTEST_MAIN(SceneModelTest)
#include "scene_model_test.moc"
