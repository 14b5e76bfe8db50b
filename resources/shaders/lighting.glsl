// The twin of SurfaceShader in core/render. It goes before both stages of the figure's program.

uniform vec3 lightDirection;
uniform vec3 toEye;
uniform vec3 halfway;
uniform vec4 partColour;
uniform vec3 emission;
uniform float gloss;
uniform vec4 veil; // What a surface is mixed with under the floor.

vec4 shade(vec4 paint, vec3 glow, vec4 tint, vec3 normal, float height) {
    float facing = max(0.0, dot(normal, toEye));
    float key = max(0.0, (dot(normal, lightDirection) + 0.15) / 1.15);
    float light = sqrt(0.13 + 0.07 * normal.y + 0.6 * key + 0.3 * facing * facing);
    float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
#if defined(FLAT)
    return paint;
#elif defined(GHOST)
    return vec4(paint.rgb * (0.45 + 0.6 * light), min(1.0, paint.a * (0.8 + 1.6 * rim)));
#else
    float highlight = max(0.0, dot(normal, halfway));
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    vec3 lit = paint.rgb * (1.0 - tint.a) + tint.rgb;
#ifndef UNLIT
    lit = lit * light + glow + 0.22 * gloss * highlight * highlight + vec3(0.1, 0.12, 0.15) * rim;
#endif
    return vec4(mix(lit, veil.rgb, height < 0.0 ? veil.a : 0.0), 1.0);
#endif
}
