#include "shardmaze/sim/gunplay.hpp"

#include "shardmaze/core/random.hpp"
#include "shardmaze/sim/movement.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime switch_time = 0.2_s;
constexpr WorldTime dry_fire_time = 0.3_s;
/// After a shot's cooldown, before its gun starts to recharge.
constexpr WorldTime recharge_delay = 0.35_s;
constexpr float recoil_recovery_rate = 7;
constexpr float trident_degrees = 5;

/// How much stance tightens spread and recoil.
float steadiness(const Player& player) {
    return (player.aiming ? 0.45f : 1) * (player.crouching ? 0.65f : 1);
}

/// 0 at rest and 1 at a run, and more in the air.
float unrest(const Player& player) {
    return std::min(glm::length(horizontal(player.body.velocity)) / run_speed, 1.3f) +
           (player.body.on_ground ? 0 : 0.7f);
}

void recharge(Player& player, WorldTime dt) {
    for (const Weapon weapon : all_of<Weapon>) {
        Gun& gun = player.guns[weapon];
        const WeaponSpec& spec = weapon_specs[weapon];
        count_down(gun.recharge, dt);
        if (gun.owned && gun.ammo < spec.capacity && gun.recharge == 0.0_s && spec.recharge > 0.0_s) {
            ++gun.ammo;
            gun.recharge = spec.recharge;
        }
    }
}

std::vector<Shot> fire(Player& player) {
    const WeaponSpec& spec = weapon_specs[player.weapon];
    // Seeded by player and shot number, so that a predicted shot flies where the real one will.
    Random random(hash_values(player.id, ++player.tally.shots_fired));
    const float spread = spread_degrees(player);

    std::vector<Shot> shots;
    const auto add = [&](float yaw_degrees) {
        const Vec3 error = random.in_ball() * spread;
        const View aim{player.view.yaw + Angle::from_degrees(error.x + yaw_degrees),
                       player.view.pitch + Angle::from_degrees(error.y + player.recoil_degrees)};
        shots.push_back(make_shot(spec.shot, player.eye(), aim.forward(), player, player.weapon));
    };
    const bool is_trident = player.has(Upgrade::trident) && player.tally.shots_fired % 3 == 0;
    for (int pellet = 0; pellet < spec.shots_per_pull; ++pellet) {
        add(0);
        if (is_trident) {
            add(-trident_degrees - spec.spread_degrees);
            add(trident_degrees + spec.spread_degrees);
        }
    }
    player.recoil_degrees += spec.recoil_degrees * steadiness(player) * (1 + 0.3f * unrest(player));
    return shots;
}

} // namespace

float spread_degrees(const Player& player) {
    const WeaponSpec& spec = weapon_specs[player.weapon];
    return (spec.spread_degrees + spec.moving_spread_degrees * unrest(player)) * steadiness(player);
}

std::vector<Shot> operate_gun(Player& player, const Command& command, const World& world, WorldTime dt,
                              Events& events) {
    count_down(player.cooldown, dt);
    player.recoil_degrees = std::max(0.0f, player.recoil_degrees - (player.recoil_degrees + 0.1f) *
                                                                       recoil_recovery_rate * in_seconds(dt));
    recharge(player, dt);

    if (command.weapon && *command.weapon != player.weapon && player.guns[*command.weapon].owned) {
        player.weapon = *command.weapon;
        player.cooldown = std::max(player.cooldown, switch_time);
        events.emplace_back(PlayerActed{player.id, Deed::switched_weapon, player.eye()});
    }
    if (!command.fire || player.cooldown > 0.0_s) {
        return {};
    }

    Gun& gun = player.guns[player.weapon];
    const bool is_free = player.has(PowerUp::free_ammo);
    if ((gun.ammo == 0 && !is_free) || overlaps(world, {player.eye(), 0.05f}, Solidity::all_blocks)) {
        player.cooldown = dry_fire_time;
        events.emplace_back(PlayerActed{player.id, Deed::dry_fired, player.eye()});
        return {};
    }
    const WeaponSpec& spec = weapon_specs[player.weapon];
    player.cooldown = spec.cooldown / (player.has(PowerUp::fast_shooting) ? 2 : 1);
    gun.ammo -= is_free ? 0 : 1;
    gun.recharge = player.cooldown + recharge_delay + spec.recharge;
    events.emplace_back(WeaponFired{player.id, player.weapon, player.eye()});
    return fire(player);
}

} // namespace shardmaze
