#include "widgets/viewport/gl_shapes.h"

#include <QImage>

#include <bit>
#include <cstddef>

namespace clipweave {

const std::vector<GlPart>& GlShapes::partsOf(const ShapeHandle& shape) {
    const auto [entry, isNew] = shapes_.try_emplace(shape);
    Uploaded& uploaded = entry->second;
    if (isNew) {
        for (const ShapePart& part : shape->parts) {
            uploaded.parts.push_back(upload(part));
            if (part.texture) {
                GLuint& texture = uploaded.textures[part.texture.get()];
                texture = texture != 0 ? texture : upload(*part.texture);
                uploaded.parts.back().texture = texture;
            }
        }
    }
    return uploaded.parts;
}

void GlShapes::dropUnused() {
    std::erase_if(shapes_, [this](const auto& entry) {
        if (entry.first.use_count() > 1) {
            return false;
        }
        for (const GlPart& part : entry.second.parts) {
            gl_.glDeleteVertexArrays(1, &part.vertexArray);
            gl_.glDeleteBuffers(2, part.buffers.data());
        }
        for (const auto& texture : entry.second.textures) {
            gl_.glDeleteTextures(1, &texture.second);
        }
        return true;
    });
}

GlPart GlShapes::upload(const ShapePart& part) {
    GlPart uploaded;
    uploaded.indexCount = static_cast<GLsizei>(part.indices->size());
    gl_.glGenVertexArrays(1, &uploaded.vertexArray);
    gl_.glBindVertexArray(uploaded.vertexArray);
    gl_.glGenBuffers(2, uploaded.buffers.data());
    gl_.glBindBuffer(GL_ARRAY_BUFFER, uploaded.buffers[0]);
    gl_.glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(part.vertices->size() * sizeof(Vertex)),
                     part.vertices->data(), GL_STATIC_DRAW);
    gl_.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, uploaded.buffers[1]);
    gl_.glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(part.indices->size() * sizeof(std::uint32_t)),
                     part.indices->data(), GL_STATIC_DRAW);

    const auto floats = [this](GLuint location, GLint count, size_t offset) {
        gl_.glEnableVertexAttribArray(location);
        gl_.glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                                  std::bit_cast<const void*>(offset));
    };
    floats(0, 3, offsetof(Vertex, position));
    floats(1, 3, offsetof(Vertex, normal));
    floats(2, 2, offsetof(Vertex, uv));
    floats(3, 4, offsetof(Vertex, colour));
    floats(5, 4, offsetof(Vertex, weights));
    gl_.glEnableVertexAttribArray(4);
    gl_.glVertexAttribIPointer(4, 4, GL_UNSIGNED_SHORT, sizeof(Vertex),
                               std::bit_cast<const void*>(offsetof(Vertex, joints)));
    return uploaded;
}

GLuint GlShapes::upload(const Image& image) {
    const QImage rgba =
        QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_ARGB32)
            .convertToFormat(QImage::Format_RGBA8888);
    GLuint texture = 0;
    gl_.glGenTextures(1, &texture);
    gl_.glBindTexture(GL_TEXTURE_2D, texture);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     rgba.constBits());
    gl_.glGenerateMipmap(GL_TEXTURE_2D);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    // Smaller levels would bleed one patch of an atlas into the next.
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    return texture;
}

} // namespace clipweave
