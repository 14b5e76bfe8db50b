#include "widgets/timeline/strip_painter.h"

#include "core/edit/coverage.h"
#include "core/eval/timing.h"
#include "core/motion/contacts.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>

#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr double leastDetailedWidth = 18;

QPainterPath roundedStrip(const QRectF& rect) {
    QPainterPath path;
    path.addRoundedRect(rect.adjusted(0.5, 0, -0.5, 0), 4, 4);
    return path;
}

} // namespace

QFont smallFontFrom(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

void paintHatching(QPainter& painter, const QRectF& rect, const QColor& colour) {
    constexpr int pitch = 7;
    const QRectF shown = rect & painter.window();
    painter.save();
    painter.setClipRect(shown, Qt::IntersectClip);
    painter.setPen(colour);
    const auto first = static_cast<int>(shown.left() - rect.height()) / pitch * pitch - pitch;
    for (int x = first; x < shown.right(); x += pitch) {
        painter.drawLine(QLineF(x, rect.bottom(), x + rect.height(), rect.top()));
    }
    painter.restore();
}

StripPainter::StripPainter(QPainter& painter, TimelineState& state, const Character& character, size_t track)
    : painter_(painter), state_(state), character_(character), track_(track), nameFont_(painter.font()),
      smallFont_(smallFontFrom(painter.font())) {
    nameFont_.setWeight(QFont::DemiBold);
}

QColor StripPainter::colourOf(StripFacts& facts, const Strip& strip) {
    return strip.as<TimedStrip>() ? facts.clip(firstClipStrip(strip).clip).colour : theme().mutedText;
}

StripPainter::Look StripPainter::lookOf(const Strip& strip) const {
    const Theme& colours = theme();
    const QColor colour = colourOf(state_.facts, strip);
    if (strip.mute) {
        return {mixed(colours.base, colour, 0.1), colours.mutedText, colours.disabledText};
    }
    if (strip.type == StripType::Meta) {
        return {mixed(colours.raised, colours.text, 0.1), colours.text, colours.disabledText};
    }
    // A layer lets the tracks below show through, and looks it.
    if (isLayer(strip)) {
        return {mixed(colours.base, colour, 0.28), colours.text, colour};
    }
    return {colour, colours.onClip, {}};
}

void StripPainter::paintRow(const RowBand& band) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    paintHolds(band);
    const std::vector<StripBox> boxes = paintPlainStrips(band, leastDetailedWidth);
    painter_.setRenderHint(QPainter::Antialiasing, true);
    for (const auto pass :
         {&StripPainter::paintBody, &StripPainter::paintFade, &StripPainter::paintHidden, &StripPainter::paintTakenOver,
          &StripPainter::paintLabel, &StripPainter::paintEvents, &StripPainter::paintUserKeys,
          &StripPainter::paintOutline, &StripPainter::paintJoinQuality}) {
        for (const StripBox& box : boxes) {
            (this->*pass)(box);
        }
    }
}

void StripPainter::paintSummary(const RowBand& band) {
    painter_.setRenderHint(QPainter::Antialiasing, false);
    paintPlainStrips(band, std::numeric_limits<double>::infinity());
}

std::vector<StripBox> StripPainter::paintPlainStrips(const RowBand& band, double leastWidth) {
    std::vector<StripBox> detailed;
    const Selection& selection = state_.editor.selection();
    const TweakState& tweak = state_.editor.tweak();
    const edit::RowSlice slice = edit::stripsTouching(*band.row, band.framesBetween(0, band.axis->width()));
    std::optional<int> lastLeft;
    for (size_t index = slice.begin; index < slice.end; ++index) {
        const StripBox box{band, index};
        const QRectF rect = box.rect();
        if (rect.width() >= leastWidth) {
            detailed.push_back(box);
            continue;
        }
        const Strip& strip = box.strip();
        const bool isTweaked = strip.id == tweak.destination().strip;
        const bool isMarked = isTweaked || strip.id == tweak.obstacle() || selection.contains(strip.id);
        const auto left = static_cast<int>(std::floor(rect.left()));
        if (std::exchange(lastLeft, left) == left && !isMarked) {
            continue;
        }
        QColor colour = colourOf(state_.facts, strip);
        if (isMarked) {
            colour = isTweaked ? theme().key : (strip.id == tweak.obstacle() ? theme().error : theme().text);
        } else if (strip.mute || isLayer(strip)) {
            colour = mixed(theme().base, colour, strip.mute ? 0.2 : 0.55);
        }
        const int width = static_cast<int>(std::floor(rect.right())) - left;
        painter_.fillRect(left, static_cast<int>(band.top), std::max(1, width > 3 ? width - 1 : width),
                          static_cast<int>(band.height), colour);
    }
    return detailed;
}

