#include "shardmaze/nav/path.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"

namespace shardmaze {
namespace {

constexpr float enemy_acceleration = 48;
constexpr float turn_degrees_per_second = 600;
constexpr float direct_chase_distance = 7;
/// Any faster, and an enemy sails past the ledge that it means to land on.
constexpr float air_speed = 5;
constexpr float chilled_pace = 0.5f;
/// Neighbours felt from each square of the crowd grid, which bounds the cost of a dense swarm.
constexpr int neighbour_limit = 5;
constexpr float progress_distance = 0.8f;
constexpr WorldTime patience = 0.8_s;

/// Away from enemies inside its personal space. With the pull of the players, this is the potential field.
Vec3 crowd_push(const Game& game, const Enemy& enemy) {
    const float space = enemy.spec().personal_space;
    Vec3 push{};
    game.nav.crowd.for_each_near(
        {enemy.body.feet - space, enemy.body.feet + space}, neighbour_limit, [&](std::size_t index) {
            const Enemy& other = game.enemies[index];
            const Vec3 offset = enemy.body.feet - other.body.feet;
            if (other.id != enemy.id && length_squared(offset) < space * space) {
                // Two on the very same spot part by their ids.
                const Vec3 away = offset == Vec3{} ? Vec3{enemy.id < other.id ? 1 : -1, 0, 0}
                                                   : direction_of(horizontal(offset));
                push += away * ((1 - glm::length(offset) / space) *
                                std::min(other.spec().mass / enemy.spec().mass, 1.0f));
            }
        });
    return push * game.rules.crowding;
}

/// Keeps limbs out of walls. It cancels in a gap, so it never shuts one.
Vec3 wall_push(const World& world, const Enemy& enemy) {
    Vec3 push{};
    for (const Point way : compass) {
        const Vec3 outwards{way.x, 0, way.y};
        if (world[cell_at(enemy.body.feet + up * 1.5f + outwards * (enemy.spec().radius + 0.2f))].is_full()) {
            push -= outwards;
        }
    }
    return push * 0.3f;
}

/// Blends the pull along a route with the pushes. They can turn an enemy aside, but never hold it back.
Vec3 blend(Vec3 pull, Vec3 push) {
    const float against = glm::dot(push, pull);
    const Vec3 sideways = push - pull * against;
    // What would have been a queue becomes a way round.
    const Vec3 swerve = sideways + direction_of(sideways) * std::max(-against, 0.0f);
    return direction_of(pull + move_towards({}, swerve, 1.4f));
}

/// Makes for the middle of the pad underfoot, then rises straight until it is clear of the deck.
Vec3 ride_pad(const Game& game, Enemy& enemy) {
    Body& body = enemy.body;
    if (launch_from_pad(body, enemy.shape(), game.world) || body.velocity.y > 0) {
        body.velocity = up * body.velocity.y;
        return {};
    }
    const auto node = game.nav.graph.node_under(body.feet, enemy.shape().radius);
    const Vec3 middle = node ? game.nav.graph.position_of(*node) : body.feet;
    if (game.world[cell_at(middle - up * 0.25f)].kind != BlockKind::pad) {
        enemy.path.clear(); // It has fallen off its way.
    }
    return direction_of(horizontal(middle - body.feet));
}

/// The unit vector along which a hunting enemy wants to go, or zero to stay.
Vec3 pull_of(Game& game, Enemy& enemy, const Player& player) {
    const WalkGraph& graph = game.nav.graph;
    const Vec3 feet = enemy.body.feet;
    const Vec3 to_player = horizontal(player.body.feet - feet);
    const float distance = glm::length(to_player);

    if (distance < direct_chase_distance && enemy.body.on_ground) {
        const auto node = graph.node_under(player.body.feet, player.shape().radius);
        if (node && graph.can_walk_straight(feet, *node)) {
            follow(enemy.path, graph, feet);
            return direction_of(to_player);
        }
    }
    const auto waypoint = follow(enemy.path, graph, feet);
    if (!waypoint) {
        return direction_of(to_player);
    }
    const bool needs_pad =
        waypoint->y - feet.y > enemy.shape().step_height && !graph.can_walk_straight(feet, enemy.path.back());
    return needs_pad ? ride_pad(game, enemy) : direction_of(horizontal(*waypoint - feet));
}

/// Between shots, a ranged enemy gives ground or sidles.
Vec3 stand_off_direction(const Enemy& enemy, const Player& player) {
    const Vec3 away = horizontal(enemy.body.feet - player.body.feet);
    const float side = static_cast<std::uint32_t>(enemy.id) % 2 == 0 ? 0.5f : -0.5f;
    return glm::length(away) < enemy.spec().stand_off ? direction_of(away)
                                                      : glm::cross(direction_of(away), up) * side;
}

Vec3 wished_velocity(Game& game, Enemy& enemy, const Player& player) {
    const EnemySpec& spec = enemy.spec();
    const float speed = enemy.speed * (enemy.chill > 0.0_s ? chilled_pace : 1);
    const Vec3 push = crowd_push(game, enemy) + wall_push(game.world, enemy);
    if (enemy.state == EnemyState::hunting) {
        const Vec3 pull = pull_of(game, enemy, player);
        if (!enemy.body.on_ground || pull == Vec3{}) {
            return pull * std::min(speed, air_speed);
        }
        return blend(pull, push) * speed;
    }
    if (enemy.state == EnemyState::winding_up && !enemy.clawed_block && spec.stand_off == 0) {
        return blend(direction_of(horizontal(enemy.aim - enemy.body.feet)), push) *
               (speed * spec.attack.wind_up_pace);
    }
    const bool gives_ground =
        enemy.state == EnemyState::recovering && spec.stand_off > 0 && !enemy.clawed_block;
    return move_towards({}, push + (gives_ground ? stand_off_direction(enemy, player) : Vec3{}), 1) *
           (speed * 0.6f);
}

/// Nothing walks into a player, and a player cannot simply walk through an enemy.
void jostle(Enemy& enemy, Player& player, float dt) {
    const Vec3 offset = enemy.body.feet - player.body.feet;
    const float reach = enemy.spec().radius + 0.9f;
    if (length_squared(horizontal(offset)) < reach * reach && player.is_alive() &&
        offset.y < player.shape().height && -offset.y < enemy.spec().height) {
        const float overlap = reach - glm::length(horizontal(offset));
        const Vec3 away = direction_of(horizontal(offset));
        const bool is_unstoppable =
            enemy.state == EnemyState::striking && enemy.spec().attack.style == AttackStyle::charge;
        // One that is landing holds its course, or a player could guard a ledge just by standing on it.
        if (!is_unstoppable && (enemy.body.on_ground || enemy.state != EnemyState::hunting)) {
            enemy.body.velocity += away * std::max(0.0f, overlap * 8 - glm::dot(enemy.body.velocity, away));
        }
        player.body.velocity -= away * (overlap * std::min(enemy.spec().mass, 3.0f) * 40 * dt);
    }
}

/// The last resort against a snag that the graph does not know of: hop aside and plan again.
void watch_progress(Game& game, Enemy& enemy, WorldTime dt) {
    enemy.time_since_progress += dt;
    if (enemy.state != EnemyState::hunting ||
        length_squared(enemy.body.feet - enemy.milestone) > progress_distance * progress_distance) {
        enemy.milestone = enemy.body.feet;
        enemy.time_since_progress = {};
    } else if (enemy.time_since_progress > patience && enemy.body.on_ground) {
        shove(enemy.body, direction_of(horizontal(game.random.in_ball())) * 9.0f + up * 4.0f);
        enemy.path.clear();
        enemy.time_since_progress = {};
    }
}

Angle wished_facing(const Enemy& enemy) {
    const bool is_attacking = enemy.state == EnemyState::winding_up || enemy.state == EnemyState::recovering;
    const bool is_stunned = enemy.state == EnemyState::recovering && enemy.spec().stand_off == 0;
    const Vec3 way = horizontal(is_attacking ? enemy.aim - enemy.body.feet : enemy.body.velocity);
    const bool turns = length_squared(way) > 0.25f && !is_stunned && enemy.state != EnemyState::striking;
    return turns ? arctangent(way.x, -way.z) : enemy.facing;
}

} // namespace

void move_enemies(Game& game, WorldTime dt) {
    const float seconds = in_seconds(dt);
    const Angle max_turn = Angle::from_degrees(turn_degrees_per_second * seconds);
    for (Enemy& enemy : game.enemies) {
        Body& body = enemy.body;
        const Player* prey = nearest_player(game, body.feet);
        const bool thinks = prey == nullptr || is_thinking(game, enemy, *prey);
        const bool stands_to_claw = enemy.clawed_block && enemy.spec().attack.style != AttackStyle::charge;
        Vec3 velocity{};
        if (enemy.state == EnemyState::striking && !stands_to_claw) {
            velocity = View{enemy.facing}.level_forward() * enemy.spec().attack.dash_speed;
        } else {
            if (thinks) {
                enemy.wish = prey != nullptr ? wished_velocity(game, enemy, *prey) : Vec3{};
            }
            velocity = move_towards(horizontal(body.velocity), enemy.wish, enemy_acceleration * seconds);
        }
        body.velocity = velocity + up * body.velocity.y;
        for (Player& player : game.players) {
            jostle(enemy, player, seconds);
        }

        const Vec3 before = body.feet;
        move_body(body, enemy.shape(), game.world, Solidity::all_blocks, seconds);
        enemy.stride += glm::length(horizontal(body.feet - before));
        if (thinks || enemy.state != EnemyState::hunting) {
            enemy.wished_facing = wished_facing(enemy);
        }
        enemy.facing = turn_towards(enemy.facing, enemy.wished_facing, max_turn);
        watch_progress(game, enemy, dt);
    }
}

} // namespace shardmaze
