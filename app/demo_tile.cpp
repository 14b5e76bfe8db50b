#include "app/demo_tile.h"

#include "core/eval/evaluator.h"
#include "core/model/lookup.h"
#include "core/render/camera_path.h"
#include "core/render/software_renderer.h"
#include "widgets/document/jobs.h"
#include "widgets/document/text.h"
#include "widgets/panels/pictures.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace clipweave::app {

namespace {

constexpr QSize demoPictureSize(104, 72);
constexpr int demoPictureInset = 6;

/// At two fifths of the range, where a scene is usually under way.
QImage pictureOfScene(const Project& project, QSize size, const render::StageColours& stage) {
    std::vector<pose::WorldPose> poses;
    eval::SceneEvaluator(project).evaluateWorld(project.range.first + 0.4 * project.range.length(), poses);
    render::BodyCache bodies;
    std::vector<render::Subject> subjects;
    for (size_t index = 0; index < poses.size(); ++index) {
        const Shared<Skeleton>& skeleton = skeletonOf(project, *project.characters[index]);
        if (skeleton->kind != ObjectKind::Camera) {
            subjects.push_back(render::subjectOf(*skeleton, bodies.bodyOf(skeleton), poses[index]));
        }
    }
    render::Camera camera;
    render::frameSubjects(camera, subjects, static_cast<double>(size.width()) / size.height());
    camera.zoom(subjects.size() > 4 ? 0.5 : 1); // A whole crowd would be specks.
    const render::Lens lens(camera, size.width(), size.height());
    render::Scene scene{stage, true, {}};
    for (size_t index = 0; index < poses.size(); ++index) {
        const Character& character = *project.characters[index];
        const render::Body& body = bodies.bodyOf(skeletonOf(project, character));
        if (auto figure = render::solidFigure(body, poses[index], render::figureColour(character, body), lens);
            figure && skeletonOf(project, character)->kind != ObjectKind::Camera) {
            scene.figures.push_back(std::move(*figure));
        }
    }
    return widgets::toQImage(render::renderScene(scene, camera, size.width(), size.height()));
}

} // namespace

DemoTile::DemoTile(demos::Demo demo, widgets::Jobs& jobs) : demo_(std::move(demo)), jobs_(jobs) {
    setObjectName("demo " + widgets::toQt(demo_.name));
    setProperty("role", "tile");
    setAccessibleName(widgets::translated(demo_.title));
    setAccessibleDescription(widgets::translated(demo_.summary));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumSize(220, demoPictureSize.height() + 2 * demoPictureInset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(demoPictureSize.width() + demoPictureInset + widgets::spacing::wide,
                               widgets::spacing::tight, widgets::spacing::normal, widgets::spacing::tight);
    column->setSpacing(2);
    column->addStretch();
    column->addWidget(widgets::headingLabel(accessibleName()));
    column->addWidget(widgets::mutedLabel(accessibleDescription()));
    column->addStretch();
}

QSize DemoTile::sizeHint() const {
    return {340, minimumHeight()};
}

void DemoTile::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    if (std::exchange(pictureIsDark_, widgets::theme().dark) != widgets::theme().dark) {
        renderPicture();
    }
    const QRect area(QPoint(demoPictureInset, (height() - demoPictureSize.height()) / 2), demoPictureSize);
    QPainter painter(this);
    widgets::drawRoundedPicture(painter, area, picture_);
}

void DemoTile::renderPicture() {
    jobs_.run(
        {}, this,
        [make = demo_.make, size = demoPictureSize * devicePixelRatioF(),
         stage = widgets::theme().dark ? render::StageColours{} : render::lightStage](const Progress&) {
            const Result<Project> project = make();
            return project ? pictureOfScene(*project, size, stage) : QImage();
        },
        [this](const QImage& picture) {
            picture_ = picture;
            update();
        });
}

} // namespace clipweave::app
