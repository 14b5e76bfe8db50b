#include "widgets/panels/import_dialog.h"

#include "core/base/limits.h"
#include "core/model/lookup.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/format_fields.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace clipweave::widgets {

ImportDialog::ImportDialog(Editor& editor, Shell& shell, ImportRequest request, bool asksUse)
    : QDialog(shell.dialogParent()), editor_(editor), request_(std::move(request)), report_(new QPlainTextEdit) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import"));
    report_->setObjectName("report");
    report_->setAccessibleName(tr("What was found in the files"));
    report_->setReadOnly(true);
    report_->setTabChangesFocus(true);
    report_->setFrameShape(QFrame::NoFrame);

    QFormLayout* form = formLayout();
    if (asksUse) {
        addUseRow(*form);
    }
    addDetectionRows(*form);
    io::ImportOptions& options = request_.options;
    if (hasFormat(io::Format::Bvh)) {
        addSwitch(*form, tr("Keep the height, even if the feet are off the floor"), options.keepHeight);
        addSwitch(*form, tr("Second Life: inches, and a reference frame first"), options.secondLife);
    }
    if (hasFormat(io::Format::Gltf) || hasFormat(io::Format::Fbx)) {
        addSwitch(*form, tr("Import the mesh"), options.withMesh);
    }
    if (hasFormat(io::Format::Gltf)) {
        addSwitch(*form, tr("Read buffers and images outside the file's folder"), options.allowOutsideFiles);
    }
    if (hasFormat(io::Format::TaleSpire)) {
        addSwitch(*form, tr("Angles are absolute, not from the rest pose"), options.absoluteAngles);
        boneNames_ = new BoneNamesField(shell);
        form->addRow(tr("Bone names"), boneNames_);
        connect(boneNames_, &BoneNamesField::changed, this, &ImportDialog::readAgain);
    }
    addSwitch(*form, tr("Raw: keep the file's unit, axes and every frame"), options.raw);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::wide);
    column->addWidget(report_, 1);
    column->addLayout(form);
    column->addWidget(buttons);
    accept_->setDefault(true);
    resize(520, 400);
    readAgain();
}

ImportDialog::~ImportDialog() {
    editor_.jobs().cancel(job_);
}

QString ImportDialog::describe(const ImportedFile& file) {
    std::vector<Message> lines = file.report.warnings;
    lines.insert(lines.end(), file.report.notes.begin(), file.report.notes.end());
    lines.insert(lines.end(), file.report.dropped.begin(), file.report.dropped.end());
    return translatedLines(lines, 50);
}

void ImportDialog::addUseRow(QFormLayout& form) {
    auto* use = new QComboBox;
    use->setObjectName("use");
    use->addItem(tr("As suits the file"), static_cast<int>(ImportUse::Automatic));
    if (const auto& character = findById(editor_.project().characters, request_.target.character)) {
        use->addItem(tr("As strips of %1").arg(toQt(character->name)), static_cast<int>(ImportUse::OnTarget));
    }
    use->addItem(tr("As a new character"), static_cast<int>(ImportUse::NewCharacter));
    use->addItem(tr("Into the library only"), static_cast<int>(ImportUse::LibraryOnly));
    use->setCurrentIndex(std::max(0, use->findData(static_cast<int>(request_.use))));
    use->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(use, &QComboBox::currentIndexChanged, this,
            [this, use] { request_.use = static_cast<ImportUse>(use->currentData().toInt()); });
    form.addRow(tr("Add"), use);
    form.setRowVisible(use, !request_.target.exportList);
}

void ImportDialog::addDetectionRows(QFormLayout& form) {
    io::ImportOptions& options = request_.options;
    auto* unit = new UnitField(tr("Detect"));
    unit->setMetresPerUnit(options.metresPerUnit);
    connect(unit, &QComboBox::currentIndexChanged, this, [this, unit] {
        request_.options.metresPerUnit = unit->metresPerUnit();
        readAgain();
    });
    form.addRow(tr("Unit"), unit);

    auto* up = new UpAxisField(tr("Detect"));
    up->setAxis(options.up);
    connect(up, &QComboBox::currentIndexChanged, this, [this, up] {
        request_.options.up = up->axis();
        readAgain();
    });
    form.addRow(tr("Up axis"), up);

    if (hasFormat(io::Format::Bvh) || hasFormat(io::Format::TaleSpire)) {
        auto* rate = new QDoubleSpinBox;
        rate->setObjectName("rate");
        rate->setRange(0, limits::maxRate);
        rate->setSpecialValueText(tr("Detect"));
        rate->setSuffix(tr(" fps"));
        rate->setValue(options.sourceRate.value_or(0));
        connect(rate, &QDoubleSpinBox::valueChanged, this, [this](double value) {
            request_.options.sourceRate = value > 0 ? std::optional(value) : std::nullopt;
            readAgain();
        });
        form.addRow(tr("Rate of the file"), rate);
    }
    if (hasFormat(io::Format::Bvh)) {
        auto* first = new QComboBox;
        first->setObjectName("firstFrame");
        first->addItems({tr("Detect"), tr("Drop it: it is a T-pose"), tr("Keep it")});
        first->setCurrentIndex(options.dropFirstFrame ? (*options.dropFirstFrame ? 1 : 2) : 0);
        connect(first, &QComboBox::currentIndexChanged, this, [this](int index) {
            request_.options.dropFirstFrame = index > 0 ? std::optional(index == 1) : std::nullopt;
            readAgain();
        });
        form.addRow(tr("First frame"), first);
    }
}

void ImportDialog::addSwitch(QFormLayout& form, const QString& text, bool& value) {
    auto* box = new QCheckBox(text);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool on) {
        value = on;
        readAgain();
    });
    form.addRow(QString(), box);
}

bool ImportDialog::hasFormat(io::Format format) const {
    return std::ranges::any_of(
        request_.sources, [format](const ClipSource& source) { return io::formatOf(toPath(source.file)) == format; });
}

void ImportDialog::readAgain() {
    editor_.jobs().cancel(job_);
    if (boneNames_) {
        const Result<io::BoneNames> names = boneNames_->read();
        if (!names) {
            showOutcome(names.error());
            return;
        }
        request_.options.boneNames = *names;
    }
    if (report_->document()->isEmpty()) {
        report_->setPlainText(tr("Reading…"));
    }
    ImportRequest trial = request_;
    trial.use = ImportUse::LibraryOnly;
    job_ = editor_.jobs().run(
        {}, this,
        [project = editor_.project(), trial](const Progress& progress) { return runImport(project, trial, progress); },
        [this](const Result<ImportOutcome>& outcome) { showOutcome(outcome); });
}

void ImportDialog::showOutcome(const Result<ImportOutcome>& outcome) {
    accept_->setEnabled(static_cast<bool>(outcome));
    report_->clear();
    QTextCursor cursor(report_->document());
    QTextCharFormat heading;
    heading.setFontWeight(QFont::DemiBold);
    if (!outcome) {
        heading.setForeground(theme().error);
        cursor.insertText(translated(outcome.error()), heading);
        return;
    }
    for (const ImportedFile& file : outcome->files) {
        const QString clips = file.clipCount == 1 ? tr("1 clip") : tr("%1 clips").arg(file.clipCount);
        cursor.insertText(
            QStringLiteral("%1  ·  %2  ·  %3\n").arg(toQt(file.name), toQt(io::formatInfo(file.format).name), clips),
            heading);
        cursor.insertText(describe(file) + QStringLiteral("\n\n"), QTextCharFormat());
    }
}

} // namespace clipweave::widgets
