layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_shade;
layout(location = 2) in vec4 borders;
layout(location = 3) in vec4 style;

out vec2 place;        // metres along the surface
out vec4 line_offsets; // metres to the lines along the bottom, top, left and right
flat out vec3 pattern; // a panel's width, height and stagger
flat out vec3 traits;  // 1 on a level face; damage from 0 to 1; the share of the trim between dashes
flat out vec3 trim;    // as the screen shows it
#ifdef LAVISH
out vec3 world_position;
out vec3 lit;
out vec3 albedo;
out vec3 haze;
flat out vec3 face_normal;
#else
out vec4 shown;        // the stone as the screen shows it, and how much of that its pattern can change
#endif

// BlockKind's values.
const float brick = 3.0;
const float pad = 6.0;

void main() {
    vec3 normal = normal_and_shade.xyz;
    float level = abs(normal.y);
    bool is_brick = style.y == brick;
    bool is_pad = style.y == pad;
    vec3 zone = is_brick || is_pad ? vec3(1.0, 0.6, 0.15) : frame.zones[int(style.x)].rgb;

    place = level > 0.5 ? position.xz - 1.0 : vec2(position.x + position.z, position.y);
    pattern = is_brick ? vec3(0.5, 0.25, 0.5) : level > 0.5 ? vec3(frame.panels.ww, 0.0) : frame.panels.xyz;
    traits = vec3(level, style.z / 200.0, frame.ambient.w * (1.0 - level));
    line_offsets = borders * 0.5 - (level > 0.5 ? vec4(0.05) : vec4(0.2, 0.13, 0.0, 0.0));

    float shade = normal_and_shade.w;
    float openness = 1.0 - 0.27 * shade;
    // The trim lights what is near it: the wall round it, and the floor at the wall's foot.
    float spill = level > 0.5 ? 0.4 * min(shade, 2.0) : 0.42 * saturate(1.0 - 0.5 * min(borders.x, borders.y));
    // Each way that a wall can face has its own brightness, which is what makes corners read.
    float facing = 1.0 + dot(normal, vec3(0.16, 0.25, 0.5));
    // Slow changes from place to place keep a long wall from looking like one flat sheet.
    float patches = 1.0 + 0.3 * sin(dot(position, vec3(0.53, 0.7, 0.37))) * sin(dot(position, vec3(-0.21, 0.4, 0.29)));
    vec3 light = frame.ambient.rgb * (openness * facing * patches)
               + zone * (0.01 + spill * 0.42 * (1.0 - 0.6 * frame.ambient.w));

    gl_Position = frame.view_projection * vec4(position, 1.0);
    // Stone darkens towards the screen's edges, which draws the eye in and sets off the interface.
    float vignette = 0.42 + 0.68 * smoothstep(0.45, 0.98, gl_Position.w / distance(position, frame.eye.xyz));

    float clarity = clarity_at(position);
    vec3 colour = (is_brick ? vec3(0.5, 0.33, 0.17) : normal.y > 0.5 ? frame.ground.rgb : frame.wall.rgb) * (clarity * vignette);
    vec3 glow = frame.fog.rgb * (1.0 - clarity);
    trim = tone_map(glow + zone * (2.6 * sqrt(clarity)));
    if (is_pad && normal.y > 0.5) {
        glow += zone * (0.3 + 0.2 * sin(frame.eye.w * 6.0));
    }
#ifdef LAVISH
    world_position = position;
    face_normal = normal;
    lit = colour * light;
    albedo = colour * (0.5 + 0.5 * openness);
    haze = glow;
#else
    Lighting lighting = light_stone(position, normal, normal, 0.6);
    vec3 stone = colour * (light + lighting.diffuse * (0.5 + 0.5 * openness)) + lighting.sheen * (clarity * openness);
    shown = vec4(tone_map(stone + glow), 0.3 + 0.7 * peak(stone) / peak(stone + glow + 1e-6));
#endif
}
