in vec2 offset;

out vec4 fragment;

void main() {
    float radii = length(offset);
    vec2 way = offset / max(radii, 1e-3);
    float beyond = max(radii - 1.0, 0.0);

    float streamers = textureLod(grain, way * 0.16 + 0.004 * frame.eye.w, 0.0).b;
    float outer = saturate(1.0 - beyond / (corona_radii - 1.0)) / (1.0 + beyond * (4.5 - 5.0 * min(streamers, 0.75)));
    float rim = 1.0 / (1.0 + beyond * 30.0);
    // The rim is brightest at one spot, like the moment before totality.
    float bead = pow(saturate(dot(way, vec2(0.8, 0.6))), 14.0);
    vec3 glow = tone_map(frame.corona.rgb * outer * outer * (0.4 * outer + (2.2 + 14.0 * bead) * rim * rim));

    float outside = saturate((radii - 1.0) / fwidth(radii) + 0.5);
    fragment = mix(vec4(tone_map(frame.zenith.rgb * 0.1), 1.0), vec4(glow, 0.6 * peak(glow)), outside);
}
