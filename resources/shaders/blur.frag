// Softens the shadows' edges.

noperspective in vec2 shadowPoint;

uniform sampler2D shadows;
uniform vec2 shadowBlur;

out vec4 result;

void main() {
    float sum = 0.0;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            sum += textureLod(shadows, shadowPoint + vec2(across, down) * shadowBlur, 0.0).r;
        }
    }
    result = vec4(sum / 9.0);
}
