#include "shardmaze/sim/combat.hpp"

namespace shardmaze {
namespace {

constexpr Ticks focus_per_kill{22};
constexpr int kills_per_charge = 6;
constexpr int kills_per_wraith_walk = 6;
constexpr WorldTime wraith_walk_time = 4.0_s;
constexpr WorldTime frenzy_time = 2.0_s;
constexpr int headhunter_healing = 4;
constexpr int shrapnel_count = 7;
constexpr float close_kill_distance = 5;
constexpr WorldTime drop_lifetime = 9.0_s;
constexpr WorldTime boss_drop_lifetime = 40.0_s;

void earn_charges(Player& player) {
    for (const Weapon weapon : all_of<Weapon>) {
        const WeaponSpec& spec = weapon_specs[weapon];
        Gun& gun = player.guns[weapon];
        if (gun.owned && spec.recharge == 0.0_s && player.tally.kills % kills_per_charge == 0) {
            gun.ammo = std::min(gun.ammo + 1, spec.capacity);
        }
    }
}

void trigger_upgrades(Game& game, Player& player, const Enemy& enemy) {
    if (player.has(Upgrade::chain_reaction)) {
        add_blast(game, BlastKind::chain_reaction, enemy.centre(), Attacker{player.id});
    }
    if (player.has(Upgrade::shrapnel)) {
        for (int shard = 0; shard < shrapnel_count; ++shard) {
            const View way{View::along(enemy.last_hit.direction).yaw +
                           Angle::from_units(shard * Angle::units_per_turn / shrapnel_count)};
            add_shot(game, make_shot(ShotKind::shrapnel, enemy.body.feet + up * 0.6f, way.forward(), player,
                                     std::nullopt));
        }
    }
    if (player.has(Upgrade::headhunter) && enemy.last_hit.zone == HitZone::head && player.is_alive()) {
        player.health = std::min(player.health + headhunter_healing, Player::max_health);
    }
    if (player.has(Upgrade::frenzy) && player.streak.kills % Streak::kills_per_step == 0) {
        empower(player, PowerUp::fast_shooting, frenzy_time);
        empower(player, PowerUp::free_ammo, frenzy_time);
    }
    if (player.has(Upgrade::wraith) && player.tally.kills % kills_per_wraith_walk == 0) {
        empower(player, PowerUp::phase, wraith_walk_time);
    }
}

/// Pressing forward pays: close kills drop health, the more likely the bigger the enemy.
void drop_rewards(Game& game, const Player& player, const Enemy& enemy) {
    const auto floor = game.nav.graph.node_under(enemy.body.feet, enemy.shape().radius);
    if (!floor) {
        return;
    }
    const bool is_close = glm::distance(player.body.feet, enemy.body.feet) < close_kill_distance;
    if (enemy.spec().is_boss) {
        place_pickup(game, PickupKind::shield, game.nav.graph.position_of(*floor), boss_drop_lifetime);
    } else if (is_close && game.random.chance(static_cast<float>(enemy.spec().score) / 500)) {
        place_pickup(game, PickupKind::health, game.nav.graph.position_of(*floor), drop_lifetime);
    }
}

void kill(Game& game, const Enemy& enemy) {
    const Hit& hit = enemy.last_hit;
    EnemyKilled event{enemy.id, enemy.kind, std::nullopt, hit.zone, enemy.centre(), hit.direction, 0};
    if (hit.attacker) {
        Player& player = game[hit.attacker->player];
        event.attacker = player.id;
        event.score = score_kill(player, enemy.spec().score, hit);
        game.focus.meter = std::min(game.focus.meter + focus_per_kill, Focus::full);
        trigger_upgrades(game, player, enemy);
        drop_rewards(game, player, enemy);
    }
    if (enemy.spec().attack.style == AttackStyle::explode) {
        add_blast(game, BlastKind::bomber, enemy.centre(), hit.attacker);
    }
    game.events.emplace_back(event);
}

} // namespace

int score_kill(Player& player, int worth, const Hit& hit) {
    const int score = worth * hit_zone_specs[hit.zone].score_percent / 100 * player.streak.multiplier();
    player.streak = {player.streak.kills + 1, Streak::window};
    Tally& tally = player.tally;
    tally.add_score(score);
    ++tally.kills;
    tally.head_kills += hit.zone == HitZone::head ? 1 : 0;
    tally.best_multiplier = std::max(tally.best_multiplier, player.streak.multiplier());
    if (hit.attacker && hit.attacker->weapon) {
        ++tally.kills_with[*hit.attacker->weapon];
    }
    earn_charges(player);
    return score;
}

void remove_dead_enemies(Game& game) {
    const auto is_dead = [](const Enemy& enemy) { return enemy.health <= 0; };
    for (const Enemy& enemy : game.enemies) {
        if (is_dead(enemy)) {
            kill(game, enemy);
        }
    }
    std::erase_if(game.enemies, is_dead);
}

} // namespace shardmaze
