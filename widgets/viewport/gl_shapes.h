#pragma once

#include "core/render/shape_poser.h"

#include <QOpenGLExtraFunctions>

#include <map>

namespace clipweave::widgets {

/// The buffers and textures of shapes, uploaded at their first use. Its context must be current in every call,
/// and frees what is left when it is destroyed.
class GlShapes {
public:
    /// The first of the three texture units that a part uses.
    static constexpr GLint firstTextureUnit = 2;

    explicit GlShapes(QOpenGLExtraFunctions& gl);

    /// Binds a part's vertices and textures for drawing. With `posed`, the positions, normals and triangles are those.
    void bind(const render::ShapeHandle& shape, size_t part, const render::PosedPart* posed);
    /// Frees those that nothing else holds any longer.
    void dropUnused();

private:
    enum Buffer : std::uint8_t { Vertices, Indices, SecondUvs, BufferCount };

    struct Part {
        GLuint vertexArray = 0;
        std::array<GLuint, BufferCount> buffers{};
    };

    struct Uploaded {
        std::vector<Part> parts;
        std::map<const render::Image*, GLuint> textures;
    };

    Part upload(const render::ShapePart& part);
    GLuint upload(const render::Image& image);
    /// Sets up the bound vertex array.
    void pointAt(const Part& part);
    void bindPosed(const Part& part, const render::PosedPart& posed);
    GLuint samplerFor(const render::ShapeTexture& texture);

    QOpenGLExtraFunctions& gl_;
    std::map<render::ShapeHandle, Uploaded> shapes_;
    std::map<std::pair<std::array<Wrap, 2>, bool>, GLuint> samplers_;
    Part posed_; ///< Filled anew for each posed part.
};

} // namespace clipweave::widgets
