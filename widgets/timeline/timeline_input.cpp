#include "core/sound/sound_track.h"
#include "widgets/document/text.h"
#include "widgets/timeline/bars.h"
#include "widgets/timeline/menus.h"
#include "widgets/timeline/move_tool.h"
#include "widgets/timeline/scene_tools.h"
#include "widgets/timeline/shape_tools.h"
#include "widgets/timeline/timeline_view.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace clipweave::widgets {
namespace {

edit::StripIds withStripLast(edit::StripIds strips, StripId last) {
    std::erase(strips, last);
    strips.push_back(last);
    return strips;
}

} // namespace

DragMode TimelineView::modeFor(Qt::KeyboardModifiers modifiers, StripPart part) const {
    if (modifiers & Qt::AltModifier) {
        return part == StripPart::Edge ? DragMode::Repeat : DragMode::Slip;
    }
    if (part == StripPart::Edge && (modifiers & Qt::ShiftModifier)) {
        return DragMode::Scale;
    }
    const DragMode mode = timeline().dragMode;
    return (part == StripPart::Edge) == (mode == DragMode::Slip) ? DragMode::Trim : mode;
}

std::unique_ptr<DragTool> TimelineView::toolForStrip(const StripHit& hit, const QMouseEvent& press) {
    Selection& selection = timeline().editor.selection();
    const LanePoint start = runner_.pointAt(press.position(), press.modifiers());
    const StripId strip = hit.box.strip().id;
    const DragMode mode = modeFor(press.modifiers(), hit.part);
    if (hit.part != StripPart::Body || mode == DragMode::Slip) {
        selection.setStrips({strip});
        if (hit.part == StripPart::Ramp) {
            return std::make_unique<RampTool>(timeline(), strip, hit.edge, start);
        }
        if (hit.part == StripPart::Edge) {
            return std::make_unique<EdgeTool>(timeline(), strip, hit.edge, mode, start);
        }
        return std::make_unique<SlipTool>(timeline(), strip, start);
    }
    const bool extends = press.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    const bool wasSelected = selection.contains(strip);
    // A click on a selected meta goes on to the strip inside it.
    const std::vector<StripHit> hits = hitsAt(press.position());
    const auto depth = static_cast<size_t>(hit.box.band.depth);
    const StripId inner = wasSelected && depth + 1 < hits.size() ? hits[depth + 1].box.strip().id : strip;
    edit::StripIds afterClick{inner};
    selection.setStrips(withStripLast(extends || wasSelected ? selection.strips() : edit::StripIds(), strip));
    if (extends) {
        afterClick = selection.strips();
        afterClick.resize(afterClick.size() - (wasSelected ? 1 : 0));
    }
    return std::make_unique<MoveTool>(timeline(), strip, start,
                                      [&selection, afterClick] { selection.setStrips(afterClick); });
}

std::unique_ptr<DragTool> TimelineView::toolFor(const QMouseEvent& press) {
    if (const auto hit = targetAt(press.position())) {
        return toolForStrip(*hit, press);
    }
    const LanePoint start = runner_.pointAt(press.position(), press.modifiers());
    const Lane* lane = laneAt(press.position());
    if (const auto bar = lane ? barUnder(timeline(), *lane, rectOf(*lane), press.position()) : std::nullopt) {
        return std::make_unique<BarTool>(timeline(), *bar, start);
    }
    if (lane && lane->key.kind == ItemKind::Sound) {
        const SoundId sound{lane->key.id};
        BoxTool(timeline(), start).click();
        const auto move = [sound](const Project& project, Frame frame) {
            return ops::edited("sound", project, {{"sound", sound}, {"start", frame}});
        };
        return std::make_unique<FrameTool>(timeline(), tr("Move Sound"),
                                           findById(timeline().project().sounds, sound)->start, move, start);
    }
    return std::make_unique<BoxTool>(timeline(), start);
}

