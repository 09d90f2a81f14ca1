#include "shardmaze/sim/blasts.hpp"

#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/match.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

/// The share of a blast that reaches a hitbox.
float exposure(const World& world, const Blast& blast, const Box& hitbox) {
    const float radius = blast_specs[blast.kind].radius;
    const float distance = glm::distance(blast.position, hitbox.nearest_to(blast.position));
    const bool reached =
        distance < radius && has_line_of_sight(world, blast.position, (hitbox.min + hitbox.max) / 2.0f);
    return reached ? 1 - 0.6f * distance / radius : 0;
}

int share_of(int damage, float share) {
    return static_cast<int>(static_cast<float>(damage) * share);
}

void detonate(Game& game, const Blast& blast) {
    const BlastSpec& spec = blast_specs[blast.kind];
    game.events.emplace_back(Exploded{blast.position, spec.radius, spec.hostile});
    if (spec.breach_radius > 0) {
        breach(game, blast.position, spec.breach_radius, blast.attacker);
    }
    for_each_enemy_near(
        game, {blast.position - spec.radius, blast.position + spec.radius}, [&](Enemy& enemy) {
            const float share =
                spec.enemy_damage > 0 ? exposure(game.world, blast, enemy.hitbox(HitZone::limb)) : 0;
            if (share > 0) {
                const Vec3 outwards = direction_of(enemy.centre() - blast.position);
                hurt_enemy(game, enemy,
                           {share_of(spec.enemy_damage, share), HitZone::body, outwards, spec.push * share,
                            blast.attacker},
                           enemy.centre());
            }
        });
    for (Player& player : game.players) {
        const float share =
            spec.player_damage > 0 && player.is_alive() ? exposure(game.world, blast, player.hitbox()) : 0;
        const Player* bomber = blast.attacker && !spec.hostile ? &game[blast.attacker->player] : &player;
        const bool is_opponent = are_opponents(game.setup, *bomber, player);
        if (share == 0 || (bomber != &player && !is_opponent)) {
            continue;
        }
        const Vec3 outwards = direction_of(player.eye() - blast.position);
        shove(player.body, outwards * (spec.push * share));
        if (is_opponent) {
            hurt_opponent(
                game, player,
                {share_of(spec.enemy_damage, share * share), HitZone::body, outwards, 0, blast.attacker});
        } else {
            hurt_player(game, player, share_of(spec.player_damage, share), blast.position);
        }
    }
}

} // namespace

void add_blast(Game& game, BlastKind kind, Vec3 position, std::optional<Attacker> attacker) {
    game.blasts.push_back({kind, position, blast_specs[kind].fuse, attacker});
}

void update_blasts(Game& game, WorldTime dt) {
    for (Blast& blast : std::exchange(game.blasts, {})) {
        count_down(blast.fuse, dt);
        if (blast.fuse > 0.0_s) {
            game.blasts.push_back(blast);
        } else {
            detonate(game, blast);
        }
    }
}

} // namespace shardmaze
