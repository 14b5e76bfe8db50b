// The twin of renderBackdrop in core/render. SOFT_SHADOWS may be defined.
// OpenGL in software loads each uniform again for every few pixels, which took more than all the arithmetic. So the
// colours and strengths are defined as constants, and the view comes from the vertices.

noperspective in vec4 onFloor;
noperspective in float fall;
noperspective in vec2 shadowPoint;

uniform sampler2D shadows;

out vec4 result;

void main() {
    vec4 point = onFloor / fall;
    vec2 cells = point.xy;
    vec2 offset = point.zw;
    vec2 span = fwidth(cells) + 1e-12;
    vec2 lines = max(1.0 - abs(cells - floor(cells + 0.5)) / span, 0.0) * max(1.0 - span * 5.0, 0.0);
    float shadow = 0.0;
#ifdef SOFT_SHADOWS
    shadow = textureLod(shadows, shadowPoint, 0.0).r;
#endif

    vec3 ground = mix(FLOOR_COLOUR, GRID_COLOUR, max(lines.x, lines.y) * GRID_STRENGTH);
    ground = mix(HORIZON_COLOUR, ground, 1.0 / (1.0 + dot(offset, offset))) * (1.0 - SHADOW_STRENGTH * shadow);
    vec3 sky = mix(HORIZON_COLOUR, SKY_COLOUR, smoothstep(0.0, 1.0, abs(fall) * 3.0));
    result = vec4(fall > 1e-7 ? ground : sky, 1.0);
}
