#pragma once

#include "widgets/timeline/timeline_state.h"

#include <QCoreApplication>
#include <QPainter>

namespace clipweave::widgets {

/// Draws the lanes with all that is in them. The playhead and the marks of a drag go over that.
class LanePainter {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::LanePainter)

public:
    /// `scroll` is the part of the layout that lies above `area`.
    LanePainter(QPainter& painter, TimelineState& state, const QRect& area, int scroll);

    void paint();

private:
    QRectF rectOf(const Lane& lane) const;
    void paintGround(const Lane& lane);
    void paintGrid();
    void paintTrack(const Lane& lane);
    void paintFoldedCharacter(const Lane& lane);
    void paintAction(const Lane& lane);
    void paintSound(const Lane& lane);
    void paintRangeAndMarkers();
    void paintHint(const QRectF& rect, const QString& text);

    QPainter& painter_;
    TimelineState& state_;
    QRect area_;
    int scroll_;
    QFont font_;
};

} // namespace clipweave::widgets
