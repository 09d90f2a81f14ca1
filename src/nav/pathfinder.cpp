#include "shardmaze/nav/pathfinder.hpp"

#include <utility>

namespace shardmaze {
namespace {

Path cells_along(const WalkGraph& graph, const std::vector<Point>& bends) {
    Path path;
    path.reserve(4 * bends.size());
    for (std::size_t bend = 0; bend + 1 < bends.size(); ++bend) {
        for (Point cell = bends[bend]; cell != bends[bend + 1];
             cell += glm::clamp(bends[bend + 1] - cell, -1, 1)) {
            path.push_back(graph.ground_node(cell));
        }
    }
    return path;
}

} // namespace

void Pathfinder::prepare(const WalkGraph& graph) {
    Grid<std::uint8_t> is_open(graph.columns());
    for_each_point(graph.columns(),
                   [&](Point column) { is_open[column] = graph.is_open_ground(column) ? 1 : 0; });
    corners_ = CornerGraph(is_open);
    prepared_for_ = graph.ground_stamp();
}

std::optional<Path> Pathfinder::find(const WalkGraph& graph, Node from, Node to, int budget) {
    const Vec3 start = graph.position_of(from);
    const Vec3 goal = graph.position_of(to);
    const bool is_on_ground = graph.is_open_ground(column_at(start)) &&
                              graph.is_open_ground(column_at(goal)) && start.y == 0 && goal.y == 0;
    if (std::exchange(searched_on_, graph.ground_stamp()) != graph.ground_stamp()) {
        cells_searched_ = 0;
    }
    if (is_on_ground && prepared_for_ != graph.ground_stamp() &&
        cells_searched_ > std::int64_t{graph.columns().x} * graph.columns().y) {
        prepare(graph);
    }
    if (is_on_ground && prepared_for_ == graph.ground_stamp()) {
        if (const auto bends = corners_.find(corner_search_, column_at(start), column_at(goal))) {
            return cells_along(graph, *bends);
        }
    }
    int left = budget;
    std::optional<Path> path = find_path(cell_search_, graph, from, to, left);
    cells_searched_ += is_on_ground ? budget - left : 0;
    return path;
}

} // namespace shardmaze
