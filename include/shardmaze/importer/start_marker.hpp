#pragma once

#include "shardmaze/importer/palette.hpp"
#include "shardmaze/maze/maze.hpp"

#include <optional>
#include <vector>

namespace shardmaze::importer {

/// The floor tile under a small pure green marker. `colour_at` gives the colour at the middle of a tile.
std::optional<Point> find_start_marker(const Maze& maze, const auto& colour_at) {
    // More is a solution, or the floor itself.
    constexpr std::size_t largest_marker = 4;
    std::vector<Point> green;
    for_each_point(maze.size(), [&](Point tile) {
        if (maze[tile] == Tile::floor && length_squared(colour_at(tile) - Rgb{0, 255, 0}) < 60 * 60) {
            green.push_back(tile);
        }
    });
    return green.empty() || green.size() > largest_marker ? std::nullopt : std::optional(green.front());
}

} // namespace shardmaze::importer
