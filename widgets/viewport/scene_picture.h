#pragma once

#include "core/render/scene.h"

#include <QImage>

#include <memory>

namespace clipweave::widgets {

class GlRenderer;

/// The viewport's 3D picture: drawn by OpenGL where there is one, and otherwise by the software renderer.
class ScenePicture {
public:
    ScenePicture();
    ~ScenePicture();

    /// While `isMoving`, a scene that was too slow to draw well is drawn as a draft.
    void draw(const render::Scene& scene, const render::Camera& camera, QSize size, bool isMoving);

    /// A draft from the software renderer is smaller than was asked.
    const QImage& image() const { return image_; }
    bool isDraft() const { return isDraft_; }
    /// Known after the first `draw`.
    bool usesOpenGl() const { return openGl_ != nullptr; }

private:
    std::unique_ptr<GlRenderer> openGl_;
    bool hasTriedOpenGl_ = false;
    QImage image_;
    bool isDraft_ = false;
    std::array<double, 2> lastFullMilliseconds_{};
};

} // namespace clipweave::widgets
