#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {
namespace {

Point first_column_of(Point tile) {
    return tile / 2 * (corridor_width + 1) + tile % 2;
}

} // namespace

World build_world(const Maze& maze) {
    const Point columns = first_column_of(maze.size());
    World world({columns.x, wall_height, columns.y});
    for_each_point(maze.size(), [&](Point tile) {
        if (maze[tile] == Tile::floor) {
            return;
        }
        const Point first = first_column_of(tile);
        const Point last = first_column_of(tile + 1) - 1;
        for_each_cell({first.x, 0, first.y}, {last.x, wall_height - 1, last.y}, [&](Cell cell) {
            world.set(cell, {world.is_inside_shell(column_of(cell)) ? BlockKind::stone : BlockKind::shell});
        });
    });
    return world;
}

Vec3 tile_centre(Point tile) {
    const Vec2 centre = Vec2(first_column_of(tile) + first_column_of(tile + 1)) / 2.0f;
    return {centre.x, 0, centre.y};
}

} // namespace shardmaze
