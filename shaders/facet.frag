in vec2 barycentric;
in vec3 fill_colour;
in vec3 edge_colour;

out vec4 fragment;

void main() {
#ifdef PLAIN
    fragment = vec4(fill_colour, 1.0);
#else
    vec3 to_edges = vec3(barycentric, 1.0 - barycentric.x - barycentric.y);
    vec3 pixels = to_edges / (fwidth(to_edges) + 1e-6);
    float line = saturate(0.6 + 0.75 * frame.pixel.z - min(pixels.x, min(pixels.y, pixels.z)));
    // Light seems to seep in from the edges, as in a crystal.
    float seep = saturate(1.0 - 4.5 * min(to_edges.x, min(to_edges.y, to_edges.z)));
    fragment = vec4(mix(fill_colour, edge_colour, max(line, 0.2 * seep * seep)), 1.0);
#endif
}
