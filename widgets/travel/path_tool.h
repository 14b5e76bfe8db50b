#pragma once

#include "core/render/camera.h"
#include "widgets/travel/path_session.h"

#include <QWidget>

class QKeyEvent;
class QMouseEvent;

namespace clipweave::widgets {

class Viewport;

/// Lies over the viewport. It draws the selected path, and takes those of the viewport's events that are meant for it.
class PathTool : public QWidget {
    Q_OBJECT

public:
    PathTool(Editor& editor, PathSession& session, Viewport& viewport);

    /// The tip of the picked point's arrow, which turns it.
    Vec3 arrowTip() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        bool turns = false;
        QPointF pressedAt;
        QPointF grip; ///< From the pointer to what it holds.
        std::optional<schema::Values> change;
    };

    std::optional<QPointF> pixelOf(const Vec3& place) const;
    std::optional<Vec3> floorAt(QPointF pixel) const;
    std::optional<size_t> pointAt(QPointF pixel) const;
    /// The point that the trail under a pixel leads to.
    std::optional<size_t> stretchAt(QPointF pixel) const;

    bool press(const QMouseEvent& event);
    bool doubleClick(const QMouseEvent& event);
    void dragTo(QPointF pixel);
    void endDrag(bool keeps);
    bool takesKey(const QKeyEvent& event) const;
    void paintPoint(QPainter& painter, size_t point) const;

    Editor& editor_;
    PathSession& session_;
    Viewport& viewport_;
    std::optional<Drag> drag_;
    bool swallowsMenu_ = false;
};

} // namespace clipweave::widgets
