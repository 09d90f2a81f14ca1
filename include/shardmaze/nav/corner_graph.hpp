#pragma once

#include "shardmaze/core/grid.hpp"
#include "shardmaze/nav/search.hpp"

#include <span>

namespace shardmaze {

/// The convex corners of the walls on level ground, each joined to those that it can reach with no corner
/// between (Uras and Koenig's simple subgoal graph). Shortest paths bend only at such corners, so searching
/// it gives the same lengths as searching every cell.
class CornerGraph {
public:
    CornerGraph() = default;
    /// The outermost cells must be shut.
    explicit CornerGraph(const Grid<std::uint8_t>& is_open);

    /// The bends of a shortest path between two open cells, from `to` back to `from` with both. Between two
    /// of them, any path of the straight distance is free.
    std::optional<std::vector<Point>> find(Search& search, Point from, Point to);

private:
    /// Measures of a place, such that no path is shorter than the difference in any of them between its ends.
    /// The first four are along the ways that make up the straight distance. The rest are costs from
    /// landmarks, or 0 where there is no way.
    static constexpr std::size_t first_landmark = 4;
    struct alignas(64) Bearings : std::array<std::int32_t, 32> {};
    static Bearings bearings_at(Point cell);
    struct Edge {
        Node to{};
        Cost cost = 0;
    };
    /// The start or the goal of a query, and how it joins the corners.
    struct End {
        Bearings bearings{};
        Point cell{};
        std::vector<Edge> edges;
    };
    struct Query;

    /// What a cell holds if not the number of its corner.
    static constexpr std::int32_t shut = -2;
    static constexpr std::int32_t plain = -1;

    /// The plain cells that lie along `way`, up to `most`, and whether a corner ends them.
    std::pair<int, bool> scan(Point from, Point way, int most) const;
    void add_edges_from(Point cell, std::vector<Edge>& edges) const;
    std::span<const Edge> edges_of(std::size_t corner) const {
        return std::span(edges_).subspan(first_edges_[corner],
                                         first_edges_[corner + 1] - first_edges_[corner]);
    }
    std::size_t corner_count() const { return first_edges_.size() - 1; }
    Node start_node() const { return static_cast<Node>(corner_count()); }
    Node goal_node() const { return static_cast<Node>(corner_count() + 1); }
    void number_along_corridors();
    void place_landmarks();
    End end_at(Point cell) const;
    std::optional<std::vector<Point>> search_between(Search& search, const End& start, const End& goal);

    Grid<std::int32_t> cells_;
    // These three have two more than the corners, for the ends of a query.
    std::vector<Point> places_;
    std::vector<Bearings> bearings_;
    /// From each corner that the goal joins, and otherwise 0.
    std::vector<Cost> costs_to_goal_;
    std::vector<std::uint32_t> first_edges_{0};
    std::vector<Edge> edges_;
};

} // namespace shardmaze
