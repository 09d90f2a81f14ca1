uniform sampler2D source;
uniform vec2 parameters; // one target pixel along the blur

in vec2 place;
out vec4 fragment;

// A bell curve seven pixels wide. Each read falls between two pixels, and so weighs both.
void main() {
    vec3 inner = texture(source, place - 0.67 * parameters).rgb + texture(source, place + 0.67 * parameters).rgb;
    vec3 outer = texture(source, place - 2.33 * parameters).rgb + texture(source, place + 2.33 * parameters).rgb;
    fragment = vec4(0.34 * inner + 0.16 * outer, 1.0);
}
