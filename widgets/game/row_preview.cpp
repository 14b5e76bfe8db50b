#include "widgets/game/row_preview.h"

#include "core/eval/bound_stack.h"
#include "core/render/software_renderer.h"
#include "widgets/document/text.h"
#include "widgets/panels/pictures.h"

#include <QKeyEvent>

namespace clipweave::widgets {
namespace {

constexpr int previewedCycles = 8;
constexpr double heldSeconds = 0.6; ///< At the end of a clip that does not loop.

} // namespace

RowPreview::RowPreview() {
    setObjectName("rowPreview");
    setAccessibleName(tr("Preview of the selected row"));
    setToolTip(tr("What the engine will get. Click to pause."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 80);
    // Each picture asks for the next, so a hidden preview costs nothing and a slow one leaves time for the rest.
    tick_.setSingleShot(true);
    tick_.setInterval(25);
    connect(&tick_, &QTimer::timeout, this, [this] {
        seconds_ += std::min(0.2, static_cast<double>(sinceTick_.restart()) / 1000);
        update();
    });
    sinceTick_.start();
}

void RowPreview::play(std::shared_ptr<const RowBakes::Baked> row, double fps) {
    if (row == row_) {
        return;
    }
    seconds_ = row && row_ && row->row.id == row_->row.id ? seconds_ : 0;
    player_.reset();
    body_.reset();
    row_ = std::move(row);
    fps_ = fps;
    if (row_ && row_->clip) {
        player_.emplace(row_->skeleton, row_->clip->take.clip);
        body_.emplace(*row_->skeleton);
    }
    update();
}

void RowPreview::setPaused(bool paused) {
    isPaused_ = paused;
    tick_.stop();
    sinceTick_.restart();
    update();
}

bool RowPreview::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Space || key == Qt::Key_Left || key == Qt::Key_Right);
        return true;
    }
    return QWidget::event(event);
}

void RowPreview::mousePressEvent(QMouseEvent* /*event*/) {
    setPaused(!isPaused_);
}

void RowPreview::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        setPaused(!isPaused_);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        seconds_ = std::max(0.0, std::round(seconds_ * fps_) + (event->key() == Qt::Key_Left ? -1 : 1)) / fps_;
        setPaused(true);
    } else {
        QWidget::keyPressEvent(event);
    }
}

Placement RowPreview::carried(int plays) const {
    Placement place;
    for (; plays > 0 && !row_->clip->root.empty(); --plays) {
        place = place * row_->clip->root.back();
    }
    return place;
}

void RowPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!player_ || !body_) {
        drawRoundedPicture(painter, rect(), {});
        painter.setPen(row_ ? theme().warning : theme().mutedText);
        painter.drawText(rect().adjusted(spacing::wide, 0, -spacing::wide, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         row_ ? translated(row_->clip.error()) : tr("Select a row to see what the engine will get."));
        return;
    }
    const bool loops = row_->row.loops;
    const double time = std::fmod(seconds_, loops ? duration() * previewedCycles : duration() + heldSeconds);
    const int plays = loops ? static_cast<int>(time / duration()) : 0;
    const double seconds = std::min(time - plays * duration(), duration());
    pose::Pose pose = player_->poseAt(seconds * fps_);
    player_->stack().rig->place(carried(plays), pose);
    const pose::WorldPose world = player_->kinematics().toWorld(pose);

    // The camera goes with the root alone, as a game's does, so that the body's sway and any slide show.
    const std::vector<Placement>& root = row_->clip->root;
    const Skeleton& rig = *row_->skeleton;
    render::Camera camera;
    camera.yaw = toRadians(55);
    camera.distance = body_->size() * 0.68 / std::tan(camera.fieldOfView / 2);
    Vec3 followed;
    if (row_->row.root.mode == RootMode::AsItIs || !row_->row.root.travel) {
        followed = onFloor(world.position(rig.roles[Role::Hips] != noBone ? rig.roles[Role::Hips] : rig.rootBone()));
    } else if (!root.empty()) {
        const double sample = seconds / duration() * static_cast<double>(root.size() - 1);
        const size_t before = std::min(static_cast<size_t>(sample), root.size() - 2);
        followed =
            carried(plays) * lerp(root[before].move, root[before + 1].move, sample - static_cast<double>(before));
    }
    camera.target = followed + Vec3{0, body_->size() * 0.45, 0};
    const QSize pixels = size() * devicePixelRatioF();
    render::Scene scene;
    scene.colours = theme().dark ? render::StageColours{} : render::lightStage;
    if (auto figure = render::solidFigure(*body_, world, body_->hasMesh() ? 0xffffff : render::defaultBodyColour,
                                          render::Lens(camera, pixels.width(), pixels.height()))) {
        scene.figures.push_back(std::move(*figure));
    }
    drawRoundedPicture(painter, rect(), toQImage(render::renderScene(scene, camera, pixels.width(), pixels.height())));
    paintRoot(painter, render::Lens(camera, width(), height()), plays, seconds / duration());
    paintEvents(painter, seconds);
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    if (!isPaused_ && !tick_.isActive()) {
        tick_.start();
    }
}

