#pragma once

#include "shardmaze/maze/maze.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace shardmaze::importer {

/// Why a reading of a picture cannot be trusted.
enum class Doubt : std::uint8_t {
    blank,
    no_grid,
    bad_corners,
    no_border,
    no_corridors,
    negative,
    unclear_tiles,
    split_floor,
};

std::string describe(Doubt doubt);

/// How much a grid of tiles is like a maze. The shares run from 0 to 1.
struct Likeness {
    /// The share of wall on the most open side.
    float border = 0;
    /// The stretches of floor in the outer wall.
    int gaps = 0;
    /// The share of the tiles that are floor.
    float floor = 0;
    /// The share of the floor that is in spaces over a tile wide.
    float openness = 0;
    /// The share of the floor that is in its largest piece.
    float wholeness = 0;
    /// Whether an unbroken corridor runs all round inside the outer wall.
    bool ringed = true;
};

Likeness likeness_of(const Maze& maze);

std::optional<Doubt> doubt_about(const Likeness& likeness);

} // namespace shardmaze::importer
