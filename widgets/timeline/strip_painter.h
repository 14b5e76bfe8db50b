#pragma once

#include "core/edit/coverage.h"
#include "widgets/timeline/strip_geometry.h"
#include "widgets/timeline/timeline_state.h"

#include <QFont>
#include <QPainter>

namespace clipweave::widgets {

/// Draws the strips of one track. The less room a strip has the less is drawn, down to a plain rectangle, so the
/// time taken depends on the width of the view and hardly on the number of strips.
class StripPainter {
public:
    StripPainter(QPainter& painter, TimelineState& state, const Character& character, size_t track);

    void paintRow(const RowBand& band);
    /// Plain rectangles only, for a folded character.
    void paintSummary(const RowBand& band);

    /// The colour of a strip's clip, or of the first clip in it.
    static QColor colourOf(StripFacts& facts, const Strip& strip);

private:
    struct Look {
        QColor fill;
        QColor ink;
        QColor outline; ///< Invalid for none.
    };

    Look lookOf(const Strip& strip) const;
    /// Returns the strips that have room for more than a rectangle of `leastWidth` pixels.
    std::vector<StripBox> paintPlainStrips(const RowBand& band, double leastWidth);
    void paintHolds(const RowBand& band);
    void paintBody(const StripBox& box);
    void paintTransition(const StripBox& box);
    void paintCycles(const StripBox& box, const Look& look);
    void paintContacts(const StripBox& box, const Look& look);
    /// The faults that Clean Up fills in.
    void paintSuspects(const StripBox& box);
    void paintWeight(const StripBox& box, const Look& look);
    void paintUserKeys(const StripBox& box);
    void paintEvents(const StripBox& box);
    void paintFade(const StripBox& later);
    void paintCrossedCurves(const QRectF& rect, Ease ease, const QColor& ink);
    /// On a transition, or on the fade into a strip.
    void paintJoinQuality(const StripBox& box);
    void paintHidden(const StripBox& box);
    /// Marks the frames in which a merged strip plays some of this one's channels.
    void paintTakenOver(const StripBox& box);
    /// Those of the character, if the strip is the source of any merge.
    std::span<const edit::StandIn> standInsFor(const Strip& strip) const;
    QString captionOf(const Strip& strip) const;
    /// The x at which the second line of the label ends.
    double captionEnd(const StripBox& box) const;
    void paintLabel(const StripBox& box);
    /// Returns its width.
    double paintChip(QPointF topLeft, const QString& text, const QColor& fill, const QColor& ink);
    void paintOutline(const StripBox& box);

    QPainter& painter_;
    TimelineState& state_;
    const Character& character_;
    size_t track_;
    QFont nameFont_;
    QFont smallFont_;
    mutable std::optional<std::vector<edit::StandIn>> standIns_;
};

/// Whether it is a clip strip that lets the tracks below show through.
inline bool isLayer(const Strip& strip) {
    return strip.as<ClipStrip>() && strip.get<ClipStrip>().blend != BlendMode::Replace;
}

/// The font of the timeline's small print.
QFont smallFontFrom(QFont font);
/// Diagonal lines, which keep their place as `rect` changes.
void paintHatching(QPainter& painter, const QRectF& rect, const QColor& colour);

} // namespace clipweave::widgets
