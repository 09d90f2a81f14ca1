#include "shardmaze/sim/shots.hpp"

#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/match.hpp"
#include "shardmaze/sim/movement.hpp"
#include "shardmaze/world/raycast.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr float seek_range = 9;
/// Radians a metre.
constexpr float seek_curvature = 0.12f;
constexpr float rebound_range = 16;

/// An enemy or a player, where the shot finds it.
struct Victim {
    EntityId id{};
    Enemy* enemy = nullptr;
    Player* player = nullptr;
    Vec3 feet{};
    float height = 0;
    float fraction = 0;

    float radius() const { return enemy != nullptr ? enemy->spec().radius : Player::hit_radius; }
    Box hitbox(HitZone zone) const { return hitbox_of(feet, radius(), height, zone); }
};

bool has_pierced(const Shot& shot, EntityId id) {
    return std::ranges::find(shot.pierced, id) != shot.pierced.end();
}

/// Whoever that was, if they are still alive.
std::optional<Victim> victim_of(Game& game, const PastBody& body) {
    const auto seat = static_cast<std::uint32_t>(body.id) - first_player_entity;
    if (seat < game.players.size()) {
        return Victim{body.id, nullptr, &game.players[seat], body.feet, body.height};
    }
    const auto enemy = std::ranges::lower_bound(game.enemies, body.id, {}, &Enemy::id);
    const bool lives = enemy != game.enemies.end() && enemy->id == body.id && enemy->health > 0;
    return lives ? std::optional(Victim{body.id, &*enemy, nullptr, body.feet, body.height}) : std::nullopt;
}

/// The first on the way of a player's shot, among bodies as they were `shot.lag` ticks ago.
std::optional<Victim> find_victim(Game& game, const Shot& shot, const Player& shooter, Vec3 move) {
    const float radius = shot_specs[shot.kind].radius;
    const Box path{glm::min(shot.position, shot.position + move) - radius,
                   glm::max(shot.position, shot.position + move) + radius};
    std::optional<Victim> first;
    const auto consider = [&](Victim victim) {
        if (victim.player != nullptr &&
            (!victim.player->is_alive() || !are_opponents(game.setup, shooter, *victim.player))) {
            return;
        }
        const auto contact = sweep_sphere(shot.position, radius, move, victim.hitbox(HitZone::limb));
        if (contact && !has_pierced(shot, victim.id) && (!first || contact->fraction < first->fraction)) {
            victim.fraction = contact->fraction;
            first = victim;
        }
    };
    const std::span<const PastBody> past =
        shot.lag == 0 ? std::span<const PastBody>() : game.history.end()[-shot.lag];
    for_each_enemy_near(game, path, [&](Enemy& enemy) {
        if (std::ranges::find(past, enemy.id, &PastBody::id) == past.end()) {
            consider({enemy.id, &enemy, nullptr, enemy.body.feet, enemy.spec().height});
        }
    });
    if (shot.lag == 0) {
        for (Player& player : game.players) {
            consider({entity_of(player.id), nullptr, &player, player.body.feet, player.shape().height});
        }
    }
    for (const PastBody& body : past) {
        const bool is_near = glm::distance(path.nearest_to(body.feet), body.feet) < body.height + 1;
        if (const auto victim = is_near ? victim_of(game, body) : std::nullopt) {
            consider(*victim);
        }
    }
    return first;
}

/// The best zone on the shot's line through the victim, so that limbs never shield a head.
HitZone zone_hit(const Shot& shot, const Victim& victim) {
    constexpr float core_radius = 0.08f;
    const Vec3 through = shot.direction * (2 * victim.radius() + victim.height);
    for (const HitZone zone : {HitZone::head, HitZone::body}) {
        if (sweep_sphere(shot.position, core_radius, through, victim.hitbox(zone))) {
            return zone;
        }
    }
    return HitZone::limb;
}

/// The way to the nearest enemy in sight within a cone round `axis`; zero if there is none.
Vec3 way_to_prey(Game& game, const Shot& shot, Vec3 axis, float range, float min_cosine) {
    const Enemy* prey = nearest_enemy_in_sight(game, shot.position, range, [&](const Enemy& enemy) {
        return !has_pierced(shot, enemy.id) &&
               glm::dot(direction_of(enemy.centre() - shot.position), axis) > min_cosine;
    });
    if (prey == nullptr) {
        return {};
    }
    return direction_of((shot.seeks ? prey->head() : prey->centre()) - shot.position);
}

void burst(Game& game, Shot& shot) {
    if (shot_specs[shot.kind].explodes) {
        add_blast(game, BlastKind::breacher, shot.position, shot.attacker);
    }
}

void strike_victim(Game& game, Shot& shot, const Victim& victim) {
    const Hit hit{shot.damage, zone_hit(shot, victim), shot.direction, shot_specs[shot.kind].knockback,
                  shot.attacker};
    if (victim.enemy != nullptr) {
        shoot_enemy(game, *victim.enemy, hit, shot.position);
    } else {
        hurt_opponent(game, *victim.player, hit);
        // A player is as heavy as a few Stalkers, and a shield stands firm.
        constexpr float player_mass = 2.5f;
        if (victim.player->is_alive() && !victim.player->has(PowerUp::shield)) {
            shove(victim.player->body, horizontal(hit.direction) * (hit.knockback / player_mass));
        }
    }
    burst(game, shot);
    shot.pierced.push_back(victim.id);
    shot.spent = shot.pierces-- == 0;
}

