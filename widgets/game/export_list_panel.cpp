#include "widgets/game/export_list_panel.h"

#include "core/base/limits.h"
#include "core/game/export_set.h"
#include "widgets/document/text.h"
#include "widgets/game/row_preview.h"
#include "widgets/inspector/number_box.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace clipweave::widgets {

ExportListPanel::ExportListPanel(Editor& editor, Shell& shell)
    : editor_(editor), shell_(shell), bakes_(new RowBakes(editor, this)),
      rows_(new ExportRowsModel(editor, *bakes_, this)), table_(new ExportRowsView(*rows_)), preview_(new RowPreview),
      file_(new QPushButton), each_(new QCheckBox(tr("A file each"))), mesh_(new QCheckBox(tr("Mesh"))),
      foot_(new QComboBox), preset_(new QComboBox), rate_(new NumberBox(limits::minRate, limits::maxRate, tr(" fps"))) {
    setAcceptDrops(true);
    addActions();
    setUpFields();
    layOut();
    connect(&editor.document(), &Document::changed, this, [this](const Project& before, Change change) {
        showSettings();
        if (change == Change::Edit && list().rows.size() > before.exportList->rows.size()) {
            shell_.showDock("exportList");
        }
    });
    connect(bakes_, &RowBakes::changed, this, &ExportListPanel::showPreview);
    connect(rows_, &QAbstractItemModel::modelReset, this, &ExportListPanel::showPreview);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ExportListPanel::showPreview);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, &editor.actions(), &Actions::refresh);
    connect(table_, &ExportRowsView::deletePressed, this, [this] { editor_.actions().trigger("exportList.remove"); });
    connect(file_, &QPushButton::clicked, this, &ExportListPanel::chooseFile);
    connect(each_, &QCheckBox::clicked, this, [this](bool on) { changeTarget({}, on); });
    connect(mesh_, &QCheckBox::clicked, this, [this](bool on) { editor_.perform("set-export-list", {{"mesh", on}}); });
    connect(foot_, &QComboBox::activated, this,
            [this] { editor_.perform("set-export-list", {{"start-foot", toCore(foot_->currentData().toString())}}); });
    connect(preset_, &QComboBox::activated, this,
            [this] { editor_.perform("set-export-list", {{"preset", toCore(preset_->currentData().toString())}}); });
    connect(rate_, &QDoubleSpinBox::valueChanged, this, [this](double rate) {
        editor_.perform("set-export-list", {{"rate", rate == editor_.project().fps ? 0.0 : rate}});
    });
    showSettings();
}

void ExportListPanel::addActions() {
    const auto add = [this](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::File;
        spec.group = 31;
        spec.submenu = tr("Export List");
        editor_.actions().add(std::move(spec), std::move(run));
    };
    add({.id = "exportList.show",
         .text = tr("Show Export List"),
         .tip = tr("The set of clips that a game gets, with root motion, cycles and events.")},
        [this] {
            shell_.showDock("exportList");
            table_->setFocus();
        });
    add({.id = "exportList.export",
         .text = tr("Export the List"),
         .icon = "export",
         .tip = tr("Reloads the clips whose files have changed, and writes every row."),
         .enabled = Condition([this] { return !list().rows.empty(); }, tr("The export list has no rows."))},
        [this] { reloadAndExport(); });
    const Condition hasRows([this] { return table_->selectionModel()->hasSelection(); }, tr("No row is selected."));
    add({.id = "exportList.remove", .text = tr("Remove Rows"), .icon = "delete", .enabled = hasRows},
        [this] { changeRows(tr("Remove Rows"), {{"remove", true}}); });
    const auto moveBy = [this](int steps) {
        const auto place = static_cast<std::uint64_t>(std::max(0, table_->selectedRows().front() + steps) + 1);
        changeRows(tr("Move Rows"), {{"place", place}});
    };
    add({.id = "exportList.up", .text = tr("Move Rows Up"), .icon = "chevron-up", .enabled = hasRows},
        [moveBy] { moveBy(-1); });
    add({.id = "exportList.down", .text = tr("Move Rows Down"), .icon = "chevron-down", .enabled = hasRows},
        [moveBy] { moveBy(1); });
}

void ExportListPanel::setUpFields() {
    foot_->setObjectName("startFoot");
    foot_->setAccessibleName(tr("The foot that cycles start on"));
    foot_->setToolTip(tr("Cycles that start on the same foot blend without a stumble."));
    foot_->addItem(tr("Cycles start as they are"), "any");
    foot_->addItem(tr("Cycles start on the left foot"), "left");
    foot_->addItem(tr("Cycles start on the right foot"), "right");
    each_->setObjectName("filePerRow");
    mesh_->setObjectName("withMesh");
    file_->setObjectName("exportListFile");
    file_->setIcon(icon("folder"));
    preset_->setObjectName("exportListPreset");
    preset_->setAccessibleName(tr("The program that an FBX is for"));
    preset_->setToolTip(tr("Gives an FBX that program's unit and axes. A glTF is the same for all."));
    preset_->addItem(tr("For any program"), "any");
    preset_->addItem(tr("For Unity"), "unity");
    preset_->addItem(tr("For Unreal"), "unreal");
    preset_->addItem(tr("For Blender"), "blender");
    rate_->setObjectName("exportListRate");
    rate_->setAccessibleName(tr("Samples a second"));
    rate_->setToolTip(rate_->accessibleName());
    // They give way in a narrow window, which the panel must not widen.
    for (QWidget* field : std::initializer_list<QWidget*>{foot_, preset_, file_}) {
        field->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 9);
    }
}

