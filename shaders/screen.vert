out vec2 place;

void main() {
    vec2 corner = screen_corner(gl_VertexID);
    place = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
