#include "widgets/viewport/manipulator.h"

#include "core/posing/pose_edits.h"
#include "core/posing/strip_placing.h"
#include "widgets/document/editor.h"
#include "widgets/viewport/view_options.h"

#include <QKeyEvent>
#include <QLocale>

namespace clipweave::widgets {
namespace {

constexpr qsizetype longestTypedValue = 8;

posing::GizmoKind gizmoKindOf(ViewTool tool) {
    if (tool == ViewTool::Rotate) {
        return posing::GizmoKind::Rotate;
    }
    return tool == ViewTool::Scale ? posing::GizmoKind::Scale : posing::GizmoKind::Move;
}

/// A minus at any time turns the sign, and either decimal mark does.
void editTypedValue(QString& typed, const QKeyEvent& key) {
    const QChar letter = key.text().isEmpty() ? QChar() : key.text().front();
    if (key.key() == Qt::Key_Backspace) {
        typed.chop(1);
    } else if (letter == u'-') {
        typed = typed.startsWith(u'-') ? typed.mid(1) : u'-' + typed;
    } else if ((letter == u'.' || letter == u',') && !typed.contains(u'.')) {
        typed += u'.';
    } else if (letter >= u'0' && letter <= u'9' && typed.size() < longestTypedValue) {
        typed += letter;
    }
}

} // namespace

const solve::Obstacle* obstacleOn(const Editor& editor, const std::string& bone, Property property) {
    const auto& blocked = editor.tweak().blocked();
    const auto found = std::ranges::find_if(blocked, [&](const solve::Obstacle& obstacle) {
        return obstacle.channel.property == property && obstacle.channel.bone == bone;
    });
    return found != blocked.end() ? &*found : nullptr;
}

bool Manipulator::placesStrip() const {
    return options_.tool() == ViewTool::PlaceStrip && !StageGrip::of(editor_);
}

std::optional<posing::GizmoFrame> Manipulator::ownFrame() const {
    const eval::Evaluator* evaluator = editor_.evaluator();
    if (evaluator == nullptr || editor_.audition()) {
        return std::nullopt;
    }
    if (const auto grip = StageGrip::of(editor_)) {
        return grip->frame();
    }
    if (placesStrip()) {
        return posing::stripFooting(editor_.project(), *evaluator, editor_.selection().activeStrip(), editor_.frame());
    }
    const int bone = editor_.selection().activeBone();
    if (bone == noBone || bone >= evaluator->skeleton().boneCount()) {
        return std::nullopt;
    }
    const Transform world =
        pose::boneInWorld(evaluator->skeleton(), editor_.shownPose(evaluator->character().id), bone);
    return posing::GizmoFrame{world.translation, world.rotation};
}

std::optional<posing::GizmoFrame> Manipulator::frame() const {
    auto own = ownFrame();
    // A bone can only scale along its own axes.
    if (own && !options_.has(ViewFlag::LocalAxes) && options_.tool() != ViewTool::Scale) {
        own->axes = {};
    }
    return own;
}

std::vector<posing::HandleOutline> Manipulator::outlines(const render::Lens& lens) const {
    const auto where = editor_.playback().isPlaying() ? std::nullopt : frame();
    if (!where) {
        return {};
    }
    if (const auto grip = StageGrip::of(editor_)) {
        // A camera that is looked through has its origin at the eye.
        return !lens.project(where->origin) ? std::vector<posing::HandleOutline>()
               : options_.tool() == ViewTool::PlaceStrip && !grip->isTarget()
                   ? posing::layOutFloorGizmo(*where, lens)
                   : posing::layOutGizmo((options_.tool() == ViewTool::Rotate ? grip->turns() : grip->scales())
                                             ? gizmoKindOf(options_.tool())
                                             : posing::GizmoKind::Move,
                                         *where, lens);
    }
    return placesStrip() ? posing::layOutFloorGizmo(*where, lens)
                         : posing::layOutGizmo(gizmoKindOf(options_.tool()), *where, lens);
}

const solve::Obstacle* Manipulator::obstacle() const {
    const eval::Evaluator* evaluator = editor_.evaluator();
    const int bone = editor_.selection().activeBone();
    if (placesStrip() || evaluator == nullptr || bone == noBone || bone >= evaluator->skeleton().boneCount()) {
        return nullptr;
    }
    const Skeleton& skeleton = evaluator->skeleton();
    const posing::GizmoKind kind = gesture_ ? gesture_->drag.handle().kind : gizmoKindOf(options_.tool());
    const Channel channel = posing::channelChangedBy(skeleton, bone, kind, options_.has(ViewFlag::Ik));
    return obstacleOn(editor_, channel.bone, channel.property);
}

posing::GizmoHandle Manipulator::directHandle() const {
    const int bone = editor_.selection().activeBone();
    const eval::Evaluator* evaluator = editor_.evaluator();
    if (const auto grip = StageGrip::of(editor_)) {
        const bool slides = !grip->isTarget() && evaluator->skeleton().kind == ObjectKind::Prop;
        return {posing::GizmoKind::Move, slides ? posing::GizmoHandle::Limit::Plane : posing::GizmoHandle::Limit::Free,
                slides ? 1 : 0};
    }
    if (placesStrip() || evaluator == nullptr) {
        return {};
    }
    const Skeleton& skeleton = evaluator->skeleton();
    const auto limb = options_.has(ViewFlag::Ik) ? posing::limbMovedBy(skeleton, bone) : std::nullopt;
    const bool goesAlong =
        (limb && limb->end == bone) || bone == skeleton.rootBone() || bone == skeleton.roles[Role::Hips];
    return {goesAlong ? posing::GizmoKind::Move : posing::GizmoKind::Rotate, posing::GizmoHandle::Limit::Free, 0};
}

bool Manipulator::begin(const posing::GizmoHandle& handle, const render::Lens& lens, const render::ScreenPoint& pixel) {
    cancel();
    editor_.playback().setPlaying(false);
    const auto own = ownFrame();
    const auto shown = frame();
    if (!own || !shown || (placesStrip() && handle.kind == posing::GizmoKind::Scale)) {
        return false;
    }
    const CharacterId character = editor_.selection().character();
    Gesture gesture{posing::GizmoDrag(handle, *shown, lens, pixel), character, editor_.frame(), own->axes,
                    shown->axes == own->axes &&
                        (options_.has(ViewFlag::LocalAxes) || handle.kind == posing::GizmoKind::Scale)};
    gesture.grip = StageGrip::of(editor_);
    if (gesture.grip) {
        if ((handle.kind == posing::GizmoKind::Scale && !gesture.grip->scales()) || !lens.project(own->origin)) {
            return false;
        }
    } else if (placesStrip()) {
        gesture.strip = editor_.selection().activeStrip();
        gesture.evaluator = *editor_.evaluator();
        if (const auto path = findEditableStrip(editor_.project(), gesture.strip); !path) {
            editor_.notices().report(path.error());
            return false;
        }
        if (handle.limit == posing::GizmoHandle::Limit::Free) {
            gesture.drag.constrain({handle.kind,
                                    handle.kind == posing::GizmoKind::Move ? posing::GizmoHandle::Limit::Plane
                                                                           : posing::GizmoHandle::Limit::Axis,
                                    1},
                                   shown->axes);
        }
    } else {
        gesture.bones = editor_.selection().bones();
        gesture.pose = editor_.shownPose(character);
        gesture.hadPendingPose = editor_.tweak().pendingPose().has_value();
    }
    gesture_ = std::move(gesture);
    editor_.notices().hint(tr("X, Y, Z: one axis, and again for the other axes  ·  Type a value  ·  Ctrl: snap  ·  "
                              "Enter: done  ·  Esc: cancel"));
    return true;
}

bool Manipulator::landsOnProps() const {
    return gesture_ && gesture_->grip && (gesture_->grip->isTarget() || gesture_->grip->scales()) &&
           gesture_->drag.handle().kind == posing::GizmoKind::Move &&
           gesture_->drag.handle().limit == posing::GizmoHandle::Limit::Free;
}

void Manipulator::moveTo(const render::ScreenPoint& pixel, Qt::KeyboardModifiers modifiers,
                         std::optional<Vec3> onProp) {
    if (gesture_) {
        gesture_->onProp = onProp;
        gesture_->drag.moveTo(pixel);
        gesture_->snaps = options_.has(ViewFlag::Snap) != modifiers.testFlag(Qt::ControlModifier);
        apply(*gesture_);
    }
}

void Manipulator::type(const QKeyEvent& key) {
    if (!gesture_) {
        return;
    }
    if (key.key() >= Qt::Key_X && key.key() <= Qt::Key_Z) {
        limitTo(*gesture_, key.key() - Qt::Key_X, key.modifiers().testFlag(Qt::ShiftModifier));
    } else if (key.key() == Qt::Key_Control) {
        gesture_->snaps = options_.has(ViewFlag::Snap) != (key.type() == QEvent::KeyPress);
    } else {
        editTypedValue(gesture_->typed, key);
    }
    apply(*gesture_);
}

void Manipulator::limitTo(Gesture& gesture, int axis, bool isPlane) const {
    const posing::GizmoHandle present = gesture.drag.handle();
    if (gesture.strip && (present.kind == posing::GizmoKind::Rotate || axis == 1 || isPlane)) {
        return;
    }
    const bool hasPlanes = present.kind != posing::GizmoKind::Rotate;
    posing::GizmoHandle wanted{
        present.kind, isPlane && hasPlanes ? posing::GizmoHandle::Limit::Plane : posing::GizmoHandle::Limit::Axis,
        axis};
    // The same key again takes the other axes, and a third time frees the drag.
    const bool prefersLocal = options_.has(ViewFlag::LocalAxes) || present.kind == posing::GizmoKind::Scale;
    const bool takesOtherAxes =
        wanted == present && gesture.isLocal == prefersLocal && present.kind != posing::GizmoKind::Scale;
    if (wanted == present && !takesOtherAxes) {
        wanted = {present.kind, gesture.strip ? posing::GizmoHandle::Limit::Plane : posing::GizmoHandle::Limit::Free,
                  1};
    }
    gesture.isLocal = prefersLocal != takesOtherAxes;
    gesture.drag.constrain(wanted, gesture.isLocal ? gesture.ownAxes : Quat{});
}

posing::GizmoChange Manipulator::change(const Gesture& gesture) const {
    bool isNumber = false;
    const double value = gesture.typed.toDouble(&isNumber);
    if (!isNumber && !gesture.snaps && gesture.onProp && landsOnProps()) {
        return {.move = *gesture.onProp - gesture.drag.frame().origin};
    }
    return isNumber ? gesture.drag.changeBy(value) : gesture.drag.change(gesture.snaps);
}

void Manipulator::apply(const Gesture& gesture) {
    const eval::Evaluator* evaluator = editor_.document().scene().find(gesture.character);
    if (evaluator == nullptr || editor_.frame() != gesture.frame ||
        editor_.selection().character() != gesture.character) {
        cancel();
    } else if (gesture.grip) {
        editor_.document().preview(gesture.grip->changed(editor_.document().committed(), change(gesture)));
    } else if (gesture.evaluator) {
        Document& document = editor_.document();
        const auto placed =
            posing::placementAfter(*gesture.evaluator, gesture.strip, change(gesture), gesture.drag.frame().origin);
        document.preview(placed ? ops::edited("set-strip", document.committed(),
                                              {{"strips", edit::StripIds{gesture.strip}},
                                               {"x", placed->move.x},
                                               {"y", placed->move.y},
                                               {"z", placed->move.z},
                                               {"turn", toDegrees(placed->turn)}})
                                : document.committed());
    } else if (evaluator->skeleton().boneCount() == gesture.pose.boneCount()) {
        editor_.tweak().setPendingPose(
            gesture.character, posing::changeBones(evaluator->skeleton(), gesture.pose, gesture.bones, change(gesture),
                                                   gesture.drag.frame().axes, options_.has(ViewFlag::Ik)));
    }
}

QString Manipulator::readout() const {
    if (!gesture_) {
        return {};
    }
    const posing::GizmoHandle& handle = gesture_->drag.handle();
    const posing::GizmoChange done = change(*gesture_);
    const auto number = [&](double value, int decimals) {
        return gesture_->typed.isEmpty() ? QLocale().toString(value, 'f', decimals) : gesture_->typed;
    };
    const bool hasAxis = handle.limit == posing::GizmoHandle::Limit::Axis;
    QString amount;
    if (handle.kind == posing::GizmoKind::Move) {
        amount = tr("%1 m").arg(
            number(hasAxis ? dot(done.move, gesture_->drag.frame().axis(handle.axis)) : length(done.move), 3));
    } else if (handle.kind == posing::GizmoKind::Rotate) {
        amount = tr("%1°").arg(number(toDegrees(done.angle), 1));
    } else {
        amount = tr("× %1").arg(number(done.scale[hasAxis ? handle.axis : (handle.axis + 1) % 3], 2));
    }
    const QString axis(QChar(u'X' + handle.axis));
    if (!hasAxis || gesture_->strip) {
        return amount;
    }
    return gesture_->isLocal ? tr("%1, local %2").arg(amount, axis) : tr("%1, world %2").arg(amount, axis);
}

void Manipulator::finish() {
    if (!gesture_) {
        return;
    }
    if (const std::optional<StageGrip> grip = gesture_->grip) {
        gesture_.reset();
        editor_.notices().hint({});
        editor_.document().commitPreview(grip->isTarget() ? tr("Move Target") : tr("Place Object"));
        return;
    }
    const auto& pending = editor_.tweak().pendingPose();
    if (!gesture_->strip && (!pending || pending->pose == gesture_->pose)) {
        cancel();
        return;
    }
    const bool placedStrip = static_cast<bool>(gesture_->strip);
    gesture_.reset();
    editor_.notices().hint({});
    if (placedStrip) {
        editor_.document().commitPreview(tr("Place Strip"));
    } else {
        editor_.tweak().finishPosing();
    }
}

void Manipulator::cancel() {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture) {
        return;
    }
    editor_.notices().hint({});
    if (gesture->strip || gesture->grip) {
        editor_.document().cancelPreview();
    } else if (gesture->hadPendingPose && editor_.tweak().pendingPose()) {
        editor_.tweak().setPendingPose(gesture->character, gesture->pose);
    } else {
        editor_.tweak().clearPendingPose();
    }
}

} // namespace clipweave::widgets
