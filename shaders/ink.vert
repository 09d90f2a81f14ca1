layout(location = 0) in vec2 position; // pixels from the top left
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;

uniform vec2 parameters; // two over the window's size

out vec2 place;
out vec4 tint;

void main() {
    place = texel;
    tint = colour / 255.0;
    gl_Position = vec4((position * parameters - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
