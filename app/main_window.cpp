#include "app/main_window.h"

#include "app/areas.h"
#include "app/basic_actions.h"
#include "app/file_dialogs.h"
#include "app/settings.h"
#include "app/toolbar.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/docks.h"
#include "widgets/shell/inspector_column.h"
#include "widgets/shell/job_bar.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/notice_cards.h"
#include "widgets/shell/theme.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedLayout>
#include <QStatusBar>
#include <QUndoStack>

namespace clipweave {

MainWindow::MainWindow(Editor& editor)
    : editor_(editor), docks_(new Docks(*this, editor.actions())), inspector_(new InspectorColumn),
      centre_(new QStackedLayout) {
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(centre_);
    centralWidget()->setMinimumSize(320, 160);
    new NoticeCards(editor.notices(), *centralWidget());
    buildStatusBar();

    addBasicActions(editor);
    docks_->add({.id = "inspector", .title = tr("Inspector"), .place = DockPlace::Right}, scrolling(inspector_));
    installAreas(editor, *this);

    buildMenus(*menuBar(), editor.actions());
    addToolBar(buildToolbar(editor, toolbarWidgets_));
    for (const Actions::Entry& entry : editor.actions().entries()) {
        if (entry.spec.panel == Panel::Anywhere) {
            addAction(entry.action);
        }
    }
    editor.actions().refresh();
    connect(&editor.document(), &Document::fileStateChanged, this, &MainWindow::updateTitle);
    updateTitle();
}

MainWindow::~MainWindow() {
    // A field that loses the focus as it goes may still commit, and half of the panels are gone by then.
    for (QObject* part : std::initializer_list<QObject*>{&editor_, &editor_.document(), &editor_.document().history(),
                                                         &editor_.selection(), &editor_.playback(), &editor_.tweak(),
                                                         &editor_.actions(), &editor_.notices(), &editor_.jobs()}) {
        part->blockSignals(true);
    }
}

void MainWindow::present(QSize size) {
    if (size.isValid() || !restoreGeometry(settings::windowGeometry())) {
        resize(size.isValid() ? size : screen()->availableSize().boundedTo(QSize(1720, 1040)));
    }
    docks_->resetLayout();
    const bool restored = restoreState(settings::windowLayout(), settings::version);
    show();
    if (!restored) {
        docks_->resetLayout(); // Sizes hold only once the window has its own.
    }
    docks_->focusNext(1);
}

QDockWidget* MainWindow::addDock(const DockSpec& spec, QWidget* content) {
    return docks_->add(spec, content);
}

void MainWindow::showDock(const QString& id) {
    docks_->show(id);
}

void MainWindow::setViewport(QWidget* viewport) {
    centre_->insertWidget(0, viewport);
}

void MainWindow::addInspectorSection(const QString& title, QWidget* content, int order) {
    inspector_->addSection(title, content, order);
}

void MainWindow::addToolbarWidget(QWidget* widget) {
    toolbarWidgets_.push_back(widget);
}

void MainWindow::addStatusWidget(QWidget* widget) {
    statusBar()->addPermanentWidget(widget);
}

void MainWindow::dropClips(const std::vector<ClipSource>&, const DropTarget&) {}

QString MainWindow::askOpenPath(const QString& title, const QString& filter) {
    return chooseFilesToOpen(this, title, filter, false).value(0);
}

QString MainWindow::askSavePath(const QString& title, const QString& filter, const QString& suggestedName) {
    return chooseFileToSave(this, title, filter, suggestedName);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings::setWindow(saveGeometry(), saveState(settings::version));
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!clipSources(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    dropClips(clipSources(*event->mimeData()), {});
}

void MainWindow::buildStatusBar() {
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(spacing::tight, 0, spacing::tight, 0);
    statusBar()->setFixedHeight(fontMetrics().height() + 9);
    statusBar()->addPermanentWidget(new JobBar(editor_.jobs()));
    connect(&editor_.notices(), &Notices::hinted, this,
            [this](const QString& text) { statusBar()->showMessage(text); });
}

void MainWindow::updateTitle() {
    const Document& document = editor_.document();
    QString name = document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + QStringLiteral("[*] — Clipweave"));
    setWindowModified(document.isModified());
}

} // namespace clipweave
