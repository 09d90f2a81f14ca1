out vec3 direction;

const int bearings = 32;

float slope_at(int bearing) {
    return frame.skyline[bearing / 4][bearing % 4];
}

// A fan of triangles from the zenith down to the skyline, then one round the nadir where the view is open. A software
// renderer pays even for sky that is behind a wall.
void main() {
    int triangle = gl_VertexID / 3;
    int corner = gl_VertexID % 3;
    bool is_low = triangle >= bearings;
    bool is_hidden = is_low && slope_at(triangle % bearings) + slope_at((triangle + 1) % bearings) > 0.0;
    int bearing = (triangle + corner) % bearings;
    float angle = radians(360.0) * float(bearing) / float(bearings);
    direction = corner == 2 || is_hidden ? vec3(0, is_low ? -1 : 1, 0) : vec3(sin(angle), slope_at(bearing), -cos(angle));
    gl_Position = at_infinity(direction);
}
