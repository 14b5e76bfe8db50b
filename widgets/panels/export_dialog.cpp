#include "widgets/panels/export_dialog.h"

#include "core/base/limits.h"
#include "core/io/takes.h"
#include "core/model/lookup.h"
#include "core/model/source_scene.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/export_losses_label.h"
#include "widgets/panels/export_pages.h"
#include "widgets/panels/format_fields.h"
#include "widgets/panels/take_table.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>

namespace clipweave::widgets {

namespace {

/// The rows of the two lists.
enum FramesChoice : std::uint8_t { PlaybackRange, AllStrips, CurrentFrame, TypedFrames, EveryClip };
enum CharactersChoice : std::uint8_t { WholeScene, SelectedCharacter, CharactersOfSelection };

const char* likelyExtension(const Project& project, const Character* character) {
    if (project.characters.size() > 1) {
        return ".glb";
    }
    const Skeleton* skeleton = character ? skeletonOf(project, *character).get() : nullptr;
    if (skeleton && skeleton->scene && skeleton->scene->isVrm) {
        return ".vrm";
    }
    return skeleton && skeleton->mesh ? ".glb" : ".bvh";
}

QDoubleSpinBox* exportFrameField(const char* name, const QString& accessibleName) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    field->setRange(-limits::frames, limits::frames);
    field->setDecimals(0);
    return field;
}

} // namespace

ExportDialog::ExportDialog(Editor& editor, Shell& shell)
    : QDialog(shell.dialogParent()), editor_(editor), shell_(shell), path_(new QLineEdit), format_(new QComboBox),
      characters_(new QComboBox), frames_(new QComboBox), first_(exportFrameField("first", tr("First frame"))),
      last_(exportFrameField("last", tr("Last frame"))), rate_(new QDoubleSpinBox),
      inPlace_(new QCheckBox(tr("In place, without the root's travel"))), summary_(mutedLabel()),
      losses_(new ExportLossesLabel(editor)), lossesTimer_(new QTimer(this)) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    QFormLayout* form = formLayout();
    addFileRows(*form);
    addContentRows(*form);
    column->addLayout(form);
    column->addWidget(horizontalRule());
    for (const io::FormatInfo& info : io::formatTable()) {
        if (ExportPage* page = makeExportPage(info.format, editor, shell)) {
            pages_[info.format] = page;
            column->addWidget(page);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addSpacing(spacing::tight);
    column->addWidget(summary_);
    column->addWidget(losses_);
    column->addWidget(buttons);
    confirm->setDefault(true); // It takes hold only once the button is in the dialog.
    alignLabels();
    watchFields();
}

void ExportDialog::watchFields() {
    lossesTimer_->setSingleShot(true);
    lossesTimer_->setInterval(100);
    connect(lossesTimer_, &QTimer::timeout, this, [this] {
        if (const Result<io::ExportOptions> chosen = options(); chosen && isVisible()) {
            losses_->check(toPath(QFileInfo(pathInFormat()).fileName()), *chosen);
        }
    });
    connect(this, &QDialog::finished, losses_, &ExportLossesLabel::stop);
    const auto restart = [this] { lossesTimer_->start(); };
    connect(path_, &QLineEdit::textEdited, this, restart);
    for (const QComboBox* field : findChildren<QComboBox*>()) {
        connect(field, &QComboBox::currentIndexChanged, this, restart);
    }
    for (const QCheckBox* field : findChildren<QCheckBox*>()) {
        connect(field, &QCheckBox::toggled, this, restart);
    }
    for (const QDoubleSpinBox* field : findChildren<QDoubleSpinBox*>()) {
        connect(field, &QDoubleSpinBox::valueChanged, this, restart);
    }
    for (const TakeTable* field : findChildren<TakeTable*>()) {
        connect(field, &TakeTable::changed, this, restart);
    }
}

void ExportDialog::addFileRows(QFormLayout& form) {
    path_->setObjectName("path");
    path_->setAccessibleName(tr("File"));
    path_->setMinimumWidth(380);
    connect(path_, &QLineEdit::textChanged, this, [this](const QString& path) {
        if (const auto typed = io::formatOf(toPath(path)); typed && io::formatInfo(*typed).canExport()) {
            format_->setCurrentIndex(format_->findData(static_cast<int>(*typed)));
        }
    });
    auto* browse = new QAction(icon("open"), tr("Choose the File"), this);
    connect(browse, &QAction::triggered, this, [this] {
        QStringList filters;
        for (const io::FormatInfo& info : io::formatTable()) {
            if (info.canExport()) {
                filters.insert(info.format == format() ? 0 : filters.size(), fileFilter(info));
            }
        }
        const QString path = shell_.askSavePath(tr("Export"), filters.join(QStringLiteral(";;")), pathInFormat());
        if (!path.isEmpty()) {
            confirmedPath_ = path;
            path_->setText(QDir::toNativeSeparators(path));
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(path_);
    row->addWidget(toolButton(browse));
    form.addRow(tr("File"), row);

    format_->setObjectName("format");
    for (const io::FormatInfo& info : io::formatTable()) {
        if (info.canExport()) {
            format_->addItem(toQt(info.name), static_cast<int>(info.format));
        }
    }
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFrames);
    connect(format_, &QComboBox::activated, this, [this] { path_->setText(QDir::toNativeSeparators(pathInFormat())); });
    form.addRow(tr("Format"), format_);
}

void ExportDialog::addContentRows(QFormLayout& form) {
    characters_->setObjectName("characters");
    characters_->addItems({tr("The whole scene"), QString(), tr("Those with selected strips")});
    characters_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form.addRow(tr("Characters"), characters_);

    frames_->setObjectName("frames");
    frames_->setAccessibleName(tr("Frames"));
    frames_->addItems(
        {tr("Playback range"), tr("All strips"), tr("Current frame"), tr("These frames"), tr("Every clip")});
    connect(frames_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFrames);
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::tight);
    row->addWidget(frames_, 1);
    for (QDoubleSpinBox* field : {first_, last_}) {
        row->addWidget(field);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this] {
            frames_->setCurrentIndex(TypedFrames);
            followFrames();
        });
    }
    form.addRow(tr("Frames"), row);

    rate_->setObjectName("rate");
    rate_->setRange(0, limits::maxRate);
    rate_->setSuffix(tr(" fps"));
    form.addRow(tr("Rate"), rate_);
    inPlace_->setObjectName("inPlace");
    form.addRow(QString(), inPlace_);
}

