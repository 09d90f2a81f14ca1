// Goes before every shader. FrameUniforms in the renderer matches this block.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 world_to_shadow;
    vec4 eye;         // w: world seconds
    vec4 pixel;       // xy: one over the target's size; z: its rows over 720
    vec4 grid_origin;
    vec4 grid_scale;  // xyz: one over the light grid's size; w: its brightest value
    vec4 zones[4];
    vec4 wall;        // w: half the trim's width
    vec4 ground;      // w: gloss
    vec4 panels;      // a wall panel's width, height and stagger; a floor tile's side
    vec4 ambient;     // w: the share of the trim between dashes
    vec4 moonlight;
    vec4 moon_direction;
    vec4 fog;         // w: density
    vec4 zenith;      // w: the share of the sky's cells that hold a star
    vec4 nebula;
    vec4 corona;
    vec4 eclipse;     // w: its radius in radians
    vec4 skyline[8];  // Visibility::Skyline
} frame;

uniform sampler2D grain; // r: stone; g: clouds; b: wisps
uniform sampler3D light_colour;
uniform sampler3D light_direction;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float peak(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

float hash(vec2 cell) {
    vec2 p = fract(cell * vec2(0.1371, 0.2113) + 0.37);
    return fract((p.x + 3.7) * (p.y + 5.1) * 43.13 * (p.x + p.y + 1.3));
}

// Linear light to the screen. Very bright colours burn out towards white. Every shader ends with this, so the
// view needs only eight bits a channel, and no pass of its own for tone mapping.
vec3 tone_map(vec3 colour) {
    colour += max(peak(colour) - 2.4, 0.0) * 0.09;
    return max(sqrt(1.36 * colour / (1.0 + colour)) - 0.04, 0.0);
}

// The share of a surface's light that gets through the fog.
float clarity_at(vec3 position) {
    return exp(-frame.fog.w * distance(position, frame.eye.xyz));
}

// Behind everything, in this direction.
vec4 at_infinity(vec3 direction) {
    vec4 clip = frame.view_projection * vec4(direction, 0.0);
    return vec4(clip.xy, clip.w * 0.999999, clip.w);
}

// How far the eclipse's glow reaches, in its own radii.
const float corona_radii = 2.3;

struct Lighting {
    vec3 diffuse; // to be multiplied by the surface's colour
    vec3 sheen;
};

// Moonlight and the moving lights on stone. `bent` is the normal with the surface's relief.
Lighting light_stone(vec3 position, vec3 normal, vec3 bent, float moon_share) {
    vec3 place = (position + 0.5 * normal - frame.grid_origin.xyz) * frame.grid_scale.xyz;
    vec3 moving = textureLod(light_colour, place, 0.0).rgb * frame.grid_scale.w;
    vec3 towards = normalize(textureLod(light_direction, place, 0.0).rgb * 2.0 - 1.0 + 0.3 * normal);

    vec3 sight = normalize(position - frame.eye.xyz);
    vec3 mirrored = reflect(sight, bent);
    float grazing = 1.0 - saturate(-dot(sight, bent));
    float fresnel = 0.04 + grazing * grazing * grazing * grazing;
    float glint = saturate(dot(mirrored, towards));
    glint *= glint * glint;
    glint *= glint * glint;
    float gloss = normal.y > 0.5 ? frame.ground.w : 0.3;

    Lighting lighting;
    lighting.diffuse = frame.moonlight.rgb * (moon_share * saturate(dot(bent, frame.moon_direction.xyz)))
                     + moving * (0.22 + 0.78 * saturate(dot(bent, towards))) * (normal.y > 0.5 ? 0.55 : 1.0);
    lighting.sheen = gloss * (moving * glint * (0.012 + 0.1 * fresnel) + frame.fog.rgb * (0.13 * fresnel));
    return lighting;
}
