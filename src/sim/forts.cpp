#include "shardmaze/sim/forts.hpp"

#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/match.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/fort_world.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime spawn_shield = 1.5_s;
constexpr WorldTime brick_interval = 1.5_s;
constexpr WorldTime cache_interval = 3.0_s;
constexpr WorldTime cache_lifetime = 25.0_s;
constexpr int breacher_charges = 2;

/// Of a few spots in the player's fort, or in either with no teams, the one furthest from any opponent.
Vec3 spawn_point(Game& game, const Player& player) {
    constexpr int spots_tried = 4;
    const std::vector<Vec3> spots =
        fort_spawns(game.setup.has_teams ? std::optional(player.team == Team::south) : std::nullopt);
    Vec3 best = spots.front();
    float best_clearance = -1;
    for (int tried = 0; tried < spots_tried; ++tried) {
        // The ground may have been dug away there, or built on.
        const Vec3 wanted = game.random.pick(spots);
        const auto node = game.nav.graph.nearest_node(wanted);
        const Vec3 spot = node ? game.nav.graph.position_of(*node) : wanted;
        float clearance = 100;
        for (const Player& other : game.players) {
            if (other.is_alive() && are_opponents(game.setup, player, other)) {
                clearance = std::min(clearance, glm::distance(other.body.feet, spot));
            }
        }
        if (clearance > best_clearance) {
            best = spot;
            best_clearance = clearance;
        }
    }
    return best;
}

void drop_cache(Game& game) {
    const std::vector<PickupKind> supplies{
        PickupKind::health,   PickupKind::health,   PickupKind::armour,        PickupKind::armour,
        PickupKind::fuel,     PickupKind::lance,    PickupKind::lance,         PickupKind::ricochet,
        PickupKind::breacher, PickupKind::breacher, PickupKind::fast_shooting, PickupKind::free_ammo};
    drop_anywhere(game, game.random.pick(supplies), cache_lifetime);
}

/// The kills of a player's whole team, or in a free-for-all their own.
int kills_of_side(const Game& game, const Player& player) {
    return game.setup.has_teams ? game.team_kills[player.team] : player.tally.kills;
}

} // namespace

void enter_fort(Game& game, Player& player) {
    Player fresh = new_player(player.id);
    give(PickupKind::scatter, fresh);
    fresh.guns[Weapon::breacher] = {.owned = true, .ammo = breacher_charges};
    player.guns = fresh.guns;
    player.weapon = Weapon::pulse;
    player.health = Player::max_health;
    player.armour = 0;
    player.bricks = Player::max_bricks;
    player.has_jetpack = true;
    player.fuel = Player::full_tank;
    player.power_ups = {};
    player.time_down = {};
    player.body = {.feet = spawn_point(game, player)};
    player.view = View::along(horizontal(Vec3(game.world.size()) / 2.0f - player.body.feet));
    empower(player, PowerUp::shield, spawn_shield);
}

void begin_forts(Game& game) {
    game.round = 1;
    game.rules = {};
    change_world(game, build_forts(), fort_spawns(true).front());
    // Otherwise every rematch would open the same way.
    game.random = Random(hash_values(game.setup.seed.value(), game.tick.count()));
    for (Player& player : game.players) {
        if (player.is_present()) {
            enter_fort(game, player);
        }
    }
}

void direct_forts(Game& game, WorldTime dt) {
    bool is_won = false;
    for (Player& player : game.players) {
        if (player.is_present() && !player.is_alive() && player.time_down >= respawn_time) {
            enter_fort(game, player);
            game.events.emplace_back(PlayerActed{player.id, Deed::respawned, player.centre()});
        }
        if (player.is_alive() && is_due(game, brick_interval, dt)) {
            player.bricks = std::min(player.bricks + 1, Player::max_bricks);
        }
        is_won = is_won || kills_of_side(game, player) >= game.setup.kill_limit;
    }
    if (is_due(game, cache_interval, dt)) {
        drop_cache(game);
    }
    if (is_won || game.round_time >= match_time) {
        game.enter(Phase::over);
        game.events.emplace_back(News::game_over);
    }
}

} // namespace shardmaze
