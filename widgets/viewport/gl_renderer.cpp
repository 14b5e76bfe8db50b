#include "widgets/viewport/gl_renderer.h"

#include <QFile>
#include <QGenericMatrix>
#include <QGuiApplication>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

namespace clipweave::widgets {
namespace {

constexpr size_t recordsPerRow = 256;
constexpr float shadowDepth = 0.999999F;
/// The stencil shares its words, and to keep it would make a clear read them all first.
constexpr GLbitfield wholeDepthBuffer = GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

QVector3D glVector(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}
QVector3D glVector(const render::Colour& colour) {
    return {colour.r, colour.g, colour.b};
}

QMatrix3x3 matrixOfRows(const Vec3& a, const Vec3& b, const Vec3& c) {
    QMatrix3x3 matrix;
    for (int column = 0; column < 3; ++column) {
        matrix(0, column) = static_cast<float>(a[column]);
        matrix(1, column) = static_cast<float>(b[column]);
        matrix(2, column) = static_cast<float>(c[column]);
    }
    return matrix;
}

QByteArray shaderSource(const QByteArrayList& fileNames, const QByteArrayList& defines) {
    QByteArray source = "#version 330 core\n";
    for (const QByteArray& define : defines) {
        source += "#define " + define + '\n';
    }
    for (const QByteArray& fileName : fileNames) {
        if (QFile file(QStringLiteral(":/shaders/") + QString::fromLatin1(fileName)); file.open(QIODevice::ReadOnly)) {
            source += file.readAll();
        }
    }
    return source;
}

QByteArrayList definesFor(const GlDrawList::Draw& draw, bool isDraft, bool isSeeThrough) {
    const render::ShapePart& part = draw.shape->parts[draw.part];
    QByteArrayList defines;
    const auto defineIf = [&](bool holds, const char* name) {
        if (holds) {
            defines << name;
        }
    };
    defineIf(draw.shape->isRigid, "RIGID");
    defineIf(draw.posed != nullptr, "POSED");
    if (!draw.layer) {
        return defines << "SHADOW";
    }
    defineIf(!part.hasNormals, "FACETED");
    defineIf(isDraft && part.hasNormals && !part.texture && !part.emissionTexture && part.alphaCutoff == 0,
             "LIT_BY_VERTEX");
    if (*draw.layer == render::DrawLayer::Floor || *draw.layer == render::DrawLayer::Ghost) {
        return defines << (*draw.layer == render::DrawLayer::Floor ? "FLAT" : "GHOST");
    }
    defineIf(static_cast<bool>(part.texture), "TEXTURED");
    defineIf(static_cast<bool>(part.emissionTexture), "GLOWING");
    defineIf(part.opacityTexture && part.alphaCutoff > 0, "FADING");
    defineIf(part.alphaCutoff > 0, "CUT");
    defineIf(isSeeThrough, "BLENDED");
    defineIf(part.isUnlit, "UNLIT");
    return defines << "SOLID";
}

QByteArrayList backdropDefines(const render::Scene& scene, bool isDraft) {
    const auto number = [](float value) { return QByteArray::number(value, 'f'); };
    const auto colour = [&](Rgb rgb) -> QByteArray {
        const render::Colour of = render::toColour(rgb);
        return "vec3(" + QByteArrayList{number(of.r), number(of.g), number(of.b)}.join(',') + ')';
    };
    return {isDraft ? "HARD_SHADOWS" : "SOFT_SHADOWS",
            "SHADOW_STRENGTH " + number(render::shadowStrength),
            "GRID_STRENGTH " + number(scene.showsGrid ? render::gridStrength : 0),
            "SKY_COLOUR " + colour(scene.colours.sky),
            "HORIZON_COLOUR " + colour(scene.colours.horizon),
            "FLOOR_COLOUR " + colour(scene.colours.floor),
            "GRID_COLOUR " + colour(scene.colours.grid)};
}

void setTextureUniforms(QOpenGLShaderProgram& shader, QOpenGLExtraFunctions& gl, const render::ShapePart& part) {
    std::array<GLint, 3> units{};
    std::array<std::array<render::UvPair, 2>, 3> rows{};
    std::array<std::array<float, 2>, 3> offsets{};
    for (size_t index = 0; index < units.size(); ++index) {
        units[index] = GlShapes::firstTextureUnit + static_cast<GLint>(index);
        rows[index] = part.textures()[index]->rows;
        offsets[index] = part.textures()[index]->offset;
    }
    gl.glUniform1iv(shader.uniformLocation("pictures"), 3, units.data());
    gl.glUniformMatrix2x4fv(shader.uniformLocation("pictureRows"), 3, GL_FALSE, rows[0][0].data());
    gl.glUniform2fv(shader.uniformLocation("pictureOffsets"), 3, offsets[0].data());
}

} // namespace

std::unique_ptr<GlRenderer> GlRenderer::create() {
    // These platforms claim OpenGL, and then crash in it.
    const QStringList windowless{QStringLiteral("offscreen"), QStringLiteral("minimal"), QStringLiteral("vnc"),
                                 QStringLiteral("linuxfb")};
    if (windowless.contains(QGuiApplication::platformName()) || qEnvironmentVariableIsSet("CLIPWEAVE_NO_OPENGL")) {
        return nullptr;
    }
    std::unique_ptr<GlRenderer> renderer(new GlRenderer);
    return renderer->start() ? std::move(renderer) : nullptr;
}

GlRenderer::~GlRenderer() {
    if (gl_ != nullptr) {
        context_.makeCurrent(&surface_);
    }
}

bool GlRenderer::start() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    context_.setFormat(format);
    if (!context_.create() || context_.isOpenGLES() || context_.format().version() < qMakePair(3, 3)) {
        return false;
    }
    surface_.setFormat(context_.format());
    surface_.create();
    if (!surface_.isValid() || !context_.makeCurrent(&surface_)) {
        return false;
    }
    gl_ = context_.extraFunctions();
    shapes_ = std::make_unique<GlShapes>(*gl_);
    gl_->glGenVertexArrays(1, &emptyVertexArray_);
    gl_->glGenTextures(1, &recordTexture_);
    gl_->glBindTexture(GL_TEXTURE_2D, recordTexture_);
    gl_->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl_->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    // The picture is drawn upside down, so that its rows come back from the top. That turns the winding too.
    gl_->glFrontFace(GL_CW);
    gl_->glDepthFunc(GL_LEQUAL);
    gl_->glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    return true;
}

