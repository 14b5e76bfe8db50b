#pragma once

#include "core/render/shape.h"

#include <QOpenGLExtraFunctions>

#include <map>

namespace clipweave {

struct GlPart {
    GLuint vertexArray = 0;
    std::array<GLuint, 2> buffers{};
    GLsizei indexCount = 0;
    GLuint texture = 0; ///< 0 for none.
};

/// The buffers and textures of shapes, uploaded at their first use. Its context must be current in every call,
/// and frees what is left when it is destroyed.
class GlShapes {
public:
    explicit GlShapes(QOpenGLExtraFunctions& gl) : gl_(gl) {}

    /// In the order of the shape's parts.
    const std::vector<GlPart>& partsOf(const ShapeHandle& shape);
    /// Frees those that nothing else holds any longer.
    void dropUnused();

private:
    struct Uploaded {
        std::vector<GlPart> parts;
        std::map<const Image*, GLuint> textures;
    };

    GlPart upload(const ShapePart& part);
    GLuint upload(const Image& image);

    QOpenGLExtraFunctions& gl_;
    std::map<ShapeHandle, Uploaded> shapes_;
};

} // namespace clipweave
