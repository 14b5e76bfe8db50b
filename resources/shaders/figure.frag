// The twin of SurfaceShader in core/render. One of SHADOW, FLAT, GHOST and SOLID is defined; TEXTURED and CUT may be.

out vec4 result;

#ifdef SHADOW
void main() { result = vec4(1.0); }
#else

in vec4 normalAndHeight;
in vec4 base;
in vec4 tint;
in vec2 texturePoint;

uniform sampler2D picture;
uniform vec4 partColour;
uniform vec3 emission;
uniform float alphaCutoff;
uniform float gloss;
uniform vec3 lightDirection;
uniform vec3 toEye;
uniform vec3 halfway;
uniform vec4 veil; // What a surface is mixed with under the floor.

void main() {
    vec3 normal = normalize(gl_FrontFacing ? normalAndHeight.xyz : -normalAndHeight.xyz);
    float facing = max(0.0, dot(normal, toEye));
    float key = max(0.0, (dot(normal, lightDirection) + 0.15) / 1.15);
    float light = sqrt(0.13 + 0.07 * normal.y + 0.6 * key + 0.3 * facing * facing);
    float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);

#if defined(FLAT)
    result = base;
#elif defined(GHOST)
    result = vec4(base.rgb * (0.45 + 0.6 * light), min(1.0, base.a * (0.8 + 1.6 * rim)));
#else
    vec4 paint = base * partColour;
#ifdef TEXTURED
    paint *= texture(picture, texturePoint);
#endif
#ifdef CUT
    if (paint.a < alphaCutoff) {
        discard;
    }
#endif
    float highlight = max(0.0, dot(normal, halfway));
    for (int squaring = 0; squaring < 5; ++squaring) {
        highlight *= highlight;
    }
    vec3 lit = (paint.rgb * (1.0 - tint.a) + tint.rgb) * light + emission + 0.22 * gloss * highlight +
               vec3(0.1, 0.12, 0.15) * rim;
    result = vec4(mix(lit, veil.rgb, normalAndHeight.w < 0.0 ? veil.a : 0.0), 1.0);
#endif
}
#endif
