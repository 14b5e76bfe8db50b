#include "core/render/preview.h"

#include "core/render/software_renderer.h"

namespace clipweave::render {

Image renderPreview(const Body& body, const pose::WorldPose& pose, int width, int height, Rgb colour,
                    const StageColours& stage) {
    // The distance depends on the body alone, so that a moving preview does not pump in and out.
    Camera camera;
    const double aspect = static_cast<double>(std::max(1, width)) / std::max(1, height);
    camera.distance = body.size() * 0.62 / std::tan(camera.fieldOfView / 2) / std::min(1.0, aspect * 1.3);
    if (const Bounds bounds = body.boundsIn(pose); !bounds.isEmpty()) {
        camera.target = bounds.centre();
    }

    Scene scene;
    scene.colours = stage;
    if (auto figure = solidFigure(body, pose, body.hasMesh() ? 0xffffff : colour, Lens(camera, width, height))) {
        figure->shape = body.shape(height > 120 ? Detail::Fine : Detail::Medium);
        scene.figures.push_back(std::move(*figure));
    }
    return renderScene(scene, camera, width, height);
}

} // namespace clipweave::render
