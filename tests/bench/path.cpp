#include "path.hpp"

#include "shardmaze/app/open_file.hpp"
#include "shardmaze/nav/pathfinder.hpp"
#include "statistics.hpp"

#include <sstream>

namespace shardmaze {
namespace {

struct Trip {
    Point from{};
    Point to{};
    double length = 0;
};

/// A block for each tile, inside a shell.
World world_of(const Maze& maze) {
    constexpr int height = 4;
    World world({maze.size().x + 2, height, maze.size().y + 2});
    for_each_cell({}, world.size() - 1, [&](Cell cell) {
        if (!is_floor(maze, column_of(cell) - 1)) {
            world.set(cell, {BlockKind::shell});
        }
    });
    return world;
}

std::vector<Trip> trips_in(const std::filesystem::path& scenario, const Maze& maze, std::size_t most) {
    std::istringstream text(read_file(scenario, 64));
    std::string word;
    text >> word >> word;
    std::vector<Trip> all;
    for (Trip trip; text >> word >> word >> word >> word >> trip.from.x >> trip.from.y >> trip.to.x >>
                    trip.to.y >> trip.length;) {
        if (!is_floor(maze, trip.from) || !is_floor(maze, trip.to)) {
            throw std::runtime_error(to_utf8(scenario) + " has a query that is not on the floor of that map");
        }
        all.push_back(trip);
    }
    if (all.empty()) {
        throw std::runtime_error(to_utf8(scenario) + " has no queries");
    }
    std::vector<Trip> chosen;
    const std::size_t stride = std::max<std::size_t>(all.size() / most, 1);
    for (std::size_t index = stride / 2; index < all.size(); index += stride) {
        chosen.push_back(all[index]);
    }
    return chosen;
}

double length_of(const WalkGraph& graph, Node from, const Path& path) {
    double length = 0;
    for (auto node = path.rbegin(); node != path.rend(); from = *node++) {
        length += glm::distance(glm::dvec3(graph.position_of(from)), glm::dvec3(graph.position_of(*node)));
    }
    return length;
}

} // namespace

nlohmann::ordered_json measure_paths(const std::filesystem::path& map, const std::filesystem::path& scenario,
                                     int most) {
    const Maze maze = read_maze_plan(map).maze;
    const std::vector<Trip> trips = trips_in(scenario, maze, most);
    const World world = world_of(maze);

    Stopwatch watch;
    const WalkGraph graph(world);
    Pathfinder pathfinder;
    pathfinder.prepare(graph);
    const double build_ms = watch.lap_ms();

    std::vector<double> lengths;
    double search_ms = 0;
    int optimal = 0;
    for (const Trip& trip : trips) {
        const Node from = graph.ground_node(trip.from + 1);
        watch.lap_ms();
        const std::optional<Path> path =
            pathfinder.find(graph, from, graph.ground_node(trip.to + 1), Search::unlimited);
        search_ms += watch.lap_ms();
        lengths.push_back(path ? length_of(graph, from, *path) : -1);
        optimal += std::abs(lengths.back() - trip.length) <= 1e-5 * trip.length ? 1 : 0;
    }
    return {{"queries", trips.size()},
            {"optimal", optimal},
            {"us_per_query", rounded(1000 * search_ms / static_cast<double>(trips.size()))},
            {"build_ms", rounded(build_ms)},
            {"lengths", lengths}};
}

} // namespace shardmaze
