#pragma once

#include "shardmaze/nav/corner_graph.hpp"
#include "shardmaze/nav/walk_graph.hpp"

namespace shardmaze {

/// Finds long paths. Across open ground it searches the corners of the walls, and elsewhere the cells.
///
/// The corners go stale when the ground changes. They are worked out again once searching cells has cost as
/// much as that will, so a map that is being blown apart never pays for more than twice the better choice.
class Pathfinder {
public:
    /// Works the corners out now.
    void prepare(const WalkGraph& graph);
    /// `budget` limits only a search of cells.
    std::optional<Path> find(const WalkGraph& graph, Node from, Node to, int budget);

private:
    Search cell_search_;
    Search corner_search_;
    CornerGraph corners_;
    std::optional<std::uint64_t> prepared_for_;
    std::uint64_t searched_on_ = 0;
    std::int64_t cells_searched_ = 0;
};

} // namespace shardmaze
