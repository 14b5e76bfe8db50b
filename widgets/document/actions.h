#pragma once

#include "core/ops/menu_item.h"

#include <QAction>
#include <QKeySequence>
#include <QList>
#include <QObject>
#include <QPointer>
#include <QString>
#include <QWidget>

#include <cstdint>
#include <functional>
#include <vector>

namespace clipweave::widgets {

class ShortcutRouter;

using ops::Menu;
using ops::Panel;

enum class Keymap : std::uint8_t { Blender, Maya };

/// When an action applies.
struct Condition {
    std::function<bool()> holds; ///< Asked by `Actions::refresh`, so keep it cheap. Unset leaves it to you.
    QString otherwise;           ///< Why it does not apply, for the search.

    Condition() = default;
    template <std::predicate Test>
    Condition(Test test, QString reason = {}) : holds(std::move(test)), otherwise(std::move(reason)) {}
};

/// An action that the table of operations does not give: a view, a mode, a drag or a panel.
/// Write it with designated initialisers, in this order.
struct ActionSpec {
    QString id{};   ///< "area.verb", such as "strip.split". Settings store it, so it never changes.
    QString text{}; ///< Translated, in title case; with "…" if it asks for more.
    QString icon{}; ///< A name for `icon()`.
    Menu menu = Menu::None;
    int group = 50;     ///< Groups stand in rising order with a line between; inside one, in the order of adding.
    QString submenu{};  ///< Translated. Actions of a menu with the same one are gathered under it.
    QString keys{};     ///< In the Blender keymap, such as "Shift+D" or "X; Del".
    QString mayaKeys{}; ///< Empty for the same as `keys`; "none" for none.
    Panel panel = Panel::Anywhere;
    QString tip{}; ///< A sentence for the tooltip, which also gets the text and the shortcut.
    Condition enabled{};
    std::function<bool()> checked{};     ///< If set, the action is checkable and shows this.
    std::function<QString()> obstacle{}; ///< Why it would be refused now, where that varies; empty if it would not.
};

/// Every command of the editor: the source of menus, toolbar, shortcuts, tooltips and command search.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;

        /// Empty if it applies now.
        QString whyNot() const;
    };

    explicit Actions(QObject* parent = nullptr);

    /// The action's object name is its id.
    QAction* add(ActionSpec spec, std::function<void()> run);
    /// Null if no area has added it. All have once the window is shown.
    QAction* find(const QString& id) const;
    /// False if it is missing or disabled.
    bool trigger(const QString& id);
    const std::vector<Entry>& entries() const { return entries_; }

    /// Makes a panel's shortcuts work while `surface`, or a child, has the focus, which it takes when the pointer
    /// enters unless the user is typing. There Tab is a shortcut, a panel's keys win over those for Anywhere, and
    /// text fields keep their own. To keep a key during a drag, accept QEvent::ShortcutOverride.
    void attach(Panel panel, QWidget* surface);

    /// Asks every `enabled` and `checked` again. The editor does after each action, and each change of project
    /// (but not previews), selection, key destination, pending pose or paused playhead.
    void refresh();

    Keymap keymap() const { return keymap_; }
    void setKeymap(Keymap keymap);
    QList<QKeySequence> defaultShortcuts(const ActionSpec& spec) const;
    /// Overrides the current keymap, and is kept in the settings.
    void setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);
    void resetShortcuts();
    /// The other actions that `keys` would also trigger where the action `id` applies.
    std::vector<const Entry*> conflicts(const QString& id, const QKeySequence& keys) const;
    /// The first shortcut as the user reads it, for hints; empty if there is none.
    QString shortcutText(const QString& id) const;

    const std::vector<std::pair<Panel, QPointer<QWidget>>>& surfaces() const { return surfaces_; }
    const ShortcutRouter& router() const { return *router_; }

signals:
    /// Before `refresh` asks the actions, for those that share their answers.
    void refreshing();
    void shortcutsChanged();

private:
    void applyShortcuts(const Entry& entry) const;
    void applyAllShortcuts();

    std::vector<Entry> entries_;
    std::vector<std::pair<Panel, QPointer<QWidget>>> surfaces_;
    ShortcutRouter* router_;
    Keymap keymap_ = Keymap::Blender;
};

constexpr bool includes(Panel panels, Panel panel) {
    return (static_cast<unsigned>(panels) & static_cast<unsigned>(panel)) != 0;
}

} // namespace clipweave::widgets
