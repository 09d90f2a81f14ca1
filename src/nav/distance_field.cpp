#include "shardmaze/nav/distance_field.hpp"

namespace shardmaze {
namespace {

/// With no estimate, A* is Dijkstra's search.
struct ReversedGraph {
    const WalkGraph& graph;
    Passage passage;

    std::size_t node_count() const { return graph.node_count(); }
    static Cost estimate(Node /*from*/, Node /*to*/) { return 0; }
    void for_each_edge(Node node, auto&& visit) const {
        graph.for_each_edge_into(node, visit);
        if (passage == Passage::through_walls) {
            graph.for_each_breach(node, visit);
        }
    }
};

} // namespace

void DistanceField::set_targets(const std::vector<Node>& targets) {
    if (targets != targets_) {
        targets_ = targets;
        stale_ = true;
    }
}

std::optional<DistanceField::Route> DistanceField::route_from(const WalkGraph& graph, Node node) {
    if (stale_) {
        search_.reset(graph.node_count());
        for (const Node target : targets_) {
            search_.add_source(target);
        }
        stale_ = false;
    }
    int budget = Search::unlimited;
    if (!search_.reach(ReversedGraph{graph, passage_}, node, budget, horizon()) ||
        search_.cost_to(node) > horizon()) {
        return std::nullopt;
    }
    return Route{search_.parent_of(node), static_cast<float>(search_.cost_to(node)) / straight_cost};
}

Path DistanceField::path_from(const WalkGraph& graph, Node node, std::size_t max_nodes) {
    Path path;
    if (route_from(graph, node)) {
        path.reserve(max_nodes);
        while (path.size() < max_nodes && search_.parent_of(node) != node) {
            node = search_.parent_of(node);
            path.push_back(node);
        }
        std::ranges::reverse(path);
    }
    return path;
}

} // namespace shardmaze
