#include "widgets/timeline/bars.h"

#include "core/sound/sound_track.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_painter.h"

#include <QPainterPath>

namespace clipweave::widgets {
namespace {

QString targetWords(const Project& project, const Target& target) {
    const Shared<Character>& object = findById(project.characters, target.object);
    if (!object) {
        return BarTool::tr("a place");
    }
    return toQt(object->name) + (kindOf(project, *object) == ObjectKind::Figure && !target.bone.empty()
                                     ? QStringLiteral(" › ") + toQt(target.bone)
                                     : QString());
}

Bar barOf(const Project& project, const Constraint& constraint) {
    const auto kind = static_cast<size_t>(constraint.kind);
    const QString target = targetWords(project, constraint.target);
    const std::array labels{BarTool::tr("Attached to %1").arg(target), BarTool::tr("Follows %1").arg(target),
                            BarTool::tr("Looks at %1").arg(target),
                            BarTool::tr("%1 on %2").arg(toQt(constraint.bone), target)};
    return {ItemKey::of(constraint.id),
            {constraint.frames, constraint.easeIn, constraint.easeOut},
            !constraint.carries() || constraint.snaps,
            !constraint.carries(),
            constraint.mute,
            labels[kind],
            std::array{theme().good, theme().good, theme().axisZ, theme().key}[kind]};
}

std::vector<Bar> barsOf(const TimelineState& state, const Lane& lane) {
    const Project& project = state.project();
    std::vector<Bar> bars;
    if (lane.key.kind == ItemKind::Constraint) {
        if (const Constraint* constraint = findConstraint(*state.model.characterAt(lane.index), {lane.key.id})) {
            bars.push_back(barOf(project, *constraint));
        }
    } else if (lane.key.kind == ItemKind::Shots) {
        for (const Shared<Shot>& shot : project.shots) {
            const Character& camera = *findById(project.characters, shot->camera);
            bars.push_back({.key = {ItemKind::Shots, shot->id.value},
                            .timing = {cutsOf(*shot)},
                            .label = toQt(shot->name == camera.name ? shot->name : shot->name + " · " + camera.name),
                            .colour = camera.colour ? QColor::fromRgb(*camera.colour) : clipColour(camera.name)});
        }
    } else if (const Shared<Sound>& sound = findById(project.sounds, SoundId{lane.key.id});
               sound && lane.key.kind == ItemKind::Sound) {
        bars.push_back({.key = lane.key, .timing = {sound::spanOf(*sound, project.fps)}, .label = toQt(sound->name)});
    }
    return bars;
}

/// Measured once for each version of the character.
const staging::Shortfall& shortfallOfBar(TimelineState& state, const Bar& bar) {
    static const staging::Shortfall none;
    const Character* owner =
        bar.key.kind == ItemKind::Constraint ? state.model.characterAt(state.model.indexOf(bar.key)) : nullptr;
    const eval::Evaluator* evaluator = owner ? state.editor.document().scene().find(owner->id) : nullptr;
    const Constraint* pin = evaluator ? findConstraint(evaluator->character(), {bar.key.id}) : nullptr;
    if (!pin) {
        return none;
    }
    std::erase_if(state.shortfalls, [&](const auto& entry) {
        const eval::Evaluator* now = state.editor.document().scene().find(entry.second.first.character().id);
        return !now || &now->stack() != &entry.second.first.stack();
    });
    if (!state.shortfalls.contains(pin->id)) {
        state.shortfalls.try_emplace(pin->id, *evaluator, staging::shortfallOf(*evaluator, *pin));
    }
    return state.shortfalls.at(pin->id).second;
}

void paintBar(QPainter& painter, TimelineState& state, const Bar& bar, const RowBand& band) {
    const Selection& selection = state.editor.selection();
    const bool isShot = bar.key.kind == ItemKind::Shots;
    const bool isSelected = bar.key.id == (isShot ? selection.shot().value : selection.constraint().value);
    const auto& [frames, easeIn, easeOut] = bar.timing;
    const QRectF rect = band.rectOf(frames).adjusted(0.5, 0.5, -0.5, -0.5);
    const double left = std::min(rect.left(), band.xOf(frames.first - easeIn) + 0.5);
    const double right = std::max(rect.right(), band.xOf(frames.last + easeOut) - 0.5);
    QPainterPath outline({left, rect.bottom()});
    if (isShot) {
        outline.addRoundedRect(rect, 4, 4);
    } else {
        outline.cubicTo({(left + rect.left()) / 2, rect.bottom()}, {(left + rect.left()) / 2, rect.top()},
                        rect.topLeft());
        outline.lineTo(rect.topRight());
        outline.cubicTo({(right + rect.right()) / 2, rect.top()}, {(right + rect.right()) / 2, rect.bottom()},
                        {right, rect.bottom()});
        outline.closeSubpath();
    }
    painter.fillPath(outline, isShot ? bar.colour : mixed(theme().base, bar.colour, bar.mute ? 0.08 : 0.2));
    if (!isShot && !bar.mute) {
        painter.fillRect(rect, mixed(theme().base, bar.colour, 0.4));
    }
    for (const FrameRange& missed : shortfallOfBar(state, bar).frames) {
        painter.fillRect(band.rectOf({missed.first - 0.5, missed.last + 0.5}) & rect, withAlpha(theme().error, 0.85));
    }
    painter.strokePath(outline, QPen(isSelected ? theme().text : bar.colour, isSelected ? 1.6 : 1,
                                     bar.mute ? Qt::DashLine : Qt::SolidLine));
    painter.setPen(QPen(theme().base, 1.2));
    painter.setBrush(theme().text);
    for (const auto& [eases, x] : {std::pair(bar.easesIn, left), std::pair(bar.easesOut, right)}) {
        if (eases && isSelected) {
            painter.drawEllipse(QPointF(x, rect.bottom() - 1), 3.5, 3.5);
        }
    }
    // A short bar has its lane to itself, so its label may stand beside it.
    const QRectF shown = rect.adjusted(6, 0, -3, 0) & painter.window().adjusted(6, 0, 0, 0);
    const bool isBeside = !isShot && painter.fontMetrics().horizontalAdvance(bar.label) > shown.width();
    painter.setPen(isShot ? theme().onClip : (isBeside || bar.mute ? theme().mutedText : theme().text));
    const QRectF room = isBeside ? QRectF(right + 8, rect.top(), 400, rect.height()) : shown;
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(bar.label, Qt::ElideRight, static_cast<int>(room.width())));
}

} // namespace

