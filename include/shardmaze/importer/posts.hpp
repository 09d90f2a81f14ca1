#pragma once

#include "shardmaze/maze/maze.hpp"

namespace shardmaze::importer {

// In a maze of lines, posts are the tiles where lines can meet: those with both coordinates even.

/// Fills each post that a wall touches, since a stroke may end at its middle.
void join_posts(Maze& maze);

/// Thin strokes cannot show a post that no wall touches, so this adds them all. A picture that does show one
/// is taken at its word about the rest. `line_share` is as in `GridGuide`.
void add_lone_posts(Maze& maze, Vec2 line_share);

} // namespace shardmaze::importer
