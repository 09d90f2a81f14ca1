#include "shardmaze/sim/chase.hpp"

#include "shardmaze/maze/flood.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime celebration_time = 2.0_s;
constexpr WorldTime first_release = 2.0_s;
constexpr WorldTime release_interval = 3.0_s;
/// Coins fly to a player from this far.
constexpr float pull_distance = 2.3f;
constexpr float capsule_distance = 1.6f;
/// A larger maze asks for only this many of its coins, and keeps its ghosts within this many steps of the
/// start.
constexpr int coin_quota = 400;
constexpr int horizon_steps = 60;
constexpr int tiles_per_ghost = 12;
constexpr int tiles_per_capsule = 110;

constexpr int coin_score = 10;
constexpr int capsule_score = 50;
constexpr int first_ghost_score = 200;
constexpr int clearing_score = 500;

/// Of the reached tiles, those furthest towards each corner.
std::vector<Point> corners_of(const std::vector<Reach>& reached) {
    std::vector<Point> corners;
    for (const Point way : {Point{1, -1}, Point{-1, -1}, Point{1, 1}, Point{-1, 1}}) {
        corners.push_back(std::ranges::max_element(reached, {}, [&](const Reach& reach) {
                              // A ghost must not start on top of the player.
                              return std::pair(std::min(reach.steps, 6),
                                               reach.tile.x * way.x + reach.tile.y * way.y);
                          })->tile);
    }
    return corners;
}

void place_ghosts(Chase& chase, const std::vector<Reach>& reached) {
    const Level& level = chase.level;
    const std::vector<Point> homes = level.ghosts.empty() ? corners_of(reached) : level.ghosts;
    const std::size_t count = std::min(count_of<GhostKind>, 1 + reached.size() / tiles_per_ghost);
    for (std::size_t index = 0; index < count; ++index) {
        const Point home = homes[index % homes.size()];
        chase.ghosts.push_back({.kind = all_of<GhostKind>[index],
                                .home = home,
                                .from = home,
                                .to = home,
                                .position = tile_centre(home, level.spacing),
                                .wait = first_release + static_cast<int>(index) * release_interval});
    }
}

void place_treats(Chase& chase, const std::vector<Reach>& reached, Random& random) {
    const Level& level = chase.level;
    chase.treats = Grid<Treat>(level.maze.size());
    const bool is_huge = std::ranges::count(level.maze, Tile::floor) > coin_quota;
    for_each_point(level.maze.size(), [&](Point tile) {
        if (is_floor(level.maze, tile) && tile != level.start) {
            const bool is_extra = is_huge && level.capsules.empty() && random.below(tiles_per_capsule) == 0;
            chase.treats[tile] = is_extra ? Treat::capsule : Treat::coin;
        }
    });
    for (const Point tile : level.capsules.empty() ? corners_of(reached) : level.capsules) {
        chase.treats[tile] = Treat::capsule;
    }
    chase.coins_left =
        static_cast<int>(std::min<std::ptrdiff_t>(std::ranges::count(chase.treats, Treat::coin), coin_quota));
}

void collect(Game& game, Player& player) {
    Chase& chase = game.chase;
    const Point here = tile_at(player.body.feet, chase.level.spacing);
    for_each_point(here - 2, here + 2, [&](Point tile) {
        const Treat treat = chase.treats.value_or(tile, Treat::none);
        const Vec3 position = tile_centre(tile, chase.level.spacing) + up;
        if (treat == Treat::none || !has_line_of_sight(game.world, player.centre(), position) ||
            glm::distance(position, player.centre()) >
                (treat == Treat::coin ? pull_distance : capsule_distance)) {
            return;
        }
        chase.treats[tile] = Treat::none;
        game.events.emplace_back(
            PickupTaken{player.id, treat == Treat::coin ? PickupKind::coin : PickupKind::capsule, position});
        player.tally.add_score((treat == Treat::coin ? coin_score : capsule_score) * game.round);
        if (treat == Treat::coin) {
            ++player.tally.coins;
            chase.coins_left = std::max(chase.coins_left - 1, 0);
        } else {
            frighten_ghosts(game);
        }
    });
}

void meet_ghosts(Game& game, Player& player) {
    for (Ghost& ghost : game.chase.ghosts) {
        if (!player.is_alive() ||
            glm::distance(ghost.position, horizontal(player.body.feet)) > Ghost::reach) {
            continue;
        }
        if (ghost.mood == GhostMood::frightened) {
            const int score = (first_ghost_score << std::min(game.chase.ghosts_eaten++, 3)) * game.round;
            player.tally.add_score(score);
            ++player.tally.kills;
            set_mood(game, ghost, GhostMood::eaten, score);
        } else if (ghost.is_deadly()) {
            game.events.emplace_back(
                PlayerHurt{player.id, player.centre(), ghost.position + up, player.health, 0});
            game.events.emplace_back(PlayerActed{player.id, Deed::died, player.centre()});
            player.health = 0;
            player.body.velocity = {};
        }
    }
}

void direct_hunt(Game& game, WorldTime dt) {
    move_ghosts(game, dt);
    for (Player& player : game.players) {
        if (player.is_alive()) {
            collect(game, player);
            meet_ghosts(game, player);
        }
    }
    if (game.chase.coins_left == 0 && std::ranges::any_of(game.players, &Player::is_alive)) {
        for (Player& player : game.players) {
            player.tally.add_score(clearing_score * game.round);
        }
        for (Ghost& ghost : game.chase.ghosts) {
            set_mood(game, ghost, GhostMood::eaten);
        }
        game.enter(Phase::cleared);
        game.events.emplace_back(News::round_cleared);
    }
}

} // namespace

void enter_chase(Game& game) {
    const GameSetup& setup = game.setup;
    Chase chase{.level = setup.maze ? setup.maze.level() : make_level({chase_maze(setup.seed, game.round)})};
    const Level& level = chase.level;
    change_world(game, level, bearing_of(longest_view(level.maze, level.start)));
    const std::vector<Reach> reached = flood(level.maze, level.start, horizon_steps);
    place_ghosts(chase, reached);
    place_treats(chase, reached, game.random);
    game.chase = std::move(chase);
}

void direct_chase(Game& game, WorldTime dt) {
    if (game.phase == Phase::fighting) {
        direct_hunt(game, dt);
    } else if (game.phase == Phase::cleared && game.phase_time >= celebration_time) {
        game.enter(Phase::leaving);
    } else if (game.phase == Phase::leaving && game.phase_time >= fade_time) {
        ++game.round;
        enter_chase(game);
    }
}

} // namespace shardmaze