void ExportDialog::alignLabels() {
    std::vector<QWidget*> labels;
    int width = 0;
    for (const QFormLayout* form : findChildren<QFormLayout*>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (const QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.push_back(item->widget());
                width = std::max(width, item->widget()->sizeHint().width());
            }
        }
    }
    for (QWidget* label : labels) {
        label->setMinimumWidth(width);
    }
}

void ExportDialog::ask() {
    confirmedPath_.clear();
    const Character* character = editor_.character();
    const QString name = character ? toQt(character->name) : QString();
    characters_->setItemText(SelectedCharacter, tr("%1 alone").arg(name));
    if (path_->text().isEmpty()) {
        const QFileInfo project(editor_.document().path());
        const bool isSaved = !editor_.document().path().isEmpty();
        // Not the character's bare name, which is often that of the file that it was imported from.
        const QString unsaved = editor_.project().characters.size() > 1
                                    ? tr("Scene")
                                    : tr("%1 edit").arg(toQt(system::safeFileName(toCore(name))));
        const QString base = isSaved ? project.completeBaseName() : unsaved;
        const QDir folder(isSaved ? project.absolutePath() : lastFolder());
        path_->setText(QDir::toNativeSeparators(folder.filePath(base + likelyExtension(editor_.project(), character))));
    }
    offerEveryClip();
    for (const auto& [kind, page] : pages_) {
        page->refresh();
    }
    followFormat();
    followFrames();
    path_->setFocus();
    path_->selectAll();
    lossesTimer_->start();
    open();
}

/// Who exports a character straight after importing it means to convert it. After an edit, they mean the edit.
void ExportDialog::offerEveryClip() {
    const Project& project = editor_.project();
    const bool isJustImported = editor_.document().path().isEmpty() && editor_.document().history().count() == 0;
    if (!isJustImported && std::exchange(hasOfferedEveryClip_, false) && frames_->currentIndex() == EveryClip) {
        frames_->setCurrentIndex(PlaybackRange);
    }
    if (isJustImported && !hasOfferedEveryClip_ && project.characters.size() == 1 &&
        skeletonOf(project, *project.characters[0])->mesh &&
        io::clipsToConvert(project, *project.characters[0]).size() > 1) {
        hasOfferedEveryClip_ = true;
        frames_->setCurrentIndex(EveryClip);
    }
}

io::Format ExportDialog::format() const {
    return static_cast<io::Format>(format_->currentData().toInt());
}

void ExportDialog::followFormat() {
    for (const auto& [kind, page] : pages_) {
        page->setVisible(kind == format());
    }
    rate_->setSpecialValueText(io::formatInfo(format()).holds.ownRate > 0
                                   ? tr("The game's, 60 fps")
                                   : tr("The project's, %L1 fps").arg(editor_.project().fps));
}

void ExportDialog::followFrames() {
    const Project& project = editor_.project();
    FrameRange frames = project.range;
    if (const auto span = stripSpan(project); span && frames_->currentIndex() == AllStrips) {
        frames = {std::floor(span->first), std::ceil(span->last)};
    } else if (frames_->currentIndex() == CurrentFrame) {
        frames = {editor_.frame(), editor_.frame()};
    }
    if (frames_->currentIndex() != TypedFrames) {
        const QSignalBlocker firstBlocker(first_);
        const QSignalBlocker lastBlocker(last_);
        first_->setValue(frames.first);
        last_->setValue(frames.last);
    }
    const bool converts = frames_->currentIndex() == EveryClip;
    for (QWidget* field : std::array<QWidget*, 3>{first_, last_, characters_}) {
        field->setEnabled(!converts);
    }
    if (const Character* character = editor_.character();
        converts && character && io::formatInfo(format()).holds.severalTakes) {
        summary_->setText(
            tr("Writes each clip of %1 as it is in the library, without tracks or layers: %2 in all.")
                .arg(toQt(character->name), QString::number(io::clipsToConvert(project, *character).size())));
        return;
    }
    const double seconds = (last_->value() - first_->value()) / project.fps;
    summary_->setText(
        seconds < 0 ? tr("The last frame is before the first.")
                    : tr("Writes %L1 s of what the preview shows, with all tracks that play.").arg(seconds, 0, 'f', 1));
}