void StripPainter::paintHolds(const RowBand& band) {
    const StripRow& row = *band.row;
    const edit::RowSlice slice = edit::stripsTouching(row, band.framesBetween(0, band.axis->width()));
    if (band.depth > 0 || slice.end - slice.begin > static_cast<size_t>(band.axis->width()) / 4) {
        return;
    }
    const auto paintHold = [&](const Strip& strip, FrameRange frames, Frame heldAt) {
        const QRectF rect = band.rectOf(frames) & painter_.window();
        if (rect.width() >= 1 && !strip.mute && eval::weightAt(strip.get<TimedStrip>(), heldAt) > 0) {
            const QColor colour = colourOf(state_.facts, strip);
            painter_.fillRect(rect, withAlpha(colour, theme().dark ? 0.09 : 0.18));
            painter_.fillRect(QRectF(rect.left(), band.top + band.height / 2, rect.width(), 1), withAlpha(colour, 0.6));
        }
    };
    for (size_t index = std::max<size_t>(slice.begin, 1) - 1; index < std::min(slice.end + 1, row.size()); ++index) {
        const FrameRange span = spanInRow(row, index);
        const FrameRange held = edit::spanWithHolds(row, index);
        paintHold(*row[index], {held.first, span.first}, span.first);
        paintHold(*row[index], {span.last, held.last}, span.last);
    }
}

void StripPainter::paintBody(const StripBox& box) {
    const Strip& strip = box.strip();
    if (strip.type == StripType::Transition) {
        paintTransition(box);
        return;
    }
    const Look look = lookOf(strip);
    painter_.fillPath(roundedStrip(box.rect()), look.fill);
    if (strip.type == StripType::Meta) {
        painter_.save();
        painter_.setOpacity(painter_.opacity() * (strip.mute ? 0.3 : 1));
        paintRow(box.band.inside(box.index));
        painter_.restore();
    } else {
        paintCycles(box, look);
        paintContacts(box, look);
        paintSuspects(box);
    }
    paintWeight(box, look);
    if (look.outline.isValid()) {
        painter_.strokePath(roundedStrip(box.rect().adjusted(0.5, 0.5, -0.5, -0.5)),
                            QPen(look.outline, 1, strip.mute ? Qt::DashLine : Qt::SolidLine));
    }
}

void StripPainter::paintTransition(const StripBox& box) {
    const StripRow& row = *box.band.row;
    const double share = box.strip().mute ? 0.1 : 0.45;
    QLinearGradient gradient(box.band.xOf(box.span().first), 0, box.band.xOf(box.span().last), 0);
    gradient.setColorAt(0, mixed(theme().base, colourOf(state_.facts, *row[box.index - 1]), share));
    gradient.setColorAt(1, mixed(theme().base, colourOf(state_.facts, *row[box.index + 1]), share));
    painter_.fillPath(roundedStrip(box.rect()), gradient);
    paintCrossedCurves(box.rect(), box.strip().get<Transition>().ease,
                       box.strip().mute ? theme().disabledText : theme().text);
}

