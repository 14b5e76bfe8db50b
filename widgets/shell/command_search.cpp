#include "widgets/shell/command_search.h"

#include "widgets/document/actions.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace clipweave {

namespace {

/// Lower is better; unset if some word is found nowhere.
std::optional<int> rankOf(const Actions::Entry& entry, const QString& query) {
    const QString name = entry.action->iconText();
    const QString rest = menuPath(entry.spec) + u' ' + entry.spec.text + u' ' + entry.spec.tip + u' ' + entry.spec.id;
    int rank = entry.action->isEnabled() ? 0 : 100;
    if (name.compare(query.trimmed(), Qt::CaseInsensitive) != 0) {
        rank += name.startsWith(query.trimmed(), Qt::CaseInsensitive) ? 1 : 2;
    }
    for (const QString& word : query.split(u' ', Qt::SkipEmptyParts)) {
        if (name.contains(word, Qt::CaseInsensitive)) {
            continue;
        }
        if (!rest.contains(word, Qt::CaseInsensitive)) {
            return std::nullopt;
        }
        rank += 2;
    }
    return rank;
}

} // namespace

CommandSearch::CommandSearch(Actions& actions, QWidget* parent)
    : QDialog(parent, Qt::Popup), actions_(actions), field_(new QLineEdit), results_(new QTreeWidget),
      nothing_(hintLabel(tr("No command has all of these words."))) {
    setObjectName("commandSearch");
    setWindowTitle(tr("Search Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    field_->setPlaceholderText(tr("Type a command, such as “split” or “export”"));
    field_->setAccessibleName(tr("Command"));
    field_->addAction(icon("search"), QLineEdit::LeadingPosition);
    field_->installEventFilter(this);
    results_->setAccessibleName(tr("Matching commands"));
    results_->setColumnCount(3);
    results_->setHeaderHidden(true);
    results_->setRootIsDecorated(false);
    results_->setFocusPolicy(Qt::NoFocus);
    results_->header()->setStretchLastSection(false);
    results_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    results_->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* column = new QVBoxLayout(this);
    column->addWidget(field_);
    column->addWidget(results_, 1);
    column->addWidget(nothing_, 1);
    connect(field_, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(field_, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(results_, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);

    actions_.refresh();
    list({});
    resize(560, 360);
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 70)));
    field_->setFocus();
}

bool CommandSearch::eventFilter(QObject* watched, QEvent* event) {
    if (watched == field_ && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            QApplication::sendEvent(results_, event);
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void CommandSearch::list(const QString& query) {
    std::vector<std::pair<int, const Actions::Entry*>> matches;
    for (const Actions::Entry& entry : actions_.entries()) {
        if (const auto rank = rankOf(entry, query); rank && entry.action->isVisible() && !entry.action->menu()) {
            matches.emplace_back(*rank, &entry);
        }
    }
    std::ranges::stable_sort(matches, {}, [](const auto& match) { return match.first; });

    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    results_->clear();
    for (const auto& [rank, entry] : matches) {
        auto* item = new QTreeWidgetItem(
            results_, {entry->action->iconText(), menuPath(entry->spec), actions_.shortcutText(entry->spec.id)});
        item->setData(0, Qt::UserRole, entry->spec.id);
        item->setIcon(0, entry->spec.icon.isEmpty() ? QIcon(blank) : entry->action->icon());
        item->setToolTip(0, entry->action->toolTip());
        item->setForeground(1, entry->action->isEnabled() ? theme().mutedText : theme().disabledText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(!entry->action->isEnabled());
    }
    results_->setCurrentItem(results_->topLevelItem(0));
    results_->setVisible(!matches.empty());
    nothing_->setVisible(matches.empty());
}

void CommandSearch::runCurrent() {
    const QTreeWidgetItem* item = results_->currentItem();
    if (!item || item->isDisabled()) {
        return;
    }
    // After the focus has gone back to the panel that the command is meant for.
    QTimer::singleShot(0, &actions_,
                       [&actions = actions_, id = item->data(0, Qt::UserRole).toString()] { actions.trigger(id); });
    accept();
}

} // namespace clipweave
