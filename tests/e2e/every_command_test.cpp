#include "core/mannequin/mannequin.h"
#include "core/model/validate.h"
#include "core/ops/operation.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/timeline/timeline_view.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QHelpEvent>
#include <QTest>
#include <QTimer>
#include <QUndoStack>

using namespace clipweave;

namespace {

/// The demo, with a meta, a transition and a clip strip in a row.
Project everyKindOfStrip() {
    Project project = mannequin::demoProject();
    const StripRow row = project.characters[0]->tracks[0]->strips;
    const auto run = [&](std::string_view name, schema::Values values) {
        project = valueOf(ops::run(name, project, std::move(values))).project;
    };
    run("move", {{"strips", edit::StripIds{row[2]->id, row[3]->id}}, {"by", 30.0}});
    run("transition", {{"strips", edit::StripIds{row[1]->id, row[2]->id}}});
    run("group", {{"strips", edit::StripIds{row[0]->id, row[1]->id}}});
    return project;
}

} // namespace

class EveryCommandTest : public QObject {
    Q_OBJECT

private slots:
    void leavesAValidProjectAndUndoes_data() {
        QTest::addColumn<int>("index");
        QTest::newRow("meta") << 0;
        QTest::newRow("transition") << 1;
    }

    void leavesAValidProjectAndUndoes() {
        QFETCH(int, index);
        const Project start = everyKindOfStrip();
        const Strip& strip = *start.characters[0]->tracks[0]->strips.at(static_cast<size_t>(index));
        QVERIFY(strip.type == (index == 0 ? StripType::Meta : StripType::Transition));
        EditorWindow ui(start, {1280, 720});
        const auto closeDialogs = [&] {
            for (QDialog* dialog : ui.window().findChildren<QDialog*>()) {
                dialog->reject();
            }
        };
        QTimer closer;
        connect(&closer, &QTimer::timeout, closeDialogs);
        closer.start(20);
        const QStringList areas{"strip", "motion", "merge", "tweak", "key", "curves", "track", "timeline", "range"};
        int tried = 0;
        for (const widgets::Actions::Entry& entry : ui.editor().actions().entries()) {
            if (!areas.contains(entry.spec.id.section('.', 0, 0))) {
                continue;
            }
            ui.editor().playback().setFrame(std::round((strip.span().first + strip.span().last) / 2));
            ui.editor().selection().setStrips({strip.id});
            tried += ui.editor().actions().trigger(entry.spec.id) ? 1 : 0;
            if (QWidget* dragging = QWidget::keyboardGrabber()) {
                QTest::keyClick(dragging, Qt::Key_Escape);
            }
            closeDialogs();
            ui.waitForJobs();
            QVERIFY2(validateProject(ui.project()), qPrintable(entry.spec.id));
            QVERIFY2(ui.editor().document().history().index() <= 1, qPrintable(entry.spec.id));
            ui.editor().tweak().leave();
            ui.editor().document().history().setIndex(0);
            QVERIFY2(isSameVersion(ui.project(), start), qPrintable(entry.spec.id));
        }
        QCOMPARE_GT(tried, 40);
    }

    void everyPartOfTheTrackTakesThePointer() {
        const Project start = everyKindOfStrip();
        EditorWindow ui(start, {1280, 720});
        auto& timeline = ui.find<widgets::TimelineView>();
        QWidget& lanes = *timeline.viewport();
        int edits = 0;
        for (const Shared<Strip>& strip : start.characters[0]->tracks[0]->strips) {
            const QRect rect = timeline.stripRect(strip->id);
            for (const QPoint at :
                 {rect.topLeft() + QPoint(4, 2), rect.center(), QPoint(rect.right() - 1, rect.center().y())}) {
                for (const Qt::KeyboardModifier held : {Qt::NoModifier, Qt::AltModifier}) {
                    gestures::hover(lanes, at);
                    QHelpEvent tip(QEvent::ToolTip, at, lanes.mapToGlobal(at));
                    QApplication::sendEvent(&lanes, &tip);
                    gestures::drag(lanes, at, at + QPoint(14, 0), held);
                    QVERIFY(validateProject(ui.project()));
                    edits += ui.editor().document().history().index();
                    ui.editor().document().history().setIndex(0);
                    QVERIFY(isSameVersion(ui.project(), start));
                }
            }
        }
        QCOMPARE_GT(edits, 6);
    }
};

QTEST_MAIN(EveryCommandTest)
#include "every_command_test.moc"
