#include "widgets/shell/docks.h"

#include "widgets/document/actions.h"
#include "widgets/document/text.h"
#include "widgets/shell/keyboard_focus.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPainter>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

#include <algorithm>

namespace clipweave::widgets {

namespace {

constexpr int threeTracksHigh = 260; // Pixels, with the transport bar and the ruler.

/// Looks like a tab when the dock stands alone. Under real tabs it is a thin handle to drag the dock by.
class DockTitle : public QWidget {
public:
    explicit DockTitle(const QString& title) : label_(plainLabel(title)) {
        setObjectName("dockTitle");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(label_);
        row->addStretch();
        setTabbed(false);
    }

    void setTabbed(bool tabbed) {
        label_->setHidden(tabbed);
        setCursor(tabbed ? Qt::SizeAllCursor : Qt::ArrowCursor);
        updateGeometry();
    }

    QSize sizeHint() const override { return label_->isHidden() ? QSize(20, 4) : label_->sizeHint(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).fillRect(rect(), label_->isHidden() ? theme().panel : theme().window);
    }

private:
    QLabel* label_;
};

Qt::DockWidgetArea areaOf(DockPlace place) {
    switch (place) {
    case DockPlace::Left:
        return Qt::LeftDockWidgetArea;
    case DockPlace::Right:
        return Qt::RightDockWidgetArea;
    case DockPlace::Bottom:
        break;
    }
    return Qt::BottomDockWidgetArea;
}

/// A dock behind another's tab is not hidden: Qt moves it out of the window.
bool isOnShow(const QWidget& panel) {
    return panel.isVisible() && (panel.isWindow() || panel.geometry().right() >= 0);
}

/// The panel's main surface, or the part that has the property "firstStop", or else the first stop of Tab inside it.
QWidget* firstStopIn(QWidget& panel, const Actions& actions) {
    for (const auto& [kind, surface] : actions.surfaces()) {
        if (surface && surface->isVisible() && panel.isAncestorOf(surface)) {
            return surface;
        }
    }
    for (QWidget* part : panel.findChildren<QWidget*>()) {
        if (part->isVisible() && part->property("firstStop").toBool()) {
            return part;
        }
    }
    for (QWidget* next = panel.nextInFocusChain(); next != &panel; next = next->nextInFocusChain()) {
        if (panel.isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus)) {
            return next;
        }
    }
    return nullptr;
}

} // namespace

Docks::Docks(QMainWindow& window, Actions& actions) : QObject(&window), window_(window), actions_(actions) {
    outlineKeyboardFocus(actions.router(), window);
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.installEventFilter(this);
}

QDockWidget* Docks::add(const DockSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, &window_);
    dock->setObjectName(spec.id + "Dock");
    dock->setTitleBarWidget(new DockTitle(spec.title));
    dock->titleBarWidget()->installEventFilter(this);
    content->setAutoFillBackground(true);
    if (content->accessibleName().isEmpty()) {
        content->setAccessibleName(spec.title);
    }
    dock->setWidget(content);
    entries_.push_back({spec, dock});
    putInPlace(entries_.back());

    const auto retitle = [this] { QTimer::singleShot(0, this, &Docks::updateTitles); };
    connect(dock, &QDockWidget::visibilityChanged, this, retitle);
    connect(dock, &QDockWidget::dockLocationChanged, this, retitle);
    connect(dock, &QDockWidget::topLevelChanged, this, retitle);
    actions_.add({.id = "window." + spec.id,
                  .text = spec.title,
                  .menu = Menu::Window,
                  .group = 10 + static_cast<int>(spec.place),
                  .checked = [dock] { return !dock->isHidden(); }},
                 [this, dock, id = spec.id] {
                     if (isOnShow(*dock)) {
                         dock->hide();
                     } else {
                         show(id);
                         followWithKeyboard(*dock);
                     }
                 });
    return dock;
}

void Docks::show(const QString& id) {
    for (const Entry& entry : entries_) {
        if (entry.spec.id == id) {
            entry.dock->show();
            // A dock has a tab to raise only once the layout has taken it in.
            window_.layout()->activate();
            entry.dock->raise();
            if (entry.spec.onDemand) {
                followWithKeyboard(*entry.dock);
            }
        }
    }
    updateTitles();
}

void Docks::followWithKeyboard(QDockWidget& dock) {
    if (!actions_.router().isKeyboardInUse()) {
        return;
    }
    // Once the command has chosen a page, and the layout has put the dock in front.
    QTimer::singleShot(0, &dock, [this, &dock] {
        QWidget* stop = firstStopIn(dock, actions_);
        if (stop && !dock.isAncestorOf(QApplication::focusWidget())) {
            stop->setFocus(Qt::TabFocusReason);
        }
    });
}

