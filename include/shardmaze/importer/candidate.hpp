#pragma once

#include "shardmaze/importer/grid_layout.hpp"
#include "shardmaze/importer/likeness.hpp"

#include <optional>

namespace shardmaze::importer {

/// One way to read a picture.
struct Candidate {
    Palette palette;
    Tone threshold = 0;
    GridLayout layout;
    Maze maze;
    std::optional<Doubt> doubt;
    /// Zero for the commonest kind of maze, and more for each thing that is unusual. The least odd is right.
    float oddity = 0;
};

/// Reads the tiles of a layout and weighs up the result. Gives nothing if it is nothing like a maze.
std::optional<Candidate> try_layout(const Grid<Tone>& tones, const Palette& palette, Tone threshold,
                                    const GridLayout& layout);

/// No candidate with this palette can be less odd.
float least_oddity(const Palette& palette);

} // namespace shardmaze::importer