void ExportListPanel::layOut() {
    const Actions& actions = editor_.actions();
    auto* add = new QToolButton;
    add->setText(tr("Add"));
    add->setIcon(icon("add"));
    add->setAutoRaise(true);
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (const char* id :
         {"exportList.addStrips", "exportList.addClips", "exportList.addRange", "exportList.footsteps"}) {
        add->menu()->addAction(actions.find(id));
    }

    auto* bar = new QHBoxLayout;
    bar->setSpacing(spacing::tight);
    bar->addWidget(add);
    for (const char* id : {"exportList.remove", "exportList.up", "exportList.down"}) {
        bar->addWidget(toolButton(actions.find(id)));
    }
    bar->addStretch();
    for (QWidget* field : std::initializer_list<QWidget*>{foot_, rate_, mesh_, each_, preset_, file_}) {
        bar->addWidget(field);
        bar->addSpacing(spacing::tight);
    }
    bar->addWidget(toolButton(actions.find("exportList.export"), true));

    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(0, 0, spacing::tight, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(table_);
    auto* split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->addWidget(left);
    split->addWidget(preview_);
    split->setStretchFactor(0, 1);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(spacing::tight, 2, spacing::tight, spacing::tight);
    whole->addWidget(split);
}

void ExportListPanel::showEvent(QShowEvent* /*event*/) {
    bakes_->setWanted(true);
}

void ExportListPanel::hideEvent(QHideEvent* /*event*/) {
    bakes_->setWanted(false);
}

void ExportListPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!clipSources(*event->mimeData()).empty());
}

void ExportListPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    shell_.dropClips(clipSources(*event->mimeData()), {.exportList = true});
}

void ExportListPanel::showSettings() {
    const QString path = toQt(list().path);
    const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 160);
    file_->setText(path.isEmpty() ? tr("Choose File…") : plainMenuText(name));
    file_->setToolTip(plainTooltip(path.isEmpty() ? tr("Where the list is written") : QDir::toNativeSeparators(path)));
    each_->setChecked(list().filePerRow);
    mesh_->setChecked(list().withMesh);
    const std::optional<Side> foot = list().startFoot;
    foot_->setCurrentIndex(foot ? 1 + static_cast<int>(*foot) : 0);
    const std::optional<FbxPreset> preset = list().preset;
    preset_->setCurrentIndex(preset ? 1 + static_cast<int>(*preset) : 0);
    preset_->setEnabled(path.isEmpty() || io::formatOf(toPath(path)) == io::Format::Fbx);
    rate_->showValue(list().rate.value_or(editor_.project().fps), false);
}

void ExportListPanel::showPreview() {
    const QModelIndex current = table_->currentIndex();
    preview_->play(current.isValid() ? bakes_->find(rows_->rowAt(current.row()).id) : nullptr, editor_.project().fps);
}

void ExportListPanel::changeRows(const QString& label, schema::Values values) {
    schema::Names names;
    for (const int row : table_->selectedRows()) {
        names.push_back(rows_->rowAt(row).name);
    }
    values["rows"] = std::move(names);
    editor_.perform("set-export-row", std::move(values), label);
}

bool ExportListPanel::changeTarget(const QString& path, bool filePerRow) {
    ExportList changed = list();
    changed.path = path.isEmpty() ? changed.path : toCore(path);
    changed.filePerRow = filePerRow;
    if (!changed.path.empty() && !confirmReplacing(this, tr("Export List"), game::filesOf(changed), path)) {
        showSettings();
        return false;
    }
    schema::Values values{{"each", filePerRow}};
    if (!path.isEmpty()) {
        values["file"] = changed.path;
    }
    editor_.perform("set-export-list", std::move(values));
    return !list().path.empty();
}

bool ExportListPanel::chooseFile() {
    const QString project = QFileInfo(editor_.document().path()).completeBaseName();
    const QString fresh = (project.isEmpty() ? tr("Clips") : project) + (list().preset ? ".fbx" : ".glb");
    const QString suggested = list().path.empty() ? fresh : toQt(list().path);
    const QString path = shell_.askSavePath(tr("Export List"), tr("glTF or FBX (*.glb *.gltf *.fbx)"), suggested);
    return !path.isEmpty() && changeTarget(path, list().filePerRow);
}

void ExportListPanel::reloadAndExport() {
    if (!list().path.empty() || chooseFile()) {
        editor_.perform("reload", {}, {}, {}, [this] { write(); });
    }
}

void ExportListPanel::write() {
    const Project project = editor_.document().committed();
    editor_.jobs().run(
        tr("Exporting the list"), this,
        [project](const Progress& progress) { return game::exportSet(project, *project.exportList, {}, progress); },
        [this, count = static_cast<int>(list().rows.size())](const Result<io::ExportReport>& report) {
            if (!report) {
                editor_.notices().report(report.error());
                return;
            }
            const std::filesystem::path& first = report->files.front();
            const QString place = fromPath((report->files.size() > 1 ? first.parent_path() : first).filename());
            editor_.notices().warn(report->warnings);
            editor_.notices().inform(tr("Exported %n clip(s) to “%1”.", nullptr, count).arg(place));
        });
}

} // namespace clipweave::widgets
