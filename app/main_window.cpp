#include "app/main_window.h"

#include "app/areas.h"
#include "app/autosave.h"
#include "app/basic_actions.h"
#include "app/file_actions.h"
#include "app/importer.h"
#include "app/project_files.h"
#include "app/settings.h"
#include "app/start_page.h"
#include "app/toolbar.h"
#include "app/window_actions.h"
#include "core/sound/sound_track.h"
#include "widgets/document/text.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/library_panel.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/docks.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/inspector_column.h"
#include "widgets/shell/job_bar.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/notice_cards.h"
#include "widgets/shell/question.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/sound_actions.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedLayout>
#include <QStatusBar>
#include <QTimer>
#include <QUndoStack>

namespace clipweave::app {

MainWindow::MainWindow(widgets::Editor& editor)
    : editor_(editor), docks_(new widgets::Docks(*this, editor.actions())), inspector_(new widgets::InspectorColumn),
      centre_(new QStackedLayout), importer_(new Importer(editor, *this, this)),
      files_(new ProjectFiles(editor, *this, *importer_, this)), autosave_(new Autosave(editor, *files_, this)) {
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(centre_);
    centralWidget()->setMinimumSize(320, 160);
    new widgets::NoticeCards(editor.notices(), *centralWidget());
    buildStatusBar();

    addBasicActions(editor);
    FileActions::add(editor, *this, *files_, *importer_);
    library_ = new widgets::LibraryPanel(editor, *this);
    docks_->add({.id = "library", .title = tr("Library"), .place = widgets::DockPlace::Left}, library_);
    docks_->add({.id = "inspector", .title = tr("Inspector"), .place = widgets::DockPlace::Right},
                widgets::scrolling(inspector_));
    installAreas(editor, *this);
    widgets::installHistory(editor, *this);
    WindowActions::add(editor, *this, *docks_);
    buildStartPage();

    widgets::buildMenus(*menuBar(), editor.actions());
    addToolBar(buildToolbar(editor, toolbarWidgets_));
    for (const widgets::Actions::Entry& entry : editor.actions().entries()) {
        if (entry.spec.panel == widgets::Panel::Anywhere) {
            addAction(entry.action);
        }
    }
    editor.actions().refresh();
    connect(&editor.document(), &widgets::Document::fileStateChanged, this, &MainWindow::updateTitle);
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
        constexpr QSize roomy(1800, 1100);
        const QSize room = screen()->availableSize();
        // On a small screen the window's frame would push its foot off the bottom.
        const bool fills = !size.isValid() && (room.width() <= roomy.width() || room.height() <= roomy.height());
        resize(size.isValid() ? size : (fills ? room - QSize(8, 32) : roomy.expandedTo(room * 0.8)));
        setWindowState(fills ? Qt::WindowMaximized : Qt::WindowNoState);
    }
    docks_->resetLayout();
    const bool restored = restoreState(settings::windowLayout(), settings::version);
    show();
    if (!restored) {
        docks_->resetLayout(); // Sizes hold only once the window has its own.
    }
    docks_->focusCentre();
    autosave_->offerRecovery();
}

void MainWindow::open(QStringList paths) {
    for (const QString& path : QStringList(paths)) {
        if (QFileInfo(path).isDir()) {
            library_->addFolder(path);
            paths.removeAll(path);
        }
    }
    files_->open(paths);
}

void MainWindow::writeRecoveryCopy() {
    if (isVisible()) { // A window that was closed has had its work saved or discarded.
        autosave_->writeNow();
    }
}

