#pragma once

#include "widgets/curves/channel_tree.h"
#include "widgets/curves/key_view.h"

namespace clipweave::widgets {

/// Keys as diamonds, one lane for each row of the channel tree. Keys too close to tell apart become a bar.
class DopeSheet : public KeyView {
    Q_OBJECT

public:
    DopeSheet(CurveSession& session, ChannelTree& tree, ViewAxis& time);

    std::vector<keys::CurveRef> shownCurves() const override { return tree().listedCurves(); }
    keys::KeySelection keysIn(const QRectF& box) const override;

    /// With their rectangles in this view.
    std::vector<ChannelTree::Lane> lanes() const;

protected:
    void paintKeys(QPainter& painter) override;
    keys::KeySelection keysNear(QPointF point) const override;
    void insertKeyAt(QPointF point) override;
    void panVertically(double pixels) override;
    bool wheelVertically(const QWheelEvent& event) override;

private:
    std::vector<keys::CurveRef> curvesBetween(double top, double bottom) const;
};

} // namespace clipweave::widgets
