// The twin of renderBackdrop in core/render. SOFT_SHADOWS may be defined.

noperspective in vec3 ray;
noperspective in vec2 shadowPoint;

uniform sampler2D shadows;
uniform float shadowStrength;
uniform vec3 eye;
uniform vec3 target;
uniform float cell;
uniform float reach;
uniform float gridStrength;
uniform vec3 skyColour;
uniform vec3 horizonColour;
uniform vec3 floorColour;
uniform vec3 gridColour;

out vec4 result;

void main() {
    float along = -eye.y / ray.y;
    vec2 point = eye.xz + ray.xz * along;
    vec2 cells = point / cell;
    vec2 span = fwidth(cells) + 1e-12;
    vec2 lines = max(1.0 - abs(cells - floor(cells + 0.5)) / span, 0.0) * max(1.0 - span * 5.0, 0.0);
    vec2 offset = (point - target.xz) / reach;
    float shadow = 0.0;
#ifdef SOFT_SHADOWS
    shadow = textureLod(shadows, shadowPoint, 0.0).r;
#endif

    vec3 ground = mix(floorColour, gridColour, max(lines.x, lines.y) * gridStrength);
    ground = mix(horizonColour, ground, 1.0 / (1.0 + dot(offset, offset))) * (1.0 - shadowStrength * shadow);
    vec3 sky = mix(horizonColour, skyColour, smoothstep(0.0, 1.0, abs(ray.y) * 3.0));
    result = vec4(along > 0.0 && along < 1e7 ? ground : sky, 1.0);
}
