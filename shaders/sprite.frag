in vec2 offset;
flat in float ring;
flat in vec4 tint;

out vec4 fragment;

void main() {
    float strength = saturate(1.0 - abs(length(offset) - ring) / (1.0 - ring));
    fragment = vec4(tint.rgb * (strength * strength), tint.a * strength);
}