void strike_wall(Game& game, Shot& shot, const Contact& wall) {
    shot.position += wall.normal * 0.02f;
    damage_block(game, wall.cell, shot_specs[shot.kind].block_damage, shot.direction, shot.attacker);
    burst(game, shot);
    shot.spent = shot.bounces-- == 0 || wall.normal == Vec3{};
    game.events.emplace_back(ShotStruckWall{shot.kind, shot.position, wall.normal, !shot.spent});
    if (!shot.spent) {
        // Banking a shot by eye is too hard to be fun, so a bounce favours an enemy roughly in its way.
        const Vec3 mirrored = glm::reflect(shot.direction, wall.normal);
        const Vec3 aimed = way_to_prey(game, shot, mirrored, rebound_range, 0.35f);
        shot.direction = aimed == Vec3{} ? mirrored : aimed;
    }
}

/// The first living player on the way is hurt, and stops the shot.
void strike_players(Game& game, Shot& shot, Vec3 move) {
    for (Player& player : game.players) {
        if (!shot.spent && player.is_alive() &&
            sweep_sphere(shot.position, shot_specs[shot.kind].radius, move, player.hitbox())) {
            hurt_player(game, player, shot.damage, shot.position - shot.direction * 5.0f);
            shot.spent = true;
        }
    }
}

/// Flies up to `distance` in a straight line, as far as the first thing met. Returns the distance covered.
float fly_straight(Game& game, Shot& shot, float distance) {
    const Vec3 from = shot.position;
    const auto wall = raycast(game.world, from, from + shot.direction * distance);
    distance *= wall ? wall->fraction : 1;

    std::optional<Victim> victim;
    if (shot.attacker) {
        victim = find_victim(game, shot, game[shot.attacker->player], shot.direction * distance);
    } else {
        strike_players(game, shot, shot.direction * distance);
    }
    distance *= victim ? victim->fraction : 1;
    shot.position += shot.direction * distance;

    if (shot_specs[shot.kind].speed == 0) {
        const bool from_gun = shot.attacker && shot.metres_flown == 0;
        game.events.emplace_back(
            BeamFlashed{from, shot.position, from_gun ? std::optional(shot.attacker->player) : std::nullopt});
    }
    shot.metres_flown += distance;
    if (victim) {
        strike_victim(game, shot, *victim);
    } else if (wall && !shot.spent) {
        strike_wall(game, shot, *wall);
    }
    return distance;
}

void fly(Game& game, Shot& shot, float dt) {
    const ShotSpec& spec = shot_specs[shot.kind];
    float distance = spec.speed > 0 ? spec.speed * dt : spec.range;
    if (shot.seeks && spec.speed > 0) {
        const Vec3 pull = way_to_prey(game, shot, shot.direction, seek_range, 0.9f);
        shot.direction = pull == Vec3{}
                             ? shot.direction
                             : direction_of(move_towards(shot.direction, pull, seek_curvature * distance));
    }
    while (distance > 0 && !shot.spent) {
        distance -= fly_straight(game, shot, distance);
    }
    shot.spent = shot.spent || spec.speed == 0 || shot.metres_flown >= spec.range;
}

} // namespace

Shot make_shot(ShotKind kind, Vec3 position, Vec3 direction) {
    const ShotSpec& spec = shot_specs[kind];
    return {.kind = kind,
            .position = position,
            .direction = direction,
            .damage = spec.damage,
            .pierces = spec.pierces,
            .bounces = spec.bounces};
}

Shot make_shot(ShotKind kind, Vec3 position, Vec3 direction, const Player& player,
               std::optional<Weapon> weapon) {
    Shot shot = make_shot(kind, position, direction);
    shot.attacker = Attacker{player.id, weapon};
    shot.seeks = player.has(Upgrade::seeker);
    shot.pierces += player.has(Upgrade::skewer) ? 2 : 0;
    // An explosive that came back off walls would mostly hurt whoever fired it.
    shot.bounces += player.has(Upgrade::rebound) && !shot_specs[kind].explodes ? 2 : 0;
    if (player.has(Upgrade::momentum)) {
        const float bonus = saturate(glm::length(player.body.velocity) / (1.3f * run_speed));
        shot.damage += static_cast<int>(static_cast<float>(shot.damage) * bonus);
    }
    return shot;
}

void add_shot(Game& game, Shot shot) {
    if (game.shots.size() == max_shots) {
        game.shots.erase(game.shots.begin());
    }
    shot.id = game.new_id();
    game.shots.push_back(std::move(shot));
}

void update_shots(Game& game, WorldTime dt) {
    for (Shot& shot : game.shots) {
        shot.lag = static_cast<std::uint8_t>(std::min<std::size_t>(shot.lag, game.history.size()));
        for (; shot.lag > 0; --shot.lag) {
            fly(game, shot, in_seconds(dt));
        }
        fly(game, shot, in_seconds(dt));
    }
    std::erase_if(game.shots, [](const Shot& shot) { return shot.spent; });
}

} // namespace shardmaze
