#include "shardmaze/core/random.hpp"
#include "shardmaze/nav/pathfinder.hpp"
#include "support/catch.hpp"

using namespace shardmaze;

namespace {

/// Fails unless every step is an edge of the graph.
Cost cost_along(const WalkGraph& graph, Node from, const Path& path) {
    Cost total = 0;
    for (auto node = path.rbegin(); node != path.rend(); from = *node++) {
        std::optional<Cost> step;
        graph.for_each_edge(from, [&](Node next, Cost cost) { step = next == *node ? cost : step; });
        REQUIRE(step);
        total += step.value_or(0);
    }
    return total;
}

} // namespace

TEST_CASE("Searching corners gives paths as short as searching cells, on any ground and after it changes") {
    Random random(1);
    int found = 0;
    for (int map = 0; map < 150; ++map) {
        World world({random.between(4, 40), 4, random.between(4, 40)});
        const auto anywhere = [&] {
            return Point{random.between(1, world.size().x - 2), random.between(1, world.size().z - 2)};
        };
        const auto add_wall = [&] {
            const Point first = anywhere();
            const Point last = glm::min(first + Point{random.below(1 + map % 5), random.below(1 + map % 3)},
                                        world.columns() - 1);
            for_each_cell({first.x, 0, first.y}, {last.x, 3, last.y},
                          [&](Cell cell) { world.set(cell, {BlockKind::stone}); });
        };
        for (int walls = random.below(world.size().x * world.size().z / (3 + 2 * (map % 5))); walls > 0;
             --walls) {
            add_wall();
        }
        WalkGraph graph(world);
        Pathfinder pathfinder;
        pathfinder.prepare(graph);
        Search search;
        for (int trip = 0; trip < 60; ++trip) {
            if (trip == 40) {
                add_wall();
                graph = WalkGraph(world);
            }
            const Node from = graph.ground_node(anywhere());
            const Node to = graph.ground_node(anywhere());
            int budget = Search::unlimited;
            const auto by_cells = find_path(search, graph, from, to, budget);
            const auto by_corners = pathfinder.find(graph, from, to, Search::unlimited);
            REQUIRE(by_corners.has_value() == by_cells.has_value());
            REQUIRE(cost_along(graph, from, by_corners.value_or(Path{})) ==
                    cost_along(graph, from, by_cells.value_or(Path{})));
            found += by_cells ? 1 : 0;
        }
    }
    CHECK(found > 3000);
}
