#pragma once

#include "widgets/document/notices.h"

#include <QObject>
#include <QPointer>
#include <QWidget>

#include <vector>

class QScrollArea;

namespace clipweave::widgets {

/// Shows the current notices as cards, stacked along the bottom of a widget. Its layout makes room for them,
/// so that they cover nothing.
class NoticeCards : public QObject {
    Q_OBJECT

public:
    NoticeCards(Notices& notices, QWidget& host);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    QWidget* cardOf(const QWidget* widget) const;
    /// To the same button of the card that takes its place, or else back to where it was before.
    void moveFocusOutOf(const QWidget& oldCard);
    QWidget* makeCard(const Notice& notice);
    void fadeLater(QWidget& card, const Notice& notice);
    void arrange();

    Notices& notices_;
    QWidget& host_;
    QScrollArea* tray_;
    std::vector<QWidget*> cards_;
    QPointer<QWidget> focusBefore_;
};

} // namespace clipweave::widgets
