#include "widgets/shell/command_search.h"

#include "core/ops/operation.h"
#include "widgets/document/actions.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/menus.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace clipweave::widgets {

namespace {

/// What finds an action besides its name: also the operations that it runs, or whose panel it opens.
QString keywordsOf(const ActionSpec& spec) {
    QStringList words{menuPath(spec), spec.text, spec.tip, spec.id};
    const std::string id = toCore(spec.id);
    for (const ops::Operation& operation : ops::operations()) {
        if (operation.panel == id || std::ranges::count(operation.items, id, &ops::MenuItem::id) > 0) {
            words << toQt(operation.name) << translated(operation.title) << translated(operation.help);
        }
    }
    return words.join(u' ');
}

/// Lower is better; unset if some word is found nowhere.
std::optional<int> rankOf(const QString& name, const QString& rest, const QString& query) {
    int rank = 0;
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
    results_->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* column = new QVBoxLayout(this);
    column->addWidget(field_);
    column->addWidget(results_, 1);
    column->addWidget(nothing_, 1);
    connect(field_, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(field_, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(results_, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);

    actions_.refresh();
    for (const Actions::Entry& entry : actions_.entries()) {
        if (entry.action->isVisible() && !entry.action->menu()) {
            commands_.push_back({entry.action, menuPath(entry.spec), keywordsOf(entry.spec), entry.whyNot()});
        }
    }
    list({});
    resize(680, 360);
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
    std::vector<std::pair<int, const Command*>> matches;
    for (const Command& command : commands_) {
        if (const auto rank = rankOf(command.action->iconText(), command.keywords, query)) {
            // Those that do not apply come last, unless the name is typed in full.
            matches.emplace_back(*rank * 2 + (command.whyNot.isEmpty() ? 0 : *rank == 0 ? 1 : 1000), &command);
        }
    }
    std::ranges::stable_sort(matches, {}, [](const auto& match) { return match.first; });

    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    results_->clear();
    for (const auto& [rank, command] : matches) {
        const QAction& action = *command->action;
        const bool applies = command->whyNot.isEmpty();
        auto* item = new QTreeWidgetItem(results_, {action.iconText(), applies ? command->path : command->whyNot,
                                                    actions_.shortcutText(action.objectName())});
        item->setData(0, Qt::UserRole, applies ? action.objectName() : QString());
        item->setIcon(0, action.icon().isNull() ? QIcon(blank) : action.icon());
        item->setToolTip(0, action.toolTip());
        item->setToolTip(1, plainTooltip(command->whyNot));
        item->setForeground(1, applies ? theme().mutedText : theme().warning);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        if (!applies) {
            item->setForeground(0, theme().disabledText);
        }
    }
    results_->setCurrentItem(results_->topLevelItem(0));
    results_->setVisible(!matches.empty());
    nothing_->setVisible(matches.empty());
}

void CommandSearch::runCurrent() {
    const QTreeWidgetItem* item = results_->currentItem();
    if (!item || item->data(0, Qt::UserRole).toString().isEmpty()) {
        return;
    }
    // After the focus has gone back to the panel that the command is meant for.
    QTimer::singleShot(0, &actions_,
                       [&actions = actions_, id = item->data(0, Qt::UserRole).toString()] { actions.trigger(id); });
    accept();
}

} // namespace clipweave::widgets