void Docks::resetLayout() {
    // Out of the layout first: docks that stood side by side for a moment would widen the window for good.
    for (const Entry& entry : entries_) {
        entry.dock->hide();
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    for (const Entry& entry : entries_) {
        putInPlace(entry);
    }
    for (const Entry& entry : entries_) {
        entry.dock->setHidden(entry.spec.onDemand);
    }
    window_.layout()->activate();
    for (const Entry& entry : entries_) {
        if (entry.dock != frontOf(entry.spec.place)) {
            continue;
        }
        entry.dock->raise();
        if (entry.spec.place == DockPlace::Bottom) {
            window_.resizeDocks({entry.dock}, {std::max(window_.height() * 2 / 5 - 24, threeTracksHigh)}, Qt::Vertical);
        } else {
            const int width = entry.spec.place == DockPlace::Left ? std::clamp(window_.width() / 6, 244, 340)
                                                                  : std::clamp(window_.width() / 5, 310, 400);
            window_.resizeDocks({entry.dock}, {width}, Qt::Horizontal);
        }
    }
    updateTitles();
}

QDockWidget* Docks::frontOf(DockPlace place) const {
    return std::ranges::find_if(entries_, [place](const Entry& entry) { return entry.spec.place == place; })->dock;
}

void Docks::putInPlace(const Entry& entry) {
    window_.addDockWidget(areaOf(entry.spec.place), entry.dock);
    if (QDockWidget* front = frontOf(entry.spec.place); front != entry.dock) {
        window_.tabifyDockWidget(front, entry.dock);
    }
}

void Docks::focusNext(int direction) {
    std::vector<QWidget*> panels{window_.centralWidget()};
    for (const DockPlace place : {DockPlace::Left, DockPlace::Right, DockPlace::Bottom}) {
        for (const Entry& entry : entries_) {
            if (entry.spec.place == place && isOnShow(*entry.dock)) {
                panels.push_back(entry.dock);
            }
        }
    }
    const auto count = std::ssize(panels);
    const auto current =
        std::ranges::find_if(panels, [](QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    auto index = current != panels.end() ? current - panels.begin() : -direction;
    for (auto tries = count; tries > 0; --tries) {
        index = (index + direction + count) % count;
        if (QWidget* stop = firstStopIn(*panels[index], actions_)) {
            stop->activateWindow();
            stop->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void Docks::focusCentre() {
    if (QWidget* stop = firstStopIn(*window_.centralWidget(), actions_)) {
        stop->setFocus(Qt::MouseFocusReason);
    }
}

bool Docks::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ContextMenu) {
        return false;
    }
    const QPoint at = static_cast<QContextMenuEvent*>(event)->globalPos();
    auto* dock = qobject_cast<QDockWidget*>(watched->parent());
    if (const auto* bar = qobject_cast<QTabBar*>(window_.childAt(window_.mapFromGlobal(at))); bar && !dock) {
        dock = dockOfTab(*bar, bar->tabAt(bar->mapFromGlobal(at)));
    }
    if (dock) {
        showMenu(*dock, at);
    }
    return true;
}

void Docks::updateTitles() {
    for (const Entry& entry : entries_) {
        const bool tabbed = std::ranges::any_of(window_.tabifiedDockWidgets(entry.dock),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        static_cast<DockTitle*>(entry.dock->titleBarWidget())->setTabbed(tabbed && !entry.dock->isFloating());
    }
    for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setExpanding(false);
        bar->setDrawBase(false);
        bar->setElideMode(Qt::ElideNone);
        bar->setUsesScrollButtons(true);
        bar->setAccessibleName(tr("Panels"));
    }
    actions_.refresh();
}

void Docks::showMenu(QDockWidget& dock, const QPoint& at) {
    QMenu menu(&window_);
    menu.addAction(dock.isFloating() ? tr("Dock Panel") : tr("Float Panel"), &dock,
                   [&dock] { dock.setFloating(!dock.isFloating()); });
    menu.addAction(tr("Close Panel"), &dock, &QWidget::hide);
    menu.exec(at);
}

QDockWidget* Docks::dockOfTab(const QTabBar& bar, int index) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.spec.title == bar.tabText(index); });
    return found != entries_.end() ? found->dock : nullptr;
}

} // namespace clipweave::widgets
