#pragma once

#include "shardmaze/importer/grid_guide.hpp"

#include <vector>

namespace shardmaze::importer {

/// The pixels at which tiles begin along one axis, and then the one after the last tile.
using Cuts = std::vector<int>;

/// An upright grid, exact to the pixel.
struct GridLayout {
    Cuts columns;
    Cuts rows;
    WallStyle walls = WallStyle::blocks;
    /// Whether the outer wall has a thickness of its own and is uneven or fills the picture, as a margin
    /// does.
    bool border_may_be_page = false;

    Point tiles() const { return Point(columns.size(), rows.size()) - 1; }

    friend bool operator==(const GridLayout&, const GridLayout&) = default;
};

/// The grids that the edges of the walls fit. Walls are the tones below `threshold`.
std::vector<GridLayout> likely_layouts(const Grid<Tone>& tones, Tone threshold);

/// The usual width in pixels of the inner wall lines, across and down.
Vec2 line_width(const GridLayout& layout);

/// The same for the corridors between them.
Vec2 corridor_width(const GridLayout& layout);

inline Vec2 line_share(const GridLayout& layout) {
    return line_width(layout) / (line_width(layout) + corridor_width(layout));
}

} // namespace shardmaze::importer
