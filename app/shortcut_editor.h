#pragma once

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace clipweave::widgets {
class Actions;
}

namespace clipweave::app {

/// Lists every command with its keys in the current keymap, and changes them at once.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(widgets::Actions& actions);

private:
    QLayout* makeKeyRow();
    void showShortcuts();
    void filter();
    QString currentId() const;
    /// Takes the keys from any command that has them in the same panels, and says so.
    void assign(const QList<QKeySequence>& shortcuts);

    widgets::Actions& actions_;
    QLineEdit* search_;
    QTreeWidget* commands_;
    QKeySequenceEdit* keys_;
    QLabel* remark_;
};

} // namespace clipweave::app
