// Skins one instance of a shape. Beside those of figure.frag, RIGID may be defined, and POSED for vertices that
// are in the world already.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in ivec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec2 secondUv;

// Records of four texels, 256 to a row. A figure has one with its colour, opacity and setback, then one for
// each joint: three rows of its matrix, and its tint.
uniform sampler2D records;
uniform int firstRecord;
uniform int jointCount;

uniform vec3 eye;
uniform mat3 toPicture; // From the world's axes to the picture's, with depth last.
uniform float nearest;

#if defined(LIT_BY_VERTEX)
noperspective out vec4 base;
#elif !defined(SHADOW)
out vec4 normalAndHeight;
out vec4 base;
out vec4 tint;
#if defined(TEXTURED) || defined(GLOWING) || defined(FADING)
#define HAS_UVS
out vec4 uvs;
#endif
#ifdef FACETED
out vec3 fromEye;
#endif
#endif

vec4 field(int record, int index) {
    return texelFetch(records, ivec2((record & 255) * 4 + index, record >> 8), 0);
}

void main() {
    int figure = firstRecord + gl_InstanceID * (jointCount + 1);
    ivec4 at = figure + 1 + min(joints, jointCount - 1);
#ifdef RIGID
#define SKINNED(index) field(at.x, index)
#else
#define SKINNED(index) (mat4(field(at.x, index), field(at.y, index), field(at.z, index), field(at.w, index)) * weights)
#endif
#ifdef POSED
    mat3x4 rows = mat3x4(1.0);
#else
    mat3x4 rows = mat3x4(SKINNED(0), SKINNED(1), SKINNED(2));
#endif
    vec3 world = vec4(position, 1.0) * rows;

#ifdef SHADOW
    world -= lightDirection * (world.y / lightDirection.y);
#else
    // By the cofactors, so that it stays square to a surface that is scaled unevenly.
    vec3 turned = normalize(normal * mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz),
                                          cross(rows[0].xyz, rows[1].xyz)));
    base = field(figure, 0);
#ifdef SOLID
    base = vec4(base.rgb * sqrt(colour.rgb), colour.a) * partColour;
#endif
#ifdef LIT_BY_VERTEX
    base = shade(base, emission, SKINNED(3), turned, world.y);
#else
    normalAndHeight = vec4(turned, world.y);
    tint = SKINNED(3);
#ifdef HAS_UVS
    uvs = vec4(uv, secondUv);
#endif
#ifdef FACETED
    fromEye = world - eye;
#endif
#endif
#endif

    vec3 view = toPicture * (world - eye);
#ifdef GHOST
    view *= 1.0 + field(figure, 1).x;
#endif
    gl_Position = vec4(view.xy, view.z - 2.0 * nearest, view.z);
#ifdef SHADOW
    gl_Position.z = 0.0; // At one depth, so that a depth test lets each pixel be darkened only once.
#endif
}
