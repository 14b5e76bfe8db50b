#pragma once

#include "widgets/document/notices.h"

#include <QObject>
#include <QPointer>
#include <QWidget>

#include <vector>

namespace clipweave {

/// Shows the current notices as cards, stacked in the bottom right corner of a widget.
class NoticeCards : public QObject {
    Q_OBJECT

public:
    NoticeCards(Notices& notices, QWidget& host);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    QWidget* makeCard(const Notice& notice);
    void fadeLater(QWidget& card, const Notice& notice);
    void arrange();

    Notices& notices_;
    QWidget& host_;
    std::vector<QWidget*> cards_;
};

} // namespace clipweave
