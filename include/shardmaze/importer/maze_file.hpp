#pragma once

#include "shardmaze/importer/grid_finder.hpp"
#include "shardmaze/maze/level.hpp"

#include <memory>

namespace shardmaze::importer {

/// A maze as it was read from a picture or from text.
struct MazeFile {
    std::string name;
    /// Null for text.
    std::shared_ptr<const Image> picture;
    GridReading reading;

    // These throw std::runtime_error with a clause that names the cause.

    /// Only if there is no doubt about it.
    const MazePlan& sure_plan() const;
    /// Whatever the doubt.
    ImportedMaze for_play() const { return {name, make_level(reading.plan)}; }
};

/// Goes by the first bytes. Throws likewise.
MazeFile read_maze_file(std::string name, std::string_view bytes);

} // namespace shardmaze::importer
