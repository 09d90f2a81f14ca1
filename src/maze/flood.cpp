#include "shardmaze/maze/flood.hpp"

namespace shardmaze {

std::vector<Reach> flood(const Maze& maze, Point from, int max_steps,
                         const std::function<bool(Point, int)>& may_enter) {
    const Point corner = glm::max(from - max_steps, 0);
    Grid<std::uint8_t> seen(glm::min(from + max_steps + 1, maze.size()) - corner);
    seen[from - corner] = 1;
    std::vector<Reach> reached{{from}};
    for (std::size_t index = 0; index < reached.size() && reached[index].steps < max_steps; ++index) {
        const Reach here = reached[index];
        for (const Point way : compass) {
            const Point next = here.tile + way;
            if (is_floor(maze, next) && seen[next - corner] == 0 &&
                (!may_enter || may_enter(next, here.steps + 1))) {
                seen[next - corner] = 1;
                reached.push_back({next, here.steps + 1, index});
            }
        }
    }
    return reached;
}

int view_length(const Maze& maze, Point tile, Point way) {
    int length = 0;
    while (is_floor(maze, tile + (length + 1) * way)) {
        ++length;
    }
    return length;
}

Point longest_view(const Maze& maze, Point tile) {
    return *std::ranges::max_element(compass, {}, [&](Point way) { return view_length(maze, tile, way); });
}

} // namespace shardmaze
