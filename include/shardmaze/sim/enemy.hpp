#pragma once

#include "shardmaze/core/angle.hpp"
#include "shardmaze/nav/search.hpp"
#include "shardmaze/sim/bestiary.hpp"
#include "shardmaze/sim/ids.hpp"
#include "shardmaze/sim/weapons.hpp"
#include "shardmaze/world/body.hpp"

#include <optional>

namespace shardmaze {

/// Who gets the credit for damage.
struct Attacker {
    PlayerId player{};
    /// Not set for an upgrade's side effect.
    std::optional<Weapon> weapon;

    void serialize(auto& archive) { archive(player, weapon); }
};

struct Hit {
    int damage = 0;
    HitZone zone = HitZone::body;
    Vec3 direction{};
    float knockback = 0;
    std::optional<Attacker> attacker;

    void serialize(auto& archive) { archive(damage, zone, direction, knockback, attacker); }
};

struct Enemy {
    EntityId id{};
    EnemyKind kind = EnemyKind::stalker;
    Body body;
    Angle facing;
    float speed = 0;
    int health = 0;
    int full_health = 0;
    /// Metres walked, which drive the gait.
    float stride = 0;

    EnemyState state = EnemyState::emerging;
    WorldTime time_in_state{};
    /// The point at which the current attack is aimed.
    Vec3 aim{};
    /// The block at which it is aimed, if not at a player.
    std::optional<Cell> clawed_block;
    bool strike_landed = false;

    /// The velocity and the bearing that it last decided on.
    Vec3 wish{};
    Angle wished_facing;
    Path path;
    /// Where the player was when the path was planned.
    Vec3 path_goal{};
    WorldTime path_age{};
    /// Where it last made progress, and how long ago.
    Vec3 milestone{};
    WorldTime time_since_progress{};

    Hit last_hit;
    WorldTime flinch{};
    WorldTime chill{};

    static constexpr WorldTime flinch_time = 0.2_s;

    const EnemySpec& spec() const { return enemy_specs[kind]; }
    Vec3 centre() const { return body.feet + up * (spec().height * 0.58f); }
    Vec3 head() const { return body.feet + up * (spec().height * 0.9f); }
    /// However large it looks, each fits the 1 m by 2 m gaps of the walkable graph.
    BodyShape shape() const { return {0.3f, std::min(spec().height, 1.9f), 1.05f}; }
    Box hitbox(HitZone zone) const { return hitbox_of(body.feet, spec().radius, spec().height, zone); }

    void serialize(auto& archive) {
        archive(id, kind, body, facing, speed, health, full_health, stride, state, time_in_state, aim,
                clawed_block, strike_landed, wish, wished_facing, path, path_goal, path_age, milestone,
                time_since_progress, last_hit, flinch, chill);
    }
};

} // namespace shardmaze