void RowPreview::paintRoot(QPainter& painter, const render::Lens& lens, int plays, double share) const {
    const auto drawLine = [&](const Placement& space, const std::vector<Vec3>& points, const QPen& pen) {
        QPolygonF line;
        for (const Vec3& point : points) {
            if (const std::optional<render::ScreenPoint> pixel = lens.project(space * point)) {
                line << QPointF(pixel->x, pixel->y);
            }
        }
        painter.setPen(pen);
        painter.drawPolyline(line);
    };
    const std::vector<Placement>& root = row_->clip->root;
    Placement now = carried(plays);
    if (!root.empty()) {
        std::vector<Vec3> path;
        std::ranges::transform(root, std::back_inserter(path), &Placement::move);
        for (int play = std::max(0, plays - 1); play <= plays + (row_->row.loops ? 1 : 0); ++play) {
            drawLine(carried(play), path, QPen(withAlpha(theme().accent, play == plays ? 0.8 : 0.3), 1.2));
        }
        const double sample = share * static_cast<double>(root.size() - 1);
        const size_t before = std::min(static_cast<size_t>(sample), root.size() - 2);
        now = now * Placement{lerp(root[before].move, root[before + 1].move, sample - static_cast<double>(before)),
                              root[before].turn};
    }
    const double size = body_.value().size() * 0.09;
    drawLine(now, {{0, 0, 2 * size}, {size, 0, -size}, {}, {-size, 0, -size}, {0, 0, 2 * size}},
             QPen(theme().accent, 1.6));
}

void RowPreview::paintEvents(QPainter& painter, double seconds) const {
    const QRectF bar(spacing::normal, height() - 9, width() - 2 * spacing::normal, 2);
    const auto xOf = [&](double time) { return bar.left() + bar.width() * time / duration(); };
    painter.fillRect(bar, withAlpha(theme().text, 0.25));
    painter.fillRect(QRectF(bar.topLeft(), QPointF(xOf(seconds), bar.bottom())), theme().accent);
    QString passing;
    for (const io::TakeEvent& event : row_->clip->take.extras.events) {
        painter.fillRect(QRectF(xOf(event.seconds) - 1, bar.top() - 3, 2, 8), theme().text);
        passing = event.seconds <= seconds + 1e-6 && seconds < event.seconds + 0.25 ? toQt(event.name) : passing;
    }
    const QRect words = rect().adjusted(spacing::normal, spacing::tight, -spacing::normal, 0);
    painter.setPen(theme().mutedText);
    painter.drawText(words, Qt::AlignRight, locale().toString(std::floor(seconds * fps_ + 1e-6)));
    painter.setPen(theme().text);
    painter.drawText(words, Qt::AlignLeft, fontMetrics().elidedText(passing, Qt::ElideRight, words.width() - 40));
}

} // namespace clipweave::widgets
