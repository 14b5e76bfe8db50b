#pragma once

#include "widgets/shell/shell.h"

#include <QByteArray>
#include <QObject>

#include <vector>

class QMainWindow;
class QTabBar;

namespace clipweave::widgets {

class Actions;

/// The docks of the main window: where they start, their tabs and titles, and their actions.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions);

    QDockWidget* add(const DockSpec& spec, QWidget* content);
    void show(const QString& id);
    /// Library left, inspector right, timeline across the bottom 40%, and the others behind them or closed.
    void resetLayout();
    /// Moves the keyboard focus to the next panel that is on show, or with -1 to the one before.
    void focusNext(int direction);
    void focusCentre();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        DockSpec spec;
        QDockWidget* dock = nullptr;
    };

    /// The first that was added there, of which there must be one.
    QDockWidget* frontOf(DockPlace place) const;
    void putInPlace(const Entry& entry);
    /// Gives the focus to a dock that was opened by keys.
    void followWithKeyboard(QDockWidget& dock);
    void updateTitles();
    void showMenu(QDockWidget& dock, const QPoint& at);
    QDockWidget* dockOfTab(const QTabBar& bar, int index) const;

    QMainWindow& window_;
    Actions& actions_;
    std::vector<Entry> entries_;
};

} // namespace clipweave::widgets
