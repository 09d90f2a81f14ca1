#include "shardmaze/bot/raider.hpp"

#include "shardmaze/sim/match.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

constexpr Ticks decision_interval{20};
constexpr float cover_range = 14;
constexpr Ticks build_pause{4 * ticks_per_second};

bool has_open_sky(const Game& game, const Player& player) {
    return has_line_of_sight(game.world, player.eye(), player.eye() + up * 5.0f);
}

} // namespace

std::vector<Enemy> opponents_as_enemies(const Game& game, const Player& player) {
    std::vector<Enemy> opponents;
    for (const Player& other : game.players) {
        if (other.is_alive() && are_opponents(game.setup, player, other)) {
            opponents.push_back({.id = entity_of(other.id),
                                 .body = other.body,
                                 .health = other.health,
                                 .state = EnemyState::hunting});
            // A Stalker is taller, and the autopilot aims by that.
            opponents.back().body.feet.y -= other.crouching ? 0.5f : 0.15f;
        }
    }
    return opponents;
}

std::optional<Vec3> Raider::block_to_dig(const Game& game, const Player& player,
                                         const Scout::Course& course) {
    const Vec3 to_goal = course.goal - player.body.feet;
    const bool is_shut_in = course.is_far_round && (!has_open_sky(game, player) || to_goal.y < -2);
    const bool is_behind_cover = course.is_after_opponent && glm::length(to_goal) < cover_range;
    if (!is_shut_in && !is_behind_cover) {
        return std::nullopt;
    }
    const Vec3 way = is_behind_cover ? to_goal : direction_of(to_goal) * 3.0f;
    for (const Vec3 from : {player.eye(), player.body.feet + up * 0.6f}) {
        if (const auto wall = raycast(game.world, from, from + way);
            wall && game.world[wall->cell].is_breakable()) {
            return centre_of(wall->cell);
        }
    }
    return std::nullopt;
}

Weapon Raider::spade_for(const Player& player, Vec3 block) {
    const bool is_clear_of_blast =
        glm::distance(player.eye(), block) > blast_specs[BlastKind::breacher].radius;
    if (is_clear_of_blast && player.guns[Weapon::breacher].ammo > 0) {
        return Weapon::breacher;
    }
    return !is_clear_of_blast && player.guns[Weapon::scatter].ammo > 2 ? Weapon::scatter : Weapon::pulse;
}

void Raider::use_gear(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                      const Scout::Course& course, Command& command) {
    const bool is_fighting = !sightings.empty();
    if (game.tick % decision_interval == Ticks{} && player.fuel > Player::full_tank / 2 &&
        has_open_sky(game, player)) {
        const bool must_climb = course.is_far_round && course.goal.y > player.body.feet.y - 2;
        if (must_climb || random_.chance(is_fighting ? 0.12f : 0.04f)) {
            fly_until_ = game.tick + Ticks{random_.between(35, 75)};
        }
    }
    if (game.tick < fly_until_) {
        // A jump, a release, and then a held press.
        command.jump = player.body.on_ground || player.thrusting || !player.held_jump;
    }
    if (is_fighting && player.health < 50 && player.body.on_ground && sightings.front().distance > 6 &&
        game.tick >= next_build_) {
        // Two presses make a wall as high as the eye.
        command.build = true;
        next_build_ = game.tick + (player.tally.walls_built % 2 == 0 ? Ticks{8} : build_pause);
    }
}

} // namespace shardmaze
