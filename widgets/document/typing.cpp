#include "widgets/document/typing.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QTabBar>

namespace clipweave::widgets {

namespace {

QLineEdit* lineOfField(QWidget& field) {
    auto* line = qobject_cast<QLineEdit*>(&field);
    return line ? line : field.findChild<QLineEdit*>();
}

} // namespace

bool takesText(const QWidget* widget) {
    const auto* combo = qobject_cast<const QComboBox*>(widget);
    return qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QKeySequenceEdit*>(widget) || (combo && combo->isEditable());
}

bool isControl(const QWidget* widget) {
    return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QTabBar*>(widget);
}

void finishTyping() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!takesText(field)) {
        return;
    }
    if (const QLineEdit* line = lineOfField(*field); line && line->isModified()) {
        field->clearFocus();
        // A list closes its editor when that loses the focus.
        if (field && field->isVisible()) {
            field->setFocus();
        }
    }
}

void Typing::startAnew(bool isOver) {
    line_ = nullptr;
    isOver_ = isOver;
}

bool Typing::takeKey(QWidget& field, const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && line_ && line_->isModified()) {
        // As an edit, so that a field that acts on each key acts on this too.
        line_->selectAll();
        line_->insert(textBefore_);
        line_->setModified(false);
    }
    if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        startAnew(true);
        return false;
    }
    if (key.text().isEmpty()) {
        return false;
    }
    isOver_ = false;
    if (!line_) {
        line_ = lineOfField(field);
        textBefore_ = line_ ? line_->text() : QString();
    }
    const auto* number = qobject_cast<const QDoubleSpinBox*>(&field);
    const bool isDecimalMark = number && number->decimals() > 0 && (key.text() == u"," || key.text() == u".");
    if (isDecimalMark) {
        line_->insert(number->locale().decimalPoint());
    }
    return isDecimalMark;
}

} // namespace clipweave::widgets