void StripPainter::paintCycles(const StripBox& box, const Look& look) {
    const ClipStrip& strip = box.strip().get<ClipStrip>();
    const Frame cycle = strip.clipRange.length() * strip.scale;
    if (strip.timeCurve || cycle * box.band.axis->pixelsPerFrame() < 6) {
        return;
    }
    const FrameRange span = box.span();
    const FrameRange shown = box.band.framesBetween(0, box.band.axis->width());
    const Frame origin = span.first - strip.phase * cycle;
    const FrameRange keys = state_.facts.clip(strip.clip).span;
    const Frame early = std::max(0.0, keys.first - strip.clipRange.first) * strip.scale;
    const Frame late = std::max(0.0, strip.clipRange.last - keys.last) * strip.scale;
    const QRectF rect = box.rect();
    // Measuring text is slow, so only a strip that repeats does it.
    const double clearFrom = box.band.depth == 0 && origin + cycle < span.last ? captionEnd(box) : 0;
    const auto first = static_cast<int>(std::floor((std::max(span.first, shown.first) - origin) / cycle));
    for (int number = first; origin + number * cycle < std::min(span.last, shown.last) - 0.01; ++number) {
        const Frame start = origin + number * cycle;
        if (const double x = std::round(box.band.xOf(start)); start > span.first + 0.01) {
            const double below = rect.top() + std::min(17.0, rect.height() / 2);
            if (box.band.depth > 0 || x > clearFrom) {
                painter_.fillRect(QRectF(x - 0.5, below, 1, rect.bottom() - below), withAlpha(look.ink, 0.35));
            }
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(theme().base);
            painter_.drawPolygon(QPolygonF({{x - 3.5, rect.top()}, {x + 3.5, rect.top()}, {x, rect.top() + 4}}));
            painter_.drawPolygon(
                QPolygonF({{x - 3.5, rect.bottom()}, {x + 3.5, rect.bottom()}, {x, rect.bottom() - 4}}));
        }
        // Past the ends of its clip a strip only holds a pose. Layers and poses have no ends to speak of.
        const Frame head = strip.reverse ? late : early;
        const Frame tail = strip.reverse ? early : late;
        for (const FrameRange still :
             {FrameRange{start, start + head}, FrameRange{start + cycle - tail, start + cycle}}) {
            if (still.length() > 0.01 && keys.length() > 0 && strip.blend == BlendMode::Replace) {
                painter_.fillRect(box.band.rectOf(still) & rect, withAlpha(theme().base, 0.3));
            }
        }
    }
}

void StripPainter::paintContacts(const StripBox& box, const Look& look) {
    const ClipStrip& strip = box.strip().get<ClipStrip>();
    const double pixelsPerSecond = box.band.axis->pixelsPerFrame() * state_.project().fps * strip.scale;
    if (box.band.depth > 0 || pixelsPerSecond < 16 || strip.blend != BlendMode::Replace || strip.mask || strip.mute) {
        return;
    }
    const QRectF inner = box.rect().adjusted(2, 0, -2, 0) & painter_.window();
    const QColor ink = withAlpha(look.ink, strip.join.footLock ? 0.75 : 0.35);
    for (const Contact& contact :
         motion::contactsInScene(strip, state_.facts.contacts(strip.clip, character_.skeleton))) {
        if (const QRectF rect = box.band.rectOf(contact.frames) & inner; !rect.isEmpty()) {
            const double top = box.band.top + box.band.height - (contact.foot == Side::Left ? 7 : 4);
            painter_.fillRect(QRectF(rect.left(), top, rect.width(), 2), ink);
        }
    }
}

