#include "app/shortcut_editor.h"

#include "widgets/document/actions.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/menus.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace clipweave::app {

ShortcutEditor::ShortcutEditor(widgets::Actions& actions)
    : actions_(actions), search_(new QLineEdit), commands_(new QTreeWidget), keys_(new QKeySequenceEdit),
      remark_(widgets::mutedLabel()) {
    search_->setObjectName("shortcutSearch");
    search_->setAccessibleName(tr("Search commands and keys"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    search_->addAction(widgets::icon("search"), QLineEdit::LeadingPosition);
    commands_->setObjectName("commands");
    commands_->setAccessibleName(tr("Commands"));
    commands_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    commands_->setRootIsDecorated(false);
    commands_->header()->resizeSection(0, 240);
    commands_->header()->resizeSection(1, 150);

    std::vector<const widgets::Actions::Entry*> entries;
    for (const widgets::Actions::Entry& entry : actions.entries()) {
        if (!entry.action->menu()) {
            entries.push_back(&entry);
        }
    }
    std::ranges::stable_sort(entries, {}, [](const widgets::Actions::Entry* entry) {
        return std::tuple(entry->spec.menu == widgets::Menu::None, entry->spec.menu, entry->spec.group);
    });
    for (const widgets::Actions::Entry* entry : entries) {
        auto* item =
            new QTreeWidgetItem(commands_, {QString(entry->spec.text).remove(u'…'), widgets::menuPath(entry->spec)});
        item->setData(0, Qt::UserRole, entry->spec.id);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(search_);
    column->addWidget(commands_, 1);
    column->addLayout(makeKeyRow());
    column->addWidget(remark_);
    connect(search_, &QLineEdit::textChanged, this, &ShortcutEditor::filter);
    connect(&actions, &widgets::Actions::shortcutsChanged, this, &ShortcutEditor::showShortcuts);
    connect(commands_, &QTreeWidget::currentItemChanged, this, [this] {
        keys_->clear();
        remark_->setText(tr("Click in the field and press the new keys."));
    });
    connect(commands_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
    showShortcuts();
    commands_->setCurrentItem(commands_->topLevelItem(0));
}

QLayout* ShortcutEditor::makeKeyRow() {
    keys_->setObjectName("keys");
    keys_->setAccessibleName(tr("New shortcut"));
    keys_->findChild<QLineEdit*>()->setAccessibleName(keys_->accessibleName());
    // Qt would wait for a second chord, and shortcuts here have one.
    connect(keys_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (!keys.isEmpty()) {
            // Losing the focus would report the same keys again.
            const QSignalBlocker once(keys_);
            if (keys[0] == QKeyCombination(Qt::Key_Escape)) {
                keys_->clear();
            } else {
                assign({QKeySequence(keys[0])});
            }
            commands_->setFocus();
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(keys_, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton(tr("None"), [this] { assign({}); });
    addButton(tr("Default"), [this] {
        for (const widgets::Actions::Entry& entry : actions_.entries()) {
            if (entry.spec.id == currentId()) {
                assign(actions_.defaultShortcuts(entry.spec));
            }
        }
    });
    addButton(tr("Reset All"), [this] { actions_.resetShortcuts(); });
    return row;
}

void ShortcutEditor::showShortcuts() {
    for (int index = 0; index < commands_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = commands_->topLevelItem(index);
        const QAction* action = actions_.find(item->data(0, Qt::UserRole).toString());
        item->setText(2, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
    }
}

void ShortcutEditor::filter() {
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < commands_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = commands_->topLevelItem(index);
        const QString text = QStringList{item->text(0), item->text(1), item->text(2)}.join(u' ');
        item->setHidden(!text.contains(search_->text().trimmed(), Qt::CaseInsensitive));
        first = first || item->isHidden() ? first : item;
    }
    if (!commands_->currentItem() || commands_->currentItem()->isHidden()) {
        commands_->setCurrentItem(first);
    }
}

QString ShortcutEditor::currentId() const {
    return commands_->currentItem() ? commands_->currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void ShortcutEditor::assign(const QList<QKeySequence>& shortcuts) {
    const QString id = currentId();
    if (id.isEmpty()) {
        return;
    }
    QStringList losers;
    for (const QKeySequence& keys : shortcuts) {
        for (const widgets::Actions::Entry* other : actions_.conflicts(id, keys)) {
            QList<QKeySequence> left = other->action->shortcuts();
            left.removeAll(keys);
            actions_.setShortcuts(other->spec.id, left);
            losers.append(other->action->iconText());
        }
    }
    actions_.setShortcuts(id, shortcuts);
    remark_->setText(losers.isEmpty() ? tr("Changed.") : tr("Changed, and taken from: %1.").arg(losers.join(", ")));
}

} // namespace clipweave::app
