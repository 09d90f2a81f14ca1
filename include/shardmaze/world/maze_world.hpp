#pragma once

#include "shardmaze/maze/maze.hpp"
#include "shardmaze/world/world.hpp"

namespace shardmaze {

inline constexpr int corridor_width = 3;
inline constexpr int wall_height = 4;

/// Corridors 3 m wide between walls 1 m thick, inside an unbreakable outer wall.
World build_world(const Maze& maze);

/// The middle of a tile's floor, in the world that build_world makes.
Vec3 tile_centre(Point tile);

} // namespace shardmaze
