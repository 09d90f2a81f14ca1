#include "shardmaze/maze/flood.hpp"
#include "shardmaze/sim/game.hpp"
#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {
namespace {

constexpr float first_speed = 4.2f;
constexpr float speed_per_round = 0.4f;
constexpr float top_speed = 7.8f;
constexpr auto mood_paces = table_of<GhostMood, float>({0, 1, 1, 0.6f, 2.2f});
constexpr WorldTime hunt_spell = 16.0_s;
constexpr WorldTime recovery_time = 3.0_s;
constexpr int ambush_tiles = 6;
constexpr int pincer_tiles = 2;
constexpr float shy_distance = 11;
/// How far a ghost plans. Beyond it, it makes for the tile nearest its target.
constexpr int plan_steps = 80;
constexpr float ghost_degrees_per_second = 540;

GhostMood spell_of(const Game& game) {
    const WorldTime scatter_spell = std::max(6.0_s - (game.round - 1) * 0.6_s, 2.0_s);
    return game.chase.hunt_time % (scatter_spell + hunt_spell) < scatter_spell ? GhostMood::scattering
                                                                               : GhostMood::hunting;
}

/// Up to `tiles` on from a player, as far as the corridor goes.
Point ahead_of(const Level& level, const Player& player, int tiles) {
    const Point here = tile_at(player.body.feet, level.spacing);
    const Point way = compass_way(player.view.level_forward());
    return here + way * std::min(view_length(level.maze, here, way), tiles);
}

/// Like all ghosts, it turns back only at a dead end or when its mood changes. That is what lets a player
/// outwit it.
Point next_tile(Game& game, const Ghost& ghost) {
    const Maze& maze = game.chase.level.maze;
    const bool may_turn_back = ghost.mood == GhostMood::eaten || ghost.from == ghost.to;
    std::vector<Point> exits;
    for (const Point way : compass) {
        if (is_floor(maze, ghost.to + way) && (may_turn_back || ghost.to + way != ghost.from)) {
            exits.push_back(ghost.to + way);
        }
    }
    if (exits.size() <= 1) {
        return exits.empty() ? ghost.from : exits.front();
    }
    const Point target = target_of(game, ghost);
    const auto remoteness = [&](Point tile) { return glm::dot(Vec2(tile - target), Vec2(tile - target)); };
    if (ghost.mood == GhostMood::frightened) {
        return game.random.chance(0.75f) ? *std::ranges::max_element(exits, {}, remoteness)
                                         : game.random.pick(exits);
    }
    const std::vector<Reach> reached = flood(maze, ghost.to, plan_steps, [&](Point tile, int steps) {
        return may_turn_back || steps > 1 || tile != ghost.from;
    });
    const Reach* step = &*std::ranges::min_element(
        std::span(reached).subspan(1), {}, [&](const Reach& reach) { return remoteness(reach.tile); });
    while (step->steps > 1) {
        step = &reached[step->parent];
    }
    return step->tile;
}

void glide(Game& game, Ghost& ghost, float metres) {
    const Spacing spacing = game.chase.level.spacing;
    ghost.metres_moved += metres;
    while (true) {
        const Vec3 centre = tile_centre(ghost.to, spacing);
        const float distance = glm::distance(ghost.position, centre);
        ghost.position = move_towards(ghost.position, centre, metres);
        if (metres <= distance) {
            return;
        }
        metres -= distance;
        // In a huge maze home may be out of reach, so it recovers where it has got to.
        if (ghost.mood == GhostMood::eaten && (ghost.to == ghost.home || ghost.wait == 0.0_s)) {
            ghost.wait = recovery_time;
            ghost.from = ghost.to;
            set_mood(game, ghost, GhostMood::waiting);
            return;
        }
        ghost.from = std::exchange(ghost.to, next_tile(game, ghost));
    }
}

} // namespace

float ghost_speed(const Game& game) {
    return std::min(first_speed + speed_per_round * static_cast<float>(game.round - 1), top_speed) *
           game.rules.enemy_pace;
}

WorldTime fright_time(int round) {
    return std::max(7.5_s - round * 0.5_s, 3.0_s);
}

void set_mood(Game& game, Ghost& ghost, GhostMood mood, int score) {
    constexpr WorldTime longest_way_home = 15.0_s;
    ghost.mood = mood;
    ghost.wait = mood == GhostMood::eaten ? longest_way_home : ghost.wait;
    game.events.emplace_back(GhostChangedMood{ghost.kind, mood, ghost.position, score});
}

void frighten_ghosts(Game& game) {
    game.chase.fright = fright_time(game.round);
    game.chase.ghosts_eaten = 0;
    for (Ghost& ghost : game.chase.ghosts) {
        if (ghost.is_deadly()) {
            std::swap(ghost.from, ghost.to);
            set_mood(game, ghost, GhostMood::frightened);
        }
    }
}

Point target_of(const Game& game, const Ghost& ghost) {
    const Level& level = game.chase.level;
    const Player* player = nearest_player(game, ghost.position);
    if (player == nullptr || ghost.mood == GhostMood::scattering || ghost.mood == GhostMood::eaten) {
        return ghost.home;
    }
    const Point prey = tile_at(player->body.feet, level.spacing);
    if (ghost.mood == GhostMood::frightened) {
        return prey;
    }
    switch (ghost.kind) {
    case GhostKind::ambush:
        return ahead_of(level, *player, ambush_tiles);
    case GhostKind::pincer:
        return 2 * ahead_of(level, *player, pincer_tiles) - game.chase.ghosts.front().to;
    case GhostKind::shy:
        return glm::distance(ghost.position, player->body.feet) < shy_distance ? ghost.home : prey;
    default:
        return prey;
    }
}

void move_ghosts(Game& game, WorldTime dt) {
    Chase& chase = game.chase;
    count_down(chase.fright, dt);
    chase.hunt_time += chase.fright == 0.0_s ? dt : 0.0_s;

    for (Ghost& ghost : chase.ghosts) {
        count_down(ghost.wait, dt);
        // None wakes on top of a player, who would have no way to dodge it.
        const bool wakes =
            ghost.mood == GhostMood::waiting && ghost.wait == 0.0_s &&
            glm::distance(nearest_player(game, ghost.position)->body.feet, ghost.position) > 2 * Ghost::reach;
        const bool is_calm =
            ghost.is_deadly() || (ghost.mood == GhostMood::frightened && chase.fright == 0.0_s);
        if ((wakes || is_calm) && ghost.mood != spell_of(game)) {
            set_mood(game, ghost, spell_of(game));
        }
        glide(game, ghost, ghost_speed(game) * mood_paces[ghost.mood] * in_seconds(dt));
        if (ghost.from != ghost.to) {
            ghost.facing = turn_towards(ghost.facing, bearing_of(ghost.to - ghost.from),
                                        Angle::from_degrees(ghost_degrees_per_second * in_seconds(dt)));
        }
    }
}

} // namespace shardmaze
