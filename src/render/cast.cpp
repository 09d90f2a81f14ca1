#include "shardmaze/render/models.hpp"
#include "shardmaze/render/stage.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

/// Enemies further off than this light nothing that can be seen.
constexpr float enemy_light_metres = 45;

std::optional<Vec3> ground_below(const World& world, Vec3 point) {
    const Vec3 from = point + up * 0.1f;
    const Vec3 drop = -up * 20.0f;
    const auto contact = raycast(world, from, from + drop);
    return contact ? std::optional(from + drop * contact->fraction) : std::nullopt;
}

void cast_player(const PlayerPose& pose, Colour colour, Frame& frame) {
    DrawList& list = frame.view;
    const Vec3 chest = pose.feet + up * (pose.is_down || pose.crouching ? 0.6f : 1.2f);
    const float distance = glm::distance(chest, list.camera.position);
    // Teammates start on the same spot, and would fill the view.
    if (distance < (pose.is_opponent || pose.is_down ? 0.7f : 1.5f)) {
        return;
    }
    list.lights.push_back({chest, pose.thrusting ? colours::ember * 3.0f : colour * 0.8f, 3.5f});
    if (frame.visibility.sees(pose.feet + up, 1.5f)) {
        sculpt_player(list.solids, pose, colour, frame.seconds);
        list.glow(chest, 0.3f + 0.02f * distance, colour * std::min(0.025f * distance, 0.7f));
        if (pose.is_shielded) {
            list.glow(pose.feet + up * 0.9f, 1.25f, colours::reward * 0.6f, 0.88f);
        }
        if (const auto ground = ground_below(*frame.world, pose.feet)) {
            list.decal(*ground, up, 0.8f, {0, 0, 0, 1});
        }
    }
}

struct Sighting {
    float distance = 0;
    const EnemyPose* pose = nullptr;
};

/// Size on the screen is what counts, and the sights change that too.
Detail detail_at(float distance, float height, const QualitySpec& quality, const Camera& camera) {
    const float remoteness =
        distance * camera.half_height / 0.73f * std::sqrt(2.1f / height) / quality.detail_distance;
    if (remoteness > 2) {
        return Detail::coarse;
    }
    return remoteness > 1 ? Detail::middle : Detail::full;
}

/// `rank` is how many enemies in view are nearer.
Detail detail_of(const Sighting& sighting, int rank, const QualitySpec& quality, const Camera& camera) {
    const EnemySpec& spec = enemy_specs[sighting.pose->kind];
    const int crowding = rank / quality.detailed_enemies;
    if (crowding >= 9 && !spec.is_boss) {
        return Detail::speck;
    }
    if (crowding >= 3) {
        return Detail::coarse;
    }
    return std::min(detail_at(sighting.distance, spec.height, quality, camera),
                    crowding >= 1 ? Detail::middle : Detail::full);
}

void light_round(const EnemyPose& pose, Colour colour, DrawList& list) {
    const float height = enemy_specs[pose.kind].height;
    if (length_squared(pose.position - list.camera.position) < enemy_light_metres * enemy_light_metres) {
        list.lights.push_back({pose.position + up * std::min(height * 0.6f + 0.2f, 1.5f),
                               colour * (0.45f + 0.42f * height), 2.2f + height});
    }
}

void cast_enemy(const Sighting& sighting, Detail detail, Frame& frame) {
    EnemyPose pose = *sighting.pose;
    pose.flinch *= frame.viewing.flashes.factor();
    const EnemySpec& spec = enemy_specs[pose.kind];
    DrawList& list = frame.view;
    const Core core = sculpt_enemy(list.solids, pose, frame.seconds, detail);
    if (detail == Detail::speck) {
        return;
    }
    light_round(pose, core.colour, list);
    // The halo does not shrink with distance as fast as the body, so that enemies stand out far away.
    list.glow(core.position, 0.22f * spec.height + 0.012f * sighting.distance,
              (core.colour + 0.06f) * std::min(0.25f + 0.02f * sighting.distance, 0.7f));
    if (const auto ground =
            detail > Detail::coarse ? ground_below(*frame.world, pose.position) : std::nullopt) {
        list.decal(*ground, up, spec.radius * 1.9f, {0, 0, 0, 1});
    }
}

/// Nearest first, so that those behind cost little to hide.
void cast_enemies(const Scene& scene, const QualitySpec& quality, Frame& frame) {
    const Camera& camera = frame.view.camera;
    std::vector<Sighting> sightings;
    for (const EnemyPose& pose : scene.enemies) {
        const EnemySpec& spec = enemy_specs[pose.kind];
        const Vec3 middle = pose.position + up * (spec.height / 2);
        if (frame.visibility.sees(middle, spec.height * 0.6f + spec.radius)) {
            sightings.push_back({glm::distance(middle, camera.position), &pose});
        } else {
            // An enemy round a corner still lights the corridor, which gives warning of it.
            light_round(pose, colours::danger, frame.view);
        }
    }
    std::ranges::sort(sightings, {}, &Sighting::distance);
    for (const Sighting& sighting : sightings) {
        cast_enemy(sighting, detail_of(sighting, frame.load.enemies++, quality, camera), frame);
    }
}

void cast_ghost(const GhostPose& pose, Frame& frame) {
    DrawList& list = frame.view;
    const Vec3 middle = pose.position + up * 1.8f;
    if (frame.visibility.sees(middle, 2.6f)) {
        sculpt_ghost(list.solids, pose, frame.seconds);
    }
    // It reaches far down a corridor, and so shows at the corner well before the ghost does.
    if (pose.mood != GhostMood::eaten) {
        list.lights.push_back(
            {middle, ghost_colour(pose) * (pose.mood == GhostMood::waiting ? 1.5f : 7), 12});
    }
}

