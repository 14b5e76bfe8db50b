#include "widgets/panels/history_panel.h"

#include "widgets/document/editor.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QUndoStack>
#include <QUndoView>
#include <QVBoxLayout>

namespace clipweave::widgets {

namespace {

/// Dims the steps that are undone.
class StepDelegate : public QStyledItemDelegate {
public:
    StepDelegate(const QUndoStack& history, QObject* parent) : QStyledItemDelegate(parent), history_(history) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.row() > history_.index()) {
            option->palette.setColor(QPalette::Text, theme().disabledText);
        }
    }

private:
    const QUndoStack& history_;
};

} // namespace

void installHistory(Editor& editor, Shell& shell) {
    QUndoStack& history = editor.document().history();
    const QString title = QCoreApplication::translate("History", "History");
    auto* steps = new QUndoView(&history);
    steps->setObjectName("history");
    steps->setAccessibleName(title);
    steps->setEmptyLabel(QCoreApplication::translate("History", "As opened"));
    steps->setUniformItemSizes(true);
    steps->setLayoutMode(QListView::Batched);
    steps->setItemDelegate(new StepDelegate(history, steps));
    QLabel* hint =
        hintLabel(QCoreApplication::translate("History", "Each edit is listed here. Click one to go back to it."));
    const auto showEither = [&history, steps, hint] {
        steps->setVisible(history.count() > 0);
        hint->setVisible(history.count() == 0);
    };
    QObject::connect(&history, &QUndoStack::indexChanged, steps, showEither);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(steps);
    column->addWidget(hint);
    showEither();
    shell.addDock({.id = "history", .title = title, .place = DockPlace::Right}, panel);
}

} // namespace clipweave::widgets
