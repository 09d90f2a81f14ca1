layout(location = 0) in vec3 position;
layout(location = 1) in vec3 fill;
layout(location = 2) in vec3 edge;

out vec2 barycentric;
out vec3 fill_colour;
out vec3 edge_colour;

void main() {
    int corner = gl_VertexID % 3;
    barycentric = vec2(corner == 0, corner == 1);
    // Props fade less than walls do, so that they stand out at a distance.
    float clarity = sqrt(clarity_at(position));
    vec3 colour = mix(frame.fog.rgb, fill, clarity);
    fill_colour = tone_map(colour);
    edge_colour = tone_map(colour + edge * clarity);
    gl_Position = frame.view_projection * vec4(position, 1.0);
}