bool GlRenderer::render(const render::Scene& scene, const render::Camera& camera, QSize size, bool isDraft,
                        QImage& picture) {
    if (hasFailed_ || !context_.makeCurrent(&surface_) || !prepareTargets(size)) {
        return false;
    }
    const render::Lens lens(camera, size.width(), size.height());
    list_.build(scene, lens);
    uploadRecords();
    isDraft_ = isDraft;
    gl_->glDisable(GL_DEPTH_TEST);
    if (!isDraft) {
        drawSoftShadows(scene, lens);
    }

    QOpenGLFramebufferObject& target = isDraft || !multisampled_->isValid() ? *plain_ : *multisampled_;
    target.bind();
    gl_->glViewport(0, 0, size.width(), size.height());
    gl_->glClear(wholeDepthBuffer);
    drawBackdrop(scene, lens);
    if (isDraft) {
        drawHardShadows(scene, lens);
    }
    drawFigures(scene, lens);
    if (&target != plain_.get()) {
        QOpenGLFramebufferObject::blitFramebuffer(plain_.get(), &target);
        plain_->bind();
    }
    if (picture.size() != size || picture.format() != QImage::Format_RGB32) {
        picture = QImage(size, QImage::Format_RGB32);
    }
    // In the window's own format, which is painted by a plain copy.
    gl_->glReadPixels(0, 0, size.width(), size.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, picture.bits());
    list_.clear();
    shapes_->dropUnused();
    return !hasFailed_;
}

bool GlRenderer::prepareTargets(QSize size) {
    if (!plain_ || plain_->size() != size) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        plain_ = std::make_unique<QOpenGLFramebufferObject>(size, format);
        format.setSamples(4);
        multisampled_ = std::make_unique<QOpenGLFramebufferObject>(size, format);
        for (auto* target : {&shadows_, &softShadows_}) {
            *target = std::make_unique<QOpenGLFramebufferObject>((size / 2).expandedTo({1, 1}));
            gl_->glBindTexture(GL_TEXTURE_2D, (*target)->texture());
            gl_->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            gl_->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        }
    }
    return plain_->isValid() && shadows_->isValid() && softShadows_->isValid();
}

