#pragma once

#include "widgets/curves/axis.h"
#include "widgets/curves/key_drags.h"

#include <QImage>
#include <QWidget>

namespace clipweave::widgets {

class ChannelTree;
class CurveSession;

/// What the dope sheet and the graph share: the ruler, the playhead, the gestures, and a kept picture of the keys
/// so that playback repaints next to nothing.
class KeyView : public QWidget {
    Q_OBJECT

public:
    static constexpr int rulerHeight = 30;

    /// Both views share `time`.
    KeyView(CurveSession& session, ChannelTree& tree, ViewAxis& time);

    CurveSession& session() const { return session_; }
    const ViewAxis& time() const { return time_; }
    /// Null if up and down mean nothing.
    virtual const ViewAxis* values() const { return nullptr; }

    /// The curves that commands such as Select All apply to.
    virtual std::vector<keys::CurveRef> shownCurves() const = 0;
    virtual keys::KeySelection keysIn(const QRectF& box) const = 0;

    void pan(QPointF pixels);
    void zoomAtPlayhead(double factor);
    /// Shows the selected keys, or else the whole strip.
    void frameKeys(bool onlySelected);
    /// These follow the pointer, or a typed number, until a click or Enter.
    void beginMove();
    void beginScale();
    /// Where the bar that spans the selected keys is drawn. Its ends scale them.
    std::optional<QRectF> selectionBar() const;

signals:
    void menuWanted(QPoint globalPosition);

protected:
    /// How near the pointer must be, in pixels.
    static constexpr double reach = 7;

    /// Between the backdrop and the ruler.
    virtual void paintKeys(QPainter& painter) = 0;
    virtual keys::KeySelection keysNear(QPointF point) const = 0;
    /// A gesture of this view's own that starts here, if any.
    virtual std::unique_ptr<KeyDrag> ownDragAt(QPointF) { return nullptr; }
    virtual void insertKeyAt(QPointF point) = 0;
    virtual void panVertically(double pixels) = 0;
    /// Returns whether it used the wheel, which otherwise zooms time.
    virtual bool wheelVertically(const QWheelEvent& event) = 0;
    virtual void frameValues(bool) {}

    ChannelTree& tree() const { return tree_; }
    /// The scene frames between two pixel columns.
    FrameRange framesBetween(double left, double right) const { return {time_.unitAt(left), time_.unitAt(right)}; }
    /// What `paintKeys` paints on.
    QImage& picture() { return picture_; }
    /// The kept picture is out of date.
    void redraw();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::unique_ptr<KeyDrag> dragAt(QPointF point, Qt::KeyboardModifiers modifiers);
    std::unique_ptr<KeyDrag> barDragAt(QPointF point);
    /// Whether these are samples too close to tell apart, where a drag means a box and not a move.
    bool isLostInCrowd(const keys::KeySelection& hit, QPointF point) const;
    void endDrag(bool keep);
    void paintPicture();
    void paintBackdrop(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;
    void paintSelectionBar(QPainter& painter) const;

    CurveSession& session_;
    ChannelTree& tree_;
    ViewAxis& time_;
    QImage picture_;
    bool isPictureStale_ = true;
    bool wantsFraming_ = true;

    std::unique_ptr<KeyDrag> drag_;
    QPointF pressedAt_;
    bool hasMoved_ = false;
    bool isModal_ = false;
    bool swallowsMenu_ = false;
    keys::KeySelection clicked_; ///< Becomes the selection if the press ends without a drag.
};

} // namespace clipweave::widgets