void TimelineView::grabSelection(DragMode mode) {
    const StripId strip = timeline().editor.selection().activeStrip();
    const QPointF position = viewport()->mapFromGlobal(QCursor::pos());
    const LanePoint start = runner_.pointAt(position);
    if (!findStrip(timeline().project(), strip)) {
        return;
    }
    if (mode == DragMode::Trim) {
        runner_.grab(std::make_unique<MoveTool>(timeline(), strip, start), position);
    } else if (mode == DragMode::Slip) {
        runner_.grab(std::make_unique<SlipTool>(timeline(), strip, start), position);
    } else {
        runner_.grab(std::make_unique<EdgeTool>(timeline(), strip, edit::Edge::End, mode, start), position);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton ||
        (event->button() == Qt::RightButton && (event->modifiers() & Qt::AltModifier))) {
        panFrom_ = event->position();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        runner_.drag(toolFor(*event), event->position());
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (!panFrom_) {
        hover(event->position(), event->modifiers());
        return;
    }
    const QPointF moved = event->position() - *panFrom_;
    panFrom_ = event->position();
    if (event->buttons() & Qt::RightButton) {
        timeline().axis.zoomAround(pointer_.value_or(event->position()).x(), std::pow(1.01, moved.x()));
    } else {
        timeline().axis.panBy(-moved.x());
        verticalScrollBar()->setValue(verticalOffset() - static_cast<int>(moved.y()));
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    panFrom_.reset();
    hover(event->position(), event->modifiers());
}

void TimelineView::hover(QPointF point, Qt::KeyboardModifiers modifiers) {
    pointer_ = point;
    const auto hit = targetAt(point);
    QString hint;
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (hit && hit->part == StripPart::Ramp) {
        shape = Qt::PointingHandCursor;
        hint = tr("Drag to ramp the strip in or out");
    } else if (hit && hit->part == StripPart::Edge) {
        shape = Qt::SizeHorCursor;
        hint =
            timeline().dragMode == DragMode::Trim ? tr("Drag to trim · Shift: change the speed · Alt: repeat") : hint;
    } else if (hit && modeFor(modifiers, hit->part) == DragMode::Slip) {
        shape = Qt::SplitHCursor;
        hint = tr("Drag to slip the motion inside the strip");
    } else if (hit) {
        hint = tr("Drag to move, over another strip to fade · Alt: slip · Double click: tweak");
    } else if (const Lane* lane = timeline().model.isUpdating() ? nullptr : laneAt(point)) {
        const auto bar = barUnder(timeline(), *lane, rectOf(*lane), point);
        shape = !bar || bar->part == BarPart::Body ? shape
                : bar->part < BarPart::EaseIn      ? Qt::SizeHorCursor
                                                   : Qt::PointingHandCursor;
        hint = !bar               ? hint
               : bar->bar.easesIn ? tr("Drag to move · An edge: trim · A foot: ease")
                                  : tr("Drag to move · An edge: trim");
    }
    viewport()->setCursor(shape);
    timeline().editor.notices().hint(hint);
    viewport()->update();
}

void TimelineView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    timeline().editor.notices().hint({});
    viewport()->update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::vector<StripHit> hits = hitsAt(event->position());
    const Lane* lane = laneAt(event->position());
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
    } else if (!hits.empty() && hits.back().box.strip().type == StripType::Clip) {
        timeline().editor.selection().setStrips({hits.back().box.strip().id});
        timeline().editor.actions().trigger(QStringLiteral("tweak.toggle"));
    } else if (lane && lane->key.kind == ItemKind::Character) {
        const CharacterId character{lane->key.id};
        timeline().layout.setFolded(character, !timeline().layout.isFolded(character));
    }
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const bool isTrackpad = event->phase() != Qt::NoScrollPhase;
    const QPointF step = isTrackpad ? QPointF(event->pixelDelta()) : QPointF(event->angleDelta()) / 2;
    // Two fingers scroll, and zoom with Ctrl; a wheel is the other way round.
    if (event->modifiers() & Qt::ShiftModifier) {
        timeline().axis.panBy(-step.x() - step.y());
    } else if (isTrackpad != event->modifiers().testFlag(Qt::ControlModifier) || step.y() == 0) {
        if (step.x() != 0) {
            timeline().axis.panBy(-step.x());
        }
        verticalScrollBar()->setValue(verticalOffset() - static_cast<int>(step.y()));
    } else {
        timeline().axis.zoomAround(event->position().x(), std::pow(1.003, step.y()));
    }
    event->accept();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    // With no strip selected, the keys that delete strips get here.
    Actions& actions = timeline().editor.actions();
    const bool deletes = actions.find("strip.delete")->shortcuts().contains(QKeySequence(event->keyCombination()));
    event->setAccepted(deletes && (actions.trigger("constraint.delete") || actions.trigger("shot.delete")));
}

