#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/models.hpp"

namespace shardmaze {
namespace {

/// A cube's edges, with something passing through.
void doorway(const Sculptor& prop, const Material& material) {
    const glm::mat3 unit(1);
    for (int axis = 0; axis < 3; ++axis) {
        for_each_point({2, 2}, [&](Point corner) {
            const Vec2 offset = Vec2(corner) * 0.5f - 0.25f;
            prop.box(unit[(axis + 1) % 3] * offset.x + unit[(axis + 2) % 3] * offset.y,
                     unit[axis] * 0.25f + 0.022f, material);
        });
    }
    prop.gem({}, 0.11f, glowing(colours::white * 3.0f));
}

void chevrons(const Sculptor& prop, const Material& material) {
    for (const float y : {-0.08f, 0.14f, 0.36f}) {
        for (const float side : both_sides) {
            prop.crystal({side * -0.04f, y + 0.03f, 0}, {side * 0.34f, y - 0.27f, 0}, 0.065f, material);
        }
    }
}

void sculpt_shape(const Sculptor& prop, PickupKind kind, const Material& material) {
    if (!prop.shows(Detail::middle)) {
        prop.gem({}, 0.27f, material);
        return;
    }
    // With too much glow, its faces would be one flat colour.
    const Material solid{material.albedo * 0.75f, material.glow * 0.22f};
    const glm::mat3 upright = orientation_of(0, pi / 2);
    switch (kind) {
    case PickupKind::phase:
        doorway(prop.at({}, orientation_of(0, 0.6f, 0.78f)), glowing(material.glow * 1.6f));
        break;
    case PickupKind::fast_shooting:
        chevrons(prop, material);
        break;
    case PickupKind::shield:
        prop.ring({}, 0.48f, 0.022f, solid, 12);
        prop.at({}, {1, 0, 0, 0, 1, 0, 0, 0, 0.35f})
            .crystal(up * -0.4f, up * 0.33f, 0.32f, material, 0.72f, 6);
        break;
    case PickupKind::free_ammo:
        prop.ring({-0.18f, 0, 0}, 0.17f, 0.045f, solid);
        prop.ring({0.18f, 0, 0}, 0.17f, 0.045f, solid);
        break;
    case PickupKind::health:
        prop.box({}, {0.24f, 0.075f, 0.07f}, solid);
        prop.box({}, {0.075f, 0.24f, 0.075f}, solid);
        break;
    case PickupKind::armour:
        for (const float side : both_sides) {
            const Material steel{solid.albedo * 0.4f, solid.glow * 0.5f, material.edge};
            prop.at({}, {1, 0, 0, 0, 1, 0, 0, 0, 0.6f})
                .crystal({side * 0.05f, -0.34f, 0}, {side * 0.15f, 0.26f, 0}, 0.16f, steel, 0.7f, 5);
            prop.crystal({side * 0.14f, 0.27f, 0}, {side * 0.44f, 0.08f, 0}, 0.1f, steel, 0.4f);
        }
        break;
    case PickupKind::fuel:
        prop.at({}, upright)
            .loft(0,
                  {{0.28f, 0, 0.13f, 0.13f},
                   {-0.14f, 0, 0.13f, 0.13f},
                   {-0.22f, 0, 0.05f, 0.05f},
                   {-0.32f, 0, 0.05f, 0.05f}},
                  solid, 0.58f);
        break;
    case PickupKind::bricks:
        for (const Vec3 centre : {Vec3{-0.18f, -0.1f, 0}, Vec3{0.18f, -0.1f, 0}, Vec3{0, 0.11f, 0}}) {
            prop.box(centre, {0.16f, 0.085f, 0.1f}, solid);
        }
        break;
    case PickupKind::coin:
        prop.crystal({0, 0, -0.045f}, {0, 0, 0.045f}, 0.17f, {solid.albedo * 0.6f, solid.glow, material.edge},
                     0.5f, 6);
        break;
    case PickupKind::capsule:
        prop.at({}, orientation_of(0, 0.9f))
            .loft(0,
                  {{0.4f, 0, 0.07f, 0.07f},
                   {0.26f, 0, 0.18f, 0.18f},
                   {-0.26f, 0, 0.18f, 0.18f},
                   {-0.4f, 0, 0.07f, 0.07f}},
                  material, 0.58f);
        break;
    default:
        const Sculptor rack = prop.at({0, 0, 0.35f}, glm::mat3(1.7f));
        sculpt_weapon(rack, pickup_specs[kind].weapon.value_or(Weapon::pulse), pickup_colours[kind], 1, 0.2f);
    }
}

} // namespace

Core sculpt_pickup(Mesh& mesh, const PickupPose& pose, float seconds, Detail detail) {
    const float phase = seconds * 2 + static_cast<float>(static_cast<std::uint32_t>(pose.id) % 16);
    const Colour colour = pickup_colours[pose.kind];
    const Vec3 centre = pose.position + up * (1 + 0.1f * std::sin(phase * 1.3f));
    sculpt_shape({mesh, centre, orientation_of(phase, 0), detail}, pose.kind,
                 {colour * 0.9f + 0.1f, colour * 0.75f, colour * 1.5f + 0.15f});
    return {centre, colour * 0.7f + 0.2f};
}

bool is_small_shot(ShotKind kind) {
    return kind == ShotKind::pellet || kind == ShotKind::shrapnel;
}

Colour shot_colour(ShotKind kind) {
    for (const Weapon weapon : all_of<Weapon>) {
        if (weapon_specs[weapon].shot == kind) {
            return weapon_colours[weapon];
        }
    }
    return kind == ShotKind::bolt ? Colour{1, 0.04f, 0.35f} : colours::reward;
}

void sculpt_shot(Mesh& mesh, ShotKind kind, Vec3 position, Vec3 direction, float metres_flown) {
    const View heading = View::along(direction);
    const Sculptor shot{mesh, position, orientation_of(heading.yaw.radians(), heading.pitch.radians())};
    const Material material{.glow = shot_colour(kind) * 3.0f + 0.4f, .edge = colours::white * 2.0f};
    if (kind == ShotKind::disc) {
        shot.at({}, orientation_of(metres_flown, pi / 2))
            .crystal({0, 0, -0.04f}, {0, 0, 0.04f}, 0.22f, material, 0.5f, 8);
    } else if (kind == ShotKind::charge || kind == ShotKind::bolt) {
        shot.at({}, orientation_of(0, 0, metres_flown))
            .crystal({0, 0, -0.2f}, {0, 0, 0.35f}, 0.15f, material, 0.35f, 5);
    } else {
        const float size = kind == ShotKind::pellet ? 0.5f : 1;
        shot.crystal({0, 0, -0.1f * size}, {0, 0, 0.3f * size}, 0.04f * size, material);
    }
}

void sculpt_block(Mesh& mesh, const Box& box, const Material& material, Detail detail, Random& random) {
    Mesh whole;
    Sculptor{whole}.box((box.min + box.max) / 2.0f, (box.max - box.min) / 2.0f, material);
    for (const Facet& facet : whole) {
        const auto& [a, b, c] = facet.corners;
        const Vec3 weights = 1.0f + 0.8f * random.in_ball();
        const Vec3 split =
            (a * weights.x + b * weights.y + c * weights.z) / (weights.x + weights.y + weights.z);
        mesh.push_back({{a, b, split}, material});
        if (detail == Detail::full) {
            mesh.insert(mesh.end(), {{{b, c, split}, material}, {{c, a, split}, material}});
        }
    }
}

} // namespace shardmaze
