#pragma once

#include "shardmaze/maze/maze.hpp"

#include <optional>
#include <string>
#include <vector>

namespace shardmaze {

inline constexpr int max_tiles_a_side = 1025;

/// A maze as a file gives it: its border may have gaps, and its floor may be in pieces. Each mark has a floor
/// tile to itself, and the lists run row by row.
struct MazePlan {
    Maze maze;
    std::optional<Point> start;
    std::vector<Point> ghosts;
    std::vector<Point> capsules;

    friend bool operator==(const MazePlan&, const MazePlan&) = default;
};

/// `to_text` with `P` at the start, `G` at ghosts and `o` at capsules. `read_maze_text` gives the plan back.
std::string to_marked_text(const MazePlan& plan);

} // namespace shardmaze