std::optional<BarHit> barUnder(const TimelineState& state, const Lane& lane, const QRectF& rect, QPointF point) {
    std::optional<BarHit> hit;
    for (const Bar& bar : barsOf(state, lane)) {
        const auto& [frames, easeIn, easeOut] = bar.timing;
        const double start = state.axis.xOf(frames.first);
        const double end = state.axis.xOf(frames.last);
        const double left = state.axis.xOf(frames.first - easeIn);
        const double right = state.axis.xOf(frames.last + easeOut);
        constexpr double reach = 6;
        const double inwards = std::min(reach, (end - start) / 3);
        // An ease of no length has its handle at the foot of the edge.
        const auto grabsEase = [&](double handle, double edge) {
            return std::abs(point.x() - handle) <= reach &&
                   (std::abs(handle - edge) > 2 * reach || point.y() > rect.bottom() - rect.height() / 3);
        };
        const bool isInside = point.x() >= left && point.x() <= right;
        if (point.x() < left - reach || point.x() > right + reach || (hit && !isInside)) {
            continue;
        }
        hit = {bar, bar.easesIn && grabsEase(left, start)                       ? BarPart::EaseIn
                    : bar.easesOut && grabsEase(right, end)                     ? BarPart::EaseOut
                    : point.x() >= start - reach && point.x() < start + inwards ? BarPart::Start
                    : point.x() > end - inwards && point.x() <= end + reach     ? BarPart::End
                                                                                : BarPart::Body};
    }
    return hit;
}

void selectBar(TimelineState& state, const Bar& bar) {
    Selection& selection = state.editor.selection();
    if (bar.key.kind == ItemKind::Constraint) {
        selection.setConstraint({bar.key.id});
    } else if (bar.key.kind == ItemKind::Shots) {
        selection.setShot({bar.key.id});
    } else {
        selection.setStrips({});
        selection.setSound({bar.key.id});
    }
}

void paintBars(QPainter& painter, TimelineState& state, const Lane& lane, const QRectF& rect) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFontFrom(painter.font()));
    for (const Bar& bar : barsOf(state, lane)) {
        paintBar(painter, state, bar, {nullptr, &state.axis, rect.top() + 3, rect.height() - 7});
    }
}

QString barToolTip(TimelineState& state, const Bar& bar) {
    const staging::Shortfall& missed = shortfallOfBar(state, bar);
    return bar.label + (missed.frames.empty() ? QString()
                                              : u'\n' + BarTool::tr("Out of reach where it is red, by up to %1 cm")
                                                            .arg(StripWords::number(missed.metres * 100)));
}

} // namespace clipweave::widgets
