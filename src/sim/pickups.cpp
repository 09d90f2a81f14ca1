#include "shardmaze/sim/pickups.hpp"

#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

constexpr float reach = 1.5f;
constexpr float hover_height = 0.9f;

bool try_to_take(Game& game, const Pickup& pickup) {
    const Vec3 centre = pickup.position + up * hover_height;
    for (const Player& player : game.players) {
        if (player.is_alive() && glm::distance(player.centre(), centre) < reach &&
            is_useful(pickup.kind, player) && has_line_of_sight(game.world, player.eye(), centre)) {
            for (Player& taker : game.players) {
                // In co-op a weapon is found for everyone.
                const bool shares = pickup_specs[pickup.kind].weapon && taker.is_present() &&
                                    !mode_rules[game.setup.mode].is_versus;
                if (taker.id == player.id || shares) {
                    give(pickup.kind, taker);
                }
            }
            game.events.emplace_back(PickupTaken{player.id, pickup.kind, centre});
            return true;
        }
    }
    return false;
}

} // namespace

bool is_useful(PickupKind kind, const Player& player) {
    const PickupSpec& spec = pickup_specs[kind];
    if (spec.weapon) {
        // A weapon that the player lacks holds nothing.
        return player.guns[*spec.weapon].ammo < weapon_specs[*spec.weapon].capacity;
    }
    return spec.power_up || (spec.health > 0 && player.health < Player::max_health) ||
           (spec.armour > 0 && player.armour < Player::max_armour) ||
           (spec.bricks > 0 && player.bricks < Player::max_bricks) ||
           (spec.refuels && player.fuel < Player::full_tank);
}

void empower(Player& player, PowerUp power_up, WorldTime time) {
    player.power_ups[power_up] = std::max(player.power_ups[power_up], time);
}

void give(PickupKind kind, Player& player) {
    const PickupSpec& spec = pickup_specs[kind];
    player.health = std::min(player.health + spec.health, Player::max_health);
    player.armour = std::min(player.armour + spec.armour, Player::max_armour);
    player.bricks = std::min(player.bricks + spec.bricks, Player::max_bricks);
    player.fuel = spec.refuels ? Player::full_tank : player.fuel;
    if (spec.power_up) {
        empower(player, *spec.power_up, power_up_durations[*spec.power_up]);
    }
    if (spec.weapon && !std::exchange(player.guns[*spec.weapon].owned, true)) {
        player.weapon = *spec.weapon;
    }
    for (const Weapon weapon : all_of<Weapon>) {
        if (player.guns[weapon].owned && (weapon == spec.weapon || spec.power_up == PowerUp::free_ammo)) {
            player.guns[weapon].ammo = weapon_specs[weapon].capacity;
        }
    }
}

void place_pickup(Game& game, PickupKind kind, Vec3 position, WorldTime lifetime) {
    game.pickups.push_back({game.new_id(), kind, position, lifetime});
}

void drop_anywhere(Game& game, PickupKind kind, WorldTime lifetime) {
    const Vec3 anywhere = Vec3(game.world.size()) *
                          Vec3{game.random.fraction(), game.random.fraction(), game.random.fraction()};
    if (const auto node = game.nav.graph.node_below(column_at(anywhere), anywhere.y)) {
        place_pickup(game, kind, game.nav.graph.position_of(*node), lifetime);
    }
}

void update_pickups(Game& game, WorldTime dt) {
    for (auto pickup = game.pickups.begin(); pickup != game.pickups.end();) {
        const bool gone = count_down(pickup->time_left, dt) || try_to_take(game, *pickup);
        pickup = gone ? game.pickups.erase(pickup) : pickup + 1;
    }
}

} // namespace shardmaze
