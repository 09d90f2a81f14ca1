in vec3 direction;

out vec4 fragment;

float stars(vec2 chart) {
    vec2 p = chart * 52.0;
    float roll = hash(floor(p));
    vec2 offset = fract(p) - 0.2 - 0.6 * fract(roll * vec2(37.0, 113.0));
    float magnitude = fract(roll * 271.0);
    float disc = saturate(1.0 - length(offset) / (0.05 + 0.05 * magnitude));
    return step(roll, frame.zenith.w) * disc * disc * (0.3 + 2.5 * magnitude * magnitude);
}

void main() {
    // Below the horizon, beyond the world's edge, the fog deepens into the dark.
    vec3 way = normalize(direction);
    float depth = saturate(-2.5 * way.y);
    way.y = max(way.y, 0.0);
    // A stereographic chart keeps stars round from horizon to zenith.
    vec2 chart = way.xz / (1.0 + way.y);

    float cloud = textureLod(grain, chart * vec2(0.55, 0.95) + vec2(0.0015 * frame.eye.w, 0.1), 0.0).g;
#ifdef TEXTURED
    cloud += 0.3 * (textureLod(grain, chart * 1.5 + 0.3 * cloud, 0.0).b - 0.5);
#endif
    cloud = saturate(cloud * 1.7 - 0.35);

    float low = 1.0 - way.y;
    float above_haze = saturate(way.y * 6.0);
    vec3 colour = mix(frame.zenith.rgb, frame.fog.rgb, low * low * low * low);
    colour += (frame.nebula.rgb * (cloud * cloud * (0.06 + 1.5 * low * low * low)) + stars(chart)) * above_haze;
    fragment = vec4(tone_map(colour * (1.0 - 0.8 * depth)), 1.0);
}
