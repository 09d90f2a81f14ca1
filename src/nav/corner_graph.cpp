#include "shardmaze/nav/corner_graph.hpp"

#include <utility>

namespace shardmaze {
namespace {

constexpr std::array<Point, 4> diagonals{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

std::size_t number_of(Node node) {
    return static_cast<std::size_t>(node);
}

} // namespace

/// The graph with a start and a goal joined to it. With no goal it has no estimate, and a search covers all
/// of it.
struct CornerGraph::Query {
    const CornerGraph& graph;
    std::span<const Edge> from_start;
    bool has_goal = false;

    std::size_t node_count() const { return graph.corner_count() + 2; }

    Cost estimate(Node from, Node to) const {
        if (!has_goal) {
            return 0;
        }
        const Bearings& here = graph.bearings_[number_of(from)];
        const Bearings& there = graph.bearings_[number_of(to)];
        std::int32_t most = 0;
        for (std::size_t measure = 0; measure < here.size(); ++measure) {
            most = std::max(most, std::abs(here[measure] - there[measure]));
        }
        return most;
    }

    void for_each_edge(Node node, auto&& visit) const {
        if (node == graph.goal_node()) {
            return;
        }
        for (const Edge& edge : node == graph.start_node() ? from_start : graph.edges_of(number_of(node))) {
            visit(edge.to, edge.cost);
        }
        if (const Cost cost = graph.costs_to_goal_[number_of(node)]; cost != 0) {
            visit(graph.goal_node(), cost);
        }
    }
};

CornerGraph::CornerGraph(const Grid<std::uint8_t>& is_open) : cells_(is_open.size(), shut) {
    for_each_point({1, 1}, is_open.size() - 2, [&](Point cell) {
        const auto is_round_a_wall = [&](Point way) {
            return is_open[cell + way] == 0 && is_open[cell + Point{way.x, 0}] != 0 &&
                   is_open[cell + Point{0, way.y}] != 0;
        };
        if (is_open[cell] != 0) {
            const bool is_corner = std::ranges::any_of(diagonals, is_round_a_wall);
            cells_[cell] = is_corner ? static_cast<std::int32_t>(places_.size()) : plain;
            places_.resize(places_.size() + (is_corner ? 1 : 0), cell);
        }
    });
    number_along_corridors();
    for (const Point corner : places_) {
        add_edges_from(corner, edges_);
        first_edges_.push_back(static_cast<std::uint32_t>(edges_.size()));
    }
    places_.resize(corner_count() + 2);
    bearings_.resize(places_.size());
    std::ranges::transform(places_, bearings_.begin(), bearings_at);
    costs_to_goal_.resize(places_.size());
    place_landmarks();
}

/// A search then reads memory nearly in order, and does not wait on the cache at every corner.
void CornerGraph::number_along_corridors() {
    std::vector<Point> ordered;
    std::vector<bool> is_taken(places_.size());
    std::vector<Edge> pending;
    for (std::size_t first = 0; first < places_.size(); ++first) {
        pending.push_back({static_cast<Node>(first)});
        while (!pending.empty()) {
            const std::size_t corner = number_of(pending.back().to);
            pending.pop_back();
            if (!is_taken[corner]) {
                is_taken[corner] = true;
                add_edges_from(ordered.emplace_back(places_[corner]), pending);
            }
        }
    }
    places_ = std::move(ordered);
    for (std::int32_t number = 0; const Point place : places_) {
        cells_[place] = number++;
    }
}

CornerGraph::Bearings CornerGraph::bearings_at(Point cell) {
    constexpr int along = straight_cost;
    constexpr int aside = diagonal_cost - straight_cost;
    return {{along * cell.x + aside * cell.y, along * cell.x - aside * cell.y,
             along * cell.y + aside * cell.x, along * cell.y - aside * cell.x}};
}

std::pair<int, bool> CornerGraph::scan(Point from, Point way, int most) const {
    for (int steps = 0; steps < most; ++steps, from += way) {
        const std::int32_t next = cells_[from + way];
        if (next == shut || cells_[from + Point{way.x, 0}] == shut ||
            cells_[from + Point{0, way.y}] == shut) {
            return {steps, false};
        }
        if (next != plain) {
            return {steps, true};
        }
    }
    return {most, false};
}

void CornerGraph::add_edges_from(Point cell, std::vector<Edge>& edges) const {
    constexpr int unlimited = std::numeric_limits<int>::max();
    const auto sweep = [&](Point from, Point way, int most) {
        const auto [steps, meets_corner] = scan(from, way, most);
        if (meets_corner) {
            const Point corner = from + (steps + 1) * way;
            edges.push_back({static_cast<Node>(cells_[corner]), octile_cost(cell, corner)});
        }
        return steps;
    };
    for (const Point way : compass) {
        sweep(cell, way, unlimited);
    }
    // Each row off a diagonal is clear for no longer than the one before it, or a corner would lie between.
    for (const Point diagonal : diagonals) {
        const int rows = sweep(cell, diagonal, unlimited);
        for (const Point way : {Point{diagonal.x, 0}, Point{0, diagonal.y}}) {
            int most = scan(cell, way, unlimited).first;
            for (int row = 1; row <= rows && most > 0; ++row) {
                most = sweep(cell + row * diagonal, way, most);
            }
        }
    }
}

/// Each is the corner furthest from those before it, in the largest part of the map.
void CornerGraph::place_landmarks() {
    const Query query{*this};
    Search search;
    const auto cover_from = [&](std::size_t corner) {
        int budget = Search::unlimited;
        search.add_source(static_cast<Node>(corner));
        search.reach(query, goal_node(), budget);
        return Search::unlimited - budget;
    };
    search.reset(query.node_count());
    std::size_t next = 0;
    int largest = 0;
    for (std::size_t corner = 0; corner < corner_count(); ++corner) {
        if (const int size = search.is_settled(static_cast<Node>(corner)) ? 0 : cover_from(corner);
            size > largest) {
            next = corner;
            largest = size;
        }
    }
    std::vector<Cost> remoteness(corner_count(), std::numeric_limits<Cost>::max());
    for (std::size_t landmark = first_landmark; landmark < Bearings{}.size() && largest > 0; ++landmark) {
        search.reset(query.node_count());
        cover_from(next);
        for (std::size_t corner = 0; corner < corner_count(); ++corner) {
            const auto node = static_cast<Node>(corner);
            const Cost cost = search.is_settled(node) ? search.cost_to(node) : 0;
            bearings_[corner][landmark] = static_cast<std::int32_t>(cost);
            remoteness[corner] = std::min(remoteness[corner], cost);
        }
        next = std::ranges::max_element(remoteness) - remoteness.begin();
    }
}

CornerGraph::End CornerGraph::end_at(Point cell) const {
    End end{.bearings = bearings_at(cell), .cell = cell};
    add_edges_from(cell, end.edges);
    for (const Edge& edge : end.edges) {
        const Bearings& corner = bearings_[number_of(edge.to)];
        const bool has_landmarks = corner[first_landmark] != 0 || corner[first_landmark + 1] != 0;
        for (std::size_t landmark = first_landmark; landmark < corner.size() && has_landmarks; ++landmark) {
            const std::int32_t cost = corner[landmark] + static_cast<std::int32_t>(edge.cost);
            std::int32_t& least = end.bearings[landmark];
            least = least == 0 ? cost : std::min(least, cost);
        }
    }
    return end;
}

std::optional<std::vector<Point>> CornerGraph::search_between(Search& search, const End& start,
                                                              const End& goal) {
    const Query query{.graph = *this, .from_start = start.edges, .has_goal = true};
    places_[number_of(goal_node())] = goal.cell;
    bearings_[number_of(goal_node())] = goal.bearings;
    for (const Edge& edge : goal.edges) {
        costs_to_goal_[number_of(edge.to)] = edge.cost;
    }
    int budget = Search::unlimited;
    const std::optional<Path> path = find_path(search, query, start_node(), goal_node(), budget);
    for (const Edge& edge : goal.edges) {
        costs_to_goal_[number_of(edge.to)] = 0;
    }
    if (!path) {
        return std::nullopt;
    }
    std::vector<Point> bends(path->size() + 1, start.cell);
    std::ranges::transform(*path, bends.begin(), [&](Node node) { return places_[number_of(node)]; });
    return bends;
}

std::optional<std::vector<Point>> CornerGraph::find(Search& search, Point from, Point to) {
    if (from == to) {
        return std::vector{to};
    }
    // While it counts as a corner, the start is among the goal's edges if no corner lies between them.
    const std::int32_t unmarked = std::exchange(cells_[from], static_cast<std::int32_t>(start_node()));
    const End goal = end_at(to);
    cells_[from] = unmarked;
    if (std::ranges::count(goal.edges, start_node(), &Edge::to) != 0) {
        return std::vector{to, from};
    }
    const End start = end_at(from);

    // Only a landmark beyond the far end tells a side turning from the way there, so the search runs towards
    // whichever end has the better one.
    std::int32_t beyond_goal = 0;
    std::int32_t beyond_start = 0;
    for (std::size_t landmark = first_landmark; landmark < start.bearings.size(); ++landmark) {
        beyond_goal = std::max(beyond_goal, start.bearings[landmark] - goal.bearings[landmark]);
        beyond_start = std::max(beyond_start, goal.bearings[landmark] - start.bearings[landmark]);
    }
    if (beyond_goal >= beyond_start) {
        return search_between(search, start, goal);
    }
    std::optional<std::vector<Point>> bends = search_between(search, goal, start);
    if (bends) {
        std::ranges::reverse(*bends);
    }
    return bends;
}

} // namespace shardmaze
