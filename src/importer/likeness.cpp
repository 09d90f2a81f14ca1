#include "shardmaze/importer/likeness.hpp"

#include "shardmaze/maze/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace shardmaze::importer {
namespace {

constexpr float least_border = 0.6f;
constexpr int most_gaps = 7;
/// A maze read on a grid finer than its own is nearly all open space.
constexpr float most_openness = 0.6f;
/// Read as a negative on such a grid, it is nearly all wall.
constexpr float least_floor = 0.18f;
constexpr float least_wholeness = 0.8f;

float share(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
}

void measure_side(const Maze& maze, Point corner, Point way, Likeness& likeness) {
    const Point inwards{-way.y, way.x};
    int walls = 0;
    int length = 0;
    for (Point tile = corner; maze.contains(tile); tile += way) {
        ++length;
        walls += is_floor(maze, tile) ? 0 : 1;
        likeness.gaps += is_floor(maze, tile) && !is_floor(maze, tile - way) ? 1 : 0;
        const bool at_corner = !maze.contains(tile - way) || !maze.contains(tile + way);
        likeness.ringed = likeness.ringed && (at_corner || is_floor(maze, tile + inwards));
    }
    likeness.border = std::min(likeness.border, share(walls, length));
}

int open_area(const Maze& maze) {
    Grid<std::uint8_t> open(maze.size());
    const auto floor = [&](Point tile) { return maze[tile] == Tile::floor ? 1 : 0; };
    for_each_point(maze.size() - 1, [&](Point first) {
        // A sum, because a branch on each tile of a maze is mispredicted half the time.
        if (floor(first) + floor(first + Point{1, 0}) + floor(first + Point{0, 1}) + floor(first + 1) == 4) {
            for_each_point(first, first + 1, [&](Point tile) { open[tile] = 1; });
        }
    });
    return static_cast<int>(std::ranges::count(open, 1));
}

/// Walls up the piece of floor that holds `first`, and gives its area.
int fill_piece(Maze& maze, Point first) {
    int area = 0;
    maze[first] = Tile::wall;
    for (std::vector<Point> stack{first}; !stack.empty(); ++area) {
        const Point tile = stack.back();
        stack.pop_back();
        for (const Point way : compass) {
            if (is_floor(maze, tile + way)) {
                maze[tile + way] = Tile::wall;
                stack.push_back(tile + way);
            }
        }
    }
    return area;
}

int largest_piece(Maze maze) {
    int largest = 0;
    for_each_point(maze.size(), [&](Point tile) {
        if (maze[tile] == Tile::floor) {
            largest = std::max(largest, fill_piece(maze, tile));
        }
    });
    return largest;
}

} // namespace

std::string describe(Doubt doubt) {
    switch (doubt) {
    case Doubt::blank:
        return "the picture is blank";
    case Doubt::no_grid:
        return fmt::format("the picture has no regular, upright maze of up to {} tiles a side",
                           max_tiles_a_side);
    case Doubt::bad_corners:
        return "the corners do not enclose an area";
    case Doubt::no_border:
        return "the grid has no outer wall";
    case Doubt::no_corridors:
        return "the grid has too few corridors a tile wide";
    case Doubt::negative:
        return "it is not clear which colour is the wall";
    case Doubt::unclear_tiles:
        return "some tiles are neither clearly wall nor clearly floor";
    case Doubt::split_floor:
        return "the floor is cut into separate pieces";
    }
    return {};
}

Likeness likeness_of(const Maze& maze) {
    const auto floor = static_cast<int>(std::ranges::count(maze, Tile::floor));
    Likeness likeness{.border = 1,
                      .floor = share(floor, maze.size().x * maze.size().y),
                      .openness = share(open_area(maze), floor),
                      .wholeness = share(largest_piece(maze), floor)};
    const Point last = maze.size() - 1;
    measure_side(maze, {0, 0}, {1, 0}, likeness);
    measure_side(maze, {last.x, 0}, {0, 1}, likeness);
    measure_side(maze, last, {-1, 0}, likeness);
    measure_side(maze, {0, last.y}, {0, -1}, likeness);
    return likeness;
}

std::optional<Doubt> doubt_about(const Likeness& likeness) {
    if (likeness.border < least_border || likeness.gaps > most_gaps) {
        return Doubt::no_border;
    }
    if (likeness.openness > most_openness || likeness.floor < least_floor) {
        return Doubt::no_corridors;
    }
    if (likeness.wholeness < least_wholeness) {
        return Doubt::split_floor;
    }
    return std::nullopt;
}

} // namespace shardmaze::importer
