layout(location = 0) in vec2 position;
layout(location = 1) in vec3 shape;
layout(location = 2) in vec4 colour;

out vec2 offset;
flat out int icon;
flat out vec4 tint;

void main() {
    offset = shape.xy;
    icon = int(shape.z);
    tint = colour;
    gl_Position = vec4(position, 0.0, 1.0);
}
