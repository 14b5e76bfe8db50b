#include "widgets/motion/layer_dialogs.h"

#include "core/base/limits.h"
#include "core/eval/timing.h"
#include "core/motion/additive.h"
#include "core/motion/time_warp.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace clipweave {

StripEditDialog::StripEditDialog(Editor& editor, const QString& title, const QString& explanation, QWidget* parent)
    : QDialog(parent), editor_(editor), form_(formLayout()), problem_(plainLabel()) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(340);
    problem_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(title, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(mutedLabel(explanation));
    layout->addLayout(form_);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    accept_->setDefault(true);
}

QDoubleSpinBox* StripEditDialog::addNumber(const QString& label, FrameRange limits, double value,
                                           const QString& suffix) {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(0);
    field->setRange(std::ceil(limits.first), std::max(std::ceil(limits.first), std::floor(limits.last)));
    field->setValue(value);
    field->setSuffix(suffix);
    form_->addRow(label, field);
    connect(field, &QDoubleSpinBox::valueChanged, this, &StripEditDialog::showResult);
    return field;
}

void StripEditDialog::start(Edit edit) {
    edit_ = std::move(edit);
    showResult();
    standAside(*this);
    open();
}

void StripEditDialog::showResult() {
    const Result<Project> result = edit_(editor_.document().committed());
    problem_->setText(result ? QString() : translated(result.error()));
    problem_->setVisible(!result);
    accept_->setEnabled(static_cast<bool>(result));
    if (!editor_.document().preview(result)) {
        editor_.document().cancelPreview();
    }
}

void StripEditDialog::done(int result) {
    if (result == Accepted) {
        editor_.document().commit(windowTitle(), edit_(editor_.document().committed()));
    }
    editor_.document().cancelPreview();
    QDialog::done(result);
}

void StripEditDialog::askAdditive(Editor& editor, const ClipStrip& strip, QWidget* parent) {
    auto* dialog = new StripEditDialog(
        editor, tr("Make Additive"),
        tr("The strip will add to the tracks below only how it differs from this reference pose."), parent);
    std::vector<Shared<Clip>> clips{strip.clip};
    std::ranges::copy_if(editor.project().clips, std::back_inserter(clips),
                         [&](const Shared<Clip>& clip) { return clip != strip.clip && !clip->curves.empty(); });
    auto* source = new QComboBox;
    for (const Shared<Clip>& clip : clips) {
        source->addItem(toQt(clip->name));
    }
    dialog->form_->addRow(tr("Pose from"), source);
    QDoubleSpinBox* frame = dialog->addNumber(tr("At its frame"), strip.clip->span(), strip.strip->clipRange.first);
    connect(source, &QComboBox::currentIndexChanged, dialog, [dialog, frame, clips](int index) {
        const QSignalBlocker quiet(frame);
        frame->setRange(clips[index]->span().first, clips[index]->span().last);
        frame->setValue(frame->minimum());
        dialog->showResult();
    });
    dialog->start([id = strip.strip->id, source, frame, clips](const Project& project) {
        const Clip& clip = *clips[source->currentIndex()];
        return makeAdditive(project, id, {clip.id, clip.span().clamp(frame->value())});
    });
}

void StripEditDialog::askPace(Editor& editor, const ClipStrip& strip, QWidget* parent) {
    auto* dialog = new StripEditDialog(
        editor, tr("Slow Motion"), tr("The strip eases into the new speed and out of it, and grows to fit."), parent);
    const FrameRange span = strip.strip->span();
    const Frame middle = span.clamp(innerFrame(editor.project(), strip.path, editor.frame()));
    const Frame reach = editor.project().fps / 4;
    QDoubleSpinBox* first = dialog->addNumber(tr("From frame"), span, middle - reach);
    QDoubleSpinBox* last = dialog->addNumber(tr("To frame"), span, middle + reach);
    QDoubleSpinBox* speed = dialog->addNumber(tr("Speed"), {1, 1000}, 25, tr("%"));
    dialog->start([id = strip.strip->id, first, last, speed](const Project& project) {
        return changePace(project, id, {first->value(), last->value()}, speed->value() / 100);
    });
}

void StripEditDialog::askHold(Editor& editor, const ClipStrip& strip, QWidget* parent) {
    auto* dialog = new StripEditDialog(editor, tr("Hold Pose"),
                                       tr("The strip eases to a stop, waits and goes on, and grows to fit."), parent);
    QDoubleSpinBox* frame = dialog->addNumber(tr("At frame"), strip.strip->span(),
                                              innerFrame(editor.project(), strip.path, editor.frame()));
    QDoubleSpinBox* length = dialog->addNumber(tr("For"), {1, limits::frames}, editor.project().fps / 2, tr(" frames"));
    dialog->start([id = strip.strip->id, frame, length](const Project& project) {
        return holdPose(project, id, frame->value(), length->value());
    });
}

} // namespace clipweave
