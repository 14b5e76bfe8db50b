// One of SHADOW, FLAT, GHOST and SOLID is defined. So may be LIT_BY_VERTEX; or else FACETED and, with SOLID, any of
// TEXTURED, GLOWING, FADING, CUT, BLENDED and UNLIT.

out vec4 result;

#if defined(SHADOW)

uniform vec4 shadowPaint;

void main() { result = shadowPaint; }

#elif defined(LIT_BY_VERTEX)

noperspective in vec4 base;

void main() { result = base; }

#else

in vec4 normalAndHeight;
in vec4 base;
in vec4 tint;
#ifdef FACETED
in vec3 fromEye;
#endif

#if defined(TEXTURED) || defined(GLOWING) || defined(FADING)
in vec4 uvs;

// The textures of colour, emission and opacity. The twin of ShapeTexture in core/render.
uniform sampler2D pictures[3];
uniform mat2x4 pictureRows[3];
uniform vec2 pictureOffsets[3];
#define PICTURE(index) texture(pictures[index], uvs * pictureRows[index] + pictureOffsets[index])
#endif

uniform vec2 alphaRange; // What is drawn: from the first up to the second.

void main() {
    vec4 paint = base;
    vec3 glow = emission;
#ifdef TEXTURED
    paint *= PICTURE(0);
#endif
#ifdef GLOWING
    glow *= PICTURE(1).rgb;
#endif
#ifdef FADING
    paint.a *= PICTURE(2).a;
#endif
#ifdef FACETED
    vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    normal = dot(normal, fromEye) > 0.0 ? -normal : normal;
#else
    vec3 normal = normalize(gl_FrontFacing ? normalAndHeight.xyz : -normalAndHeight.xyz);
#endif
#ifdef CUT
    if (paint.a < alphaRange.x || paint.a >= alphaRange.y) {
        discard;
    }
#endif
    result = shade(paint, glow, tint, normal, normalAndHeight.w);
#ifdef BLENDED
    result.a = paint.a;
#endif
}

#endif