void cast_shot(const ShotPose& pose, const QualitySpec& quality, Vec3 muzzle, Frame& frame) {
    constexpr float convergence_metres = 11;
    DrawList& list = frame.view;
    // A shot flies from the eye, to hit what the crosshair is on. It is drawn from the muzzle, closing on
    // that line.
    const auto shown_at = [&](float metres_back) {
        const float flown = pose.metres_flown - metres_back;
        const float offset = pose.from_own_gun ? saturate(1 - flown / convergence_metres) : 0;
        return pose.position - pose.direction * metres_back + (muzzle - list.camera.position) * offset;
    };
    const Vec3 position = shown_at(0);
    const Colour colour = shot_colour(pose.kind);
    const bool is_small = is_small_shot(pose.kind);
    // Close to the gun, a full glow would hide the target and make the walls strobe.
    const float brightness = saturate(0.15f + pose.metres_flown / 9);
    if (!is_small) {
        list.lights.push_back(
            {pose.position, colour * (1.6f * brightness * frame.viewing.flashes.factor()), 3.6f});
    }
    if (frame.visibility.sees(position, 2)) {
        if (!is_small || glm::distance(position, list.camera.position) < quality.detail_distance) {
            sculpt_shot(list.solids, pose.kind, position, pose.direction, pose.metres_flown);
        }
        const float trail = std::min(pose.metres_flown, shot_specs[pose.kind].speed * 0.06f);
        list.streak(shown_at(trail), position, is_small ? 0.03f : 0.06f, colour * 1.4f + 0.1f);
        if (!is_small) {
            list.glow(position, pose.kind == ShotKind::bolt ? 0.7f : 0.3f * brightness, colour * 0.8f + 0.1f);
        }
    }
}

void cast_pickup(const PickupPose& pose, const QualitySpec& quality, Frame& frame) {
    DrawList& list = frame.view;
    if (pose.kind == PickupKind::coin) {
        if (frame.visibility.sees(pose.position + up, 0.4f)) {
            list.glow(sculpt_pickup(list.solids, pose, frame.seconds).position, 0.42f,
                      colours::reward * 0.3f);
        }
        return;
    }
    const bool blinks_off =
        pose.expiring && std::fmod(frame.seconds, 0.3f) < 0.12f * frame.viewing.flashes.factor();
    if (blinks_off) {
        return;
    }
    const Colour colour = pickup_colours[pose.kind];
    list.lights.push_back({pose.position + up, colour * 0.9f + 0.05f, 3});
    if (frame.visibility.sees(pose.position + up, 1.5f)) {
        const float distance = glm::distance(pose.position + up, list.camera.position);
        // Its shape says what it is, so it is kept as far off as a tall enemy's.
        const Core core =
            sculpt_pickup(list.solids, pose, frame.seconds, detail_at(distance, 2, quality, list.camera));
        // Close to, the halo would veil whatever is behind it.
        const float strength = saturate(0.4f * distance - 0.7f);
        if (strength > 0) {
            list.glow(core.position, 0.72f, colours::white * (0.3f * strength), 0.82f);
        }
        list.decal(pose.position, up, 0.6f, {core.colour * 0.6f, 0}, 0.85f);
    }
}

void cast_flare(const FlarePose& flare, Frame& frame) {
    DrawList& list = frame.view;
    const Vec3 ground = ground_below(*frame.world, flare.position).value_or(flare.position);
    const Colour colour = glm::mix(colours::danger, colours::ember, flare.progress) * (0.5f + flare.progress);
    list.decal(ground, up, flare.radius, {colour, 0}, 0.95f);
    list.decal(ground, up, flare.radius * (1 - flare.progress), {colour, 0}, 0.9f);
    list.beam(ground, ground + up * 40.0f + Vec3{0.01f, 0, -3}, 0.03f + 0.12f * flare.progress, colour);
    list.lights.push_back({flare.position, colour * 3.5f, flare.radius + 2});
}

void cast_brick_preview(Cell cell, DrawList& list) {
    const glm::mat3 unit(1);
    for (int axis = 0; axis < 3; ++axis) {
        for_each_point({2, 2}, [&](Point corner) {
            const Vec3 inset = unit[(axis + 1) % 3] * static_cast<float>(corner.x) +
                               unit[(axis + 2) % 3] * static_cast<float>(corner.y);
            const Vec3 from = Vec3(cell) + 0.03f + inset * 0.94f;
            list.beam(from, from + unit[axis] * 0.94f, 0.018f, pickup_colours[PickupKind::bricks]);
        });
    }
}

} // namespace

void cast_scene(const Scene& scene, const QualitySpec& quality, Vec3 muzzle, Frame& frame) {
    for (const GhostPose& pose : scene.ghosts) {
        cast_ghost(pose, frame);
    }
    for (const PlayerPose& pose : scene.players) {
        cast_player(pose, player_colour(scene.setup, pose), frame);
    }
    for (const ShotPose& pose : scene.shots) {
        cast_shot(pose, quality, muzzle, frame);
    }
    for (const PickupPose& pose : scene.pickups) {
        cast_pickup(pose, quality, frame);
    }
    for (const FlarePose& flare : scene.flares) {
        cast_flare(flare, frame);
    }
    for (const Cell cell : scene.brick_preview) {
        cast_brick_preview(cell, frame.view);
    }
    cast_enemies(scene, quality, frame);
}

} // namespace shardmaze
