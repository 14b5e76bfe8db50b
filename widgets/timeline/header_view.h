#pragma once

#include "widgets/timeline/lane_view.h"

namespace clipweave::widgets {

/// The names of the lanes, with their switches. Tracks are reordered by dragging them here.
class HeaderView : public LaneView {
    Q_OBJECT

public:
    enum class Button : std::uint8_t { Fold, AddTrack, PushDown, Mute, Solo, Lock };

    explicit HeaderView(TimelineState& state, QWidget* parent = nullptr);

    /// Empty if the row has no lane, or its lane no such button.
    QRect buttonRect(const QModelIndex& index, Button button) const;
    QSize sizeHint() const override { return {200, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QString toolTipAt(QPoint point) const override;

private:
    /// From the right; the fold arrow is on the left, and comes last.
    static std::vector<Button> buttonsOf(ItemKind kind);
    std::optional<Button> buttonAt(QPoint point) const;
    QRect nameRect(const Lane& lane) const;
    void paintLane(QPainter& painter, const Lane& lane) const;
    void paintButton(QPainter& painter, const Lane& lane, Button button) const;
    void pick(const QModelIndex& index);
    void press(const QModelIndex& index, Button button);
    void dragTrackTo(double y);

    QPoint pointer_{-1, -1};
    TrackId dragged_;
};

} // namespace clipweave::widgets
