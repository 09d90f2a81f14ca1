#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/nav/open_set.hpp"

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace shardmaze {

/// A graph's nodes are numbered from 0.
enum class Node : std::uint32_t {};

using Cost = std::uint32_t;
/// One metre. 3363 / 2378 is the square root of two to within 1e-7.
inline constexpr Cost straight_cost = 2378;
inline constexpr Cost diagonal_cost = 3363;

/// Of the straightest way between two cells of a plan.
inline Cost octile_cost(Point from, Point to) {
    const Point span = glm::abs(from - to);
    const auto diagonals = static_cast<Cost>(std::min(span.x, span.y));
    return diagonals * diagonal_cost + (std::max(span.x, span.y) - diagonals) * straight_cost;
}

/// `estimate` must be consistent: it falls by no more than an edge's cost along that edge.
template <class Graph>
concept SearchGraph = requires(const Graph graph, Node node, void (*visit)(Node, Cost)) {
    { graph.node_count() } -> std::convertible_to<std::size_t>;
    { graph.estimate(node, node) } -> std::same_as<Cost>;
    graph.for_each_edge(node, visit);
};

/// A* with a binary heap. It can be stopped and resumed, and reuses its memory without clearing it.
class Search {
public:
    static constexpr int unlimited = std::numeric_limits<int>::max();

    /// Forgets the last search.
    void reset(std::size_t node_count) {
        if (pages_.size() != node_count / page_size + 1 ||
            generation_ >= std::numeric_limits<std::uint32_t>::max() - 2) {
            pages_.assign(node_count / page_size + 1, 0);
            records_.assign(page_size, {});
            generation_ = 0;
        }
        generation_ += 2;
        open_.clear();
        furthest_ = 0;
    }

    void add_source(Node node) { open(node, node, 0, 0); }

    /// Expands nodes, each at one unit of `budget`, until the cheapest way to `goal` is known. False if there
    /// is none, or the budget runs out. To resume with another goal, the graph's estimate must be zero.
    template <SearchGraph Graph>
    bool reach(const Graph& graph, Node goal, int& budget, Cost horizon = std::numeric_limits<Cost>::max()) {
        while (!is_settled(goal) && !open_.empty() && budget > 0 && furthest_ <= horizon) {
            const auto node = static_cast<Node>(static_cast<std::uint32_t>(open_.pop()));
            if (is_settled(node)) {
                continue; // The heap has no decrease-key, so it holds stale entries.
            }
            --budget;
            records_[index_of(node)].generation = generation_ + 1;
            const Cost so_far = furthest_ = record(node).cost;
            graph.for_each_edge(node, [&](Node next, Cost step) {
                if (record(next).generation < generation_ || so_far + step < record(next).cost) {
                    open(next, node, so_far + step, graph.estimate(next, goal));
                }
            });
        }
        return is_settled(goal);
    }

    bool is_settled(Node node) const { return record(node).generation == generation_ + 1; }
    /// The cost of the node that was expanded last.
    Cost furthest() const { return furthest_; }

    // These three are for nodes that have been reached.
    Cost cost_to(Node node) const { return record(node).cost; }
    /// One step nearer the source, which is its own parent.
    Node parent_of(Node node) const { return record(node).parent; }
    /// From `node` back to the source, without the source.
    std::vector<Node> path_back_from(Node node) const {
        std::vector<Node> path;
        for (; parent_of(node) != node; node = parent_of(node)) {
            path.push_back(node);
        }
        return path;
    }

private:
    struct Record {
        /// generation_ while open, one more once settled, and less if left from an earlier search.
        std::uint32_t generation = 0;
        Cost cost = 0;
        Node parent{};
    };

    static constexpr std::size_t page_size = 64;

    std::size_t index_of(Node node) const {
        return pages_[static_cast<std::size_t>(node) / page_size] +
               static_cast<std::size_t>(node) % page_size;
    }
    const Record& record(Node node) const { return records_[index_of(node)]; }

    void open(Node node, Node parent, Cost cost, Cost estimate) {
        if (std::uint32_t& page = pages_[static_cast<std::size_t>(node) / page_size]; page == 0) {
            page = static_cast<std::uint32_t>(records_.size());
            records_.resize(records_.size() + page_size);
        }
        records_[index_of(node)] = {generation_, cost, parent};
        // With the node in the low bits no two keys tie, so every standard library pops the same order.
        open_.push(OpenSet::Key{cost + estimate} << 32U | static_cast<std::uint32_t>(node));
    }

    /// Where each run of nodes has its records. Those never searched share the blank ones at 0, so memory
    /// goes by the ground covered and not by the size of the world.
    std::vector<std::uint32_t> pages_;
    std::vector<Record> records_;
    Cost furthest_ = 0;
    OpenSet open_;
    std::uint32_t generation_ = 0;
};

/// Nodes still to visit, with the next one last.
using Path = std::vector<Node>;

template <SearchGraph Graph>
std::optional<Path> find_path(Search& search, const Graph& graph, Node from, Node to, int& budget) {
    search.reset(graph.node_count());
    search.add_source(from);
    if (!search.reach(graph, to, budget)) {
        return std::nullopt;
    }
    return search.path_back_from(to);
}

} // namespace shardmaze