QDockWidget* MainWindow::addDock(const widgets::DockSpec& spec, QWidget* content) {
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

void MainWindow::dropClips(const std::vector<widgets::ClipSource>& sources, const widgets::DropTarget& target) {
    widgets::ImportRequest request{.target = target};
    QStringList projects;
    QStringList sounds;
    for (const widgets::ClipSource& source : sources) {
        if (QFileInfo(source.file).isDir()) {
            library_->addFolder(source.file);
        } else if (isProjectFile(source.file)) {
            projects.append(source.file);
        } else if (sound::isSoundFile(widgets::toPath(source.file))) {
            sounds.append(source.file);
        } else {
            request.sources.push_back(source);
        }
    }
    if (projects.isEmpty()) {
        importer_->import(request);
        widgets::addSoundFiles(editor_, sounds, target.frame);
        return;
    }
    if (!sounds.isEmpty()) {
        editor_.notices().warn(tr("The sounds were left out. Drop them again once the project is open."));
    }
    for (const widgets::ClipSource& source : request.sources) {
        projects.append(source.file);
    }
    // Opening may ask a question, and the program that the drag came from waits until the drop returns.
    QTimer::singleShot(0, this, [this, projects] { files_->open(projects); });
}

QString MainWindow::askOpenPath(const QString& title, const QString& filter) {
    return widgets::chooseFilesToOpen(this, title, filter, false).value(0);
}

QString MainWindow::askSavePath(const QString& title, const QString& filter, const QString& suggestedName) {
    return widgets::chooseFileToSave(this, title, filter, suggestedName);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!confirmStoppingJobs() || !files_->confirmLeaving()) {
        event->ignore();
        return;
    }
    autosave_->removeCopy();
    settings::setWindow(saveGeometry(), saveState(settings::version));
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!widgets::clipSources(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    dropClips(widgets::clipSources(*event->mimeData()), {});
}

bool MainWindow::confirmStoppingJobs() {
    const std::vector<widgets::JobStatus> running = editor_.jobs().statuses();
    return running.empty() ||
           widgets::askBeforeLosing(this, tr("Quit"), tr("“%1” has not finished.").arg(running.front().title),
                                    tr("Stop It and Quit")) == widgets::Answer::Risky;
}

void MainWindow::buildStatusBar() {
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(widgets::spacing::tight, 0, widgets::spacing::tight, 0);
    statusBar()->setFixedHeight(fontMetrics().height() + 9);
    QLabel* tips = widgets::plainLabel();
    tips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(tips, 1);
    connect(&editor_.actions(), &widgets::Actions::shortcutsChanged, tips,
            [this, tips] { tips->setText(firstKeysHint()); });
    QTimer::singleShot(0, tips, [this, tips] { tips->setText(firstKeysHint()); });
    statusBar()->addPermanentWidget(new widgets::JobBar(editor_.jobs()));
    connect(&editor_.notices(), &widgets::Notices::hinted, this,
            [this](const QString& text) { statusBar()->showMessage(text); });
}

QString MainWindow::firstKeysHint() const {
    QStringList parts;
    for (const auto& [id, what] :
         {std::pair("play.toggle", tr("play")), std::pair("tweak.toggle", tr("tweak a strip")),
          std::pair("key.insert", tr("key the pose")), std::pair("help.search", tr("find any command"))}) {
        if (const QString keys = editor_.actions().shortcutText(id); !keys.isEmpty()) {
            parts.append(keys + QStringLiteral(": ") + what);
        }
    }
    return parts.join(QStringLiteral("     "));
}

void MainWindow::buildStartPage() {
    startPage_ = new StartPage(editor_, *files_);
    centre_->addWidget(startPage_);
    connect(startPage_, &StartPage::closeRequested, this, [this] { showStartPage(false); });
    connect(&editor_.document(), &widgets::Document::changed, this, [this] { showStartPage(false); });
    editor_.actions().add({.id = "file.startPage",
                           .text = tr("Start Page"),
                           .icon = "home",
                           .menu = widgets::Menu::File,
                           .group = 0,
                           .tip = tr("Shows the demos and recent files."),
                           .checked = [this] { return centre_->currentWidget() == startPage_; }},
                          [this] { showStartPage(centre_->currentWidget() != startPage_); });
    showStartPage(false);
}

void MainWindow::showStartPage(bool show) {
    const int page = show || editor_.project().characters.empty() ? centre_->indexOf(startPage_) : 0;
    if (page != centre_->currentIndex()) {
        centre_->setCurrentIndex(page);
        docks_->focusCentre();
    }
}

void MainWindow::updateTitle() {
    const widgets::Document& document = editor_.document();
    QString name = document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + QStringLiteral("[*] — Clipweave"));
    setWindowModified(document.isModified());
}

} // namespace clipweave::app
