#include "shardmaze/bot/footwork.hpp"

#include "shardmaze/sim/match.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

constexpr float stride = 2.5f;

/// Something to keep away from: a line from `from` to `to`.
struct Danger {
    Vec3 from;
    Vec3 to;
    float radius;
    float weight;

    float at(Vec3 point) const {
        const Vec3 line = to - from;
        const float along = saturate(glm::dot(point - from, line) / std::max(length_squared(line), 1e-3f));
        return weight * saturate(1 - glm::length(horizontal(point - from - line * along)) / radius);
    }
};

std::vector<Danger> dangers_to(const Game& game, const Player& player,
                               const std::vector<Sighting>& sightings) {
    std::vector<Danger> dangers;
    for (const Sighting& seen : sightings) {
        const Enemy& enemy = *seen.enemy;
        const AttackSpec& attack = enemy.spec().attack;
        if (seen.distance < 11 && attack.style != AttackStyle::spit) {
            dangers.push_back(
                {enemy.body.feet, enemy.body.feet, 8, 1.5f + static_cast<float>(attack.damage) / 12});
        }
        if (enemy.state == EnemyState::winding_up || enemy.state == EnemyState::striking) {
            const Vec3 dash =
                View{enemy.facing}.level_forward() * (attack.dash_speed * in_seconds(attack.strike));
            dangers.push_back({enemy.body.feet, enemy.body.feet + dash, enemy.spec().radius + 1.5f, 3});
        }
    }
    for (const Shot& shot : game.shots) {
        const bool is_hostile =
            !shot.attacker || are_opponents(game.setup, player, game[shot.attacker->player]);
        if (is_hostile && glm::distance(shot.position, player.eye()) < 12 &&
            has_line_of_sight(game.world, player.eye(), shot.position)) {
            dangers.push_back({shot.position, shot.position + shot.direction * 14.0f, 1.3f, 3});
        }
    }
    for (const Blast& blast : game.blasts) {
        if (blast_specs[blast.kind].hostile && glm::distance(blast.position, player.eye()) < 7) {
            dangers.push_back({blast.position, blast.position, 7, 10});
        }
    }
    return dangers;
}

} // namespace

std::optional<Vec3> choose_dodge(const Game& game, const Player& player,
                                 const std::vector<Sighting>& sightings, Vec3 waypoint, Random& random) {
    const std::vector<Danger> dangers = dangers_to(game, player, sightings);
    if (dangers.empty()) {
        return std::nullopt;
    }
    const Vec3 onwards = direction_of(horizontal(waypoint - player.body.feet));
    const Vec3 knees = player.body.feet + up * 0.7f;
    Vec3 best{};
    float best_merit = std::numeric_limits<float>::lowest();
    for (int eighth = 0; eighth < 8; ++eighth) {
        const Vec3 way = View{Angle::from_units(eighth * Angle::units_per_turn / 8)}.level_forward();
        const auto wall = raycast(game.world, knees, knees + way * (2 * stride));
        const float room = wall ? wall->fraction * 2 * stride - 0.4f : 2 * stride;
        float merit = 0.35f * glm::dot(way, onwards) + 0.14f * room + 0.3f * random.fraction();
        for (const Danger& danger : dangers) {
            merit -= danger.at(player.body.feet + way * std::min(room, stride));
        }
        if (merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}

} // namespace shardmaze
