#include "shardmaze/maze/maze.hpp"

#include <algorithm>

namespace shardmaze {

std::vector<Point> dead_ends(const Maze& maze, Point first, Point last) {
    std::vector<Point> tiles;
    for_each_point(glm::max(first, 0), glm::min(last, maze.size() - 1), [&](Point tile) {
        const auto leads_out = [&](Point way) { return is_floor(maze, tile + way); };
        if (is_floor(maze, tile) && std::ranges::count_if(compass, leads_out) == 1) {
            tiles.push_back(tile);
        }
    });
    return tiles;
}

std::string to_text(const Maze& maze) {
    const std::size_t line_length = maze.size().x + 1;
    std::string text(line_length * maze.size().y, '\n');
    for_each_point(maze.size(), [&](Point tile) {
        text[tile.y * line_length + tile.x] = maze[tile] == Tile::wall ? '#' : '.';
    });
    return text;
}

} // namespace shardmaze
