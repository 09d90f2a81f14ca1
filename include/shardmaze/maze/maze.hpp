#pragma once

#include "shardmaze/core/grid.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace shardmaze {

enum class Tile : std::uint8_t { wall, floor, count };

/// A maze of W x H cells has (2W + 1) x (2H + 1) tiles: cells at odd coordinates, and walls between them.
using Maze = Grid<Tile>;

inline Point tile_of_cell(Point cell) {
    return 2 * cell + 1;
}

inline Point cell_count(const Maze& maze) {
    return maze.size() / 2;
}

inline bool is_floor(const Maze& maze, Point tile) {
    return maze.value_or(tile, Tile::wall) == Tile::floor;
}

/// The floor tiles with one way out, row by row from `first` to `last`.
std::vector<Point> dead_ends(const Maze& maze, Point first = {},
                             Point last = Point{std::numeric_limits<int>::max()});

/// `#` for wall and `.` for floor, a line a row.
std::string to_text(const Maze& maze);

} // namespace shardmaze
