#pragma once

#include "shardmaze/core/random.hpp"
#include "shardmaze/importer/palette.hpp"
#include "shardmaze/maze/generator.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <optional>

// Draws mazes as other programs do, sharing no code with the importer's own drawing.

namespace shardmaze::importer {

/// Lengths are pixels, and need not be whole.
struct PaintStyle {
    Vec2 wall{8};
    Vec2 corridor{8};
    Vec2 margin_before{};
    Vec2 margin_after{};
    glm::vec4 ink{0, 0, 0, 255};
    glm::vec4 paper{255};
    bool anti_aliased = false;
    /// Lettering in the top margin.
    bool title = false;
    std::optional<Rgb> solution;
    /// The share of a corridor's width that the solution takes up.
    float solution_width = 1;
};

inline void paint_box(Image& image, Vec2 first, Vec2 last, glm::vec4 colour) {
    for_each_point(glm::max(Point(glm::round(first)), 0), glm::min(Point(glm::round(last)), image.size) - 1,
                   [&](Point pixel) { image[pixel] = colour; });
}

inline Image plain_image(Point size, glm::vec4 colour) {
    return {size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y, colour)};
}

/// A row of shapes like the digits of a clock.
inline void paint_lettering(Image& image, Vec2 first, Vec2 last, glm::vec4 ink, Random& random) {
    const float height = last.y - first.y;
    const Vec2 size{0.6f * height, height};
    const float stroke = std::max(height / 8, 1.0f);
    for (Vec2 letter = first; letter.x + size.x < last.x; letter.x += height * random.between(0.75f, 1.0f)) {
        for (const float place : {0.0f, 0.5f, 1.0f}) {
            const Vec2 offset = place * (size - stroke);
            if (random.chance(0.6f)) {
                paint_box(image, letter + Vec2{0, offset.y}, letter + Vec2{size.x, offset.y + stroke}, ink);
            }
            if (random.chance(0.4f)) {
                paint_box(image, letter + Vec2{offset.x, 0}, letter + Vec2{offset.x + stroke, size.y}, ink);
            }
        }
    }
}

/// The tiles from the first cell to the last, or none if there is no way.
inline std::vector<Point> solution_of(const Maze& maze) {
    Grid<Point> next(maze.size(), Point(-1));
    std::vector<Point> queue{maze.size() - 2};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const Point way : compass) {
            const Point tile = queue[index] + way;
            if (is_floor(maze, tile) && next[tile].x < 0 && tile != queue.front()) {
                next[tile] = queue[index];
                queue.push_back(tile);
            }
        }
    }
    std::vector<Point> path;
    for (Point tile{1, 1}; tile.x >= 0; tile = next[tile]) {
        path.push_back(tile);
    }
    return path;
}

inline Image shrink(const Image& image, int factor) {
    Image small = plain_image(image.size / factor, {});
    for_each_point(small.size, [&](Point pixel) {
        glm::ivec4 sum{};
        for_each_point(Point(factor), [&](Point part) { sum += glm::ivec4(image[pixel * factor + part]); });
        small[pixel] = sum / (factor * factor);
    });
    return small;
}

inline Image paint_maze(const Maze& maze, const PaintStyle& style) {
    const int detail = style.anti_aliased ? 3 : 1;
    const auto zoom = static_cast<float>(detail);
    const auto corner = [&](Point tile) {
        return zoom *
               (style.margin_before + Vec2((tile + 1) / 2) * style.wall + Vec2(tile / 2) * style.corridor);
    };
    Image image =
        plain_image(Point(glm::round(corner(maze.size()) / zoom + style.margin_after)) * detail, style.paper);
    if (style.solution) {
        const std::vector<Point> path = solution_of(maze);
        const Vec2 reach = zoom * style.corridor * style.solution_width / 2.0f;
        for (std::size_t step = 2; step < path.size(); step += 2) {
            const Vec2 from = (corner(path[step - 2]) + corner(path[step - 2] + 1)) / 2.0f;
            const Vec2 to = (corner(path[step]) + corner(path[step] + 1)) / 2.0f;
            paint_box(image, glm::min(from, to) - reach, glm::max(from, to) + reach, {*style.solution, 255});
        }
    }
    for_each_point(maze.size(), [&](Point tile) {
        if (maze[tile] == Tile::wall) {
            paint_box(image, corner(tile), corner(tile + 1), style.ink);
        }
    });
    if (style.title) {
        Random random(maze.size().x);
        const Vec2 room{image.size.x, corner({0, 0}).y};
        paint_lettering(image, room * Vec2{0.15f, 0.2f}, room * Vec2{0.85f, 0.7f}, style.ink, random);
    }
    return shrink(image, detail);
}

inline void append_bytes(void* bytes, void* data, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), count);
}

inline std::string encode_jpeg(const Image& image, int quality) {
    std::string bytes;
    stbi_write_jpg_to_func(append_bytes, &bytes, image.size.x, image.size.y, 4, image.pixels.data(), quality);
    return bytes;
}

/// A perfect maze, often with a way in at the top and out at the bottom.
inline Maze random_maze(Random& random, int fewest_cells, int most_cells) {
    const Point cells{random.between(fewest_cells, most_cells), random.between(fewest_cells, most_cells)};
    Maze maze = perfect_maze(Seed(random.bits()), cells);
    if (random.chance(0.7f)) {
        maze[{2 * random.below(cells.x) + 1, 0}] = Tile::floor;
        maze[{2 * random.below(cells.x) + 1, maze.size().y - 1}] = Tile::floor;
    }
    return maze;
}

/// A maze that keeps to no lattice: a walk that never touches itself, and its branches.
inline Maze freehand_maze(Random& random, Point tiles) {
    Maze maze(tiles, Tile::wall);
    std::vector<Point> dug{{1, 1}};
    maze[dug.front()] = Tile::floor;
    for (int tries = 0; tries < 60 * tiles.x * tiles.y; ++tries) {
        const Point tile = random.pick(dug) + compass[random.below(4)];
        const auto ways =
            std::ranges::count_if(compass, [&](Point way) { return is_floor(maze, tile + way); });
        if (maze.contains(tile - 1) && maze.contains(tile + 1) && !is_floor(maze, tile) && ways == 1) {
            maze[tile] = Tile::floor;
            dug.push_back(tile);
        }
    }
    return maze;
}

} // namespace shardmaze::importer