QOpenGLShaderProgram* GlRenderer::program(const QByteArray& name, const QByteArrayList& defines) {
    auto& entry = programs_[name + ' ' + defines.join(' ')];
    if (!entry) {
        entry = std::make_unique<QOpenGLShaderProgram>();
        const bool isFigure = name == "figure";
        const QByteArrayList vertex =
            isFigure ? QByteArrayList{"lighting.glsl", "figure.vert"} : QByteArrayList{"picture.vert"};
        const QByteArrayList fragment =
            isFigure ? QByteArrayList{"lighting.glsl", "figure.frag"} : QByteArrayList{name + ".frag"};
        hasFailed_ =
            hasFailed_ || !entry->addShaderFromSourceCode(QOpenGLShader::Vertex, shaderSource(vertex, defines)) ||
            !entry->addShaderFromSourceCode(QOpenGLShader::Fragment, shaderSource(fragment, defines)) || !entry->link();
    }
    return !hasFailed_ && entry->bind() ? entry.get() : nullptr;
}

void GlRenderer::uploadRecords() {
    std::vector<GlDrawList::Record>& records = list_.records();
    const size_t rows = records.size() / recordsPerRow + 1;
    records.resize(rows * recordsPerRow);
    gl_->glActiveTexture(GL_TEXTURE1);
    gl_->glBindTexture(GL_TEXTURE_2D, recordTexture_);
    gl_->glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, recordsPerRow * 4, static_cast<GLsizei>(rows), 0, GL_RGBA, GL_FLOAT,
                      records.data());
    gl_->glActiveTexture(GL_TEXTURE0);
}

void GlRenderer::drawHardShadows(const render::Scene& scene, const render::Lens& lens) {
    gl_->glEnable(GL_BLEND);
    gl_->glEnable(GL_DEPTH_TEST);
    gl_->glDepthFunc(GL_LESS);
    // Behind all else, so that their depth need not be cleared. Before OpenGL 4.1, Qt calls glDepthRange for this.
    gl_->glDepthRangef(shadowDepth, shadowDepth);
    drawLayer(std::nullopt, scene, lens);
    gl_->glDepthRangef(0, 1);
    gl_->glDepthFunc(GL_LEQUAL);
    gl_->glDisable(GL_DEPTH_TEST);
}

void GlRenderer::drawSoftShadows(const render::Scene& scene, const render::Lens& lens) {
    shadows_->bind();
    gl_->glViewport(0, 0, shadows_->width(), shadows_->height());
    gl_->glClear(GL_COLOR_BUFFER_BIT);
    drawLayer(std::nullopt, scene, lens);
    QOpenGLShaderProgram* shader = program("blur", {});
    if (shader == nullptr) {
        return;
    }
    const double blur = std::max(render::shadowBlurFor(lens) * 0.8, 1.3);
    shader->setUniformValue("shadowBlur",
                            QVector2D(static_cast<float>(blur / lens.width), static_cast<float>(blur / lens.height)));
    softShadows_->bind();
    coverPicture(shadows_->texture());
}

void GlRenderer::coverPicture(GLuint texture) {
    gl_->glDisable(GL_CULL_FACE);
    gl_->glBindTexture(GL_TEXTURE_2D, texture);
    gl_->glBindVertexArray(emptyVertexArray_);
    gl_->glDrawArrays(GL_TRIANGLES, 0, 3);
    gl_->glBindTexture(GL_TEXTURE_2D, 0);
}

void GlRenderer::drawBackdrop(const render::Scene& scene, const render::Lens& lens) {
    QOpenGLShaderProgram* shader = program("backdrop", backdropDefines(scene, isDraft_));
    if (shader == nullptr) {
        return;
    }
    const render::FloorScale scale = render::floorScaleFor(lens.camera);

    shader->setUniformValue("toRay", matrixOfRows(lens.right * (lens.width / 2 / lens.focalLength),
                                                  lens.up * (-lens.height / 2 / lens.focalLength), lens.ahead)
                                         .transposed());
    const Vec3 cells = lens.eye / scale.cell;
    shader->setUniformValue("eyeInCells", glVector(cells - Vec3{std::floor(cells.x), 0, std::floor(cells.z)}));
    shader->setUniformValue("eyeInReach", glVector((lens.eye - onFloor(lens.camera.target)) / scale.reach));
    coverPicture(softShadows_->texture());
}

