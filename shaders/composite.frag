uniform sampler2D source;
uniform sampler2D bloom;

in vec2 place;
out vec4 fragment;

void main() {
    vec3 colour = texture(source, place).rgb;
#ifdef BLOOM
    colour += (1.0 - colour) * texture(bloom, place).rgb * 0.9;
#endif
    fragment = vec4(colour, 1.0);
}
