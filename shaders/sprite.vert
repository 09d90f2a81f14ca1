layout(location = 0) in vec3 position;
layout(location = 1) in vec3 shape;
layout(location = 2) in vec4 colour;

out vec2 offset;
flat out float ring;
flat out vec4 tint;

void main() {
    offset = shape.xy;
    ring = shape.z;
    tint = colour;
    gl_Position = frame.view_projection * vec4(position, 1.0);
}
