#include "shardmaze/sim/maze_placement.hpp"

#include "shardmaze/maze/flood.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/waves.hpp"
#include "shardmaze/world/maze_world.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

/// Any generated maze fits in this, and the rest of a huge one is not worth searching.
constexpr float max_spot_metres = 140;

/// The middle of a maze cell, and how far it is on foot from the players.
struct Spot {
    Vec3 position;
    float metres;
};

Spacing spacing_of(const Game& game) {
    return game.setup.maze ? game.setup.maze.level().spacing : Spacing::lattice;
}

/// Those within reach, nearest first.
std::vector<Spot> by_distance(Game& game, const std::vector<Point>& tiles) {
    std::vector<Spot> spots;
    for (const Point tile : tiles) {
        const Vec3 position = tile_centre(tile, spacing_of(game));
        const float as_the_crow_flies = glm::distance(position, nearest_player(game, position)->body.feet);
        if (as_the_crow_flies > max_spot_metres || !game.nav.graph.node_below(column_at(position), 0)) {
            continue;
        }
        // A player who is walled in is out of reach on foot, and enemies must still have somewhere to start.
        const auto metres = metres_to_players(game, position);
        if (metres || !game.nav.walking.goes_beyond_horizon()) {
            spots.push_back({position, metres.value_or(2 * as_the_crow_flies)});
        }
    }
    std::ranges::stable_sort(spots, {}, &Spot::metres);
    return spots;
}

/// The cells round the players that none of them can see. In a maze too small or open to have any, those that
/// are furthest off.
std::vector<Spot> hiding_places(Game& game) {
    constexpr int reach_in_tiles = 17;
    const Spacing spacing = spacing_of(game);
    // In co-op, waves take the players in turn.
    const Player& next = game.players[game.director.waves.size() % std::max(count_present(game), 1)];
    const Point middle = tile_at(nearest_player(game, next.body.feet)->body.feet, spacing);
    std::vector<Point> tiles;
    for_each_point(glm::max(middle - reach_in_tiles, 1), middle + reach_in_tiles, [&](Point tile) {
        if (spacing == Spacing::uniform || tile % 2 == Point{1, 1}) {
            tiles.push_back(tile);
        }
    });
    std::vector<Spot> spots = by_distance(game, tiles);
    const auto is_noticed = [&](const Spot& spot) {
        const Vec3 chest = spot.position + up * 1.5f;
        return std::ranges::any_of(game.players, [&](const Player& player) {
            return player.is_alive() && (glm::distance(player.eye(), chest) < 6 ||
                                         has_line_of_sight(game.world, player.eye(), chest));
        });
    };
    if (std::ranges::all_of(spots, is_noticed)) {
        spots.erase(spots.begin(), spots.begin() + std::ssize(spots) * 2 / 3);
    } else {
        std::erase_if(spots, is_noticed);
    }
    return spots;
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
        if (game.enemies.empty() || enemy_specs[kind].comes_in_swarms) {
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
void place_rewards(Game& game, const std::vector<Spot>& ends, const Level& level, Point ahead) {
    const std::vector<PickupKind> weapons = weapon_order(game.setup.seed);
    const auto missing = std::ranges::find_if(weapons, [&](PickupKind kind) {
        const Weapon weapon = pickup_specs[kind].weapon.value_or(Weapon::pulse);
        return std::ranges::any_of(game.players, [&](const Player& player) {
            return player.is_present() && !player.guns[weapon].owned;
        });
    });
    if (game.round > 1 && missing != weapons.end()) {
        place_pickup(
            game, *missing,
            tile_centre(level.start + std::min(view_length(level.maze, level.start, ahead), 6) * ahead,
                        level.spacing));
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

} // namespace

Level round_level(const Seed& seed, int round) {
    Level level{.maze = round_maze(seed, round)};
    int best_view = 0;
    for_each_point(cell_count(level.maze), [&](Point cell) {
        if (const int view = view_length(level.maze, tile_of_cell(cell), compass[0]); view > best_view) {
            level.start = tile_of_cell(cell);
            best_view = view;
        }
    });
    return level;
}

void enter_maze(Game& game, const Level& level) {
    const Point ahead = game.setup.maze ? longest_view(level.maze, level.start) : compass[0];
    change_world(game, level, bearing_of(ahead));
    Rules rules = game.rules;
    rules.enemy_count_percent = rules.enemy_count_percent * (count_present(game) + 1) / 2;
    game.director.waves = plan_waves(game.round, rules, game.random);
    const Point reach = tile_at(Vec3{max_spot_metres}, level.spacing) + 2;
    std::vector<Spot> ends =
        by_distance(game, dead_ends(level.maze, level.start - reach, level.start + reach));
    std::erase_if(ends, [](const Spot& end) { return end.metres < 3; });
    place_first_wave(game, ends);
    place_rewards(game, ends, level, ahead);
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
    std::size_t swarmers = 0;
    for (std::size_t index = 0; index < wave.size(); ++index) {
        const EnemyKind kind = wave[index];
        if (index > 0 && (!enemy_specs[kind].comes_in_swarms || swarmers++ % swarm_size == 0)) {
            spot = spot_near(spots, game.random.between(16.0f, 38.0f), game.random);
        }
        spawn_near(game, kind, spot);
    }
    const bool has_boss = std::ranges::any_of(wave, [](EnemyKind kind) { return enemy_specs[kind].is_boss; });
    game.events.emplace_back(has_boss ? News::boss_arrived : News::wave_arrived);
}

std::vector<PickupKind> weapon_order(const Seed& seed) {
    std::vector<PickupKind> order{PickupKind::lance, PickupKind::scatter, PickupKind::ricochet,
                                  PickupKind::breacher};
    Random(seed, 1, Stream::weapons).shuffle(order);
    return order;
}

} // namespace shardmaze
