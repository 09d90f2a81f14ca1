// Variants: GROUND is the endless floor, which has no lines; CRACKED is a damaged block. They are separate
// programs because a software renderer pays for both sides of every branch.
in vec2 place;
in vec3 lit;
in vec3 haze;
in vec3 trim;
in vec4 line_offsets;
flat in vec3 pattern;
flat in vec3 traits;
#ifdef LAVISH
in vec3 world_position;
in vec3 albedo;
flat in vec3 face_normal;
uniform sampler2DShadow shadow_map;
uniform sampler2D reflection;
#endif

out vec4 fragment;

// How much of a pixel `width` wide is covered by a line, for two lines at once.
vec2 coverage(vec2 offset, float half_width, vec2 width) {
    return clamp((half_width - offset) / width + 0.5, 0.0, 1.0) * min(2.0 * half_width / width, 1.0);
}

#ifdef CRACKED
// The distance to the nearest boundary between scattered points.
float fracture(vec2 p) {
    vec2 nearest = vec2(9.0);
    for (int i = 0; i < 4; ++i) {
        vec2 cell = floor(p - 0.5) + vec2(i & 1, i >> 1);
        float d = distance(p, cell + 0.15 + 0.7 * vec2(hash(cell), hash(cell + 17.0)));
        nearest = vec2(min(nearest.x, d), min(nearest.y, max(nearest.x, d)));
    }
    return nearest.y - nearest.x;
}
#endif

#ifdef LAVISH
float moon_share() {
    vec3 p = (frame.world_to_shadow * vec4(world_position + 0.06 * face_normal, 1.0)).xyz;
    float outside = smoothstep(0.8, 1.0, max(abs(p.x), abs(p.y)));
    return mix(1.25 * textureLod(shadow_map, p * 0.5 + 0.5, 0.0), 0.6, outside);
}
#endif

void main() {
    vec2 width = fwidth(place) + 1e-5;
    vec2 panel = place / pattern.xy;
    panel.x += pattern.z * floor(panel.y);
    vec2 within = fract(panel) - 0.5;
    vec2 to_joint = (0.5 - abs(within)) * pattern.xy;
    vec2 joint = coverage(to_joint, 0.013, width);
    vec2 bevel = sign(within) * coverage(to_joint, 0.045, width);

    float panel_tone = fract(dot(floor(panel), vec2(0.381, 0.273)) * (1.0 + 0.1 * floor(panel.y)));
    float tone = 0.78 + 0.4 * panel_tone;
#ifdef TEXTURED
    float stone = textureLod(grain, place * 0.21 + panel_tone, 0.0).r;
    tone *= 1.0 + (stone - 0.5) * 1.5 * saturate(1.3 - 14.0 * (width.x + width.y));
#endif
    float open = (1.0 - 0.88 * joint.x) * (1.0 - 0.88 * joint.y);
    vec3 colour = lit * (tone * (1.0 + 0.85 * bevel.y - 0.35 * bevel.x));

#ifdef LAVISH
    bool is_level = traits.x > 0.5;
    vec3 across = is_level ? vec3(1.0, 0.0, 0.0) : abs(face_normal.zyx);
    vec3 upwards = is_level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec2 relief = 0.8 * bevel + (stone - 0.5) * 0.22 + (panel_tone - 0.5) * vec2(0.05, -0.04);
    vec3 bent = normalize(face_normal + across * relief.x + upwards * relief.y);
    Lighting lighting = light_stone(world_position, face_normal, bent, moon_share());
    colour += albedo * lighting.diffuse * tone + lighting.sheen * (0.4 + 1.2 * stone);
#ifdef GROUND
    // Streaked downwards, as on a wet floor, and duller where the stone is rough.
    vec2 seen = gl_FragCoord.xy * frame.pixel.xy + relief * vec2(0.02, 0.05);
    vec2 smear = vec2(0.0, 0.002 + 0.012 * stone * stone);
    vec3 mirrored = (texture(reflection, seen - smear).rgb + texture(reflection, seen).rgb
                   + texture(reflection, seen + smear).rgb) / 3.0;
    float grazing = 1.0 + normalize(world_position - frame.eye.xyz).y;
    colour += mirrored * mirrored * (frame.ground.w * (0.05 + 0.42 * grazing * grazing * grazing) * (1.5 - 1.3 * stone));
#endif
#endif
    colour = colour * open + haze * (0.7 + 0.3 * open);

#ifdef CRACKED
    vec2 from_middle = fract(place) - 0.5;
    float reach = saturate(0.25 + 1.1 * traits.y - 1.5 * length(from_middle));
    float gap = fracture(place * 3.3 + 0.12 * sin(place.yx * 19.0));
    float crack = saturate((0.1 * sqrt(reach) - gap) / (3.3 * (width.x + width.y))) * saturate(reach * 8.0);
    colour *= 1.0 - 0.6 * saturate(reach * 3.0) * saturate(1.0 - 4.0 * gap);
    colour = mix(colour, vec3(1.0, 0.36, 0.06) * (0.05 + 2.2 * traits.y * reach), crack);
#endif

#ifndef GROUND
    vec2 to_line = min(abs(line_offsets.zx), abs(line_offsets.wy));
    // However far away it is, the trim stays a pixel wide.
    vec2 line = clamp((max(vec2(0.02, frame.wall.w), 0.4 * width) - to_line) / width + 0.5, 0.0, 1.0);
    float dash = saturate((abs(fract(place.x) - 0.5) - 0.5 * traits.z) / width.x + 1.0);
    float halo = 0.035 * saturate(1.0 - 4.0 * to_line.y);
    colour += trim * (dash * line.y + halo * halo * 14.0 + line.x * traits.x) + lit * (2.2 * line.x);
#endif
    fragment = vec4(tone_map(colour), 1.0);
}
