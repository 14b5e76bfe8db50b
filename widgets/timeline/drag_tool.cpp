#include "widgets/timeline/drag_tool.h"

#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"

#include <cmath>

namespace clipweave::widgets {

Snapper::Snapper(const TimelineState& state)
    : state_(state), targets_{state.editor.frame(), state.project().range.first, state.project().range.last} {
    for (const Marker& marker : *state.project().markers) {
        if (marker.event.empty()) {
            targets_.push_back(marker.frame);
        }
    }
}

void Snapper::addStripsOf(const Character& character, const std::function<bool(StripId)>& moves) {
    for (const Shared<Track>& track : character.tracks) {
        for (const Shared<Strip>& strip : track->strips) {
            if (strip->type != StripType::Transition && !moves(strip->id)) {
                targets_.push_back(strip->span().first);
                targets_.push_back(strip->span().last);
            }
        }
    }
}

Frame Snapper::shiftFor(const std::vector<Frame>& edges, Frame wanted, Qt::KeyboardModifiers modifiers) {
    constexpr double reachInPixels = 7;
    Frame shift = std::round(edges.front() + wanted) - edges.front();
    Frame nearest = reachInPixels / state_.axis.pixelsPerFrame();
    met_.reset();
    const auto pullTo = [&](const std::vector<Frame>& targets, Frame edge) {
        for (const Frame target : targets) {
            if (const Frame away = std::abs(edge + wanted - target); away < nearest) {
                nearest = away;
                shift = target - edge;
                met_ = target;
            }
        }
    };
    const bool pulls = state_.snapping != modifiers.testFlag(Qt::ControlModifier);
    if (pulls) {
        pullTo(goodStarts_, edges.front());
    }
    metGoodStart_ = met_.has_value();
    for (size_t edge = 0; pulls && !metGoodStart_ && edge < edges.size(); ++edge) {
        pullTo(targets_, edges[edge]);
    }
    // Coming back to the start changes nothing, even for an edge that is between frames.
    return !met_ && std::abs(wanted) < 0.5 ? 0 : shift;
}

EditTool::EditTool(TimelineState& state, QString label, const LanePoint& start)
    : DragTool(state), label_(std::move(label)), start_(start), snapper_(state) {}

void EditTool::finish() {
    state().editor.document().commitPreview(label_);
    state().editor.notices().hint({});
}

void EditTool::cancel() {
    state().editor.document().cancelPreview();
    state().editor.notices().hint({});
}

Frame EditTool::showNearest(Frame shift, const Edit& edit) {
    Document& document = state().editor.document();
    Result<Project> result = edit(document.committed(), shift);
    isBlocked_ = !result;
    state().editor.notices().hint(result ? tr("Ctrl: snapping on or off · Esc: cancel") : translated(result.error()));
    if (result) {
        lastGood_ = shift;
    }
    // A fast drag should stop at the obstacle, not where the pointer was last seen before it.
    for (Frame bad = shift; isBlocked_ && std::abs(bad - lastGood_) >= 1.5;) {
        const Frame middle = lastGood_ + std::round((bad - lastGood_) / 2);
        if (Result<Project> nearer = edit(document.committed(), middle)) {
            result = std::move(nearer);
            lastGood_ = middle;
        } else {
            bad = middle;
        }
    }
    document.preview(std::move(result));
    return lastGood_;
}

void EditTool::setReadout(const QString& text, const LanePoint& point) {
    readout_ = text;
    readoutAt_ = point;
}

QString EditTool::signedNumber(double value) {
    return (value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + StripWords::number(std::abs(value));
}

void EditTool::paint(QPainter& painter) const {
    const TimeAxis& axis = state().axis;
    const QRectF view = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
    if (const auto met = snapper_.met(); met && !isBlocked_) {
        painter.setPen(QPen(snapper_.metGoodStart() ? theme().good : theme().text, 1, Qt::DashLine));
        const double x = std::floor(axis.xOf(*met)) + 0.5;
        painter.drawLine(QLineF(x, view.top(), x, view.bottom()));
    }
    if (readout_.isEmpty()) {
        return;
    }
    QRectF bubble(axis.xOf(readoutAt_.frame) + 16, readoutAt_.y + 22,
                  painter.fontMetrics().horizontalAdvance(readout_) + 14, 20);
    bubble.moveRight(std::min(bubble.right(), view.right() - 2));
    bubble.moveBottom(bubble.bottom() > view.bottom() ? readoutAt_.y - 24 : bubble.bottom());
    painter.setPen(isBlocked_ ? theme().error : theme().border);
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(bubble, 4, 4);
    painter.setPen(theme().text);
    painter.drawText(bubble, Qt::AlignCenter, readout_);
}

} // namespace clipweave::widgets
