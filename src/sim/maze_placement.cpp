#include "shardmaze/sim/maze_placement.hpp"

#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/maze_world.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

/// The middle of a maze cell, and how far it is on foot from the players.
struct Spot {
    Vec3 position;
    float metres;
};

/// Those within reach, nearest first.
std::vector<Spot> by_distance(Game& game, const std::vector<Point>& tiles) {
    std::vector<Spot> spots;
    for (const Point tile : tiles) {
        const Vec3 position = tile_centre(tile);
        const bool is_open = game.nav.graph.node_below(column_at(position), 0).has_value();
        // A player who is walled in is out of reach on foot, and enemies must still have somewhere to start.
        const float as_the_crow_flies = glm::distance(position, game.players.front().body.feet);
        if (is_open) {
            spots.push_back({position, metres_to_players(game, position).value_or(2 * as_the_crow_flies)});
        }
    }
    std::ranges::stable_sort(spots, {}, &Spot::metres);
    return spots;
}

/// The cells round the players that none of them can see.
std::vector<Spot> hiding_places(Game& game) {
    constexpr int reach_in_cells = 8;
    const Point cells = game.world.columns() / (corridor_width + 1);
    const Point middle = column_at(nearest_player(game, {})->body.feet) / (corridor_width + 1);
    std::vector<Point> tiles;
    for_each_point(glm::max(middle - reach_in_cells, 0), glm::min(middle + reach_in_cells, cells - 1),
                   [&](Point cell) {
                       const Vec3 chest = tile_centre(tile_of_cell(cell)) + up * 1.5f;
                       const bool is_noticed = std::ranges::any_of(game.players, [&](const Player& player) {
                           const float distance = glm::distance(player.eye(), chest);
                           return distance < 6 || has_line_of_sight(game.world, player.eye(), chest);
                       });
                       if (!is_noticed) {
                           tiles.push_back(tile_of_cell(cell));
                       }
                   });
    return by_distance(game, tiles);
}

/// A spot about `metres` away.
Vec3 spot_near(const std::vector<Spot>& spots, float metres, Random& random) {
    const auto after = std::ranges::lower_bound(spots, metres, {}, &Spot::metres);
    const int index = static_cast<int>(after - spots.begin()) + random.between(-2, 2);
    return spots[std::clamp(index, 0, static_cast<int>(spots.size()) - 1)].position;
}

std::vector<EnemyKind> take_wave(Director& director) {
    std::vector<EnemyKind> wave = std::move(director.waves.back());
    director.waves.pop_back();
    director.since_wave = {};
    return wave;
}

Enemy& spawn_near(Game& game, EnemyKind kind, Vec3 spot) {
    return spawn_enemy(game, kind, spot + horizontal(game.random.in_ball()) * 0.19f);
}

/// One enemy comes at once. The rest lurk in dead ends further in, to draw the player through the maze.
void place_first_wave(Game& game, std::vector<Spot> lairs) {
    const std::vector<Spot> spots = hiding_places(game);
    std::erase_if(lairs, [](const Spot& lair) { return lair.metres < 25 || lair.metres > 80; });
    for (const EnemyKind kind : take_wave(game.director)) {
        if (game.enemies.empty() || kind == EnemyKind::mite) {
            spawn_near(game, kind, spot_near(spots, 24, game.random));
        } else if (lairs.empty()) {
            spawn_near(game, kind, spot_near(spots, game.random.between(45.0f, 75.0f), game.random)).state =
                EnemyState::lurking;
        } else {
            spawn_near(game, kind, lairs.back().position).state = EnemyState::lurking;
            lairs.pop_back();
        }
    }
}

/// A weapon waits in the corridor ahead, and each dead end holds a reward.
void place_rewards(Game& game, const std::vector<Spot>& ends, Point start) {
    const std::vector<PickupKind> weapons = weapon_order(game.setup.seed);
    const auto missing = std::ranges::find_if(weapons, [&](PickupKind kind) {
        const Weapon weapon = pickup_specs[kind].weapon.value_or(Weapon::pulse);
        return std::ranges::any_of(game.players,
                                   [&](const Player& player) { return !player.guns[weapon].owned; });
    });
    if (game.round > 1 && missing != weapons.end()) {
        place_pickup(game, *missing, tile_centre(start + 6 * compass[0]));
    }

    std::vector<PickupKind> rewards{PickupKind::fast_shooting, PickupKind::phase, PickupKind::armour,
                                    PickupKind::health};
    const std::vector<PickupKind> later{PickupKind::health, PickupKind::health,    PickupKind::armour,
                                        PickupKind::bricks, PickupKind::free_ammo, PickupKind::fast_shooting,
                                        PickupKind::phase,  PickupKind::health};
    for (std::size_t index = 0; index < ends.size(); ++index) {
        const bool is_deepest = index + 1 == ends.size() && game.round > 2;
        const PickupKind kind = index < rewards.size() ? rewards[index] : game.random.pick(later);
        place_pickup(game, is_deepest ? PickupKind::shield : kind, ends[index].position);
    }
    // A maze with few dead ends still has both of the first power-ups.
    for (std::size_t index = ends.size(); index < 2; ++index) {
        place_pickup(game, rewards[index], spot_near(hiding_places(game), 30, game.random));
    }
}

/// The cell with the longest view north, where the eclipse is.
Point start_tile(const Maze& maze) {
    Point best{1, 1};
    int best_view = 0;
    for_each_point(cell_count(maze), [&](Point cell) {
        int view = 0;
        while (is_floor(maze, tile_of_cell(cell) + (view + 1) * compass[0])) {
            ++view;
        }
        if (view > best_view) {
            best = tile_of_cell(cell);
            best_view = view;
        }
    });
    return best;
}

} // namespace

void enter_maze(Game& game, const Maze& maze) {
    const Point start = start_tile(maze);
    change_world(game, build_world(maze), tile_centre(start));
    game.director.waves = plan_waves(game.round, game.rules, game.random);
    std::vector<Spot> ends = by_distance(game, dead_ends(maze));
    std::erase_if(ends, [](const Spot& end) { return end.metres < 3; });
    place_first_wave(game, ends);
    place_rewards(game, ends, start);
}

void send_wave(Game& game) {
    constexpr std::size_t swarm_size = 5;
    const std::vector<Spot> spots = hiding_places(game);
    if (spots.empty()) {
        return;
    }
    const std::vector<EnemyKind> wave = take_wave(game.director);
    // The first starts as near as can be, so that a lull ends soon after the wave is sent.
    Vec3 spot = spot_near(spots, 12, game.random);
    std::size_t mites = 0;
    for (std::size_t index = 0; index < wave.size(); ++index) {
        const EnemyKind kind = wave[index];
        if (index > 0 && (kind != EnemyKind::mite || mites++ % swarm_size == 0)) {
            spot = spot_near(spots, game.random.between(16.0f, 38.0f), game.random);
        }
        spawn_near(game, kind, spot);
    }
    const bool has_boss = std::ranges::find(wave, EnemyKind::minotaur) != wave.end();
    game.events.emplace_back(has_boss ? News::boss_arrived : News::wave_arrived);
}

std::vector<PickupKind> weapon_order(const Seed& seed) {
    std::vector<PickupKind> order{PickupKind::lance, PickupKind::scatter, PickupKind::ricochet,
                                  PickupKind::breacher};
    Random(seed, 1, Stream::weapons).shuffle(order);
    return order;
}

} // namespace shardmaze
