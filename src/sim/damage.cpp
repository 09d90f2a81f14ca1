#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime last_stand_shield = 3.0_s;
constexpr WorldTime chill_time = 2.5_s;
constexpr float chill_radius = 2;
constexpr float arc_range = 6;

bool attacker_has(const Game& game, const Hit& hit, Upgrade upgrade) {
    return hit.attacker && game[hit.attacker->player].has(upgrade);
}

void chill_around(Game& game, Vec3 point) {
    for_each_enemy_near(game, {point - chill_radius, point + chill_radius}, [&](Enemy& enemy) {
        if (glm::distance(enemy.centre(), point) < chill_radius) {
            enemy.chill = chill_time;
        }
    });
}

void arc_from(Game& game, const Enemy& enemy, const Hit& hit) {
    Enemy* next = nearest_enemy_in_sight(game, enemy.centre(), arc_range,
                                         [&](const Enemy& other) { return other.id != enemy.id; });
    if (next != nullptr) {
        game.events.emplace_back(BeamFlashed{.from = enemy.centre(), .to = next->centre(), .is_arc = true});
        const Vec3 direction = direction_of(next->centre() - enemy.centre());
        hurt_enemy(game, *next, {hit.damage / 2, HitZone::body, direction, 0, hit.attacker}, next->centre());
    }
}

void fall(Game& game, Player& player, const Hit& hit) {
    constexpr int kill_score = 100;
    player.body.velocity = {};
    player.thrusting = false;
    ++player.tally.deaths;
    game.events.emplace_back(PlayerActed{player.id, Deed::died, player.centre()});
    PlayerKilled event{
        .player = player.id, .zone = hit.zone, .position = player.centre(), .direction = hit.direction};
    if (hit.attacker) {
        Player& killer = game[hit.attacker->player];
        event.killer = killer.id;
        event.weapon = hit.attacker->weapon;
        // A shot may outlive its shooter's stay.
        event.score = killer.is_present() ? score_kill(killer, kill_score, hit) : 0;
        game.team_kills[killer.team] += killer.is_present() ? 1 : 0;
    }
    if (game.is_match()) {
        game.events.emplace_back(event);
    }
}

void wound(Game& game, Player& player, const Hit& hit, Vec3 source) {
    if (!player.is_alive() || game.phase != Phase::fighting) {
        return;
    }
    if (player.has(PowerUp::shield)) {
        game.events.emplace_back(PlayerActed{player.id, Deed::deflected_hit, player.centre()});
        return;
    }
    const bool is_wraith = player.has(Upgrade::wraith) && player.has(PowerUp::phase);
    const int damage = std::max(1, hit.damage * game.rules.damage_percent * ferocity_percent(game.round) /
                                       (is_wraith ? 20'000 : 10'000));
    const int absorbed = std::min(damage / 2, player.armour);
    const int lost = std::min(damage - absorbed, player.health);
    player.armour -= absorbed;
    player.health -= lost;
    player.tally.damage_taken += absorbed + lost;

    if (!player.is_alive() && player.has(Upgrade::last_stand) &&
        !std::exchange(player.used_last_stand, true)) {
        player.health = 1;
        empower(player, PowerUp::shield, last_stand_shield);
        game.events.emplace_back(PlayerActed{player.id, Deed::made_last_stand, player.centre()});
    }
    const auto attacker = hit.attacker ? std::optional(hit.attacker->player) : std::nullopt;
    game.events.emplace_back(
        PlayerHurt{player.id, player.centre(), source, damage, player.health, attacker, hit.zone});
    if (!player.is_alive()) {
        fall(game, player, hit);
    } else if (player.has(Upgrade::backlash)) {
        add_blast(game, BlastKind::backlash, player.centre(), Attacker{player.id});
    }
}

} // namespace

void shove(Body& body, Vec3 velocity) {
    body.velocity += velocity;
    body.on_ground = body.on_ground && body.velocity.y <= 0;
}

void hurt_player(Game& game, Player& player, int damage, Vec3 source) {
    wound(game, player, {.damage = damage}, source);
}

void hurt_opponent(Game& game, Player& player, const Hit& hit) {
    // The weapons are tuned for enemies that die in two hits. At full strength a duel would be over before it
    // was seen.
    constexpr int versus_percent = 60;
    Hit scaled = hit;
    scaled.damage = hit.damage * hit_zone_specs[hit.zone].damage_percent * versus_percent / 10'000;
    wound(game, player, scaled, player.centre() - hit.direction * 5.0f);
}

void hurt_enemy(Game& game, Enemy& enemy, const Hit& hit, Vec3 position) {
    const bool hunts_heads = hit.zone == HitZone::head && attacker_has(game, hit, Upgrade::headhunter);
    const int zone_percent = hit_zone_specs[hit.zone].damage_percent * (hunts_heads ? 2 : 1);
    const int exposure_percent = enemy.state == EnemyState::recovering ? 100 : enemy.spec().exposure_percent;
    enemy.health -= std::max(1, hit.damage * zone_percent * exposure_percent / 10'000);
    enemy.last_hit = hit;
    enemy.flinch = Enemy::flinch_time;
    shove(enemy.body, horizontal(hit.direction) * (hit.knockback / enemy.spec().mass));
    if (enemy.state == EnemyState::lurking) {
        change_state(game, enemy, EnemyState::hunting);
    }
    const auto attacker = hit.attacker ? std::optional(hit.attacker->player) : std::nullopt;
    game.events.emplace_back(
        EnemyHit{enemy.id, enemy.kind, attacker, hit.zone, position, hit.direction, exposure_percent < 100});
}

void shoot_enemy(Game& game, Enemy& enemy, const Hit& hit, Vec3 position) {
    hurt_enemy(game, enemy, hit, position);
    if (attacker_has(game, hit, Upgrade::frostbite)) {
        chill_around(game, enemy.centre());
    }
    if (attacker_has(game, hit, Upgrade::arc)) {
        arc_from(game, enemy, hit);
    }
}

} // namespace shardmaze
