#include "widgets/document/typing.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPointer>

namespace clipweave {

bool takesText(const QWidget* widget) {
    const auto* combo = qobject_cast<const QComboBox*>(widget);
    return qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QKeySequenceEdit*>(widget) || (combo && combo->isEditable());
}

void finishTyping() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!takesText(field)) {
        return;
    }
    const auto* line = qobject_cast<QLineEdit*>(field);
    line = line ? line : field->findChild<QLineEdit*>();
    if (line && line->isModified()) {
        field->clearFocus();
        // A list closes its editor when that loses the focus.
        if (field && field->isVisible()) {
            field->setFocus();
        }
    }
}

} // namespace clipweave
