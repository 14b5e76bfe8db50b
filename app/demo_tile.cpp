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

namespace clipweave {

namespace {

constexpr QSize demoPictureSize(104, 72);
constexpr int demoPictureInset = 6;

/// At two fifths of the range, where a scene is usually under way.
QImage pictureOfScene(const Project& project, QSize size, const StageColours& stage) {
    std::vector<WorldPose> poses;
    SceneEvaluator(project).evaluateWorld(project.range.first + 0.4 * project.range.length(), poses);
    BodyCache bodies;
    std::vector<Subject> subjects;
    for (size_t index = 0; index < poses.size(); ++index) {
        const Shared<Skeleton>& skeleton = skeletonOf(project, *project.characters[index]);
        if (skeleton->kind != ObjectKind::Camera) {
            subjects.push_back(subjectOf(*skeleton, bodies.bodyOf(skeleton), poses[index]));
        }
    }
    Camera camera;
    frameSubjects(camera, subjects, static_cast<double>(size.width()) / size.height());
    camera.zoom(subjects.size() > 4 ? 0.5 : 1); // A whole crowd would be specks.
    const Lens lens(camera, size.width(), size.height());
    Scene scene{stage, true, {}};
    for (size_t index = 0; index < poses.size(); ++index) {
        const Character& character = *project.characters[index];
        const Body& body = bodies.bodyOf(skeletonOf(project, character));
        if (auto figure = solidFigure(body, poses[index], figureColour(character, body), lens);
            figure && skeletonOf(project, character)->kind != ObjectKind::Camera) {
            scene.figures.push_back(std::move(*figure));
        }
    }
    return toQImage(renderScene(scene, camera, size.width(), size.height()));
}

} // namespace

DemoTile::DemoTile(Demo demo, Jobs& jobs) : demo_(std::move(demo)), jobs_(jobs) {
    setObjectName("demo " + toQt(demo_.name));
    setProperty("role", "tile");
    setAccessibleName(translated(demo_.title));
    setAccessibleDescription(translated(demo_.summary));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumSize(220, demoPictureSize.height() + 2 * demoPictureInset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(demoPictureSize.width() + demoPictureInset + spacing::wide, spacing::tight,
                               spacing::normal, spacing::tight);
    column->setSpacing(2);
    column->addStretch();
    column->addWidget(headingLabel(accessibleName()));
    column->addWidget(mutedLabel(accessibleDescription()));
    column->addStretch();
}

QSize DemoTile::sizeHint() const {
    return {340, minimumHeight()};
}

void DemoTile::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    if (std::exchange(pictureIsDark_, theme().dark) != theme().dark) {
        renderPicture();
    }
    const QRect area(QPoint(demoPictureInset, (height() - demoPictureSize.height()) / 2), demoPictureSize);
    QPainter painter(this);
    drawRoundedPicture(painter, area, picture_);
}

void DemoTile::renderPicture() {
    jobs_.run(
        {}, this,
        [make = demo_.make, size = demoPictureSize * devicePixelRatioF(),
         stage = theme().dark ? StageColours{} : lightStage](const Progress&) {
            const Result<Project> project = make();
            return project ? pictureOfScene(*project, size, stage) : QImage();
        },
        [this](const QImage& picture) {
            picture_ = picture;
            update();
        });
}

} // namespace clipweave
