#pragma once

#include "shardmaze/nav/walk_graph.hpp"

namespace shardmaze {

enum class Passage : std::uint8_t { round_walls, through_walls };

/// The way from anywhere to the nearest of some targets: one reverse search, shared by a whole crowd and
/// grown only as far as it is asked about. Answers do not depend on the order of the questions.
class DistanceField {
public:
    struct Route {
        /// The next node to walk to; at a target, the target.
        Node next{};
        float metres = 0;
    };

    explicit DistanceField(Passage passage = Passage::round_walls) : passage_(passage) {}

    /// Keeps what it knows if the targets are the same.
    void set_targets(const std::vector<Node>& targets);
    /// Call after the graph has changed.
    void invalidate() { stale_ = true; }

    /// Nothing if there is no way, or the way round walls is longer than any in a generated maze.
    std::optional<Route> route_from(const WalkGraph& graph, Node node);
    /// After a route was not found: whether there may be one that is too long to look for.
    bool goes_beyond_horizon() const { return search_.furthest() > horizon(); }
    /// The first `max_nodes` of the way from `node`. Empty at a target, or if there is no way.
    Path path_from(const WalkGraph& graph, Node node, std::size_t max_nodes);

private:
    Cost horizon() const {
        return passage_ == Passage::round_walls ? 400 * straight_cost : std::numeric_limits<Cost>::max();
    }

    Passage passage_;
    Search search_;
    std::vector<Node> targets_;
    bool stale_ = true;
};

} // namespace shardmaze
