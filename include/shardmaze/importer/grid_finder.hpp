#pragma once

#include "shardmaze/importer/grid_guide.hpp"

namespace shardmaze::importer {

/// Finds the maze in a picture unaided. Where it cannot be sure it gives a doubt, and its best guess for a
/// person to correct with `read_grid`.
GridReading find_grid(const Image& image);

} // namespace shardmaze::importer
