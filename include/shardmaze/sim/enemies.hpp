#pragma once

#include "shardmaze/sim/game.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {

Enemy& spawn_enemy(Game& game, EnemyKind kind, Vec3 feet);
void change_state(Game& game, Enemy& enemy, EnemyState state);

/// In a crowd of hundreds, enemies that are not close think only once in this many ticks, and between turns
/// keep going as they were. It is a power of two.
inline std::uint32_t thinking_interval(const Game& game) {
    constexpr std::uint32_t crowd_size = 300;
    constexpr std::uint32_t longest = 8;
    return std::min(std::bit_ceil(static_cast<std::uint32_t>(game.enemies.size()) / crowd_size + 1), longest);
}

inline bool is_thinking(const Game& game, const Enemy& enemy, const Player& player) {
    constexpr float close = 4.5f;
    return ((static_cast<std::uint32_t>(enemy.id) + game.tick.count()) & (thinking_interval(game) - 1)) ==
               0 ||
           !enemy.body.on_ground || length_squared(enemy.body.feet - player.body.feet) < close * close;
}

// A tick's work on enemies, in order.

/// Files every enemy in the crowd grid, for the queries below. Good until enemies are added or removed.
void index_enemies(Game& game);
/// Waking, winding up, striking and recovering.
void update_enemy_attacks(Game& game, WorldTime dt);
void plan_enemy_routes(Game& game, WorldTime dt);
void move_enemies(Game& game, WorldTime dt);

/// Points the distance fields at the players.
void update_beacons(Game& game);
/// How far it is on foot from `feet` to the nearest player.
std::optional<float> metres_to_players(Game& game, Vec3 feet);

/// Visits the living enemies whose hitboxes may reach into `area`.
void for_each_enemy_near(Game& game, const Box& area, auto&& visit) {
    constexpr float widest = std::ranges::max(enemy_specs.rows, {}, &EnemySpec::radius).radius;
    game.nav.crowd.for_each_near({area.min - widest, area.max + widest}, Search::unlimited,
                                 [&](std::size_t index) {
                                     if (game.enemies[index].health > 0) {
                                         visit(game.enemies[index]);
                                     }
                                 });
}

/// Null if none within `range` suits.
Enemy* nearest_enemy_in_sight(Game& game, Vec3 point, float range, auto&& suits) {
    Enemy* nearest = nullptr;
    for_each_enemy_near(game, {point - range, point + range}, [&](Enemy& enemy) {
        const float distance = glm::distance(point, enemy.centre());
        if (distance < range && suits(enemy) && has_line_of_sight(game.world, point, enemy.centre())) {
            nearest = &enemy;
            range = distance;
        }
    });
    return nearest;
}

} // namespace shardmaze
