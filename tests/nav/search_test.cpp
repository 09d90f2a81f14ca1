#include "shardmaze/nav/distance_field.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include <map>
#include <set>

using namespace shardmaze;

namespace {

/// The textbook algorithm, sharing nothing with Search.
template <class Key, class Length>
std::map<Key, Length> dijkstra(Key source, const auto& for_each_edge) {
    std::map<Key, Length> settled;
    for (std::set<std::pair<Length, Key>> open{{0, source}}; !open.empty();) {
        const std::pair<Length, Key> nearest = open.extract(open.begin()).value();
        if (settled.emplace(nearest.second, nearest.first).second) {
            for_each_edge(nearest.second,
                          [&](Key next, Length step) { open.emplace(nearest.first + step, next); });
        }
    }
    return settled;
}

Node random_node(const World& world, const WalkGraph& graph, Random& random) {
    while (true) {
        const Cell cell = random_cell(world, random);
        if (const auto node = graph.node_below(column_of(cell), static_cast<float>(cell.y))) {
            return *node;
        }
    }
}

/// Walks the path edge by edge.
std::optional<Cost> path_cost(const WalkGraph& graph, Node from, Node to) {
    static Search search;
    int budget = Search::unlimited;
    std::optional<Path> path = find_path(search, graph, from, to, budget);
    if (!path) {
        return std::nullopt;
    }
    Cost total = 0;
    for (; !path->empty(); path->pop_back()) {
        graph.for_each_edge(from, [&](Node next, Cost step) { total += next == path->back() ? step : 0; });
        from = path->back();
    }
    REQUIRE(from == to);
    return total;
}

Node node_at(const WalkGraph& graph, Vec3 feet) {
    const auto node = graph.node_under(feet, 0.3f);
    REQUIRE(node);
    return node.value_or(Node{});
}

} // namespace

TEST_CASE("On flat ground A* finds the shortest eight-way path that cuts no corner") {
    using Place = std::pair<int, int>;
    Random random(1);
    for (int map = 0; map < 60; ++map) {
        World world({24, 4, 20});
        for (int pillar = random.below(200); pillar > 0; --pillar) {
            const Cell cell = random_cell(world, random);
            fill(world, {cell.x, 0, cell.z}, {cell.x, 3, cell.z});
        }
        const auto is_free = [&](int x, int z) {
            return world.is_inside_shell({x, z}) && world[{x, 0, z}].is_air();
        };
        const WalkGraph graph(world);
        const auto place_of = [&](Node node) {
            return Place{column_at(graph.position_of(node)).x, column_at(graph.position_of(node)).y};
        };
        const Node from = random_node(world, graph, random);
        const auto lengths = dijkstra<Place, double>(place_of(from), [&](Place place, const auto& visit) {
            for_each_point({-1, -1}, {1, 1}, [&](Point way) {
                const auto [x, z] = place;
                if (is_free(x + way.x, z + way.y) && is_free(x + way.x, z) && is_free(x, z + way.y)) {
                    visit({x + way.x, z + way.y}, std::hypot(way.x, way.y));
                }
            });
        });
        for (int query = 0; query < 30; ++query) {
            const Node to = random_node(world, graph, random);
            const auto cost = path_cost(graph, from, to);
            REQUIRE(cost.has_value() == lengths.contains(place_of(to)));
            if (cost) {
                REQUIRE(*cost / double{straight_cost} == about(lengths.at(place_of(to))));
            }
        }
    }
}

TEST_CASE("A* and the distance field agree with Dijkstra in three dimensions while blocks change") {
    Random random(2);
    World world = rubble_world(random, {16, 6, 16}, 0.1f);
    WalkGraph graph(world);
    DistanceField field;
    int paths_found = 0;
    for (int change = 0; change < 1500; ++change) {
        const Cell cell = random_cell(world, random);
        world.set(cell, {random.chance(0.85f) ? BlockKind::air
                                              : random.pick<BlockKind>({BlockKind::stone, BlockKind::half})});
        graph.update(world, column_of(cell));

        const WalkGraph rebuilt(world);
        const Node from = random_node(world, rebuilt, random);
        const Node to = random_node(world, rebuilt, random);
        const auto costs = dijkstra<Node, Cost>(
            from, [&](Node node, const auto& visit) { rebuilt.for_each_edge(node, visit); });
        const std::optional<Cost> expected = costs.contains(to) ? std::optional(costs.at(to)) : std::nullopt;
        REQUIRE(path_cost(graph, from, to) == expected);

        field.invalidate();
        field.set_targets({to});
        const auto route = field.route_from(graph, from);
        REQUIRE(route.has_value() == expected.has_value());
        if (route && expected) {
            REQUIRE(route->metres == static_cast<float>(*expected) / straight_cost);
            ++paths_found;
        }
    }
    CHECK(paths_found > 500);
}

TEST_CASE("A walker climbs 1 m and drops any depth") {
    World world({8, 6, 3});
    fill(world, {3, 0, 1}, {3, 0, 1});
    fill(world, {4, 0, 1}, {4, 1, 1});
    const WalkGraph graph(world);
    const Node west = node_at(graph, {1.5f, 0, 1.5f});
    const Node east = node_at(graph, {6.5f, 0, 1.5f});
    CHECK(path_cost(graph, west, east));
    CHECK_FALSE(path_cost(graph, east, west));
}

TEST_CASE("A hole in a wall is a way through once it is 2 m high") {
    World world({8, 4, 3});
    fill(world, {4, 1, 1}, {4, 3, 1});
    WalkGraph graph(world);
    const Node west = node_at(graph, {1.5f, 0, 1.5f});
    const Node east = node_at(graph, {6.5f, 0, 1.5f});
    CHECK_FALSE(path_cost(graph, west, east));
    world.set({4, 1, 1}, {});
    graph.update(world, {4, 1});
    CHECK(path_cost(graph, west, east) == 5 * straight_cost);
}

TEST_CASE("A search stops when its budget is spent") {
    const WalkGraph graph(World({40, 4, 40}));
    Search search;
    int budget = 10;
    CHECK_FALSE(find_path(search, graph, node_at(graph, {2, 0, 2}), node_at(graph, {30, 0, 30}), budget));
    CHECK(budget == 0);
}
