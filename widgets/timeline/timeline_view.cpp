#include "widgets/timeline/timeline_view.h"

#include "core/edit/events.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/bars.h"
#include "widgets/timeline/lane_painter.h"
#include "widgets/timeline/strip_text.h"

#include <QPainterPath>
#include <QResizeEvent>

#include <cmath>

namespace clipweave::widgets {

TimelineView::TimelineView(TimelineState& state, QWidget* parent)
    : LaneView(state, parent), runner_(state, *viewport(), [this] { return verticalOffset(); }) {
    setObjectName(QStringLiteral("timelineView"));
    setAccessibleName(tr("Timeline"));
    setAcceptDrops(true);
    Editor& editor = state.editor;
    connect(&state.model, &SceneModel::updated, this, &TimelineView::repaintLanes);
    connect(&state.layout, &LaneLayout::changed, this, &TimelineView::repaintLanes);
    connect(&state.axis, &TimeAxis::changed, this, &TimelineView::repaintLanes);
    connect(&state.facts, &StripFacts::changed, this, &TimelineView::repaintLanes);
    connect(&editor.tweak(), &TweakState::destinationChanged, this, &TimelineView::repaintLanes);
    connect(&editor.tweak(), &TweakState::obstacleChanged, this, [this] {
        scrollTo(timeline().model.indexOf(ItemKey::of(timeline().editor.tweak().obstacle())));
        repaintLanes();
    });
    connect(&editor.selection(), &Selection::changed, this, [this] {
        const StripId active = timeline().editor.selection().activeStrip();
        const auto path = findStrip(timeline().project(), active);
        setAccessibleDescription(path ? StripText::summary(timeline().project(), stripAt(timeline().project(), *path),
                                                           timeline().spanInScene(active))
                                      : QString());
        repaintLanes();
    });
    const auto repaintOverlay = [this] { viewport()->update(); };
    connect(&state, &TimelineState::overlayChanged, this, repaintOverlay);
    connect(&editor.playback(), &Playback::frameChanged, this, repaintOverlay);
    connect(&editor.tweak(), &TweakState::falloffChanged, this, repaintOverlay);
}

std::optional<StripBox> TimelineView::boxOf(const QModelIndex& index) const {
    const SceneModel& scene = timeline().model;
    if (scene.isUpdating() || !scene.stripAt(index)) {
        return std::nullopt;
    }
    const auto row = static_cast<size_t>(index.row());
    if (const auto meta = boxOf(index.parent())) {
        return StripBox{meta->band.inside(meta->index), row};
    }
    const QRect lane = LaneView::visualRect(index.parent());
    if (lane.isNull()) {
        return std::nullopt;
    }
    return StripBox{RowBand::ofLane(&scene.trackAt(index)->strips, timeline().axis, lane), row};
}

QRect TimelineView::visualRect(const QModelIndex& index) const {
    const auto box = boxOf(index);
    return box ? box->rect().toRect() : LaneView::visualRect(index);
}

QPoint TimelineView::pointOf(TrackId track, Frame frame) const {
    const QRect lane = visualRect(timeline().model.indexOf(ItemKey::of(track)));
    return {static_cast<int>(std::round(timeline().axis.xOf(frame))), lane.center().y()};
}

std::vector<StripHit> TimelineView::hitsAt(QPointF point) const {
    const Lane* lane = timeline().model.isUpdating() ? nullptr : laneAt(point);
    const Track* track = lane ? timeline().model.trackAt(lane->index) : nullptr;
    return track ? stripsUnder(RowBand::ofLane(&track->strips, timeline().axis, rectOf(*lane)), point)
                 : std::vector<StripHit>();
}

std::optional<StripHit> TimelineView::targetAt(QPointF point) const {
    const std::vector<StripHit> hits = hitsAt(point);
    const auto selected = std::find_if(hits.rbegin(), hits.rend(), [this](const StripHit& hit) {
        return timeline().editor.selection().contains(hit.box.strip().id);
    });
    if (hits.empty()) {
        return std::nullopt;
    }
    return selected != hits.rend() ? *selected : hits.front();
}

QModelIndex TimelineView::indexAt(const QPoint& point) const {
    const auto hit = targetAt(point);
    return hit ? timeline().model.indexOf(ItemKey::of(hit->box.strip().id)) : LaneView::indexAt(point);
}

QString TimelineView::toolTipAt(QPoint point) const {
    const std::vector<StripHit> hits = hitsAt(point);
    if (const Lane* lane = hits.empty() && !runner_.tool() ? laneAt(point) : nullptr) {
        const auto bar = barUnder(timeline(), *lane, rectOf(*lane), point);
        return bar ? barToolTip(timeline(), bar->bar) : QString();
    }
    if (hits.empty() || runner_.tool()) {
        return {};
    }
    const StripBox& box = hits.back().box;
    QString text = StripText::summary(timeline().project(), box.strip(), timeline().spanInScene(box.strip().id));
    const Frame frame = box.band.frameAt(point.x());
    if (const auto* strip = box.strip().as<ClipStrip>()) {
        for (const ClipEvent& event : edit::eventsOfStrip(*strip, *timeline().facts.clip(strip->clip).clip)) {
            if (std::abs(box.band.xOf(event.frame) - point.x()) <= 5) {
                text = tr("Event “%1”").arg(toQt(event.name)) + u'\n' + text;
            }
        }
    }
    const bool joinsNext = frame > box.clearSpan().last || box.strip().type == StripType::Transition;
    const size_t later = box.index + (joinsNext ? 1 : 0);
    if ((joinsNext || frame < box.clearSpan().first) && later > 0 && later < box.band.row->size()) {
        if (const auto quality = timeline().facts.join((*box.band.row)[later]->id)) {
            text = StripText::join(*quality) + QStringLiteral("\n\n") + text;
        }
    }
    return text;
}

void TimelineView::repaintLanes() {
    lanesAreStale_ = true;
    viewport()->update();
}

void TimelineView::resizeEvent(QResizeEvent* event) {
    LaneView::resizeEvent(event);
    timeline().axis.setWidth(viewport()->width());
}

void TimelineView::changeEvent(QEvent* event) {
    lanesAreStale_ = true;
    LaneView::changeEvent(event);
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    repaintLanes();
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = viewport()->size() * devicePixelRatioF();
    if (lanes_.size() != pixels) {
        lanes_ = QPixmap(pixels);
        lanes_.setDevicePixelRatio(devicePixelRatioF());
        lanesAreStale_ = true;
    }
    if (std::exchange(lanesAreStale_, false)) {
        QPainter cache(&lanes_);
        cache.setFont(font());
        LanePainter(cache, timeline(), viewport()->rect(), verticalOffset()).paint();
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, lanes_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFalloff(painter);
    const double playhead = std::floor(timeline().axis.xOf(timeline().editor.frame()));
    painter.fillRect(QRectF(playhead - 0.25, 0, 1.5, viewport()->height()), theme().accent);
    paintHandles(painter);
    paintLanding(painter);
    if (const DragTool* tool = runner_.tool()) {
        painter.translate(0, -verticalOffset());
        tool->paint(painter);
    }
}

void TimelineView::paintHandles(QPainter& painter) const {
    const auto paintRampHandles = [&](const StripBox& box) {
        painter.setPen(QPen(theme().base, 1.2));
        painter.setBrush(theme().text);
        for (const edit::Edge edge : {edit::Edge::Start, edit::Edge::End}) {
            if (box.hasHandles()) {
                painter.drawEllipse(box.rampHandle(edge), 3.5, 3.5);
            }
        }
    };
    if (const auto active = boxOf(timeline().model.indexOf(ItemKey::of(timeline().editor.selection().activeStrip())))) {
        paintRampHandles(*active);
    }
    const auto hit = pointer_ && !runner_.tool() ? targetAt(*pointer_) : std::nullopt;
    if (!hit) {
        return;
    }
    const QRectF rect = hit->box.rect();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().text, 0.08));
    painter.drawRoundedRect(rect, 4, 4);
    if (hit->part == StripPart::Edge) {
        const bool atLeft = (hit->edge == edit::Edge::Start) != hit->box.band.mirrored;
        painter.setBrush(theme().text);
        painter.drawRoundedRect(QRectF(atLeft ? rect.left() : rect.right() - 4, rect.top(), 4, rect.height()), 2, 2);
    }
    paintRampHandles(hit->box);
}

