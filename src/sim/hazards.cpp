#include "shardmaze/sim/hazards.hpp"

#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/modes.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime wall_top_grace = 1.0_s;
constexpr WorldTime burn_interval = 0.3_s;
constexpr int burn_damage = 6;

constexpr float haunt_radius = 4.5f;
constexpr WorldTime first_flare = 10.0_s;
constexpr WorldTime flare_interval = 4.0_s;

void burn_on_wall_top(Game& game, Player& player, WorldTime dt) {
    const bool above_walls = player.body.feet.y >= static_cast<float>(game.world.size().y);
    // Hopping along the top counts too, so only the ground below resets the clock.
    if (!above_walls && player.body.on_ground) {
        player.time_on_wall = {};
    } else if (above_walls && (player.body.on_ground || player.time_on_wall > 0.0_s)) {
        player.time_on_wall += dt;
    }
    if (player.time_on_wall >= wall_top_grace) {
        player.time_on_wall -= burn_interval;
        hurt_player(game, player, burn_damage, player.body.feet);
    }
}

void flare_on_haunt(Game& game, Player& player, WorldTime dt) {
    // Round 1 is for finding the keys.
    const bool is_watched = game.round > 1 && game.phase == Phase::fighting;
    if (!is_watched || glm::length(horizontal(player.body.feet - player.haunt)) > haunt_radius) {
        player.haunt = player.body.feet;
        player.time_at_haunt = {};
    }
    player.time_at_haunt += dt;
    if (player.time_at_haunt >= first_flare) {
        player.time_at_haunt -= flare_interval;
        add_blast(game, BlastKind::flare, player.centre(), std::nullopt);
        game.events.emplace_back(PlayerActed{player.id, Deed::drew_flare, player.centre()});
    }
}

} // namespace

void update_hazards(Game& game, WorldTime dt) {
    for (Player& player : game.players) {
        if (player.is_alive() && mode_rules[game.setup.mode].is_armed) {
            burn_on_wall_top(game, player, dt);
            flare_on_haunt(game, player, dt);
        }
    }
}

} // namespace shardmaze
