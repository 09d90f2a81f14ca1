in vec2 offset;
flat in int icon;
flat in vec4 tint;

out vec4 fragment;

// Roughly the signed distance to an icon's edge. The cases follow the minimap's Icon enumeration.
float outline(vec2 p) {
    vec2 a = abs(p);
    switch (icon) {
    case 0: return (a.x * 1.25 + a.y - 0.75) * 0.62;
    case 1: return max(a.x * 0.92 + p.y * 0.39 - 0.31, (0.5 * -a.x - p.y - 0.35) * 0.9);
    case 2: return abs(max(a.x, a.y) - 0.52) - 0.15;
    case 3: return max(a.x - 0.65, abs(abs(p.y + 0.8 * a.x - 0.3) - 0.33) - 0.19);
    case 4: return max(p.y - 0.6, max(a.x - 0.6, (a.x - p.y - 0.8) * 0.7));
    case 5: return abs(length(p) - 0.55) - 0.16;
    case 6: return max(max(a.x, a.y) - 0.7, min(a.x, a.y) - 0.23);
    case 7: return max(a.x, a.x * 0.5 + a.y * 0.87) - 0.6;
    case 8: return length(vec2(p.x, max(a.y - 0.4, 0.0))) - 0.33;
    case 9: return max(a.x - 0.7, a.y - 0.36);
    case 10: return (sqrt(a.x) + sqrt(a.y) - 1.15) * 0.6;
    case 11: return length(p) - 0.6;
    case 12: return max(length(vec2(p.x, max(p.y, 0.0))) - 0.62, -p.y - 0.52 - 0.16 * cos(10.0 * p.x));
    case 13: return distance(p, vec2(clamp(0.5 * (p.x + p.y), -0.28, 0.28))) - 0.38;
    default: return 0.7 * (length(p) - 0.56 - 0.24 * cos((icon == 14 ? 3.0 : float(icon - 10)) * atan(p.x, p.y)));
    }
}

void main() {
#ifdef ICONS
    float edge = outline(offset);
    float width = length(vec2(dFdx(offset.x), dFdy(offset.x)));
    // A dark rim keeps an icon apart from the walls under it.
    fragment = vec4(tint.rgb * saturate(0.5 - edge / width), saturate(0.5 - (edge - 0.2) / width));
#else
    fragment = tint;
#endif
}
