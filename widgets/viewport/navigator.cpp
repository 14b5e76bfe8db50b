#include "widgets/viewport/navigator.h"

#include "widgets/document/editor.h"
#include "widgets/viewport/cast.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/view_options.h"

#include <QMouseEvent>
#include <QPointingDevice>
#include <QWheelEvent>

namespace clipweave::widgets {
namespace {

constexpr double orbitRadiansPerPixel = 0.007;
constexpr double zoomPerPixel = 0.005;
constexpr double zoomPerNotch = 0.87;

/// The camera follows the root's mean place over this long to each side, which evens out the sway of a step.
constexpr double followSmoothingSeconds = 0.25;

/// An edit that moves the character less than this share of the camera's distance leaves the camera alone.
constexpr double followedJump = 0.15;

Navigator::Move moveForModifiers(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return Navigator::Move::Zoom;
    }
    return modifiers.testFlag(Qt::ShiftModifier) ? Navigator::Move::Pan : Navigator::Move::Orbit;
}

} // namespace

std::optional<Navigator::Move> Navigator::moveFor(const QMouseEvent& press) const {
    const bool hasAlt = press.modifiers().testFlag(Qt::AltModifier);
    if (press.button() == Qt::LeftButton && hasAlt) {
        return moveForModifiers(press.modifiers());
    }
    if (press.button() == Qt::MiddleButton) {
        return editor_.actions().keymap() == Keymap::Maya ? Move::Pan : moveForModifiers(press.modifiers());
    }
    return press.button() == Qt::RightButton && hasAlt ? std::optional(Move::Zoom) : std::nullopt;
}

void Navigator::drag(Move move, QPointF by, double height) {
    if (move == Move::Orbit) {
        camera_.orbit(-by.x() * orbitRadiansPerPixel, by.y() * orbitRadiansPerPixel);
    } else if (move == Move::Pan) {
        camera_.pan(by.x() / height, by.y() / height);
    } else {
        const bool isMaya = editor_.actions().keymap() == Keymap::Maya;
        camera_.zoom(std::exp((isMaya ? -by.x() - by.y() : by.y()) * zoomPerPixel));
    }
}

void Navigator::scroll(const QWheelEvent& event, double height) {
    const bool isTrackpad =
        event.phase() != Qt::NoScrollPhase || event.deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF by =
        isTrackpad && !event.pixelDelta().isNull() ? QPointF(event.pixelDelta()) : QPointF(event.angleDelta()) / 4;
    const Move move = moveForModifiers(event.modifiers());
    if (move == Move::Pan || (move == Move::Orbit && (isTrackpad || by.y() == 0))) {
        drag(move, by, height);
    } else {
        camera_.zoom(std::pow(zoomPerNotch, by.y() / 30));
    }
}

void Navigator::frameAll(double aspect) {
    render::frameSubjects(camera_, cast_.subjects(), aspect);
    anchor_ = anchorNow();
}

void Navigator::frameSelected(double aspect) {
    camera_.frame(cast_.selectionBounds(), aspect);
    if (const Character* fighter = editor_.character();
        fighter && !fighter->team.empty() && editor_.selection().bones().empty()) {
        camera_.zoom(1.8); // Room for the opponent.
    }
    anchor_ = anchorNow();
}

void Navigator::startOver(double aspect) {
    const bool isCrowd = editor_.project().characters.size() > 2;
    camera_ = render::Camera{};
    if (isCrowd) {
        camera_.pitch = toRadians(28);
    }
    options_.set(ViewFlag::Follow, !isCrowd);
    frameAll(aspect);
    if (!isCrowd) {
        camera_.zoom(1.15); // Room for a raised arm or a jump.
    }
}

void Navigator::follow(bool isHeld, double aspect) {
    const std::optional<Anchor> now = anchorNow();
    const std::optional<Anchor> before = std::exchange(anchor_, now);
    // The picture after a drag is held too: it may show that drag cancelled.
    const bool wasHeld = std::exchange(isHeld_, isHeld);
    if (!now || !before || !now->wasFollowed || isHeld || (wasHeld && now->frame == before->frame)) {
        return;
    }
    if (!before->wasFollowed || before->character != now->character) {
        const render::Bounds bounds = cast_.selectionBounds();
        if (!bounds.isEmpty() &&
            (!before->wasFollowed || !render::Lens(camera_, aspect * 1000, 1000).mayShow(bounds.centre(), 0))) {
            camera_.target = now->place + Vec3{0, bounds.centre().y, 0};
        }
    } else if (now->frame != before->frame || now->isAudition || before->isAudition ||
               distance(now->place, before->place) > camera_.distance * followedJump) {
        camera_.target += now->place - before->place;
    }
}

std::optional<Navigator::Anchor> Navigator::anchorNow() {
    const auto index = cast_.indexOf(editor_.selection().character());
    if (!index) {
        return std::nullopt;
    }
    const eval::Evaluator& evaluator = editor_.document().scene().evaluators()[*index];
    const Skeleton& skeleton = evaluator.skeleton();
    const int bone = skeleton.roles[Role::Hips] != noBone ? skeleton.roles[Role::Hips] : skeleton.rootBone();
    Anchor anchor{editor_.selection().character(),
                  editor_.frame(),
                  {},
                  options_.has(ViewFlag::Follow),
                  editor_.audition().has_value()};
    anchor.isAudition =
        anchor.isAudition || std::ranges::any_of(Overlays::of(editor_).shown(), [&](const auto& entry) {
            return entry.second.style == PoseOverlay::Style::StandIn && entry.second.character == anchor.character;
        });
    if (anchor.isAudition) {
        anchor.place = onFloor(cast_.poses()[*index].position(bone));
        return anchor;
    }
    const eval::StackView view = solve::viewFor(editor_.project(), editor_.tweak().destination());
    pose::WorldPose world;
    Vec3 mean;
    for (int step = -2; step <= 2; ++step) {
        evaluator.evaluateWorld(anchor.frame + step * followSmoothingSeconds / 2 * editor_.project().fps, world, view);
        mean += onFloor(world.position(bone)) / 5;
        if (step == 0) {
            anchor.place = onFloor(world.position(bone));
        }
    }
    // Across a cut the mean lies between two places, where nobody stands.
    const Vec3 place = distance(mean, anchor.place) < cast_.body(*index).size() / 4 ? mean : anchor.place;
    anchor.place = std::isfinite(length(place)) ? place : Vec3{};
    return anchor;
}

} // namespace clipweave::widgets
