#include "widgets/viewport/viewport.h"

#include "core/render/picking.h"
#include "widgets/document/editor.h"
#include "widgets/shell/shell.h"
#include "widgets/viewport/view_painting.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QNativeGestureEvent>

namespace clipweave::widgets {

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (manipulator_.isDragging() ||
            (mode_ == Mode::Box && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            navigator_.camera().zoom(std::exp(-gesture->value()));
            redraw();
            return true;
        }
        break;
    case QEvent::FocusOut:
        endMode(false);
        break;
    case QEvent::Leave:
        if (mode_ == Mode::Idle) {
            pointer_ = {-1, -1};
            hover();
        }
        break;
    case QEvent::PaletteChange:
        redraw();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Viewport::beginGrab(posing::GizmoKind kind) {
    endMode(false);
    if (!QRectF(rect()).contains(pointer_)) {
        pointer_ = mapFromGlobal(QCursor::pos());
    }
    if (manipulator_.begin({kind, posing::GizmoHandle::Limit::Free, 0}, lens(), toScreenPoint(pointer_))) {
        mode_ = Mode::Grab;
        setFocus();
        grabMouse();
        update();
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    swallowsMenu_ = mode_ != Mode::Idle;
    if (mode_ != Mode::Idle) {
        if (event->button() == Qt::RightButton || (mode_ == Mode::Grab && event->button() == Qt::LeftButton)) {
            endMode(event->button() == Qt::LeftButton);
        }
        return;
    }
    pressedAt_ = pointer_ = event->position();
    button_ = event->button();
    hasDragged_ = false;
    if (const auto move = navigator_.moveFor(*event)) {
        mode_ = Mode::Camera;
        cameraMove_ = *move;
        swallowsMenu_ = true;
    } else if (event->button() == Qt::LeftButton) {
        pressLeft(event->modifiers());
    }
}

void Viewport::pressLeft(Qt::KeyboardModifiers modifiers) {
    const render::ScreenPoint pixel = toScreenPoint(pointer_);
    const bool extends = modifiers.testFlag(Qt::ShiftModifier);
    if (compassArea(width()).contains(pointer_)) {
        mode_ = Mode::Compass;
    } else if (const auto handle = extends ? std::nullopt : posing::handleAt(gizmo(), pixel)) {
        mode_ = manipulator_.begin(*handle, lens(), pixel) ? Mode::Gizmo : Mode::Idle;
    } else if (!extends && stage_.select(lens(), pixel)) {
        mode_ = Mode::OnBone;
    } else if (const BonePick picked = cast_.pick(lens(), pixel); picked.character) {
        select(picked, extends);
        mode_ = extends ? Mode::Idle : Mode::OnBone;
    } else {
        mode_ = Mode::Box;
    }
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - std::exchange(pointer_, event->position());
    hasDragged_ = hasDragged_ || (pointer_ - pressedAt_).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (mode_ == Mode::OnBone && hasDragged_) {
        mode_ = manipulator_.begin(manipulator_.directHandle(), lens(), toScreenPoint(pressedAt_)) ? Mode::Gizmo
                                                                                                   : Mode::Idle;
    }
    if (mode_ == Mode::Idle) {
        hover();
    } else if (mode_ == Mode::Camera || (mode_ == Mode::Compass && hasDragged_)) {
        navigator_.drag(mode_ == Mode::Camera ? cameraMove_ : Navigator::Move::Orbit, step, height());
        redraw();
    } else {
        const render::ScreenPoint pixel = toScreenPoint(pointer_);
        manipulator_.moveTo(pixel, event->modifiers(),
                            manipulator_.landsOnProps() ? cast_.placeOnProp(lens().rayAt(pixel)) : std::nullopt);
        update();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_ || mode_ == Mode::Grab) {
        return;
    }
    if (mode_ == Mode::Box) {
        selectInBox(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (mode_ == Mode::Compass && !hasDragged_) {
        if (const int axis = compassAxisAt(camera(), compassArea(width()), pointer_); axis >= 0) {
            lookAlong(axis);
        }
    }
    endMode(true);
}

void Viewport::endMode(bool keeps) {
    if (std::exchange(mode_, Mode::Idle) == Mode::Grab) {
        releaseMouse();
    }
    const bool wasDragging = manipulator_.isDragging();
    if (keeps) {
        manipulator_.finish();
    } else {
        manipulator_.cancel();
    }
    if (wasDragging) {
        redraw();
    }
    update();
}

void Viewport::select(const BonePick& picked, bool extends) {
    Selection& selection = editor_.selection();
    selection.setCharacter(picked.character);
    // A prop is picked whole, to be placed. With Shift its origin is, to be keyed.
    if (editor_.evaluator()->skeleton().kind != ObjectKind::Figure) {
        selection.setStrips({});
        selection.setConstraint({});
        selection.setBones(extends ? std::vector{0} : std::vector<int>{});
        return;
    }
    if (picked.bone == noBone || options_.tool() == ViewTool::PlaceStrip) {
        return;
    }
    std::vector<int> bones = extends ? selection.bones() : std::vector<int>{};
    const bool wasActive = extends && selection.activeBone() == picked.bone;
    std::erase(bones, picked.bone);
    if (!wasActive) {
        bones.push_back(picked.bone);
    }
    selection.setBones(std::move(bones));
}

void Viewport::selectInBox(bool extends) {
    Selection& selection = editor_.selection();
    std::vector<int> bones = extends ? selection.bones() : std::vector<int>{};
    if (const auto index = cast_.indexOf(selection.character()); index && hasDragged_) {
        for (const int bone :
             render::jointsInBox(cast_.poses()[*index], lens(), toScreenPoint(pressedAt_), toScreenPoint(pointer_))) {
            std::erase(bones, bone);
            bones.push_back(bone);
        }
    }
    selection.setBones(std::move(bones));
}

void Viewport::hover() {
    const bool isInside = QRectF(rect()).contains(pointer_);
    const bool overCompass = compassArea(width()).contains(pointer_);
    const auto handle = isInside ? posing::handleAt(gizmo(), toScreenPoint(pointer_)) : std::nullopt;
    const bool picks = isInside && !handle && !overCompass && !editor_.playback().isPlaying();
    const BonePick bone = picks ? cast_.pick(lens(), toScreenPoint(pointer_)) : BonePick{};
    if (std::exchange(hoveredBone_, bone) != bone) {
        redraw();
    }
    if (hoveredHandle_ != handle || isOverCompass_ != overCompass) {
        hoveredHandle_ = handle;
        isOverCompass_ = overCompass;
        update();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (!manipulator_.isDragging()) {
        navigator_.scroll(*event, height());
        redraw();
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (mode_ != Mode::Idle && (confirms || event->key() == Qt::Key_Escape)) {
        endMode(confirms);
    } else if (manipulator_.isDragging()) {
        manipulator_.type(*event);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (manipulator_.isDragging() && event->key() == Qt::Key_Control) {
        manipulator_.type(*event);
        update();
    } else {
        QWidget::keyReleaseEvent(event);
    }
}

void Viewport::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() != QContextMenuEvent::Mouse || !swallowsMenu_) {
        emit menuRequested(event->globalPos());
    }
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    if (!clipSources(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void Viewport::dropEvent(QDropEvent* event) {
    DropTarget target;
    target.character = cast_.pick(lens(), toScreenPoint(event->position())).character;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    shell_.dropClips(clipSources(*event->mimeData()), target);
}

} // namespace clipweave::widgets
