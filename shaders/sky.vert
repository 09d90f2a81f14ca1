out vec3 direction;

// A strip of four triangles round the zenith, down to the horizon.
const vec3 dome[9] = vec3[](vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), vec3(0, 1, 0), vec3(-1, 0, 0),
                            vec3(0, 1, 0), vec3(0, 0, -1), vec3(0, 1, 0), vec3(1, 0, 0));

void main() {
    direction = dome[gl_VertexID];
    gl_Position = at_infinity(direction);
}
