// Variants: GROUND is the endless floor, which has no lines; CRACKED is a damaged block. They are separate
// programs because a software renderer pays for both sides of every branch.
in vec2 place;
in vec4 line_offsets;
flat in vec3 pattern;
flat in vec3 traits;
flat in vec3 trim;
#ifdef LAVISH
in vec3 world_position;
in vec3 lit;
in vec3 albedo;
in vec3 haze;
flat in vec3 face_normal;
uniform sampler2DShadow shadow_map;
uniform sampler2D reflection;
#else
in vec4 shown;
#endif

out vec4 fragment;

#ifdef CRACKED
// The square of the distance to the point that is scattered in a cell.
float from_point_in(vec2 cell, vec2 p) {
    float roll = hash(cell);
    vec2 offset = cell + 0.15 + 0.7 * vec2(roll, fract(roll * 37.0)) - p;
    return dot(offset, offset);
}

// The distance to the nearest boundary between scattered points.
float fracture(vec2 p) {
    vec2 cell = floor(p - 0.5);
    vec2 left = vec2(from_point_in(cell, p), from_point_in(cell + vec2(0, 1), p));
    vec2 right = vec2(from_point_in(cell + vec2(1, 0), p), from_point_in(cell + 1.0, p));
    vec2 nearer = min(left, right);
    vec2 further = max(left, right);
    float second = min(max(nearer.x, nearer.y), min(further.x, further.y));
    return sqrt(second) - sqrt(min(nearer.x, nearer.y));
}

vec3 crack(vec3 colour, float pixels_per_metre) {
    float reach = saturate(0.3 + 1.1 * traits.y - 1.5 * length(fract(place) - 0.5));
    vec2 zigzag = abs(fract(place.yx * 3.0) - 0.5);
    float gap = fracture(place * 3.3 + 0.5 * zigzag);
    float fissure = saturate((0.09 * sqrt(reach) - gap) * 0.3 * pixels_per_metre) * saturate(reach * 8.0);
    colour *= 1.0 - 0.5 * saturate(reach * 3.0) * saturate(1.0 - 4.0 * gap);
    // Embers as the screen shows them: red rises first and yellow follows.
    float heat = sqrt(0.012 + traits.y * reach);
    return mix(colour, heat * (vec3(1.8, 0.98, 0.27) - heat * vec3(0.85, 0.25, -0.04)), fissure);
}
#endif

#ifdef LAVISH
float moon_share() {
    vec3 p = (frame.world_to_shadow * vec4(world_position + 0.06 * face_normal, 1.0)).xyz;
    float outside = smoothstep(0.8, 1.0, max(abs(p.x), abs(p.y)));
    return mix(1.3 * textureLod(shadow_map, p * 0.5 + 0.5, 0.0), 0.6, outside);
}

// `relief` tilts the surface along its two axes.
vec3 light_pixel(vec2 relief, float stone) {
    bool is_level = traits.x > 0.5;
    vec3 across = is_level ? vec3(1.0, 0.0, 0.0) : abs(face_normal.zyx);
    vec3 upwards = is_level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec3 bent = normalize(face_normal + across * relief.x + upwards * relief.y);
    Lighting lighting = light_stone(world_position, face_normal, bent, moon_share());
    vec3 colour = lit + albedo * lighting.diffuse + lighting.sheen * (0.4 + 1.2 * stone);
#ifdef GROUND
    // Streaked downwards, as on a wet floor, and duller where the stone is rough.
    vec2 seen = gl_FragCoord.xy * frame.pixel.xy + relief * vec2(0.012, 0.05);
    vec2 smear = vec2(0.0, 0.001 + 0.007 * stone * stone);
    vec3 mirrored = 0.5 * (texture(reflection, seen - smear).rgb + texture(reflection, seen + smear).rgb);
    float grazing = 1.0 + normalize(world_position - frame.eye.xyz).y;
    colour += mirrored * mirrored * (frame.ground.w * (0.1 + 0.62 * grazing * grazing * grazing) * (1.6 - 1.5 * stone));
#endif
    return colour;
}
#endif

void main() {
    vec2 pixels_per_metre = 1.0 / (fwidth(place) + 1e-5);
    vec2 panel = place / pattern.xy;
    panel.x += pattern.z * floor(panel.y);
    vec2 whole = floor(panel);
    vec2 within = panel - whole - 0.5;
    vec2 to_joint = (0.5 - abs(within)) * pattern.xy;
    // Joints fade out as they become thinner than a pixel, so that far walls do not shimmer.
    vec2 sharpness = min(0.035 * pixels_per_metre, 1.0);
    vec2 joint = clamp((0.012 - to_joint) * pixels_per_metre + 0.5, 0.0, 1.0) * sharpness;
    vec2 bevel = clamp((0.04 - to_joint) * pixels_per_metre + 0.5, 0.0, 1.0) * sharpness * sign(within);

    float panel_tone = fract(dot(whole, vec2(0.381, 0.273)) * (1.0 + 0.1 * whole.y));
    float tone = 0.89 + 0.2 * panel_tone + 0.34 * bevel.y - 0.16 * bevel.x;
#ifdef TEXTURED
    float stone = textureLod(grain, place * 0.27 + panel_tone, 0.0).r;
    tone += (stone - 0.5) * 0.85 * (0.3 + 0.7 * min(sharpness.x, sharpness.y));
#endif
    tone *= 1.0 - 0.72 * max(joint.x, joint.y);

#ifndef GROUND
    vec2 to_line = min(abs(line_offsets.zx), abs(line_offsets.wy));
    // However far away it is, the trim stays a pixel wide.
    vec2 line = clamp(max(vec2(0.018, frame.wall.w) * pixels_per_metre, vec2(0.4, 0.65)) - to_line * pixels_per_metre + 0.5, 0.0, 1.0);
    tone += 0.9 * line.x;
#endif

#ifdef LAVISH
    vec2 relief = 0.7 * bevel + (stone - 0.5) * 0.25 + (panel_tone - 0.5) * vec2(0.02, -0.02);
    vec3 colour = tone_map(light_pixel(relief, stone) * (tone * tone) + haze * (0.6 + 0.4 * tone));
#else
    vec3 colour = shown.rgb * mix(1.0, tone, shown.a);
#endif
#ifdef CRACKED
    colour = crack(colour, min(pixels_per_metre.x, pixels_per_metre.y));
#endif
#ifndef GROUND
    float dash = saturate((abs(fract(place.x) - 0.5) - 0.5 * traits.z) * pixels_per_metre.x + 1.0);
    float halo = saturate(1.0 - 4.5 * to_line.y);
    colour = mix(colour, trim, max(max(dash * line.y, line.x * traits.x), 0.16 * halo * halo));
#endif
    fragment = vec4(colour, 1.0);
}
