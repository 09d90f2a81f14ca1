#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"

namespace shardmaze {
namespace {

constexpr float sight_range = 18;
constexpr float hearing_range = 4;
constexpr float claw_reach = 1.5f;
constexpr float leap_height = 2.6f;
constexpr float perch_reach = 5;
/// The aim is fixed this long before a strike, which is the time there is to dodge.
constexpr WorldTime commit_time = 0.15_s;
constexpr float slam_radius = 2.3f;
constexpr float smash_radius = 1.9f;

bool sees(const Game& game, const Enemy& enemy, const Player& player, float range) {
    return length_squared(player.centre() - enemy.centre()) < range * range &&
           has_line_of_sight(game.world, enemy.centre(), player.centre());
}

bool can_attack(const Game& game, const Enemy& enemy, const Player& player) {
    const AttackSpec& attack = enemy.spec().attack;
    if (attack.style == AttackStyle::charge) {
        // Walls that break do not matter to it, but it rests between charges and charges only on the level.
        const Vec3 offset = player.body.feet - enemy.body.feet;
        if (enemy.time_in_state < 0.8_s || glm::length(offset) > attack.range || std::abs(offset.y) > 1.5f) {
            return false;
        }
        if (const auto wall = raycast(game.world, enemy.body.feet + up * 1.2f, player.centre())) {
            return game.world[wall->cell].is_breakable() && std::abs(offset.y) < 0.5f;
        }
        const auto floor = game.nav.graph.node_under(player.body.feet, player.shape().radius);
        return glm::length(offset) < 3 ||
               (floor && game.nav.graph.can_walk_straight(enemy.body.feet, *floor));
    }
    const bool is_too_high = attack.dash_speed > 0 && player.body.feet.y - enemy.body.feet.y > leap_height;
    return !is_too_high && sees(game, enemy, player, attack.range);
}

/// A block on the enemy's path, or the one that holds a player out of its reach.
std::optional<Cell> block_in_the_way(const Game& game, const Enemy& enemy, const Player& player) {
    if (enemy.path.empty()) {
        const Vec3 offset = player.body.feet - enemy.body.feet;
        if (!player.body.on_ground || offset.y < 1.5f || glm::length(offset) > perch_reach) {
            return std::nullopt;
        }
        const auto perch =
            sweep(game.world, capsule_of(player.body.feet, player.shape()), -up, Solidity::all_blocks);
        return perch && game.world[perch->cell].is_breakable() ? std::optional(perch->cell) : std::nullopt;
    }
    const Vec3 waypoint = game.nav.graph.position_of(enemy.path.back());
    if (glm::distance(waypoint, enemy.body.feet) < claw_reach) {
        for (const float height : {0.25f, 1.25f}) {
            // A half block that is there to be stood on ends at the waypoint, and is not in the way.
            const Cell cell = cell_at(waypoint + up * height);
            if (game.world[cell].is_breakable() && game.world[cell].box_in(cell).max.y > waypoint.y) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

void hunt(Game& game, Enemy& enemy, const Player& player) {
    if (!enemy.body.on_ground || !is_thinking(game, enemy, player)) {
        return;
    }
    const bool at_player = can_attack(game, enemy, player);
    enemy.clawed_block = at_player ? std::nullopt : block_in_the_way(game, enemy, player);
    if (at_player || enemy.clawed_block) {
        enemy.aim = enemy.clawed_block ? centre_of(*enemy.clawed_block) : player.centre();
        change_state(game, enemy, EnemyState::winding_up);
    }
}

/// Where to aim at a moving player, leading by part of the time that the attack takes to arrive.
Vec3 lead(const Enemy& enemy, const Player& player) {
    const AttackSpec& attack = enemy.spec().attack;
    const float speed = attack.style == AttackStyle::spit ? shot_specs[ShotKind::bolt].speed
                                                          : std::max(attack.dash_speed, 1.0f);
    const float flight = glm::distance(enemy.centre(), player.centre()) / speed;
    return player.centre() + horizontal(player.body.velocity) * (0.5f * std::min(flight, 0.4f));
}

void hit_players_within(Game& game, Enemy& enemy, Vec3 point, float radius) {
    for (Player& player : game.players) {
        if (player.is_alive() && glm::distance(point, player.hitbox().nearest_to(point)) < radius &&
            has_line_of_sight(game.world, enemy.centre(), player.centre())) {
            const AttackSpec& attack = enemy.spec().attack;
            const Vec3 away = direction_of(horizontal(player.centre() - enemy.centre()));
            shove(player.body, away * (static_cast<float>(attack.damage) * 0.25f));
            hurt_player(game, player, attack.damage, enemy.centre());
            enemy.strike_landed = true;
        }
    }
}

/// The point at head height just ahead, round which a heavy enemy breaks walls.
Vec3 fist_of(const Enemy& enemy) {
    return enemy.body.feet + up * 1.2f + View{enemy.facing}.level_forward() * 0.9f;
}

void begin_strike(Game& game, Enemy& enemy) {
    const AttackSpec& attack = enemy.spec().attack;
    const Vec3 way = direction_of(enemy.aim - enemy.centre());
    enemy.facing = View::along(way).yaw;
    enemy.strike_landed = false;
    change_state(game, enemy, EnemyState::striking);

    if (attack.style == AttackStyle::explode) {
        enemy.health = 0;
        enemy.last_hit = {};
    }
    if (enemy.clawed_block && attack.block_damage > 0) {
        damage_block(game, *enemy.clawed_block, attack.block_damage, way, std::nullopt);
        enemy.strike_landed = true;
    } else if (attack.style == AttackStyle::spit) {
        add_shot(game, make_shot(ShotKind::bolt, enemy.centre(), way));
    } else if (attack.style == AttackStyle::slam) {
        breach(game, enemy.clawed_block ? enemy.aim + up * 0.5f : fist_of(enemy), smash_radius, std::nullopt);
    } else if (attack.style == AttackStyle::lunge) {
        // It leaps at a player overhead, so hovering low is no refuge.
        shove(enemy.body, up * std::clamp((enemy.aim.y - enemy.centre().y) * 5, 0.0f, 11.0f));
    }
}

void strike(Game& game, Enemy& enemy) {
    const AttackSpec& attack = enemy.spec().attack;
    if (attack.style == AttackStyle::charge) {
        breach(game, fist_of(enemy) + up * 0.4f, smash_radius + 0.2f, std::nullopt);
    }
    if (!enemy.strike_landed && attack.damage > 0) {
        const bool is_slam = attack.style == AttackStyle::slam;
        hit_players_within(game, enemy, is_slam ? fist_of(enemy) : enemy.centre(),
                           is_slam ? slam_radius : enemy.spec().radius + 0.85f);
    }
    if (enemy.time_in_state >= attack.strike) {
        change_state(game, enemy, EnemyState::recovering);
    }
}

void wind_up(Game& game, Enemy& enemy, const Player& player) {
    const WorldTime time_left = enemy.spec().attack.wind_up - enemy.time_in_state;
    const bool needs_a_line = enemy.spec().attack.style == AttackStyle::spit && !enemy.clawed_block;
    if (needs_a_line && !has_line_of_sight(game.world, enemy.centre(), player.centre())) {
        change_state(game, enemy, EnemyState::hunting);
    } else if (time_left <= 0.0_s) {
        begin_strike(game, enemy);
    } else if (time_left > commit_time && !enemy.clawed_block) {
        enemy.aim = lead(enemy, player);
    }
}

void update_attack(Game& game, Enemy& enemy, const Player& player) {
    const auto hunt_if = [&](bool condition) {
        if (condition) {
            change_state(game, enemy, EnemyState::hunting);
        }
    };
    switch (enemy.state) {
    case EnemyState::emerging:
        hunt_if(enemy.time_in_state >= emerge_time);
        break;
    case EnemyState::lurking:
        hunt_if(sees(game, enemy, player, sight_range) ||
                glm::distance(player.body.feet, enemy.body.feet) < hearing_range);
        break;
    case EnemyState::hunting:
        hunt(game, enemy, player);
        break;
    case EnemyState::winding_up:
        wind_up(game, enemy, player);
        break;
    case EnemyState::striking:
        strike(game, enemy);
        break;
    case EnemyState::recovering:
        hunt_if(enemy.time_in_state >= enemy.spec().attack.recovery);
        break;
    case EnemyState::count:
        break;
    }
}

} // namespace

void update_enemy_attacks(Game& game, WorldTime dt) {
    for (Enemy& enemy : game.enemies) {
        // A chilled wind-up skips every other tick, since a tick in Focus is too short to halve.
        const bool is_held_back =
            enemy.chill > 0.0_s && enemy.state == EnemyState::winding_up && game.tick % 2 == Ticks{};
        enemy.time_in_state += is_held_back ? 0.0_s : dt;
        count_down(enemy.flinch, dt);
        count_down(enemy.chill, dt);
        const Player* player = nearest_player(game, enemy.body.feet);
        if (player == nullptr) {
            enemy.state = EnemyState::lurking;
        } else if (enemy.health > 0) {
            update_attack(game, enemy, *player);
        }
    }
}

} // namespace shardmaze
