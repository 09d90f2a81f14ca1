#include "shardmaze/render/draw_list.hpp"

namespace shardmaze {

void DrawList::reset(const Camera& view) {
    camera = view;
    solids.clear();
    flakes.clear();
    sprites.clear();
    lights.clear();
    glare_ = 0;
}

void DrawList::correct_colours(ColourVision vision) {
    if (vision == ColourVision::standard) {
        return;
    }
    for (Mesh* mesh : {&solids, &flakes}) {
        for (Facet& facet : *mesh) {
            const auto& [albedo, glow, edge] = facet.material;
            facet.material = {corrected(albedo, vision), corrected(glow, vision), corrected(edge, vision)};
        }
    }
    for (Sprite& sprite : sprites) {
        for (SpriteVertex& corner : sprite) {
            corner.colour = {corrected(corner.colour, vision), corner.colour.a};
        }
    }
    for (Light& light : lights) {
        light.colour = corrected(light.colour, vision);
    }
}

void DrawList::glow(Vec3 centre, float radius, Colour colour, float ring) {
    // A glow that filled the screen would blind the player and cost a whole frame's worth of blending.
    const float distance = glm::distance(centre, camera.position);
    radius = std::min(radius, distance * 0.4f);
    // So would many at once. Past that point only small ones are added.
    const float span =
        Frustum(camera).meets(centre, radius) ? radius / (distance * camera.half_height + 1e-3f) : 0;
    if (glare_ > 0.6f && span > 0.08f) {
        return;
    }
    glare_ += span * span;
    // Drawn a little nearer, so that the surface it sits on does not cut it in half.
    const Vec3 nearer = move_towards(centre, camera.position, std::min(radius * 0.6f, 0.6f));
    add_sprite(nearer, camera.orientation[0] * radius, camera.orientation[1] * radius, {colour, 0}, ring);
}

void DrawList::streak(Vec3 from, Vec3 to, float radius, Colour colour) {
    const Vec3 centre = (from + to) / 2.0f;
    const Vec3 across = direction_of(glm::cross(to - from, camera.position - centre));
    add_sprite(centre, across * radius, (to - from) / 2.0f + direction_of(to - from) * radius, {colour, 0},
               0);
}

void DrawList::beam(Vec3 from, Vec3 to, float radius, Colour colour) {
    const Vec3 across = direction_of(glm::cross(to - from, camera.position - from));
    add_sprite((from + to) / 2.0f, across * radius, (to - from) / 2.0f, {colour, 0}, 0, 0);
}

void DrawList::decal(Vec3 centre, Vec3 normal, float radius, glm::vec4 colour, float ring) {
    const Vec3 across =
        direction_of(glm::cross(normal, std::abs(normal.y) > 0.9f ? Vec3{1, 0, 0} : up)) * radius;
    add_sprite(centre + normal * 0.02f, across, glm::cross(normal, across), colour, ring);
}

void DrawList::add_sprite(Vec3 centre, Vec3 across, Vec3 along, glm::vec4 colour, float ring, float taper) {
    const auto corner = [&](float x, float y) {
        return SpriteVertex{centre + across * x + along * y, {x, y * taper, ring}, colour};
    };
    sprites.push_back({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

} // namespace shardmaze
