out vec3 direction;

const int bearings = 32;

// A fan of triangles from the zenith down to the skyline. A software renderer pays even for sky that is behind a wall.
void main() {
    int corner = gl_VertexID % 3;
    int bearing = (gl_VertexID / 3 + corner) % bearings;
    float angle = radians(360.0) * float(bearing) / float(bearings);
    float slope = frame.skyline[bearing / 4][bearing % 4];
    direction = corner == 2 ? vec3(0, 1, 0) : normalize(vec3(sin(angle), slope, -cos(angle)));
    gl_Position = at_infinity(direction);
}
