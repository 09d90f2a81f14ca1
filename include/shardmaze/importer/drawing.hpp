#pragma once

#include "shardmaze/core/image.hpp"
#include "shardmaze/maze/maze.hpp"

#include <optional>

namespace shardmaze::importer {

/// Black walls on white, in square tiles. Alternate tiles differ by a shade too faint to see, which records
/// the grid even where the walls alone would not.
Image draw_maze(const Maze& maze);

/// The maze for which `draw_maze` gives exactly this picture, if there is one.
std::optional<Maze> maze_drawn_as(const Image& image);

} // namespace shardmaze::importer
