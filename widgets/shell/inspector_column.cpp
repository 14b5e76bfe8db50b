#include "widgets/shell/inspector_column.h"

#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace clipweave::widgets {

InspectorColumn::InspectorColumn() : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::normal);
    column_->setSpacing(spacing::normal);
    column_->addStretch();
}

void InspectorColumn::addSection(const QString& title, QWidget* content, int order) {
    const bool startsHidden = content->testAttribute(Qt::WA_WState_ExplicitShowHide) && content->isHidden();
    auto* frame = new QWidget;
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight + 2);
    QWidget* rule = horizontalRule();
    layout->addWidget(rule);
    if (!title.isEmpty()) {
        layout->addWidget(headingLabel(title));
    }
    layout->addWidget(content);
    content->installEventFilter(this);

    const auto place = std::ranges::upper_bound(sections_, order, {}, &Section::order);
    column_->insertWidget(static_cast<int>(place - sections_.begin()), frame);
    sections_.insert(place, {order, frame, rule, content});
    frame->setHidden(startsHidden);
    showRules();
}

void InspectorColumn::showRules() {
    bool hasOneAbove = false;
    for (const Section& section : sections_) {
        section.rule->setVisible(hasOneAbove);
        hasOneAbove = hasOneAbove || !section.frame->isHidden();
    }
}

bool InspectorColumn::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        for (const Section& section : sections_) {
            if (section.content == watched) {
                section.frame->setVisible(event->type() == QEvent::ShowToParent);
            }
        }
        showRules();
    }
    return false;
}

} // namespace clipweave::widgets
