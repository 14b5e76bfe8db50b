#pragma once

#include "core/crowd/recipe.h"

#include <QColor>
#include <QTransform>
#include <QWidget>

#include <optional>
#include <vector>

namespace clipweave::widgets {

struct PlanArea {
    StartArea area;
    QColor colour;
    QString label;
};

struct PlanFigure {
    Placement place;
    QColor colour;
    bool dead = false;
    bool selected = false;
    bool pinned = false;
};

/// The floor from above, with +Z downwards. Areas can be dragged, and resized by their lower right corner.
class PlanView : public QWidget {
    Q_OBJECT

public:
    explicit PlanView(QWidget* parent = nullptr);

    void setPlan(std::vector<PlanArea> areas, std::vector<PlanFigure> figures);
    /// One line in the lower left corner.
    void setCaption(const QString& text);
    /// Where a point of the floor is drawn.
    QPoint pointOf(const Vec3& floor) const;
    QSize sizeHint() const override { return {250, 170}; }

signals:
    void areaPressed(int area);
    void areaDragged(int area, const clipweave::StartArea& to);
    void figurePressed(int figure);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int area = 0;
        bool resizes = false;
        StartArea from;
        QPointF grabbed; ///< On the floor.
    };

    void fit();
    QRectF rectOf(const StartArea& area) const;
    std::optional<Drag> dragAt(QPointF point) const;
    void paintGrid(QPainter& painter) const;
    void paintFigure(QPainter& painter, const PlanFigure& figure) const;

    std::vector<PlanArea> areas_;
    std::vector<PlanFigure> figures_;
    QString caption_;
    QTransform toWidget_;
    std::optional<Drag> drag_;
};

} // namespace clipweave::widgets
