out vec3 direction;

// An octahedron: four triangles round the zenith, then four round the nadir.
const vec3 horizon[5] = vec3[](vec3(1, 0, 0), vec3(0, 0, 1), vec3(-1, 0, 0), vec3(0, 0, -1), vec3(1, 0, 0));

void main() {
    int side = gl_VertexID / 3;
    int corner = gl_VertexID % 3;
    direction = corner == 2 ? vec3(0, side < 4 ? 1 : -1, 0) : horizon[side % 4 + corner];
    gl_Position = at_infinity(direction);
}
