#pragma once

#include <QWidget>

namespace clipweave::widgets {

class Editor;

/// Says, in the toolbar, where the next key will go, and whether a pose waits to be keyed.
class KeyDestinationBadge : public QWidget {
    Q_OBJECT

public:
    explicit KeyDestinationBadge(Editor& editor);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString describeDestination() const;

    Editor& editor_;
    QString text_;
    bool isTweaking_ = false;
    bool hasPose_ = false;
};

} // namespace clipweave::widgets
