uniform sampler2D source;

in vec2 place;
out vec4 fragment;

void main() {
    fragment = texture(source, place);
}
