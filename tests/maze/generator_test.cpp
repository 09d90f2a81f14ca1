#include "shardmaze/core/random.hpp"
#include "shardmaze/maze/generator.hpp"
#include "support/catch.hpp"

using namespace shardmaze;

namespace {

struct Topology {
    bool connected = false;
    bool sealed = true;
    /// Edges beyond those of a spanning tree.
    int loops = 0;
};

Topology topology_of(const Maze& maze) {
    Topology topology;
    int tiles = 0;
    int edges = 0;
    for_each_point(maze.size(), [&](Point tile) {
        if (is_floor(maze, tile)) {
            ++tiles;
            edges +=
                (is_floor(maze, tile + Point{1, 0}) ? 1 : 0) + (is_floor(maze, tile + Point{0, 1}) ? 1 : 0);
            topology.sealed = topology.sealed && maze.contains(tile - 1) && maze.contains(tile + 1);
        }
    });
    topology.loops = edges - tiles + 1;

    Maze unvisited = maze;
    for (std::vector<Point> stack{{1, 1}}; !stack.empty();) {
        const Point tile = stack.back();
        stack.pop_back();
        if (is_floor(unvisited, tile)) {
            unvisited[tile] = Tile::wall;
            --tiles;
            for (const Point way : compass) {
                stack.push_back(tile + way);
            }
        }
    }
    topology.connected = tiles == 0;
    return topology;
}

bool has_open_area(const Maze& maze, Point tiles) {
    bool found = false;
    for_each_point(maze.size(), [&](Point corner) {
        bool open = true;
        for_each_point(corner, corner + tiles - 1, [&](Point tile) { open = open && is_floor(maze, tile); });
        found = found || open;
    });
    return found;
}

} // namespace

TEST_CASE("A generated maze is perfect, for 1000 seeds and sizes") {
    Random sizes(7);
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Point cells{sizes.between(1, 40), sizes.between(1, 40)};
        CAPTURE(seed, cells.x, cells.y);
        const Maze maze = perfect_maze(Seed(seed), cells);
        const Topology topology = topology_of(maze);
        REQUIRE(maze.size() == 2 * cells + 1);
        REQUIRE(std::ranges::count(maze, Tile::floor) == 2 * cells.x * cells.y - 1);
        REQUIRE(topology.connected);
        REQUIRE(topology.sealed);
        REQUIRE(topology.loops == 0);
        REQUIRE(maze == perfect_maze(Seed(seed), cells));
    }
}

TEST_CASE("A maze a million cells deep needs no recursion") {
    CHECK(topology_of(perfect_maze(Seed(1), {1000, 1000})).connected);
}

TEST_CASE("Round 1 is the perfect maze of 7 by 7 cells") {
    CHECK(round_maze(Seed(5), 1) == perfect_maze(Seed(5), {7, 7}));
}

TEST_CASE("Later rounds are larger, with loops, a hall, a lane and dead ends") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (int round = 2; round <= 20; ++round) {
            CAPTURE(seed, round);
            const Maze maze = round_maze(Seed(seed), round);
            const Topology topology = topology_of(maze);
            REQUIRE(cell_count(maze).x == std::min(6 + round, 24));
            REQUIRE(topology.connected);
            REQUIRE(topology.sealed);
            REQUIRE(topology.loops >= 3);
            REQUIRE(has_open_area(maze, {3, 3}));
            REQUIRE(has_open_area(maze, {11, 1}));
            REQUIRE_FALSE(dead_ends(maze).empty());
        }
    }
}

TEST_CASE("A seed's mazes never change", "[golden]") {
    // Players share seeds. If this fails, mend the generator and not the numbers.
    std::string text;
    for (int round = 1; round <= 30; ++round) {
        text += to_text(round_maze(Seed(1), round)) + to_text(round_maze(Seed::parse("eclipse"), round));
    }
    CHECK(hash_bytes(text) == 0x52695db019843130U);
    CHECK(hash_bytes(to_text(perfect_maze(Seed(42), {31, 17}))) == 0x023ba0261c65792aU);
}
