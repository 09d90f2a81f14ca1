#include "shardmaze/render/prop_pass.hpp"

namespace shardmaze {
namespace {

/// Props get more light than the walls round them, so that they read against the dark.
struct PropLighting {
    Vec3 eye;
    /// A light from over the viewer's left shoulder, which keeps facets apart whichever way the viewer faces.
    Vec3 key_direction;
    Colour key;
    Colour ambient;
    Colour sky;

    explicit PropLighting(const Frame& frame, const Camera& camera)
        : eye(camera.position),
          key_direction(camera.orientation * glm::normalize(Vec3{-0.45f, 0.85f, 0.25f})),
          key(frame.palette.moonlight * 1.2f + 0.55f), ambient(frame.palette.ambient * 0.8f),
          sky(frame.palette.ambient * 0.4f + 0.01f) {}

    /// The colour at each corner. Only the sheen differs between them, and only on a facet that looks large.
    std::array<Colour, 3> shade(const Facet& facet, const LightGrid::Sample& moving) const {
        Vec3 normal = direction_of(facet.area_normal() * 1e4f);
        normal *= glm::dot(normal, eye - facet.corners[0]) < 0 ? -1.0f : 1.0f;
        const Colour light = ambient + key * saturate(glm::dot(normal, key_direction)) +
                             moving.colour * (0.06f + 0.25f * saturate(glm::dot(normal, moving.direction)));
        const Colour base = facet.material.albedo * light + facet.material.glow;

        const auto shade_at = [&](Vec3 corner) {
            const Vec3 sight = direction_of(corner - eye);
            const float grazing = 1 + glm::dot(normal, sight);
            float glint = saturate(glm::dot(glm::reflect(sight, normal), key_direction));
            glint *= glint;
            return base + (sky + moving.colour * 0.015f) * (grazing * grazing * grazing * 0.55f) +
                   key * (facet.material.albedo + 0.035f) * (glint * glint * glint * 1.1f);
        };
        const auto& [a, b, c] = facet.corners;
        const Colour first = shade_at(a);
        const bool is_small = length_squared(b - a) + length_squared(c - a) < 0.01f * length_squared(a - eye);
        return {first, is_small ? first : shade_at(b), is_small ? first : shade_at(c)};
    }
};

} // namespace

PropPass::PropPass(bool keeps_backs)
    : keeps_backs_(keeps_backs), facets_(sizeof(Vertex), {{3, GL_FLOAT, offsetof(Vertex, position)},
                                                          {3, GL_FLOAT, offsetof(Vertex, fill)},
                                                          {3, GL_FLOAT, offsetof(Vertex, edge)}}),
      sprites_(sizeof(SpriteVertex), {{3, GL_FLOAT, offsetof(SpriteVertex, position)},
                                      {3, GL_FLOAT, offsetof(SpriteVertex, shape)},
                                      {4, GL_FLOAT, offsetof(SpriteVertex, colour)}}) {}

void PropPass::prepare(const Frame& frame, const DrawList& list, std::optional<Vec3> light_at) {
    const PropLighting lighting(frame, list.camera);
    const auto add = [&](const Facet& facet) {
        const auto shades = lighting.shade(facet, frame.light_grid.at(light_at.value_or(facet.corners[0])));
        for (std::size_t corner = 0; corner < shades.size(); ++corner) {
            vertices_.push_back({facet.corners[corner], shades[corner], facet.material.edge});
        }
    };
    vertices_.clear();
    for (const Facet& facet : list.solids) {
        if (keeps_backs_ || glm::dot(facet.area_normal(), list.camera.position - facet.corners[0]) > 0) {
            add(facet);
        }
    }
    solid_count_ = vertices_.size() / 3;
    std::ranges::for_each(list.flakes, add);
    flake_count_ = list.flakes.size();
    sprite_count_ = list.sprites.size();
    facets_.upload(vertices_);
    sprites_.upload(list.sprites);
}

void PropPass::draw_solids() const {
    facets_.draw_triangles(0, solid_count_);
}

void PropPass::draw_flakes() const {
    facets_.draw_triangles(solid_count_, flake_count_);
}

void PropPass::draw_sprites() {
    sprites_.draw_quads(0, sprite_count_);
}

} // namespace shardmaze
