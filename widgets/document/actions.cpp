#include "widgets/document/actions.h"

#include "widgets/document/shortcut_router.h"
#include "widgets/document/typing.h"
#include "widgets/theme/theme.h"

#include <QSettings>

#include <algorithm>

namespace clipweave::widgets {

namespace {

QString shortcutGroup(Keymap keymap) {
    return keymap == Keymap::Maya ? QStringLiteral("shortcuts/maya") : QStringLiteral("shortcuts/blender");
}

QList<QKeySequence> parseShortcuts(const QString& text) {
    if (text.isEmpty() || text == u"none") {
        return {};
    }
    QList<QKeySequence> shortcuts = QKeySequence::listFromString(text, QKeySequence::PortableText);
    shortcuts.removeIf([](const QKeySequence& keys) { return keys.isEmpty() || keys[0].key() == Qt::Key_unknown; });
    return shortcuts;
}

QString actionTooltip(const ActionSpec& spec, const QString& keys) {
    QString tooltip = QStringLiteral("<p style='white-space:pre; margin:0'><b>%1</b>")
                          .arg(QString(spec.text).remove(u'…').remove(u'&').toHtmlEscaped());
    if (!keys.isEmpty()) {
        tooltip += QStringLiteral("   ") + keys.toHtmlEscaped();
    }
    return tooltip + QStringLiteral("</p>") + spec.tip.toHtmlEscaped();
}

} // namespace

QString Actions::Entry::whyNot() const {
    if (spec.obstacle) {
        return spec.obstacle();
    }
    if (action->isEnabled()) {
        return {};
    }
    return spec.enabled.otherwise.isEmpty() ? tr("There is nothing for it to work on.") : spec.enabled.otherwise;
}

Actions::Actions(QObject* parent) : QObject(parent), router_(new ShortcutRouter(*this)) {
    keymap_ = QSettings().value("keymap").toString() == u"maya" ? Keymap::Maya : Keymap::Blender;
}

QAction* Actions::add(ActionSpec spec, std::function<void()> run) {
    Q_ASSERT_X(!find(spec.id), "Actions::add", qPrintable(spec.id + " was added twice"));
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setStatusTip(spec.tip);
    action->setCheckable(static_cast<bool>(spec.checked));
    action->setShortcutContext(spec.panel == Panel::Anywhere ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, [this, call = std::move(run)] {
        finishTyping();
        if (call) {
            call();
        }
        refresh();
    });
    for (const auto& [panel, surface] : surfaces_) {
        if (surface && includes(spec.panel, panel)) {
            surface->addAction(action);
        }
    }
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
    }
    entries_.push_back({std::move(spec), action});
    applyShortcuts(entries_.back());
    return action;
}

QAction* Actions::find(const QString& id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.spec.id == id; });
    return found != entries_.end() ? found->action : nullptr;
}

bool Actions::trigger(const QString& id) {
    refresh();
    QAction* action = find(id);
    if (!action || !action->isEnabled()) {
        return false;
    }
    action->trigger();
    return true;
}

void Actions::attach(Panel panel, QWidget* surface) {
    surfaces_.emplace_back(panel, surface);
    if (surface->focusPolicy() == Qt::NoFocus && !surface->focusProxy()) {
        surface->setFocusPolicy(Qt::StrongFocus);
    }
    for (const Entry& entry : entries_) {
        if (includes(entry.spec.panel, panel)) {
            surface->addAction(entry.action);
        }
    }
}

void Actions::refresh() {
    if (signalsBlocked()) {
        return; // The window is going away, and with it what the callbacks read.
    }
    emit refreshing();
    for (const Entry& entry : entries_) {
        if (entry.spec.enabled.holds) {
            entry.action->setEnabled(entry.spec.enabled.holds());
        }
        if (entry.spec.checked) {
            entry.action->setChecked(entry.spec.checked());
        }
    }
}

void Actions::setKeymap(Keymap keymap) {
    keymap_ = keymap;
    QSettings().setValue("keymap", keymap == Keymap::Maya ? "maya" : "blender");
    applyAllShortcuts();
}

QList<QKeySequence> Actions::defaultShortcuts(const ActionSpec& spec) const {
    return parseShortcuts(keymap_ == Keymap::Maya && !spec.mayaKeys.isEmpty() ? spec.mayaKeys : spec.keys);
}

void Actions::setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts) {
    QSettings().setValue(shortcutGroup(keymap_) + u'/' + id,
                         QKeySequence::listToString(shortcuts, QKeySequence::PortableText));
    applyAllShortcuts();
}

void Actions::resetShortcuts() {
    QSettings().remove(shortcutGroup(keymap_));
    applyAllShortcuts();
}

std::vector<const Actions::Entry*> Actions::conflicts(const QString& id, const QKeySequence& keys) const {
    const auto own = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.spec.id == id; });
    std::vector<const Entry*> others;
    if (own == entries_.end()) {
        return others;
    }
    for (const Entry& entry : entries_) {
        const bool meet = own->spec.panel == Panel::Anywhere || entry.spec.panel == Panel::Anywhere ||
                          includes(own->spec.panel, entry.spec.panel);
        if (&entry != &*own && meet && entry.action->shortcuts().contains(keys)) {
            others.push_back(&entry);
        }
    }
    return others;
}

QString Actions::shortcutText(const QString& id) const {
    const QAction* action = find(id);
    return action ? action->shortcut().toString(QKeySequence::NativeText) : QString();
}

void Actions::applyShortcuts(const Entry& entry) const {
    const QVariant own = QSettings().value(shortcutGroup(keymap_) + u'/' + entry.spec.id);
    entry.action->setShortcuts(own.isValid() ? parseShortcuts(own.toString()) : defaultShortcuts(entry.spec));
    entry.action->setToolTip(actionTooltip(entry.spec, shortcutText(entry.spec.id)));
}

void Actions::applyAllShortcuts() {
    for (const Entry& entry : entries_) {
        applyShortcuts(entry);
    }
    emit shortcutsChanged();
}

} // namespace clipweave::widgets
