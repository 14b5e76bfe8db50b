#include "widgets/viewport/gl_shapes.h"

#include <QImage>

#include <bit>
#include <cstddef>

namespace clipweave::widgets {
namespace {

/// As in resources/shaders/figure.vert.
enum GlAttribute : std::uint8_t { AtPosition, AtNormal, AtUv, AtColour, AtJoints, AtWeights, AtSecondUv };

template <class T>
void fillBuffer(QOpenGLExtraFunctions& gl, GLenum target, GLuint buffer, const std::vector<T>& items, GLenum usage) {
    gl.glBindBuffer(target, buffer);
    gl.glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(), usage);
}

void pointAtFloats(QOpenGLExtraFunctions& gl, GlAttribute attribute, GLint count, GLsizei stride, size_t offset) {
    gl.glEnableVertexAttribArray(attribute);
    gl.glVertexAttribPointer(attribute, count, GL_FLOAT, GL_FALSE, stride, std::bit_cast<const void*>(offset));
}

} // namespace

GlShapes::GlShapes(QOpenGLExtraFunctions& gl) : gl_(gl) {
    gl_.glGenVertexArrays(1, &posed_.vertexArray);
    gl_.glGenBuffers(SecondUvs, posed_.buffers.data());
}

void GlShapes::bind(const render::ShapeHandle& shape, size_t part, const render::PosedPart* posed) {
    const auto [entry, isNew] = shapes_.try_emplace(shape);
    Uploaded& uploaded = entry->second;
    for (size_t index = 0; isNew && index < shape->parts.size(); ++index) {
        uploaded.parts.push_back(upload(shape->parts[index]));
    }
    GLuint unit = firstTextureUnit;
    for (const render::ShapeTexture* texture : shape->parts[part].textures()) {
        if (*texture) {
            gl_.glActiveTexture(GL_TEXTURE0 + unit);
            GLuint& name = uploaded.textures[texture->image.get()];
            name = name != 0 ? name : upload(*texture->image);
            gl_.glBindTexture(GL_TEXTURE_2D, name);
            gl_.glBindSampler(unit, samplerFor(*texture));
            gl_.glActiveTexture(GL_TEXTURE0);
        }
        ++unit;
    }
    if (posed) {
        bindPosed(uploaded.parts[part], *posed);
    } else {
        gl_.glBindVertexArray(uploaded.parts[part].vertexArray);
    }
}

void GlShapes::dropUnused() {
    std::erase_if(shapes_, [this](const auto& entry) {
        if (entry.first.use_count() > 1) {
            return false;
        }
        for (const Part& part : entry.second.parts) {
            gl_.glDeleteVertexArrays(1, &part.vertexArray);
            gl_.glDeleteBuffers(BufferCount, part.buffers.data());
        }
        for (const auto& texture : entry.second.textures) {
            gl_.glDeleteTextures(1, &texture.second);
        }
        return true;
    });
}

GlShapes::Part GlShapes::upload(const render::ShapePart& part) {
    Part uploaded;
    gl_.glGenVertexArrays(1, &uploaded.vertexArray);
    gl_.glBindVertexArray(uploaded.vertexArray);
    gl_.glGenBuffers(part.secondUvs ? BufferCount : SecondUvs, uploaded.buffers.data());
    fillBuffer(gl_, GL_ARRAY_BUFFER, uploaded.buffers[Vertices], *part.vertices, GL_STATIC_DRAW);
    fillBuffer(gl_, GL_ELEMENT_ARRAY_BUFFER, uploaded.buffers[Indices], *part.indices, GL_STATIC_DRAW);
    if (part.secondUvs) {
        fillBuffer(gl_, GL_ARRAY_BUFFER, uploaded.buffers[SecondUvs], *part.secondUvs, GL_STATIC_DRAW);
    }
    pointAt(uploaded);
    return uploaded;
}

void GlShapes::pointAt(const Part& part) {
    gl_.glBindBuffer(GL_ARRAY_BUFFER, part.buffers[Vertices]);
    pointAtFloats(gl_, AtPosition, 3, sizeof(Vertex), offsetof(Vertex, position));
    pointAtFloats(gl_, AtNormal, 3, sizeof(Vertex), offsetof(Vertex, normal));
    pointAtFloats(gl_, AtUv, 2, sizeof(Vertex), offsetof(Vertex, uv));
    pointAtFloats(gl_, AtColour, 4, sizeof(Vertex), offsetof(Vertex, colour));
    pointAtFloats(gl_, AtWeights, 4, sizeof(Vertex), offsetof(Vertex, weights));
    gl_.glEnableVertexAttribArray(AtJoints);
    gl_.glVertexAttribIPointer(AtJoints, 4, GL_UNSIGNED_SHORT, sizeof(Vertex),
                               std::bit_cast<const void*>(offsetof(Vertex, joints)));
    if (part.buffers[SecondUvs] != 0) {
        gl_.glBindBuffer(GL_ARRAY_BUFFER, part.buffers[SecondUvs]);
        pointAtFloats(gl_, AtSecondUv, 2, 0, 0);
    } else {
        gl_.glDisableVertexAttribArray(AtSecondUv);
    }
}

void GlShapes::bindPosed(const Part& part, const render::PosedPart& posed) {
    gl_.glBindVertexArray(posed_.vertexArray);
    pointAt(part);
    fillBuffer(gl_, GL_ARRAY_BUFFER, posed_.buffers[Vertices], posed.vertices, GL_STREAM_DRAW);
    fillBuffer(gl_, GL_ELEMENT_ARRAY_BUFFER, posed_.buffers[Indices], *posed.indices, GL_STREAM_DRAW);
    pointAtFloats(gl_, AtPosition, 3, sizeof(render::PosedVertex), offsetof(render::PosedVertex, position));
    pointAtFloats(gl_, AtNormal, 3, sizeof(render::PosedVertex), offsetof(render::PosedVertex, normal));
}

GLuint GlShapes::upload(const render::Image& image) {
    const QImage rgba =
        QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_ARGB32)
            .convertToFormat(QImage::Format_RGBA8888);
    GLuint texture = 0;
    gl_.glGenTextures(1, &texture);
    gl_.glBindTexture(GL_TEXTURE_2D, texture);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     rgba.constBits());
    gl_.glGenerateMipmap(GL_TEXTURE_2D);
    // Smaller levels would bleed one patch of an atlas into the next.
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    return texture;
}

GLuint GlShapes::samplerFor(const render::ShapeTexture& texture) {
    GLuint& sampler = samplers_[{texture.wrap, texture.isNearest}];
    if (sampler == 0) {
        constexpr std::array<GLint, 3> modes{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        gl_.glGenSamplers(1, &sampler);
        gl_.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, modes[static_cast<size_t>(texture.wrap[0])]);
        gl_.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, modes[static_cast<size_t>(texture.wrap[1])]);
        gl_.glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, texture.isNearest ? GL_NEAREST : GL_LINEAR);
        gl_.glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                                texture.isNearest ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST);
    }
    return sampler;
}

} // namespace clipweave::widgets
