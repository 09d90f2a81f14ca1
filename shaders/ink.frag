uniform sampler2D source;

in vec2 place;
in vec4 tint;
out vec4 fragment;

void main() {
#ifdef PLAIN
    fragment = tint;
#else
    fragment = tint * texture(source, place);
#endif
}
