#pragma once

#include "shardmaze/core/grid.hpp"
#include "shardmaze/importer/palette.hpp"

#include <optional>
#include <vector>

namespace shardmaze::importer {

/// The pixels from `begin` up to but not including `end`.
struct PixelRange {
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
};

/// A maze's walls, summed across one axis. The lists are indexed by pixel from the picture's edge.
struct AxisProfile {
    /// From the outside of one outer wall to the outside of the other.
    PixelRange extent;
    /// How many times floor follows wall at each pixel.
    std::vector<int> floor_starts;
    std::vector<int> wall_starts;
};

struct WallProfile {
    AxisProfile across;
    AxisProfile down;
};

/// A picture cut exactly to its cells can lose an outer wall. This draws one along each edge of the picture
/// that the other outer walls run into.
void restore_cropped_walls(Grid<Tone>& tones, Tone threshold);

/// If a blank ring runs inside the outermost wall, as in a framed page or a screenshot, this turns that wall
/// and all outside it to floor and returns true.
bool erase_frame(Grid<Tone>& tones, Tone threshold);

/// Leaves out margins and titles. Walls are the tones below `threshold`, and without any there is no profile.
std::optional<WallProfile> profile_walls(const Grid<Tone>& tones, Tone threshold);

} // namespace shardmaze::importer
