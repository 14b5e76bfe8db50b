// One triangle that covers the picture.

uniform mat3 toRay;      // From a point of the picture, -1 to 1, to the way that the eye looks there.
uniform vec3 eyeInCells; // From a crossing of the floor's lines.
uniform vec3 eyeInReach; // From the floor under the camera's target.

// Where the ray meets the floor, in both of those measures. It is multiplied by `fall`, so that it is linear.
noperspective out vec4 onFloor;
noperspective out float fall; // How steeply the ray goes towards the floor.
noperspective out vec2 shadowPoint;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    vec3 ray = toRay * vec3(corner, 1.0);
    fall = eyeInCells.y < 0.0 ? ray.y : -ray.y;
    onFloor = vec4(eyeInCells.xz * fall + ray.xz * abs(eyeInCells.y), eyeInReach.xz * fall + ray.xz * abs(eyeInReach.y));
    shadowPoint = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
