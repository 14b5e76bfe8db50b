#include "core/staging/suspects.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_painter.h"
#include "widgets/timeline/strip_text.h"

#include <QFontMetricsF>

namespace clipweave::widgets {
namespace {

constexpr double chipHeight = 13;
constexpr double chipPadding = 4;
constexpr double leastLabelWidth = 24;
constexpr double readableLabelWidth = 72; ///< Enough of a long name to tell it from its neighbours'.

/// Whether a strip has so little room between its fades that it writes its name over them.
bool writesOverFades(const StripBox& box, double clearWidth, const QFont& font) {
    return clearWidth < readableLabelWidth && box.clearSpan() != box.span() &&
           clearWidth < std::max(leastLabelWidth, QFontMetricsF(font).horizontalAdvance(toQt(box.strip().name)) + 9);
}

QColor colourOfGrade(motion::JoinGrade grade) {
    if (grade == motion::JoinGrade::Good) {
        return theme().good;
    }
    return grade == motion::JoinGrade::Fair ? theme().warning : theme().error;
}

} // namespace

QString StripPainter::captionOf(const Strip& strip) const {
    return StripText::badges(strip, standInsFor(strip)).join(QStringLiteral(" · "));
}

double StripPainter::paintChip(QPointF topLeft, const QString& text, const QColor& fill, const QColor& ink) {
    const QRectF rect(topLeft, QSizeF(QFontMetricsF(smallFont_).horizontalAdvance(text) + 2 * chipPadding, chipHeight));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(rect, 3, 3);
    painter_.setFont(smallFont_);
    painter_.setPen(ink);
    painter_.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
    return rect.width();
}

void StripPainter::paintJoinQuality(const StripBox& box) {
    const bool isTransition = box.strip().type == StripType::Transition;
    const Strip& later = *(*box.band.row)[box.index + (isTransition ? 1 : 0)];
    const QRectF rect = isTransition ? box.rect() : box.band.rectOf({box.span().first, box.clearSpan().first});
    if (rect.width() <= 0 || box.rect().width() < 12 || box.band.depth > 0 || box.strip().mute || isLayer(later)) {
        return;
    }
    const auto quality = state_.facts.join(later.id);
    if (!quality) {
        return;
    }
    const QColor grade = colourOfGrade(quality->grade());
    const QColor ground = theme().base;
    const auto lendsToLabel = [&](size_t index) {
        const StripBox other{box.band, index};
        return writesOverFades(other, box.band.rectOf(other.clearSpan()).width(), nameFont_);
    };
    const bool isTaken = !isTransition && (lendsToLabel(box.index) || lendsToLabel(box.index - 1));
    const auto paintFigure = [&](const QString& text, double top) {
        const double width = QFontMetricsF(smallFont_).horizontalAdvance(text) + 2 * chipPadding;
        return width <= rect.width() + 6 && paintChip({rect.center().x() - width / 2, top}, text, ground, grade) > 0;
    };
    const std::vector<motion::Measure> faults = quality->faults();
    if (isTaken || faults.empty() ||
        !paintFigure(translated(motion::JoinGrading::shortFault(faults.front())), rect.top() - 2)) {
        painter_.setPen(QPen(ground, 1.5));
        painter_.setBrush(grade);
        painter_.drawEllipse(QPointF(rect.center().x(), rect.top() + 5), 3.5, 3.5);
    }
}

void StripPainter::paintSuspects(const StripBox& box) {
    const ClipStrip& strip = box.strip().get<ClipStrip>();
    if (!strip.cleanUp || strip.mute) {
        return;
    }
    state_.editor.document().scene(); // It keeps the cleaned clip.
    for (const cleanup::Suspect& suspect : staging::suspectsOf(state_.project(), character_, strip)) {
        const QRectF rect = box.band.rectOf(suspect.frames);
        painter_.fillRect(QRectF(std::floor(rect.left()) - 1, rect.top(), rect.width() + 2, 7),
                          theme().error.darker(130));
    }
}

double StripPainter::captionEnd(const StripBox& box) const {
    constexpr double padding = 9;
    const Strip& strip = box.strip();
    const QFontMetricsF metrics(smallFont_);
    const double tag = isLayer(strip) ? metrics.horizontalAdvance(StripWords::blendMode(strip.get<ClipStrip>().blend)) +
                                            3 * chipPadding
                                      : 0;
    return std::max(0.0, box.band.xOf(box.clearSpan().first)) + padding + tag +
           metrics.horizontalAdvance(captionOf(strip));
}

void StripPainter::paintLabel(const StripBox& box) {
    const Strip& strip = box.strip();
    // The label stays in view when its strip starts off the screen. With no other room it takes its half of each fade.
    const FrameRange clear = box.clearSpan();
    QRectF room = box.band.rectOf(clear) & painter_.window();
    const bool isOverFades = writesOverFades(box, room.width(), nameFont_);
    if (isOverFades) {
        const FrameRange span = box.span();
        room = box.band.rectOf({(span.first + clear.first) / 2, (span.last + clear.last) / 2}) & painter_.window();
    }
    room.setLeft(std::max(room.left(), box.band.clearLeft));
    const bool isNestedMeta = strip.type == StripType::Meta && box.band.depth > 0;
    if (room.width() < leastLabelWidth || box.band.height < 12 || strip.type == StripType::Transition || isNestedMeta) {
        return;
    }
    const Look look = lookOf(strip);
    const bool hasTwoLines = box.band.depth == 0 && strip.type == StripType::Clip;
    const double padding = room.width() < 48 ? 3 : 7;
    QRectF line(room.left() + padding, box.band.top + (hasTwoLines ? 2 : 0), room.width() - padding - 2,
                box.band.depth == 0 ? 15 : box.band.height);
    const auto paintText = [&](const QString& text, const QFont& font, const QColor& ink, Qt::TextElideMode elision) {
        const QFontMetricsF metrics(font);
        const QString fitted = metrics.elidedText(text, elision, line.width());
        if (isOverFades && !fitted.isEmpty()) {
            // The crossed curves would strike it out.
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(look.fill);
            painter_.drawRoundedRect(
                QRectF(line.left() - 2, line.top(), metrics.horizontalAdvance(fitted) + 4, line.height()), 3, 3);
        }
        painter_.setFont(font);
        painter_.setPen(ink);
        painter_.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, fitted);
        line.setLeft(line.left() + metrics.horizontalAdvance(fitted) + 6);
    };
    const auto paintTag = [&](const QString& text, const QColor& fill, const QColor& ink) {
        const bool fits = QFontMetricsF(smallFont_).horizontalAdvance(text) + 2 * chipPadding <= line.width();
        if (line.width() >= 16) {
            const QPointF at(line.left(), line.center().y() - chipHeight / 2);
            line.setLeft(line.left() + paintChip(at, fits ? text : text.left(1), fill, ink) + 4);
        }
    };
    const QRectF firstLine = line;
    const QFont& titleFont = box.band.depth == 0 ? nameFont_ : smallFont_;
    const bool nameFits = QFontMetricsF(titleFont).horizontalAdvance(toQt(strip.name)) <= line.width();
    const size_t neighbour = box.index > 0 ? box.index - 1 : std::min<size_t>(1, box.band.row->size() - 1);
    paintText(nameFits ? toQt(strip.name)
                       : StripText::tellingPart(toQt(strip.name), toQt((*box.band.row)[neighbour]->name)),
              titleFont, look.ink, line.width() < 48 ? Qt::ElideRight : Qt::ElideMiddle);
    if (strip.id == state_.editor.tweak().destination().strip) {
        paintTag(StripText::tr("Tweaking"), theme().key, theme().base);
    } else if (strip.id == state_.editor.tweak().obstacle()) {
        paintTag(StripText::tr("In the way"), theme().error, theme().base);
    }
    if (hasTwoLines) {
        line = firstLine.translated(0, 14);
    }
    if (isLayer(strip)) {
        paintTag(StripWords::blendMode(strip.get<ClipStrip>().blend),
                 strip.mute ? look.outline : colourOf(state_.facts, strip), theme().onClip);
    }
    if (line.width() >= 32) {
        paintText(captionOf(strip), smallFont_, withAlpha(look.ink, 0.85), Qt::ElideRight);
    }
}

} // namespace clipweave::widgets
