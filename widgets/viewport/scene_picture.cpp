#include "widgets/viewport/scene_picture.h"

#include "core/render/software_renderer.h"
#include "widgets/viewport/gl_renderer.h"

#include <QElapsedTimer>

namespace clipweave::widgets {
namespace {

/// Leaves the rest of a 30 Hz frame to the other panels.
constexpr double slowPictureMilliseconds = 22;

} // namespace

ScenePicture::ScenePicture() = default;
ScenePicture::~ScenePicture() = default;

void ScenePicture::draw(const render::Scene& scene, const render::Camera& camera, QSize size, bool isMoving) {
    if (!std::exchange(hasTriedOpenGl_, true)) {
        openGl_ = GlRenderer::create();
    }
    // One slow picture may only have compiled a shader; it takes two in a row.
    isDraft_ = isMoving && std::ranges::min(lastFullMilliseconds_) > slowPictureMilliseconds;
    QElapsedTimer clock;
    clock.start();
    if (openGl_ && !openGl_->render(scene, camera, size, isDraft_, image_)) {
        openGl_.reset();
    }
    if (!openGl_) {
        const QSize drawn = isDraft_ ? size / 2 : size;
        const render::Image image = render::renderScene(scene, camera, drawn.width(), drawn.height());
        image_ =
            QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_RGB32)
                .copy();
    }
    if (!isDraft_) {
        lastFullMilliseconds_ = {lastFullMilliseconds_[1], static_cast<double>(clock.nsecsElapsed()) / 1e6};
    }
}

} // namespace clipweave::widgets