void TimelineView::paintFalloff(QPainter& painter) const {
    const TweakState& tweak = timeline().editor.tweak();
    const solve::KeyDestination& destination = tweak.destination();
    const ItemKey key =
        tweak.isTweaking() ? ItemKey::of(destination.strip) : ItemKey{ItemKind::Action, destination.character.value};
    const QRectF rect = visualRect(timeline().model.indexOf(key));
    if (tweak.falloff() <= 0 || rect.isNull() || timeline().editor.playback().isPlaying()) {
        return;
    }
    const TimeAxis& axis = timeline().axis;
    const double middle = axis.xOf(timeline().editor.frame());
    const double reach = tweak.falloff() * axis.pixelsPerFrame();
    QPainterPath bell({middle - reach, rect.bottom()});
    bell.cubicTo(middle - reach * 2 / 3, rect.bottom(), middle - reach / 3, rect.top(), middle, rect.top());
    bell.cubicTo(middle + reach / 3, rect.top(), middle + reach * 2 / 3, rect.bottom(), middle + reach, rect.bottom());
    painter.fillPath(bell, withAlpha(theme().key, 0.4));
    painter.strokePath(bell, QPen(withAlpha(theme().base, 0.6), 3));
    painter.strokePath(bell, QPen(theme().key, 1.5));
}

void TimelineView::paintLanding(QPainter& painter) const {
    if (!landing_) {
        return;
    }
    const QRect lane = visualRect(timeline().model.indexOf(landing_->lane));
    const Frame start = landing_->target.frame.value_or(0);
    const RowBand band = RowBand::ofLane(nullptr, timeline().axis, lane.isNull() ? QRect(0, 0, 1, 44) : lane);
    const QRectF rect = band.rectOf({start, start + landing_->length});
    painter.setPen(QPen(theme().accent, 1.5, Qt::DashLine));
    painter.setBrush(withAlpha(theme().accentSoft, 0.85));
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(theme().text);
    painter.drawText(rect.adjusted(7, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     landing_->target.newTrack ? tr("%1, on a new track").arg(landing_->name) : landing_->name);
}

} // namespace clipweave::widgets
