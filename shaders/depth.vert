layout(location = 0) in vec3 position;

void main() {
    gl_Position = frame.world_to_shadow * vec4(position, 1.0);
}