QString ExportDialog::absolutePath() const {
    QString path = QDir::fromNativeSeparators(path_->text().trimmed());
    if (path.startsWith(u"~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    if (!QFileInfo(path).fileName().contains(u'.')) {
        path += toQt(io::formatInfo(format()).extensions.front());
    }
    return QDir(lastFolder()).absoluteFilePath(path);
}

QString ExportDialog::pathInFormat() const {
    QString path = absolutePath();
    if (const auto typed = io::formatOf(toPath(path)); typed != format()) {
        path.chop(typed ? QFileInfo(path).suffix().size() + 1 : 0);
        path += toQt(io::formatInfo(format()).extensions.front());
    }
    return path;
}

Result<io::ExportOptions> ExportDialog::options() const {
    io::ExportOptions options;
    options.everyClip = frames_->currentIndex() == EveryClip;
    if (characters_->currentIndex() == SelectedCharacter || options.everyClip) {
        options.characters = {editor_.selection().character()};
    } else if (characters_->currentIndex() == CharactersOfSelection) {
        for (const Shared<Character>& character : editor_.project().characters) {
            bool isPicked = false;
            forEachStrip(*character, [&](const Strip& strip) { isPicked |= editor_.selection().contains(strip.id); });
            if (isPicked) {
                options.characters.push_back(character->id);
            }
        }
        if (options.characters.empty()) {
            return badInput("No strip is selected, so there is no character to export");
        }
    }
    if (frames_->currentIndex() != PlaybackRange) {
        options.frames = FrameRange{first_->value(), last_->value()};
    }
    options.rate = rate_->value() > 0 ? std::optional(rate_->value()) : std::nullopt;
    options.inPlace = inPlace_->isChecked();
    if (const auto page = pages_.find(format()); page != pages_.end()) {
        CLIPWEAVE_TRY(page->second->fill(options));
    }
    if (options.everyClip && !options.takes.empty()) {
        return badInput("Every clip is a take already. Remove the takes, or choose other frames.");
    }
    return options;
}

bool ExportDialog::confirmWriting(const std::vector<std::filesystem::path>& files) {
    const QString question =
        tr("This format holds one character, so each gets a file of its own: “%1” to “%2”.")
            .arg(fromPath(files[files.front() == toPath(absolutePath()) && files.size() > 1 ? 1 : 0].filename()),
                 fromPath(files.back().filename()));
    return (files.size() == 1 || askBeforeLosing(this, tr("Export"), question, {}, tr("Export")) == Answer::Safe) &&
           confirmReplacing(this, tr("Export"), files, confirmedPath_);
}

void ExportDialog::refuse(const QString& reason) {
    lossesTimer_->stop();
    losses_->stop();
    losses_->warn(reason);
    path_->setFocus();
}

void ExportDialog::accept() {
    if (QFileInfo(path_->text().trimmed()).fileName().isEmpty()) {
        refuse(tr("Name the file to write."));
        return;
    }
    const Result<io::ExportOptions> chosen = options();
    const auto files =
        chosen ? io::exportFiles(editor_.document().committed(), toPath(absolutePath()), *chosen) : chosen.error();
    if (!files) {
        refuse(translated(files.error()));
        return;
    }
    if (last_->value() < first_->value() || !confirmWriting(*files)) {
        return;
    }
    exportedPath_ = absolutePath();
    exportedOptions_ = *chosen;
    path_->setText(QDir::toNativeSeparators(exportedPath_));
    QDialog::accept();
    exportAgain();
    editor_.actions().refresh();
}

void ExportDialog::exportAgain() {
    if (editor_.tweak().pendingPose()) {
        editor_.notices().warn(tr("The pose on screen is not keyed, so it is not in the export."));
    }
    editor_.jobs().run(
        tr("Exporting %1").arg(QFileInfo(exportedPath_).fileName()), &editor_,
        [project = editor_.document().committed(), path = toPath(exportedPath_), chosen = exportedOptions_](
            const Progress& progress) { return io::exportMotion(project, path, chosen, progress); },
        [&notices = editor_.notices()](const Result<io::ExportReport>& report) {
            if (!report) {
                notices.report(report.error());
                return;
            }
            const QString first = report->files.empty() ? QString() : fromPath(report->files.front());
            QString text =
                report->files.size() == 1
                    ? tr("Exported %1").arg(first)
                    : tr("Exported %1 files to %2").arg(QString::number(report->files.size()), QFileInfo(first).path());
            if (!report->notes.empty()) {
                text += u'\n' + translatedLines(report->notes);
            }
            notices.show({.text = text, .key = "export"});
            notices.warn(report->warnings);
        });
}

} // namespace clipweave::widgets
