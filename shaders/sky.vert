out vec3 direction;

void main() {
    vec2 corner = screen_corner(gl_VertexID);
    direction = mat3(frame.screen_to_direction) * vec3(corner, 1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}
