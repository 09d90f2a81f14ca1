#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/time.hpp"

#include <cstdint>
#include <string_view>

namespace shardmaze {

enum class Weapon : std::uint8_t { pulse, lance, scatter, ricochet, breacher, count };

/// Everything that flies, whoever fires it.
enum class ShotKind : std::uint8_t { bullet, beam, pellet, disc, charge, shrapnel, bolt, count };

struct ShotSpec {
    int damage = 0;
    int block_damage = 0;
    float radius = 0;
    /// Metres a second. A hitscan shot has none, and covers its range at once.
    float speed = 0;
    float range = 0;
    /// Metres a second, given to an enemy of mass 1.
    float knockback = 0;
    int pierces = 0;
    int bounces = 0;
    bool explodes = false;
};

inline constexpr auto shot_specs = table_of<ShotKind, ShotSpec>({
    {.damage = 30, .block_damage = 20, .radius = 0.08f, .speed = 60, .range = 80, .knockback = 1.5f},
    {.damage = 110, .block_damage = 70, .radius = 0.22f, .range = 80, .knockback = 4, .pierces = 100},
    {.damage = 14, .block_damage = 10, .radius = 0.1f, .speed = 75, .range = 15, .knockback = 1.2f},
    {.damage = 60,
     .block_damage = 8,
     .radius = 0.3f,
     .speed = 30,
     .range = 55,
     .knockback = 2,
     .pierces = 1,
     .bounces = 5},
    {.damage = 30, .radius = 0.15f, .speed = 34, .range = 70, .explodes = true},
    {.damage = 22, .radius = 0.25f, .speed = 26, .range = 8, .knockback = 1},
    {.damage = 15, .block_damage = 50, .radius = 0.2f, .speed = 12, .range = 40},
});

struct WeaponSpec {
    std::string_view name;
    ShotKind shot = ShotKind::bullet;
    int shots_per_pull = 1;
    WorldTime cooldown{};
    int capacity = 0;
    /// The time to regain one round while not firing; zero if only kills refill it.
    WorldTime recharge{};
    /// The half-angle of the cone at rest, and what full running speed adds to it.
    float spread_degrees = 0;
    float moving_spread_degrees = 0;
    float recoil_degrees = 0;
};

inline constexpr auto weapon_specs = table_of<Weapon, WeaponSpec>({
    {"Pulse", ShotKind::bullet, 1, WorldTime{40}, 40, 0.14_s, 0.5f, 1.3f, 0.7f},
    {"Lance", ShotKind::beam, 1, 0.85_s, 5, 1.3_s, 0.1f, 1.2f, 3},
    {"Scatter", ShotKind::pellet, 10, 0.52_s, 8, 0.7_s, 6.5f, 1, 4},
    {"Ricochet", ShotKind::disc, 1, 0.42_s, 12, 0.6_s, 0.4f, 1, 1.5f},
    {"Breacher", ShotKind::charge, 1, 0.8_s, 4, 0.0_s, 0.2f, 0.8f, 5},
});

} // namespace shardmaze
