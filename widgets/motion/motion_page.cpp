#include "widgets/motion/motion_page.h"

#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace clipweave::widgets {

MotionPage::MotionPage(Editor& editor)
    : editor_(editor), hint_(hintLabel({})), content_(new QWidget), column_(new QVBoxLayout(content_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    layout->addWidget(hint_, 1);
    layout->addWidget(content_, 1);
    column_->setContentsMargins({});
    column_->setSpacing(spacing::normal);
    content_->hide();
    connect(&editor.selection(), &Selection::changed, this, &MotionPage::refreshIfShown);
    connect(&editor.document(), &Document::changed, this, &MotionPage::refreshIfShown);
}

void MotionPage::refreshIfShown() {
    if (!isVisible() || editor_.document().isPreviewing()) {
        return;
    }
    const QString hint = refresh();
    hint_->setText(hint);
    hint_->setVisible(!hint.isEmpty());
    content_->setVisible(hint.isEmpty());
}

std::optional<motion::StripWithClip> MotionPage::activeClipStrip() const {
    const Result<motion::StripWithClip> found =
        motion::findClipStrip(editor_.document().committed(), editor_.selection().activeStrip());
    return found ? std::optional(*found) : std::nullopt;
}

void MotionPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshIfShown();
}

} // namespace clipweave::widgets
