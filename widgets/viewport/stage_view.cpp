#include "widgets/viewport/stage_view.h"

#include "core/render/scene_camera.h"
#include "core/staging/constraints.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/view_painting.h"

#include <QPainterPath>

namespace clipweave::widgets {
namespace {

constexpr double markReach = 9; ///< Pixels.

/// How much of the view's height the camera's picture takes.
double pictureShare(double viewAspect, double pictureAspect) {
    return 0.94 * std::min(1.0, viewAspect / pictureAspect);
}

/// Keeps the eye, and puts the point that the view orbits at the depth of the figure nearest to its middle.
void pivotOnSubject(const Editor& editor, render::Camera& view) {
    std::vector<pose::WorldPose> poses;
    editor.shownWorldPoses(poses);
    const Vec3 eye = view.eye();
    double leastAngle = view.fieldOfView;
    for (size_t index = 0; index < poses.size(); ++index) {
        const int hips = skeletonOf(editor.project(), *editor.project().characters[index])->roles[Role::Hips];
        const Vec3 way = hips != noBone ? poses[index].position(hips) - eye : view.back();
        if (const double angle = angleBetween(way, -view.back()); angle < std::min(leastAngle, pi / 3)) {
            leastAngle = angle;
            view.distance = std::max(0.3, -dot(way, view.back()));
        }
    }
    view.target = eye - view.back() * view.distance;
}

} // namespace

const eval::Evaluator* StageView::camera() const {
    const eval::SceneEvaluator& scene = editor_.document().scene();
    const auto isCamera = [](const eval::Evaluator& object) { return object.skeleton().kind == ObjectKind::Camera; };
    const Shot* shot = shotAt(editor_.project(), editor_.frame());
    const eval::Evaluator* selected = editor_.evaluator();
    if (selected && isCamera(*selected) && !(shot && (editor_.playback().isPlaying() || editor_.selection().shot()))) {
        return selected;
    }
    if (shot) {
        return scene.find(shot->camera);
    }
    const auto first = std::ranges::find_if(scene.evaluators(), isCamera);
    return first != scene.evaluators().end() ? &*first : nullptr;
}

void StageView::lookThrough(bool on, render::Camera& view) {
    if (on != looksThrough()) {
        view = ownView_.value_or(view);
        ownView_ = on ? std::optional(view) : std::nullopt;
        shown_.reset();
    }
}

void StageView::follow(render::Camera& view, double aspect) {
    if (!looksThrough()) {
        return;
    }
    const eval::Evaluator* seeing = camera();
    if (!seeing) {
        lookThrough(false, view);
    } else if (shown_ && *shown_ != view) {
        pivotOnSubject(editor_, view);
        view.roll = 0;
        view.fieldOfView = render::Camera().fieldOfView;
        ownView_.reset();
    } else {
        const double picture = editor_.project().aspect;
        view = render::viewThrough(*seeing, editor_.shownPose(seeing->character().id), picture);
        view.fieldOfView = 2 * std::atan(std::tan(view.fieldOfView / 2) / pictureShare(aspect, picture));
        shown_ = view;
    }
}

std::vector<StageView::Mark> StageView::marks() const {
    std::vector<Mark> all;
    if (editor_.playback().isPlaying()) {
        return all;
    }
    const eval::SceneEvaluator& scene = editor_.document().scene();
    if (const Character* character = editor_.character()) {
        for (const Constraint& constraint : character->constraints) {
            if (!constraint.carries() &&
                (constraint.id == editor_.selection().constraint() || constraint.weightAt(editor_.frame()) > 0)) {
                all.push_back(
                    {staging::targetAt(scene, constraint.target, editor_.frame()).translation, nullptr, &constraint});
            }
        }
    }
    for (const eval::Evaluator& object : scene.evaluators()) {
        if (!looksThrough() && object.skeleton().kind == ObjectKind::Camera) {
            all.push_back({object.kinematics().toWorld(editor_.shownPose(object.character().id)).position(0), &object});
        }
    }
    return all;
}

bool StageView::select(const render::Lens& lens, const render::ScreenPoint& pixel) const {
    for (const Mark& mark : marks()) {
        if (const auto at = lens.project(mark.at); at && render::distance(*at, pixel) <= markReach) {
            if (mark.camera) {
                editor_.selection().setCharacter(mark.camera->character().id);
                editor_.selection().setConstraint({});
                editor_.selection().setBones({});
            } else {
                editor_.selection().setConstraint(mark.constraint->id);
            }
            return true;
        }
    }
    return false;
}

void StageView::paintCamera(QPainter& painter, const eval::Evaluator& camera, const render::Lens& lens) const {
    const double aspect = editor_.project().aspect;
    const render::Camera view = render::viewThrough(camera, editor_.shownPose(camera.character().id), aspect);
    const double half = std::tan(view.fieldOfView / 2);
    const double size = 0.4 / std::hypot(1.0, half * aspect);
    const auto line = [&](const Vec3& from, const Vec3& to) {
        if (const auto a = lens.project(from), b = lens.project(to); a && b) {
            painter.drawLine(toQPoint(*a), toQPoint(*b));
        }
    };
    const auto corner = [&](double x, double y) {
        return view.eye() + (view.right() * (x * half * aspect) + view.up() * (y * half) - view.back()) * size;
    };
    const std::array corners{corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)};
    for (size_t index = 0; index < corners.size(); ++index) {
        line(view.eye(), corners[index]);
        line(corners[index], corners[(index + 1) % corners.size()]);
    }
    line(corner(-0.5, 1), corner(0, 1.7));
    line(corner(0.5, 1), corner(0, 1.7));
}

void StageView::paintFrameEdges(QPainter& painter, const render::Lens& lens) const {
    const eval::Evaluator* seeing = camera();
    if (!seeing) {
        return;
    }
    const double aspect = editor_.project().aspect;
    const QRectF view(0, 0, lens.width, lens.height);
    const double height = lens.height * pictureShare(lens.width / lens.height, aspect);
    QRectF picture(0, 0, height * aspect, height);
    picture.moveCenter(view.center());
    QPainterPath outside;
    outside.addRect(view);
    outside.addRect(picture);
    painter.fillPath(outside, withAlpha(Qt::black, 0.55));
    painter.setPen(withAlpha(Qt::white, 0.7));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(picture);
    const double focalLength = render::lensIn(*seeing, editor_.shownPose(seeing->character().id));
    painter.drawText(picture.adjusted(8, 0, -8, -4), Qt::AlignBottom | Qt::AlignRight | Qt::TextSingleLine,
                     tr("%1, %2 mm").arg(toQt(seeing->character().name), QString::number(qRound(focalLength))));
}

void StageView::paint(QPainter& painter, const render::Lens& lens) const {
    if (looksThrough()) {
        paintFrameEdges(painter, lens);
    }
    const Selection& selection = editor_.selection();
    for (const Mark& mark : marks()) {
        const bool isSelected = mark.camera ? mark.camera->character().id == selection.character()
                                            : mark.constraint->id == selection.constraint();
        const QColor colour = mark.camera
                                  ? theme().mutedText
                                  : (mark.constraint->kind == ConstraintKind::Pin ? theme().key : theme().axisZ);
        painter.setPen(QPen(mark.camera && isSelected ? theme().accent : colour, isSelected ? 2 : 1.3));
        painter.setBrush(withAlpha(colour, 0.25));
        if (mark.camera) {
            paintCamera(painter, *mark.camera, lens);
        }
        if (const auto at = lens.project(mark.at)) {
            painter.drawEllipse(toQPoint(*at), markReach - 3, markReach - 3);
        }
    }
}

} // namespace clipweave::widgets
