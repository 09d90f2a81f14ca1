#pragma once

#include "shardmaze/maze/level.hpp"
#include "shardmaze/world/world.hpp"

namespace shardmaze {

inline constexpr int corridor_width = 3;
inline constexpr int wall_height = 4;

/// Corridors 3 m wide inside an unbreakable outer wall. On a lattice the walls between them are 1 m thick.
World build_world(const Maze& maze, Spacing spacing = Spacing::lattice);
/// What it fills a tile with.
Block block_for(const Maze& maze, Point tile);

/// The middle of a tile's floor, in the world that build_world makes.
Vec3 tile_centre(Point tile, Spacing spacing = Spacing::lattice);
Point tile_at(Vec3 position, Spacing spacing);

} // namespace shardmaze
