in vec3 direction;

out vec4 fragment;

float stars(vec2 chart) {
    vec2 p = chart * 46.0;
    float roll = hash(floor(p));
    vec2 offset = fract(p) - 0.2 - 0.6 * fract(roll * vec2(37.0, 113.0));
    float magnitude = fract(roll * 271.0);
    float disc = saturate(1.0 - length(offset) / (0.05 + 0.07 * magnitude));
    return step(roll, frame.zenith.w) * disc * disc * (0.25 + 2.5 * magnitude * magnitude);
}

void main() {
    vec3 way = normalize(direction);
    float height = max(way.y, 0.0);
    // A stereographic chart keeps stars round from horizon to zenith.
    vec2 chart = way.xz / (1.0 + abs(way.y));

    float cloud = textureLod(grain, chart * vec2(0.42, 0.75) + vec2(0.0015 * frame.eye.w, 0.1), 0.0).g;
    vec3 from_centre = way - frame.eclipse.xyz;
    float radii = length(from_centre) / frame.eclipse.w;
    float streamers = 1.0;
#ifdef TEXTURED
    float wisps = textureLod(grain, chart * 1.3 + 0.25 * cloud, 0.0).b;
    cloud += 0.35 * (wisps - 0.5);
    streamers = 0.25 + 1.5 * textureLod(grain, normalize(from_centre.xy + 1e-6) * 0.16 + 0.004 * frame.eye.w, 0.0).b;
#endif
    cloud = saturate(cloud * 1.7 - 0.45);

    float low = 1.0 - height;
    vec3 colour = mix(frame.zenith.rgb, frame.fog.rgb * 1.25, low * low * low * low);
    colour += frame.nebula.rgb * (cloud * cloud * saturate(height * 7.0) * (0.15 + low * low));
    colour += stars(chart) * saturate(height * 5.0);

    float beyond = max(radii - 1.0, 0.0);
    float outer = 1.0 / (1.0 + beyond * 3.2 / streamers);
    float rim = 1.0 / (1.0 + beyond * 34.0);
    // The rim is brightest at one spot, like the moment before totality.
    float bead = saturate(dot(from_centre, vec3(0.75, 0.62, 0.22)) / (radii * frame.eclipse.w + 1e-6));
    bead *= bead * bead * bead;
    colour += frame.corona.rgb * (0.5 * outer * outer * outer + (2.5 + 9.0 * bead * bead) * rim * rim);
    colour = mix(frame.zenith.rgb * 0.25, colour, saturate((radii - 1.0) / fwidth(radii) + 0.5));
    fragment = vec4(tone_map(colour), 1.0);
}
