#pragma once

#include "shardmaze/importer/palette.hpp"
#include "shardmaze/maze/plan.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace shardmaze::importer {

/// With blocks all tiles are one size. With lines the even rows and columns are the walls' and have a width
/// of their own, so N cells make 2N + 1 tiles.
enum class WallStyle : std::uint8_t { blocks, lines };

/// Where a maze lies in a picture, and how to tell its walls from its floor.
struct GridGuide {
    /// The maze's outer corners in pixels: top left, top right, bottom right, bottom left.
    std::array<Vec2, 4> corners{};
    Point tiles{21, 21};
    WallStyle walls = WallStyle::blocks;
    /// From 0 to 255. The higher it is, the more of the picture counts as dark.
    int threshold = 128;
    /// Whether the walls are the light part.
    bool inverted = false;
    /// With lines, the share of the distance from one to the next that a line takes up, across and down.
    Vec2 line_share{0.125f};
    /// The ends of the threshold's scale. `inverted` decides which of them is the wall.
    Palette palette;

    friend bool operator==(const GridGuide&, const GridGuide&) = default;
};

struct GridReading {
    GridGuide guide;
    MazePlan plan;
    /// Why the plan may be wrong, as a lower-case clause. A plan with a doubt is only for a person to judge.
    std::optional<std::string> doubt;
};

/// Where a place on the grid lies in the picture. (0, 0) is the first corner and `guide.tiles` the third.
Vec2 picture_point(const GridGuide& guide, Vec2 tile_corner);

/// Reads the tiles where the guide says that they are, allowing for perspective and uneven light. It takes a
/// bounded number of samples, whatever the picture's size.
GridReading read_grid(const Image& image, const GridGuide& guide);

} // namespace shardmaze::importer
