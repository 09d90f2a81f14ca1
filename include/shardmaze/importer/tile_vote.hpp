#pragma once

#include "shardmaze/importer/grid_layout.hpp"

namespace shardmaze::importer {

struct TileVote {
    Maze maze;
    /// How many tiles were close run, or would change with a slightly higher threshold.
    int unclear = 0;
};

/// Decides each tile by the majority of its pixels. Walls are the tones below `threshold`.
TileVote vote_on_tiles(const Grid<Tone>& tones, Tone threshold, const GridLayout& layout);

} // namespace shardmaze::importer
