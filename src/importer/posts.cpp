#include "shardmaze/importer/posts.hpp"

#include <algorithm>

namespace shardmaze::importer {
namespace {

/// A wall that takes less than this share of a cell was drawn as a stroke, not filled in as a tile.
constexpr float thinnest_block = 0.38f;

void for_each_post(const Maze& maze, const auto& visit) {
    for_each_point((maze.size() + 1) / 2, [&](Point post) { visit(2 * post); });
}

bool touches_wall(const Maze& maze, Point post) {
    return std::ranges::any_of(
        compass, [&](Point way) { return maze.value_or(post + way, Tile::floor) == Tile::wall; });
}

} // namespace

void join_posts(Maze& maze) {
    for_each_post(maze, [&](Point post) {
        if (maze[post] == Tile::floor && touches_wall(maze, post)) {
            maze[post] = Tile::wall;
        }
    });
}

void add_lone_posts(Maze& maze, Vec2 line_share) {
    bool can_show_them = std::max(line_share.x, line_share.y) > thinnest_block;
    for_each_post(maze, [&](Point post) {
        can_show_them = can_show_them || (maze[post] == Tile::wall && !touches_wall(maze, post));
    });
    if (!can_show_them) {
        for_each_post(maze, [&](Point post) { maze[post] = Tile::wall; });
    }
}

} // namespace shardmaze::importer
