#pragma once

#include "shardmaze/sim/enemy.hpp"

namespace shardmaze {

enum class BlastKind : std::uint8_t { breacher, bomber, flare, chain_reaction, backlash, stomp, mine, count };

/// Damage and push are at the centre, and fall to 40% at the radius. Walls that survive give shelter.
struct BlastSpec {
    float radius = 0;
    /// Blocks within this distance break, and those a little further crack.
    float breach_radius = 0;
    int enemy_damage = 0;
    int player_damage = 0;
    float push = 0;
    WorldTime fuse{};
    bool hostile = false;
};

inline constexpr auto blast_specs = table_of<BlastKind, BlastSpec>({
    {.radius = 4.2f, .breach_radius = 2.1f, .enemy_damage = 170, .player_damage = 14, .push = 15},
    {.radius = 4,
     .breach_radius = 2.1f,
     .enemy_damage = 120,
     .player_damage = enemy_specs[EnemyKind::bomber].attack.damage,
     .push = 11,
     .fuse = 0.05_s,
     .hostile = true},
    {.radius = 3.6f, .breach_radius = 1.6f, .player_damage = 40, .push = 4, .fuse = 1.5_s, .hostile = true},
    {.radius = 2.8f, .enemy_damage = 36, .push = 4, .fuse = 0.1_s},
    {.radius = 5, .enemy_damage = 40, .push = 16},
    {.radius = 4.5f, .enemy_damage = 75, .push = 10},
    {.radius = 5.5f, .enemy_damage = 130, .push = 12},
});

struct Blast {
    BlastKind kind = BlastKind::breacher;
    Vec3 position{};
    WorldTime fuse{};
    std::optional<Attacker> attacker;

    void serialize(auto& archive) { archive(kind, position, fuse, attacker); }
};

struct Game;

/// Lights the fuse. Going off later keeps chain reactions from recursing, and lets them be seen to spread.
void add_blast(Game& game, BlastKind kind, Vec3 position, std::optional<Attacker> attacker);
void update_blasts(Game& game, WorldTime dt);

} // namespace shardmaze
