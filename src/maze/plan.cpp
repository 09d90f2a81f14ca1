#include "shardmaze/maze/plan.hpp"

namespace shardmaze {

std::string to_marked_text(const MazePlan& plan) {
    std::string text = to_text(plan.maze);
    const std::size_t line_length = plan.maze.size().x + 1;
    const auto mark = [&](Point tile, char symbol) { text[tile.y * line_length + tile.x] = symbol; };
    for (const Point tile : plan.capsules) {
        mark(tile, 'o');
    }
    for (const Point tile : plan.ghosts) {
        mark(tile, 'G');
    }
    if (plan.start) {
        mark(*plan.start, 'P');
    }
    return text;
}

} // namespace shardmaze
