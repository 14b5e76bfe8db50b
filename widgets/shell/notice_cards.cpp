#include "widgets/shell/notice_cards.h"

#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QEvent>
#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace clipweave::widgets {

namespace {

QIcon iconOf(NoticeLevel level) {
    switch (level) {
    case NoticeLevel::Warning:
        return icon("warning", theme().warning);
    case NoticeLevel::Error:
        return icon("error", theme().error);
    case NoticeLevel::Info:
        break;
    }
    return icon("info", theme().accent);
}

/// A label breaks lines only at spaces, and a path or a name may have none.
QString breakable(const QString& text) {
    constexpr int longestRun = 44;
    constexpr int longestText = 1200;
    QString broken;
    int run = 0;
    for (const QChar character : text.left(longestText)) {
        broken += character;
        run = character.isSpace() ? 0 : run + 1;
        if (!character.isHighSurrogate() && (run >= longestRun || (run > longestRun / 2 && character == u'/'))) {
            broken += QChar(0x200b);
            run = 0;
        }
    }
    return text.size() > longestText ? broken + u'…' : broken;
}

} // namespace

NoticeCards::NoticeCards(Notices& notices, QWidget& host)
    : QObject(&host), notices_(notices), host_(host), tray_(new QScrollArea(&host)) {
    tray_->setFrameShape(QFrame::NoFrame);
    tray_->setFocusPolicy(Qt::NoFocus);
    tray_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tray_->setWidget(new QWidget);
    tray_->hide();
    host.installEventFilter(this);
    connect(&notices, &Notices::changed, this, &NoticeCards::rebuild);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from, const QWidget* to) {
        if (from && !cardOf(from) && cardOf(to)) {
            focusBefore_ = from;
        }
    });
}

bool NoticeCards::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &host_) {
        if (event->type() == QEvent::Resize) {
            arrange();
        }
        return false;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (key == Qt::Key_Escape) {
        notices_.dismiss(watched->property("key").toString());
        return true;
    }
    if (button && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        button->click();
        return true;
    }
    return false;
}

QWidget* NoticeCards::cardOf(const QWidget* widget) const {
    const auto found = std::ranges::find_if(cards_, [&](const QWidget* card) { return card->isAncestorOf(widget); });
    return found != cards_.end() ? *found : nullptr;
}

void NoticeCards::moveFocusOutOf(const QWidget& oldCard) {
    const auto place = oldCard.findChildren<QAbstractButton*>().indexOf(oldCard.focusWidget());
    QWidget* next = focusBefore_;
    for (const QWidget* card : cards_) {
        if (card->property("key") == oldCard.property("key")) {
            const auto buttons = card->findChildren<QAbstractButton*>();
            next = buttons.value(place, buttons.first());
        }
    }
    if (next) {
        next->setFocus(Qt::TabFocusReason);
    }
}

void NoticeCards::rebuild() {
    const QWidget* focused = cardOf(QApplication::focusWidget());
    const std::vector<QWidget*> old = std::exchange(cards_, {});
    for (const Notice& notice : notices_.current()) {
        cards_.push_back(makeCard(notice));
    }
    arrange();
    if (focused) {
        const QPointer<QWidget> before = focusBefore_; // The old card is no place to come back to.
        moveFocusOutOf(*focused);
        focusBefore_ = before;
    }
    for (QWidget* card : old) {
        card->hide();
        card->deleteLater(); // One of its buttons may be why we are here.
    }
    if (!cards_.empty()) {
        QAccessibleEvent alert(cards_.back(), QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QWidget* NoticeCards::makeCard(const Notice& notice) {
    auto* card = new QFrame(tray_->widget());
    card->setObjectName("notice");
    card->setProperty("role", "card");
    card->setProperty("key", notice.key);
    card->setAccessibleName(notice.text);
    card->installEventFilter(this);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(spacing::normal + 2, spacing::tight, spacing::tight, spacing::tight);
    grid->setColumnStretch(1, 1);

    auto* mark = new QLabel;
    mark->setPixmap(iconOf(notice.level).pixmap(QSize(18, 18), host_.devicePixelRatioF()));
    grid->addWidget(mark, 0, 0);
    // Each line takes height from the view, which is too much for mere information.
    QLabel* text = plainLabel(
        breakable(notice.level == NoticeLevel::Info ? QString(notice.text).replace(".\n", ". ") : notice.text));
    text->setWordWrap(true);
    grid->addWidget(text, 0, 1);
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setIconSize({14, 14});
    close->setAccessibleName(tr("Close this message"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, [this, key = notice.key] { notices_.dismiss(key); });
    grid->addWidget(close, 0, 3);

    if (!notice.buttons.empty()) {
        auto* row = new QHBoxLayout;
        for (const NoticeButton& choice : notice.buttons) {
            auto* button = new QPushButton(plainMenuText(choice.text));
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QPushButton::clicked, this, [this, key = notice.key, onClick = choice.onClick] {
                const auto run = onClick;
                notices_.dismiss(key);
                if (run) {
                    run();
                }
            });
            row->addWidget(button);
        }
        row->addStretch();
        const bool fitsBeside = row->sizeHint().width() < host_.width() * 2 / 5;
        grid->addLayout(row, fitsBeside ? 0 : 1, fitsBeside ? 2 : 1);
    }
    if (notice.level == NoticeLevel::Info) {
        fadeLater(*card, notice);
    }
    return card;
}

void NoticeCards::fadeLater(QWidget& card, const Notice& notice) {
    constexpr int millisecondsPerLetter = 45;
    auto* timer = new QTimer(&card);
    connect(timer, &QTimer::timeout, this, [this, &card, key = notice.key] {
        // The view would grow under a drag.
        const bool isDragging = QApplication::mouseButtons() != Qt::NoButton || QWidget::mouseGrabber();
        if (!card.isHidden() && !isDragging && !card.underMouse() && !card.isAncestorOf(QApplication::focusWidget())) {
            notices_.dismiss(key);
        }
    });
    timer->start((notice.buttons.empty() ? 3000 : 9000) + millisecondsPerLetter * static_cast<int>(notice.text.size()));
}

void NoticeCards::arrange() {
    const auto stack = [this](int width) {
        int top = spacing::tight;
        for (QWidget* card : cards_) {
            card->show(); // First, since it is measured short until its buttons show.
            const int inside = width - 2 * spacing::tight;
            card->setGeometry(spacing::tight, top, inside, card->heightForWidth(inside));
            top += card->height() + spacing::tight;
        }
        tray_->widget()->resize(width, top);
        return cards_.empty() ? 0 : top;
    };
    tray_->setVisible(!cards_.empty());
    const int wanted = stack(host_.width());
    const int height = std::min(wanted, host_.height() / 3);
    if (wanted > height) {
        stack(host_.width() - tray_->verticalScrollBar()->sizeHint().width());
    }
    tray_->setGeometry(0, host_.height() - height, host_.width(), height);
    tray_->raise();
    if (!cards_.empty()) {
        tray_->verticalScrollBar()->setValue(cards_.back()->y() - spacing::tight);
    }
    host_.setContentsMargins(0, 0, 0, height); // Last, since it resizes the host and so leads here again.
}

} // namespace clipweave::widgets
