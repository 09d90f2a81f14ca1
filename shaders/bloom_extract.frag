uniform sampler2D source;
uniform vec2 parameters; // a quarter of a target pixel

in vec2 place;
out vec4 fragment;

vec3 glare(vec2 corner) {
    vec3 colour = texture(source, place + corner * parameters).rgb;
    return colour * colour * clamp(peak(colour) * 3.0 - 1.35, 0.0, 1.25);
}

// Two reads on a diagonal still touch every row and column under the pixel, so no thin line is missed.
void main() {
    fragment = vec4(0.5 * (glare(vec2(-1.0)) + glare(vec2(1.0))), 1.0);
}
