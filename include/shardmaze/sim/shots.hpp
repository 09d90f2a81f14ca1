#pragma once

#include "shardmaze/sim/enemy.hpp"

namespace shardmaze {

struct Shot {
    EntityId id{};
    ShotKind kind = ShotKind::bullet;
    /// Not set for an enemy's shot.
    std::optional<Attacker> attacker;
    Vec3 position{};
    Vec3 direction{};
    float metres_flown = 0;
    int damage = 0;
    int pierces = 0;
    int bounces = 0;
    bool seeks = false;
    bool spent = false;
    /// The ticks of the past that a new shot has to fly through, because that is what its shooter saw.
    std::uint8_t lag = 0;
    /// Those it has passed through, so that none is hit twice.
    std::vector<EntityId> pierced;

    void serialize(auto& archive) {
        archive(id, kind, attacker, position, direction, metres_flown, damage, pierces, bounces, seeks, spent,
                lag, pierced);
    }
};

struct Game;
struct Player;

inline constexpr std::size_t max_shots = 512;

Shot make_shot(ShotKind kind, Vec3 position, Vec3 direction);
/// With the player's upgrades.
Shot make_shot(ShotKind kind, Vec3 position, Vec3 direction, const Player& player,
               std::optional<Weapon> weapon);

/// When the pool is full, the oldest shot makes room.
void add_shot(Game& game, Shot shot);
void update_shots(Game& game, WorldTime dt);

} // namespace shardmaze
