#pragma once

#include "widgets/viewport/gl_draw_list.h"
#include "widgets/viewport/gl_shapes.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>

#include <memory>

namespace clipweave::widgets {

/// Draws scenes with OpenGL 3.3.
///
/// It draws off screen and reads the picture back. A QOpenGLWidget would make Qt compose the whole window in
/// OpenGL, which costs more than the scene where OpenGL runs in software, and crashes on some platforms.
class GlRenderer {
public:
    /// Null if the platform has no OpenGL 3.3.
    static std::unique_ptr<GlRenderer> create();
    ~GlRenderer();

    /// A draft has no anti-aliasing, hard shadows, and light worked out by vertex. False if OpenGL failed, and then
    /// `picture` is not to be used.
    bool render(const render::Scene& scene, const render::Camera& camera, QSize size, bool isDraft, QImage& picture);

private:
    GlRenderer() = default;

    bool start();
    bool prepareTargets(QSize size);
    QOpenGLShaderProgram* program(const QByteArray& name, const QByteArrayList& defines);
    void uploadRecords();
    void drawSoftShadows(const render::Scene& scene, const render::Lens& lens);
    void drawHardShadows(const render::Scene& scene, const render::Lens& lens);
    void drawBackdrop(const render::Scene& scene, const render::Lens& lens);
    void coverPicture(GLuint texture);
    void drawFigures(const render::Scene& scene, const render::Lens& lens);
    void drawLayer(std::optional<render::DrawLayer> layer, const render::Scene& scene, const render::Lens& lens);
    void drawPart(const GlDrawList::Draw& draw, const render::Scene& scene, const render::Lens& lens,
                  bool isSeeThrough = false);

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    QOpenGLExtraFunctions* gl_ = nullptr;
    std::unique_ptr<GlShapes> shapes_;
    std::map<QByteArray, std::unique_ptr<QOpenGLShaderProgram>> programs_;
    std::unique_ptr<QOpenGLFramebufferObject> plain_;
    std::unique_ptr<QOpenGLFramebufferObject> multisampled_;
    std::unique_ptr<QOpenGLFramebufferObject> shadows_;
    std::unique_ptr<QOpenGLFramebufferObject> softShadows_;
    GLuint emptyVertexArray_ = 0;
    GLuint recordTexture_ = 0;
    bool hasFailed_ = false;
    bool isDraft_ = false;

    GlDrawList list_;
};

} // namespace clipweave::widgets
