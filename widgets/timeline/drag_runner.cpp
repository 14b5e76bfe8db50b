#include "widgets/timeline/drag_runner.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace clipweave::widgets {

DragRunner::DragRunner(TimelineState& state, QWidget& surface, std::function<int()> scroll)
    : state_(state), surface_(surface), scroll_(std::move(scroll)) {
    panTimer_.setInterval(30);
    connect(&panTimer_, &QTimer::timeout, this, &DragRunner::panTowardsPointer);
    connect(&state.model, &SceneModel::modelAboutToBeReset, this, [this] {
        // Nothing that the tool would go back to is in the new project.
        tool_.reset();
        end(false);
    });
}

LanePoint DragRunner::pointAt(QPointF position, Qt::KeyboardModifiers modifiers) const {
    return {state_.axis.frameAt(position.x()), position.y() + scroll_(), modifiers};
}

void DragRunner::drag(std::unique_ptr<DragTool> tool, QPointF position) {
    end(false);
    tool_ = std::move(tool);
    start_ = pointAt(position);
    pressedAt_ = position;
    position_ = position;
    modifiers_ = {};
    nudge_ = {};
    typed_.clear();
    isGrab_ = false;
    hasMoved_ = false;
    qApp->installEventFilter(this);
}

void DragRunner::grab(std::unique_ptr<DragTool> tool, QPointF position) {
    drag(std::move(tool), position);
    isGrab_ = true;
    hasMoved_ = true;
    feed();
}

bool DragRunner::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        handleMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::KeyPress:
        handleKey(*static_cast<QKeyEvent*>(event));
        return true;
    case QEvent::ContextMenu:
        // It follows the right press that cancels, so the drag lasts until then.
        return true;
    case QEvent::WindowDeactivate:
        if (watched == surface_.window()) {
            end(false);
        }
        return false;
    default:
        return false;
    }
}

void DragRunner::handleMouse(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove) {
        position_ = surface_.mapFromGlobal(event.globalPosition());
        modifiers_ = event.modifiers();
        hasMoved_ = hasMoved_ || (position_ - pressedAt_).manhattanLength() > 3;
        if (hasMoved_) {
            feed();
        }
        if (hasMoved_ && !isGrab_ && !panTimer_.isActive()) {
            panTimer_.start();
        }
    } else if (event.type() == QEvent::MouseButtonRelease) {
        end(event.button() != Qt::RightButton);
    }
}

void DragRunner::handleKey(const QKeyEvent& event) {
    constexpr double laneStep = 44;
    const int key = event.key();
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        end(key != Qt::Key_Escape);
        return;
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        nudge_.frame += (key == Qt::Key_Left ? -1 : 1) * (event.modifiers() & Qt::ShiftModifier ? 10 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        nudge_.y += key == Qt::Key_Up ? -laneStep : laneStep;
    } else if (key == Qt::Key_Backspace) {
        typed_.chop(1);
    } else if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus) {
        typed_ += QChar(key);
    } else {
        return;
    }
    hasMoved_ = true;
    feed();
}

void DragRunner::feed() {
    LanePoint point = pointAt(position_, modifiers_);
    point.frame = typed_.isEmpty() ? point.frame + nudge_.frame : start_.frame + typed_.toDouble();
    point.y += nudge_.y;
    if (!typed_.isEmpty() || nudge_.frame != 0) {
        // Keys say exactly how far.
        point.modifiers.setFlag(Qt::ControlModifier, state_.snapping);
    }
    tool_->moveTo(point);
    emit state_.overlayChanged();
}

void DragRunner::panTowardsPointer() {
    const double beyond = position_.x() - std::clamp<double>(position_.x(), 0, state_.axis.width());
    if (beyond != 0) {
        state_.axis.panBy(std::clamp(beyond / 3, -40.0, 40.0));
        feed();
    }
}

void DragRunner::end(bool keep) {
    const std::unique_ptr<DragTool> tool = std::move(tool_);
    qApp->removeEventFilter(this);
    panTimer_.stop();
    if (!tool) {
        return;
    }
    if (!keep) {
        tool->cancel();
    } else if (hasMoved_) {
        tool->finish();
    } else {
        tool->click();
    }
    emit state_.overlayChanged();
}

} // namespace clipweave::widgets