void TimelineView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) {
    selectionModel()->select(
        BoxTool::stripsBetween(timeline(), runner_.pointAt(rect.topLeft()), runner_.pointAt(rect.bottomRight())),
        command);
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    Selection& selection = timeline().editor.selection();
    if (event->modifiers() & Qt::AltModifier) {
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        if (const auto hit = targetAt(event->pos())) {
            const StripId strip = hit->box.strip().id;
            selection.setStrips(
                withStripLast(selection.contains(strip) ? selection.strips() : edit::StripIds(), strip));
        } else {
            BoxTool(timeline(), runner_.pointAt(event->pos())).click();
        }
    }
    const Lane* lane = laneAt(event->pos());
    if (const auto bar = lane ? barUnder(timeline(), *lane, rectOf(*lane), event->pos()) : std::nullopt) {
        selectBar(timeline(), bar->bar);
    }
    const ItemKind kind = lane ? lane->key.kind : ItemKind::Root;
    showActionMenu(timeline().editor.actions(), laneMenuIds(selection.activeStrip() ? ItemKind::Strip : kind), *this,
                   event->globalPos());
}

std::optional<TimelineView::Landing> TimelineView::landingOf(const QDropEvent& event) const {
    const std::vector<ClipSource> sources = clipSources(*event.mimeData());
    if (sources.empty()) {
        return std::nullopt;
    }
    const Project& project = timeline().project();
    const LanePoint point = runner_.pointAt(event.position(), event.modifiers());
    Landing landing;
    landing.name =
        sources.front().name.isEmpty() ? QFileInfo(sources.front().file).completeBaseName() : sources.front().name;
    for (const ClipSource& source : sources) {
        landing.length += (source.seconds > 0 ? source.seconds : 2) * project.fps;
    }
    if (sound::isSoundFile(toPath(sources.front().file))) {
        landing.target.frame = std::round(point.frame);
        return landing;
    }
    const Lane* lane = timeline().layout.nearestLane(point.y);
    const Character* character = lane ? timeline().model.characterAt(lane->index) : nullptr;
    if (!character) {
        return landing;
    }
    const Track* track = timeline().model.trackAt(lane->index);
    if (track && track->locked) {
        return std::nullopt;
    }
    Snapper snapper(timeline());
    snapper.addStripsOf(*character, [](StripId) { return false; });
    Frame frame = snapper.shiftFor({0}, point.frame, point.modifiers);
    if (track && sources.size() == 1 && sources.front().seconds > 0) {
        frame = edit::nearestStartThatFits(track->strips, frame, landing.length);
    }
    landing.lane = lane->key;
    landing.target = {character->id, track ? track->id : TrackId{}, !track, frame};
    return landing;
}

void TimelineView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!clipSources(*event->mimeData()).empty());
}

void TimelineView::dragMoveEvent(QDragMoveEvent* event) {
    landing_ = landingOf(*event);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(landing_.has_value());
    viewport()->update();
}

void TimelineView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    landing_.reset();
    viewport()->update();
}

void TimelineView::dropEvent(QDropEvent* event) {
    const auto landing = landingOf(*event);
    dragLeaveEvent(nullptr);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(landing.has_value());
    if (landing) {
        timeline().shell.dropClips(clipSources(*event->mimeData()), landing->target);
    }
}

} // namespace clipweave::widgets
