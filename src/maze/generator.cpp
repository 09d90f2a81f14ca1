#include "shardmaze/maze/generator.hpp"

#include "shardmaze/core/random.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr int first_round_cells = 7;
constexpr int largest_round_cells = 24;
/// Straight corridors give lines of fire; an unbiased walk turns at almost every cell.
constexpr float straight_bias = 0.4f;
constexpr int lane_cells = 6;

Point random_point(Random& random, Point size) {
    return Point{random.below(size.x), random.below(size.y)};
}

Maze carve_depth_first(Point cells, Random& random) {
    Maze maze(tile_of_cell(cells), Tile::wall);
    Point here = tile_of_cell(random_point(random, cells));
    maze[here] = Tile::floor;

    // The stack holds the direction of each step taken, which is enough to walk back.
    std::vector<std::uint8_t> steps;
    std::vector<std::uint8_t> choices;
    const auto is_unvisited = [&](std::size_t way) {
        return maze.value_or(here + 2 * compass[way], Tile::floor) == Tile::wall;
    };
    while (true) {
        choices.clear();
        for (std::size_t way = 0; way < compass.size(); ++way) {
            if (is_unvisited(way)) {
                choices.push_back(static_cast<std::uint8_t>(way));
            }
        }
        if (!choices.empty()) {
            const bool straight_on =
                !steps.empty() && is_unvisited(steps.back()) && random.chance(straight_bias);
            const std::uint8_t way = straight_on ? steps.back() : random.pick(choices);
            maze[here + compass[way]] = Tile::floor;
            here += 2 * compass[way];
            maze[here] = Tile::floor;
            steps.push_back(way);
        } else if (!steps.empty()) {
            here -= 2 * compass[steps.back()];
            steps.pop_back();
        } else {
            return maze;
        }
    }
}

/// Clears a rectangle of cells at a random place.
void open_area(Maze& maze, Point cells, Random& random) {
    const Point first = random_point(random, cell_count(maze) - cells + 1);
    for_each_point(tile_of_cell(first), tile_of_cell(first + cells - 1),
                   [&](Point tile) { maze[tile] = Tile::floor; });
}

void open_loops(Maze& maze, int count, Random& random) {
    // The walls of dead ends stay, because dead ends hold the rewards.
    Grid<std::uint8_t> kept(maze.size());
    for (const Point tile : dead_ends(maze)) {
        for (const Point way : compass) {
            kept[tile + way] = 1;
        }
    }
    std::vector<Point> walls;
    for_each_point({1, 1}, maze.size() - 2, [&](Point tile) {
        const bool between_cells = (tile.x + tile.y) % 2 == 1;
        if (between_cells && maze[tile] == Tile::wall && kept[tile] == 0) {
            walls.push_back(tile);
        }
    });
    random.shuffle(walls);
    walls.resize(std::min<std::size_t>(walls.size(), count));
    for (const Point tile : walls) {
        maze[tile] = Tile::floor;
    }
}

} // namespace

Maze perfect_maze(const Seed& seed, Point cells) {
    Random random(seed, 1, Stream::maze);
    return carve_depth_first(cells, random);
}

Maze chase_maze(const Seed& seed, int round) {
    constexpr int first_cells = 7;
    constexpr int largest_cells = 12;
    const int side = std::min(first_cells + round - 1, largest_cells);
    Random random(seed, round, Stream::chase);
    Maze maze = carve_depth_first({side, side}, random);
    for (const Point tile : dead_ends(maze)) {
        std::vector<Point> walls;
        for (const Point way : compass) {
            if (!is_floor(maze, tile + way) && is_floor(maze, tile + 2 * way)) {
                walls.push_back(tile + way);
            }
        }
        maze[random.pick(walls.empty() ? std::vector{tile} : walls)] = Tile::floor;
    }
    open_loops(maze, side * side / 7, random);
    return maze;
}

Maze round_maze(const Seed& seed, int round) {
    const int side = std::min(first_round_cells + round - 1, largest_round_cells);
    const int area = side * side;
    Random random(seed, round, Stream::maze);
    Maze maze = carve_depth_first({side, side}, random);
    if (round == 1) {
        return maze;
    }
    for (int lane = 0; lane < side / 4; ++lane) {
        open_area(maze, lane % 2 == 0 ? Point{1, lane_cells} : Point{lane_cells, 1}, random);
    }
    for (int hall = 0; hall < area / 50; ++hall) {
        open_area(maze, Point{random.between(2, 3), random.between(2, 3)}, random);
    }
    open_loops(maze, area * std::min(3 + round, 10) / 100, random);
    return maze;
}

} // namespace shardmaze