void GlRenderer::drawFigures(const render::Scene& scene, const render::Lens& lens) {
    gl_->glEnable(GL_BLEND);
    drawLayer(render::DrawLayer::Floor, scene, lens);
    gl_->glDisable(GL_BLEND);
    gl_->glEnable(GL_DEPTH_TEST);
    drawLayer(render::DrawLayer::Solid, scene, lens);

    gl_->glEnable(GL_BLEND);
    gl_->glDepthMask(GL_FALSE);
    for (const GlDrawList::Draw& draw : list_.blended()) {
        drawPart(draw, scene, lens, true);
    }
    gl_->glDepthMask(GL_TRUE);
    gl_->glDisable(GL_BLEND);

    gl_->glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawLayer(render::DrawLayer::Ghost, scene, lens);
    gl_->glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl_->glEnable(GL_BLEND);
    drawLayer(render::DrawLayer::Ghost, scene, lens);
    gl_->glDisable(GL_BLEND);

    if (std::ranges::any_of(list_.draws(),
                            [](const GlDrawList::Draw& draw) { return draw.layer == render::DrawLayer::OnTop; })) {
        gl_->glClear(wholeDepthBuffer);
        drawLayer(render::DrawLayer::OnTop, scene, lens);
    }
}

void GlRenderer::drawLayer(std::optional<render::DrawLayer> layer, const render::Scene& scene,
                           const render::Lens& lens) {
    for (const GlDrawList::Draw& draw : list_.draws()) {
        if (draw.layer == layer) {
            drawPart(draw, scene, lens);
        }
    }
}

void GlRenderer::drawPart(const GlDrawList::Draw& draw, const render::Scene& scene, const render::Lens& lens,
                          bool isSeeThrough) {
    const render::ShapePart& part = draw.shape->parts[draw.part];
    QOpenGLShaderProgram* shader = program("figure", definesFor(draw, isDraft_, isSeeThrough));
    if (shader == nullptr) {
        return;
    }
    shader->setUniformValue("records", 1);
    shader->setUniformValue("firstRecord", draw.firstRecord);
    shader->setUniformValue("jointCount", static_cast<int>(draw.shape->joints.size()));
    shader->setUniformValue("eye", glVector(lens.eye));
    shader->setUniformValue("toPicture", matrixOfRows(lens.right * (2 * lens.focalLength / lens.width),
                                                      lens.up * (-2 * lens.focalLength / lens.height), lens.ahead));
    shader->setUniformValue("nearest", static_cast<float>(lens.camera.nearest()));
    shader->setUniformValue("lightDirection", glVector(render::lightDirection));
    shader->setUniformValue("toEye", glVector(-lens.ahead));
    shader->setUniformValue("halfway", glVector(normalised(render::lightDirection - lens.ahead)));
    shader->setUniformValue("veil", QVector4D(glVector(render::toColour(scene.colours.floor)),
                                              draw.layer == render::DrawLayer::Solid ? render::sunkenVeil : 0));
    shader->setUniformValue("partColour", QVector4D(glVector(part.colour), part.alpha));
    shader->setUniformValue("emission", glVector(part.emission));
    shader->setUniformValue("alphaRange",
                            isSeeThrough ? QVector2D(0, part.alphaCutoff) : QVector2D(part.alphaCutoff, 1e30F));
    setTextureUniforms(*shader, *gl_, part);
    shader->setUniformValue("shadowPaint",
                            isDraft_ ? QVector4D(0, 0, 0, render::shadowStrength) : QVector4D(1, 1, 1, 1));
    shader->setUniformValue("gloss", part.gloss);
    if (part.doubleSided && draw.layer != render::DrawLayer::Ghost) {
        gl_->glDisable(GL_CULL_FACE);
    } else {
        gl_->glEnable(GL_CULL_FACE);
    }
    shapes_->bind(draw.shape, draw.part, draw.posed);
    const auto corners = static_cast<GLsizei>((draw.posed ? draw.posed->indices : part.indices)->size());
    gl_->glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, nullptr, draw.count);
}

} // namespace clipweave::widgets
