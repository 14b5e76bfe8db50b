// One triangle that covers the picture.

uniform mat3 toRay; // From a point of the picture, -1 to 1, to the way that the eye looks there.

noperspective out vec3 ray;
noperspective out vec2 shadowPoint;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = toRay * vec3(corner, 1.0);
    shadowPoint = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
