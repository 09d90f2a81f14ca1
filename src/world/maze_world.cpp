#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {
namespace {

Point first_column_of(Point tile, Spacing spacing) {
    return spacing == Spacing::lattice ? tile / 2 * (corridor_width + 1) + tile % 2 : tile * corridor_width;
}

} // namespace

Block block_for(const Maze& maze, Point tile) {
    if (maze[tile] == Tile::floor) {
        return {};
    }
    const bool is_border =
        glm::any(glm::equal(tile, Point{0})) || glm::any(glm::equal(tile, maze.size() - 1));
    return {is_border ? BlockKind::shell : BlockKind::stone};
}

World build_world(const Maze& maze, Spacing spacing) {
    const Point columns = first_column_of(maze.size(), spacing);
    World world({columns.x, wall_height, columns.y});
    for_each_point(maze.size(), [&](Point tile) {
        const Block block = block_for(maze, tile);
        if (block.is_air()) {
            return;
        }
        const Point first = first_column_of(tile, spacing);
        const Point last = first_column_of(tile + 1, spacing) - 1;
        for_each_cell({first.x, 0, first.y}, {last.x, wall_height - 1, last.y},
                      [&](Cell cell) { world.set(cell, block); });
    });
    return world;
}

Vec3 tile_centre(Point tile, Spacing spacing) {
    const Vec2 centre = Vec2(first_column_of(tile, spacing) + first_column_of(tile + 1, spacing)) / 2.0f;
    return {centre.x, 0, centre.y};
}

Point tile_at(Vec3 position, Spacing spacing) {
    constexpr int pitch = corridor_width + 1;
    const Point column = column_at(position);
    return spacing == Spacing::lattice ? column / pitch * 2 + glm::min(column % pitch, 1)
                                       : column / corridor_width;
}

} // namespace shardmaze
