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
    if (rect.width() < 12 || box.band.depth > 0 || box.strip().mute || isLayer(later)) {
        return;
    }
    const auto quality = state_.facts.join(later.id);
    if (!quality) {
        return;
    }
    const QColor grade = colourOfGrade(quality->grade());
    const QColor ground = theme().base;
    // A strip with little room of its own writes its name over its fades.
    const auto lendsToLabel = [&](size_t index) {
        return box.band.rectOf(StripBox{box.band, index}.clearSpan()).width() < leastLabelWidth;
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
    if (room.width() < leastLabelWidth) {
        const FrameRange span = box.span();
        room = box.band.rectOf({(span.first + clear.first) / 2, (span.last + clear.last) / 2}) & painter_.window();
    }
    const bool isNestedMeta = strip.type == StripType::Meta && box.band.depth > 0;
    if (room.width() < leastLabelWidth || box.band.height < 12 || strip.type == StripType::Transition || isNestedMeta) {
        return;
    }
    const Look look = lookOf(strip);
    const bool hasTwoLines = box.band.depth == 0 && strip.type == StripType::Clip;
    const double padding = room.width() < 48 ? 3 : 7;
    QRectF line(room.left() + padding, box.band.top + (hasTwoLines ? 2 : 0), room.width() - padding - 2,
                box.band.depth == 0 ? 15 : box.band.height);
    const auto paintText = [&](const QString& text, const QFont& font, const QColor& ink) {
        const QFontMetricsF metrics(font);
        const QString fitted = metrics.elidedText(text, Qt::ElideRight, line.width());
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
    paintText(toQt(strip.name), box.band.depth == 0 ? nameFont_ : smallFont_, look.ink);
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
        paintText(captionOf(strip), smallFont_, withAlpha(look.ink, 0.85));
    }
}

} // namespace clipweave::widgets
