#include "shardmaze/render/shards.hpp"

#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

/// Less than a body's, so that a burst hangs in the air long enough to be seen.
constexpr float debris_gravity = 13;
constexpr float restitution = 0.4f;
constexpr float cooling_rate = 3.2f;

} // namespace

Facet Shard::facet(float scale) const {
    const float life_left = 1 - age / lifetime;
    const float size = scale * saturate(life_left * 4) * (0.2f + 0.8f / (1 + crumbling * age));
    const float cooling = 1 / (1 + cooling_rate * age);
    const Angle angle = Angle::from_degrees(spin * (180 / pi));
    const float cos = cosine(angle);
    const float sin = sine(angle);

    Facet facet{.material = {material.albedo, (material.glow + heat * cooling * cooling) * cooling,
                             material.edge * (life_left * (0.45f + 0.55f * cooling))}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 along = spin_axis * glm::dot(spin_axis, corners[index]);
        const Vec3 turned =
            along + (corners[index] - along) * cos + glm::cross(spin_axis, corners[index]) * sin;
        facet.corners[index] = position + turned * size;
    }
    return facet;
}

void Shards::shatter(const Mesh& mesh, const Burst& burst) {
    for (const Facet& facet : mesh) {
        if (shards_.size() == capacity) {
            shards_.pop_front();
        }
        Shard& shard = shards_.emplace_back(
            Shard{.position = facet.centre(), .crumbling = burst.crumbling, .material = facet.material});
        std::ranges::transform(facet.corners, shard.corners.begin(),
                               [&](Vec3 corner) { return corner - shard.position; });
        const Vec3 outwards = direction_of(shard.position - burst.centre) + 0.6f * random_.in_ball();
        shard.velocity = outwards * (burst.speed * random_.between(0.25f, 1.0f));
        shard.velocity += burst.push * random_.between(0.3f, 1.0f);
        shard.spin_axis = direction_of(random_.in_ball());
        shard.spin_rate = random_.between(4.0f, 16.0f);
        shard.lifetime = burst.lifetime * random_.between(0.55f, 1.0f);
        const float heat = random_.fraction();
        shard.heat = burst.heat * (heat * heat * heat * heat);
    }
}

void Shards::update(const World& world, float dt, float litter_haste) {
    for (Shard& shard : shards_) {
        shard.age += shard.has_landed ? dt * litter_haste : dt;
        if (shard.at_rest) {
            continue;
        }
        shard.spin += shard.spin_rate * dt;
        if (bounce_along(world, shard.position, shard.velocity, dt)) {
            shard.has_landed = true;
            shard.spin_rate *= 0.6f;
            shard.at_rest = length_squared(shard.velocity) < 0.3f;
        }
    }
    std::erase_if(shards_, [](const Shard& shard) { return shard.age >= shard.lifetime; });
}

bool bounce_along(const World& world, Vec3& position, Vec3& velocity, float dt) {
    velocity -= velocity * (0.9f * dt) + up * (debris_gravity * dt);
    const Vec3 target = position + velocity * dt;
    const Cell from = cell_at(position);
    const Cell to = cell_at(target);
    const bool is_clear = world.is_all_air(glm::min(from, to), glm::max(from, to));
    const auto contact = is_clear ? std::nullopt : raycast(world, position, target);
    if (!contact || contact->normal == Vec3{}) {
        position = target;
        return false;
    }
    position = glm::mix(position, target, contact->fraction) + contact->normal * 0.02f;
    velocity =
        (velocity - contact->normal * ((1 + restitution) * glm::dot(velocity, contact->normal))) * 0.7f;
    return contact->normal.y > 0;
}

} // namespace shardmaze
