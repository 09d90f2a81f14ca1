#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/geometry.hpp"
#include "shardmaze/core/time.hpp"

#include <cstdint>
#include <string_view>

namespace shardmaze {

enum class EnemyKind : std::uint8_t { stalker, mite, spitter, bomber, brute, minotaur, count };

enum class EnemyState : std::uint8_t {
    /// Growing out of the floor, and harmless.
    emerging,
    /// Waiting to see or hear a player.
    lurking,
    hunting,
    winding_up,
    striking,
    /// For the Minotaur, stunned.
    recovering,
    count,
};

enum class AttackStyle : std::uint8_t { lunge, spit, explode, slam, charge };

/// How an enemy finds its way.
enum class Pursuit : std::uint8_t {
    /// A* of its own while the budget lasts; part of a pack goes round.
    flanking,
    /// The shared field.
    swarming,
    /// The shared field in which walls only cost time.
    smashing,
};

struct AttackSpec {
    AttackStyle style = AttackStyle::lunge;
    /// The distance at which the wind-up starts.
    float range = 0;
    WorldTime wind_up{};
    WorldTime strike{};
    WorldTime recovery{};
    /// Metres a second during the strike.
    float dash_speed = 0;
    /// The share of its speed that the enemy keeps while it winds up.
    float wind_up_pace = 0;
    int damage = 0;
    int block_damage = 0;
};

struct EnemySpec {
    std::string_view name;
    int health = 0;
    int score = 0;
    /// The size that shots hit.
    float radius = 0;
    float height = 0;
    float mass = 1;
    /// Each enemy draws its own speed from this range. Later rounds raise both ends by up to
    /// `late_speed_bonus`.
    float min_speed = 0;
    float max_speed = 0;
    float late_speed_bonus = 0;
    Pursuit pursuit = Pursuit::swarming;
    /// How far its own kind keep from it.
    float personal_space = 0;
    /// It backs away from a player in sight who is nearer than this.
    float stand_off = 0;
    /// The share of damage that it takes unless it is recovering.
    int exposure_percent = 100;
    AttackSpec attack;
    /// It is announced, has a health bar and leaves a Shield.
    bool is_boss = false;
    /// Several start on one spot, and none lurks.
    bool comes_in_swarms = false;
};

inline constexpr auto enemy_specs = table_of<EnemyKind, EnemySpec>({
    {.name = "Stalker",
     .health = 44,
     .score = 100,
     .radius = 0.55f,
     .height = 2.1f,
     .min_speed = 5,
     .max_speed = 7,
     .late_speed_bonus = 3.5f,
     .pursuit = Pursuit::flanking,
     .personal_space = 1.3f,
     .attack = {AttackStyle::lunge, 4, 0.4_s, 0.24_s, 0.55_s, 16, 0.45f, 20, 100}},
    {.name = "Mite",
     .health = 10,
     .score = 30,
     .radius = 0.36f,
     .height = 0.65f,
     .mass = 0.6f,
     .min_speed = 10,
     .max_speed = 11.5f,
     .late_speed_bonus = 1,
     .personal_space = 1.9f,
     .attack = {AttackStyle::lunge, 2.4f, 0.25_s, 0.18_s, 0.6_s, 13, 0.6f, 5, 40},
     .comes_in_swarms = true},
    {.name = "Spitter",
     .health = 60,
     .score = 150,
     .radius = 0.55f,
     .height = 2.3f,
     .min_speed = 5,
     .max_speed = 6,
     .late_speed_bonus = 1.5f,
     .personal_space = 1.6f,
     .stand_off = 9,
     .attack = {AttackStyle::spit, 24, 0.5_s, 0.1_s, 1.0_s, 0, 0.3f, 0, 70}},
    {.name = "Bomber",
     .health = 44,
     .score = 150,
     .radius = 0.6f,
     .height = 1.4f,
     .min_speed = 7.5f,
     .max_speed = 8.5f,
     .late_speed_bonus = 2,
     .personal_space = 1.4f,
     .attack = {AttackStyle::explode, 3.2f, 0.6_s, 0.1_s, 0.1_s, 0, 0.6f, 45, 200}},
    {.name = "Brute",
     .health = 240,
     .score = 400,
     .radius = 0.9f,
     .height = 2.6f,
     .mass = 5,
     .min_speed = 5.5f,
     .max_speed = 6.5f,
     .late_speed_bonus = 2,
     .pursuit = Pursuit::smashing,
     .personal_space = 2,
     .attack = {AttackStyle::slam, 3, 0.55_s, 0.15_s, 0.5_s, 6, 0.5f, 35, 0}},
    {.name = "Minotaur",
     .health = 1300,
     .score = 3000,
     .radius = 1.1f,
     .height = 3.3f,
     .mass = 40,
     .min_speed = 6,
     .max_speed = 6,
     .late_speed_bonus = 2,
     .pursuit = Pursuit::smashing,
     .personal_space = 2.4f,
     .exposure_percent = 10,
     .attack = {AttackStyle::charge, 13, 0.9_s, 0.95_s, 2.6_s, 18, 0, 35, 0},
     .is_boss = true},
});

inline constexpr WorldTime emerge_time = 0.6_s;

enum class HitZone : std::uint8_t { head, body, limb, count };

struct HitZoneSpec {
    /// The hitbox, as shares of the enemy's radius and height. The limbs' box holds the other two.
    float radius = 0;
    float bottom = 0;
    float top = 0;
    int damage_percent = 0;
    int score_percent = 0;
};

inline constexpr auto hit_zone_specs = table_of<HitZone, HitZoneSpec>({
    {0.35f, 0.82f, 1, 150, 150},
    {0.65f, 0.36f, 0.82f, 100, 100},
    {1, 0, 1, 75, 80},
});

/// Of an upright body, whether an enemy's or a player's.
inline Box hitbox_of(Vec3 feet, float radius, float height, HitZone zone) {
    const HitZoneSpec& box = hit_zone_specs[zone];
    const float half = radius * box.radius;
    return {feet + Vec3{-half, height * box.bottom, -half}, feet + Vec3{half, height * box.top, half}};
}

} // namespace shardmaze
