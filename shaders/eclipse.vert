out vec2 offset; // in the disc's radii

void main() {
    offset = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * corona_radii;
    vec3 right = normalize(cross(frame.eclipse.xyz, vec3(0.0, 1.0, 0.0)));
    vec3 spread = right * offset.x + cross(right, frame.eclipse.xyz) * offset.y;
    gl_Position = at_infinity(frame.eclipse.xyz + spread * frame.eclipse.w);
}
