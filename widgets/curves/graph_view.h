#pragma once

#include "widgets/curves/graph_lines.h"
#include "widgets/curves/key_view.h"

namespace clipweave::widgets {

/// The curves of the selected channels with their keys and handles, over what the whole stack makes of them.
class GraphView : public KeyView {
    Q_OBJECT

public:
    /// A Bezier handle of a selected key, as it is drawn.
    struct Handle {
        keys::CurveRef curve;
        Frame frame = 0; ///< Of its key, in the curve's own time.
        Side side = Side::Left;
        HandleType type = HandleType::Free;
        QPointF key;
        QPointF tip;
    };

    GraphView(CurveSession& session, ChannelTree& tree, ViewAxis& time);

    const ViewAxis* values() const override { return &values_; }
    std::vector<keys::CurveRef> shownCurves() const override;
    keys::KeySelection keysIn(const QRectF& box) const override;

    /// Where a point of a curve is drawn, in the repeat that lies `offset` frames on.
    QPointF pixelOf(const keys::CurveRef& ref, CurvePoint point, Frame offset = 0) const;
    /// None if there would be too many to tell apart.
    std::vector<Handle> handles() const;
    /// Empty while they are switched off, or too many to tell apart.
    std::map<keys::CurveRef, QPolygonF> stackLines() const;

    bool showsStack() const { return showsStack_; }
    void setShowsStack(bool shown);

protected:
    void paintKeys(QPainter& painter) override;
    keys::KeySelection keysNear(QPointF point) const override;
    std::unique_ptr<KeyDrag> ownDragAt(QPointF point) override;
    void insertKeyAt(QPointF point) override;
    void panVertically(double pixels) override { values_.pan(pixels); }
    bool wheelVertically(const QWheelEvent& event) override;
    void frameValues(bool onlySelected) override;

private:
    GraphWindow shownWindow() const;
    /// Calls `visit(key, pixel)` for each key of a curve between two pixel columns.
    template <class Visit>
    void forEachKey(const keys::CurveRef& ref, double left, double right, const Visit& visit) const;

    void paintLine(QPolygonF line, const QColor& colour, double thickness);
    void paintPoint(QPainter& painter, const keys::CurveRef& ref, size_t index, Frame offset, bool isSelected) const;
    void paintPoints(QPainter& painter, const keys::CurveRef& ref, const keys::Showing& showing) const;
    /// As points, or by colouring `line` where they are too close for that.
    void paintSelected(QPainter& painter, const keys::CurveRef& ref, const keys::Showing& showing,
                       const QPolygonF& line, bool isOneOfFew);
    void paintCurve(QPainter& painter, const keys::CurveRef& ref, bool isOneOfFew);
    /// The curves as the strip's Clean Up leaves them, over its own.
    void paintCleaned(QPainter& painter, const std::vector<keys::CurveRef>& refs);
    void paintHandles(QPainter& painter) const;
    /// The values of the grid's lines, with their labels: in degrees while only angles are shown.
    std::vector<std::pair<double, QString>> valueTicks() const;
    void paintValueGrid(QPainter& painter) const;
    void paintLabels(QPainter& painter, bool hasStack) const;

    ViewAxis values_{1, -100};
    std::vector<keys::CurveRef> framedCurves_;
    bool showsStack_ = true;
};

} // namespace clipweave::widgets
