#include "widgets/shell/question.h"

#include <QMessageBox>
#include <QPushButton>

namespace clipweave::widgets {

Answer askBeforeLosing(QWidget* parent, const QString& title, const QString& question, const QString& risky,
                       const QString& safe) {
    QMessageBox box(QMessageBox::Warning, title, {}, QMessageBox::Cancel, parent);
    box.setObjectName("question");
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QPushButton* riskyButton = risky.isEmpty() ? nullptr : box.addButton(risky, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    if (!safe.isEmpty()) {
        box.setDefaultButton(box.addButton(safe, QMessageBox::AcceptRole));
    }
    box.exec();
    if (riskyButton && box.clickedButton() == riskyButton) {
        return Answer::Risky;
    }
    return box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole ? Answer::Safe : Answer::Cancel;
}

} // namespace clipweave::widgets
