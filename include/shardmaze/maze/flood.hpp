#pragma once

#include "shardmaze/maze/maze.hpp"

#include <functional>

namespace shardmaze {

/// A tile that a flood came to.
struct Reach {
    Point tile{};
    int steps = 0;
    /// The place in the list of the tile before it. The first is its own.
    std::size_t parent = 0;
};

/// The floor within `max_steps` of `from`, nearest first. It costs time for that square, and not for the
/// whole maze. `may_enter`, if given, can bar a tile at a number of steps.
std::vector<Reach> flood(const Maze& maze, Point from, int max_steps,
                         const std::function<bool(Point, int)>& may_enter = {});

/// The one of `compass` in which the floor runs furthest from a tile.
Point longest_view(const Maze& maze, Point tile);
int view_length(const Maze& maze, Point tile, Point way);

} // namespace shardmaze
