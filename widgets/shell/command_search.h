#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace clipweave::widgets {

class Actions;

/// Finds a command by a few letters of its name, menu or description, and runs it, or says why it cannot.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(Actions& actions, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        const QAction* action = nullptr;
        QString path;
        QString keywords;
        QString whyNot;
    };

    void list(const QString& query);
    void runCurrent();

    Actions& actions_;
    std::vector<Command> commands_;
    QLineEdit* field_;
    QTreeWidget* results_;
    QLabel* nothing_;
};

} // namespace clipweave::widgets
