#pragma once

#include "shardmaze/core/seed.hpp"
#include "shardmaze/maze/maze.hpp"

namespace shardmaze {

// Players share seeds, so what these functions give for a seed never changes. Golden tests pin it.

inline constexpr int max_cells_a_side = 10'000;

/// A depth-first maze: connected, with no loops.
Maze perfect_maze(const Seed& seed, Point cells);

/// Round 1 is perfect. Later rounds are larger, and open their depth-first skeleton with loops, lanes and
/// halls.
Maze round_maze(const Seed& seed, int round);

/// With no dead ends, so that there is always a second way out.
Maze chase_maze(const Seed& seed, int round);

} // namespace shardmaze
