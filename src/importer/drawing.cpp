#include "shardmaze/importer/drawing.hpp"

#include "shardmaze/maze/plan.hpp"

#include <algorithm>

namespace shardmaze::importer {
namespace {

constexpr int widest_tile = 16;
/// Tiles shrink to keep a picture within this many pixels a side.
constexpr int preferred_side = 2 * max_tiles_a_side;

int pixels_a_tile(Point tiles) {
    return std::clamp(preferred_side / std::max({tiles.x, tiles.y, 1}), 1, widest_tile);
}

glm::u8vec4 colour_of(Tile kind, Point tile) {
    const int chequer = (tile.x + tile.y) % 2 == 0 ? 1 : 0;
    const int grey = kind == Tile::wall ? chequer : 255 - chequer;
    return {grey, grey, grey, 255};
}

} // namespace

Image draw_maze(const Maze& maze) {
    const int scale = pixels_a_tile(maze.size());
    Image image{maze.size() * scale};
    image.pixels.reserve(static_cast<std::size_t>(image.size.x) * image.size.y);
    for_each_point(image.size, [&](Point pixel) {
        image.pixels.push_back(colour_of(maze[pixel / scale], pixel / scale));
    });
    return image;
}

std::optional<Maze> maze_drawn_as(const Image& image) {
    if (image.pixels.empty()) {
        return std::nullopt;
    }
    int scale = 1;
    while (scale < std::min(image.size.x, image.size.y) && image[{scale, 0}] == image[{0, 0}] &&
           image[{0, scale}] == image[{0, 0}]) {
        ++scale;
    }
    const Point tiles = image.size / scale;
    if (std::max(tiles.x, tiles.y) > max_tiles_a_side || scale != pixels_a_tile(tiles)) {
        return std::nullopt;
    }
    Maze maze(tiles);
    for_each_point(tiles, [&](Point tile) {
        maze[tile] = image[tile * scale] == colour_of(Tile::wall, tile) ? Tile::wall : Tile::floor;
    });
    return draw_maze(maze) == image ? std::optional(maze) : std::nullopt;
}

} // namespace shardmaze::importer