void StripPainter::paintWeight(const StripBox& box, const Look& look) {
    const TimedStrip& strip = box.strip().get<TimedStrip>();
    const QRectF rect = box.rect();
    const QRectF shown = rect & painter_.window();
    if (shown.isEmpty() ||
        (!strip.influenceCurve && strip.influence >= 1 && strip.blendIn <= 0 && strip.blendOut <= 0)) {
        return;
    }
    std::vector<double> xs{shown.left(), shown.right()};
    for (const Frame corner : {box.span().first + strip.blendIn, box.span().last - strip.blendOut}) {
        xs.push_back(std::clamp(box.band.xOf(corner), shown.left(), shown.right()));
    }
    const bool bends = strip.influenceCurve || strip.blendIn + strip.blendOut > box.span().length();
    for (int step = 2; bends && step < shown.width(); step += 2) {
        xs.push_back(shown.left() + step);
    }
    std::ranges::sort(xs);
    QPolygonF line;
    for (const double x : xs) {
        line << QPointF(x, rect.bottom() - rect.height() * eval::weightAt(strip, box.band.frameAt(x)));
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(withAlpha(theme().base, 0.36));
    painter_.drawPolygon(QPolygonF(line) << shown.topRight() << shown.topLeft());
    painter_.setPen(QPen(look.outline.isValid() ? look.outline : withAlpha(look.ink, 0.5), 1));
    painter_.drawPolyline(line);
}

void StripPainter::paintFade(const StripBox& later) {
    const FrameRange overlap{later.span().first, later.clearSpan().first};
    const QRectF rect = later.band.rectOf(overlap);
    if (rect.width() < 2) {
        return;
    }
    const Strip& earlier = *(*later.band.row)[later.index - 1];
    // A meta fades as the strip at that end of it does.
    const auto lookAtEnd = [this](const Strip* strip, edit::Edge edge) {
        while (strip->type == StripType::Meta && !strip->mute) {
            strip = ((edge == edit::Edge::Start) != strip->get<Meta>().reverse ? strip->inner().front()
                                                                               : strip->inner().back())
                        .get();
        }
        return lookOf(*strip);
    };
    const Look from = lookAtEnd(&earlier, edit::Edge::End);
    const Look to = lookAtEnd(&later.strip(), edit::Edge::Start);
    QLinearGradient gradient(later.band.xOf(overlap.first), 0, later.band.xOf(overlap.last), 0);
    gradient.setColorAt(0, mixed(from.fill, theme().base, 0.16));
    gradient.setColorAt(1, mixed(to.fill, theme().base, 0.16));
    painter_.fillRect(rect, gradient);
    const bool isLinear = later.strip().get<TimedStrip>().join.fade == FadeShape::Linear;
    paintCrossedCurves(rect, isLinear ? Ease::Linear : Ease::Smooth, withAlpha(to.ink, 0.85));
}

void StripPainter::paintCrossedCurves(const QRectF& rect, Ease ease, const QColor& ink) {
    const double slowStart = ease == Ease::Smooth || ease == Ease::In ? rect.width() / 3 : 0;
    const double slowEnd = ease == Ease::Smooth || ease == Ease::Out ? rect.width() / 3 : 0;
    const double top = rect.top() + 1;
    const double bottom = rect.bottom() - 1;
    QPainterPath curves;
    for (const auto& [from, to] : {std::pair(top, bottom), std::pair(bottom, top)}) {
        curves.moveTo(rect.left(), from);
        curves.cubicTo(rect.left() + slowStart, from, rect.right() - slowEnd, to, rect.right(), to);
    }
    painter_.strokePath(curves, QPen(ink, 1.2));
}

void StripPainter::paintHidden(const StripBox& box) {
    const Strip& strip = box.strip();
    if (box.band.depth > 0 || strip.mute || (track_ + 1 == character_.tracks.size() && !character_.action)) {
        return;
    }
    StripRow played{(*box.band.row)[box.index]};
    if (strip.type == StripType::Transition) {
        played = {(*box.band.row)[box.index - 1], (*box.band.row)[box.index + 1]};
    }
    const auto hides = [&](ClipId upper) {
        bool all = true;
        forEachClipStrip(played, [&](const ClipStrip& each) { all = all && state_.facts.covers(upper, each.clip); });
        return all;
    };
    // A fade is drawn once, with its later strip.
    const FrameRange own{box.span().first, box.clearSpan().last};
    for (const FrameRange frames : edit::framesHiddenFromAbove(state_.project(), character_, track_, own, hides)) {
        const QRectF rect = box.band.rectOf(frames);
        painter_.fillRect(rect, withAlpha(theme().base, 0.3));
        paintHatching(painter_, rect, withAlpha(theme().base, 0.32));
    }
}

std::span<const edit::StandIn> StripPainter::standInsFor(const Strip& strip) const {
    if (strip.mergedInto.empty() || strip.mute) {
        return {};
    }
    return standIns_ ? *standIns_ : standIns_.emplace(edit::standInsOf(character_));
}

void StripPainter::paintTakenOver(const StripBox& box) {
    constexpr double height = 3;
    for (const edit::StandIn& standIn : standInsFor(box.strip())) {
        if (!box.strip().isSourceOf(standIn.strip->merge->id)) {
            continue;
        }
        const QRectF strip = box.rect().adjusted(2, 0, -2, 0);
        const double left = std::max(strip.left(), box.band.axis->xOf(standIn.frames.first));
        const double right = std::min(strip.right(), box.band.axis->xOf(standIn.frames.last));
        if (left < right) {
            painter_.fillRect(QRectF(left, strip.top(), right - left, height + 1), theme().base);
            painter_.fillRect(QRectF(left, strip.top(), right - left, height), theme().text);
        }
    }
}

void StripPainter::paintOutline(const StripBox& box) {
    const StripId id = box.strip().id;
    const TweakState& tweak = state_.editor.tweak();
    const Selection& selection = state_.editor.selection();
    QColor colour = theme().accent;
    if (id == tweak.obstacle()) {
        colour = theme().error;
        painter_.fillPath(roundedStrip(box.rect()), withAlpha(colour, 0.25));
    } else if (id == tweak.destination().strip) {
        colour = theme().key;
    } else if (id == selection.activeStrip()) {
        colour = theme().text;
    } else if (!selection.contains(id)) {
        return;
    }
    painter_.strokePath(roundedStrip(box.rect().adjusted(1, 1.5, -1, -1.5)), QPen(theme().base, 1));
    painter_.strokePath(roundedStrip(box.rect().adjusted(-0.5, 0, 0.5, 0)), QPen(colour, 2));
}

} // namespace clipweave::widgets
