// One of SHADOW, FLAT, GHOST and SOLID is defined. TEXTURED and CUT may be, or else LIT_BY_VERTEX.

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
in vec2 texturePoint;

uniform sampler2D picture;
uniform float alphaCutoff;

void main() {
    vec4 paint = base;
#ifdef TEXTURED
    paint *= texture(picture, texturePoint);
#endif
#ifdef CUT
    if (paint.a < alphaCutoff) {
        discard;
    }
#endif
    vec3 normal = normalize(gl_FrontFacing ? normalAndHeight.xyz : -normalAndHeight.xyz);
    result = shade(paint, tint, normal, normalAndHeight.w);
}

#endif
