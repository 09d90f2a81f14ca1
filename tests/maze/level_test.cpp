#include "shardmaze/core/random.hpp"
#include "shardmaze/importer/text_reader.hpp"
#include "shardmaze/maze/flood.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/maze/level.hpp"
#include "support/catch.hpp"

using namespace shardmaze;

namespace {

Level level_of(std::string_view text) {
    return make_level(importer::read_maze_text(text));
}

} // namespace

TEST_CASE(
    "A level has its doors bricked up, starts at the most central floor, and is a lattice if it can be") {
    const Level level = level_of("#.#####\n#.....#\n#.###.#\n#.#...#\n#.#.###\n#.#...#\n#####.#\n");
    CHECK(to_marked_text(plan_of(level)) ==
          "#######\n#.....#\n#.###.#\n#.#P..#\n#.#.###\n#.#...#\n#######\n");
    CHECK(level.spacing == Spacing::lattice);
    CHECK(level_of("######\n#....#\n#.##.#\n#....#\n######\n").spacing == Spacing::uniform);
}

TEST_CASE("A start in a door steps inside, and a plan with no border gets one") {
    CHECK(level_of("#P###\n#...#\n#.#.#\n#...#\n#####\n").start == Point{1, 1});
    CHECK(to_text(level_of("....\n.##.\n....\n").maze) == "######\n#....#\n#.##.#\n#....#\n######\n");
}

TEST_CASE("A small maze wins over the empty field beside it, unless the start is in the field") {
    MazePlan plan{Maze({33, 33})};
    const Maze small = perfect_maze(Seed(1), {5, 5});
    for_each_point({1, 1}, {31, 31}, [&](Point tile) {
        plan.maze[tile] = small.value_or(tile, tile % 2 == Point{} ? Tile::wall : Tile::floor);
    });
    CHECK(make_level(plan).maze == small);
    plan.start = Point{21, 21};
    CHECK(make_level(plan).maze.size() == Point{33, 33});
}

TEST_CASE("Any plan gives a level that is closed, all within reach and stable, or is refused") {
    Random random(1);
    int made = 0;
    for (int trial = 0; trial < 400; ++trial) {
        MazePlan plan{Maze(Point{random.between(1, 14), random.between(1, 14)})};
        const float openness = random.fraction();
        for_each_point(plan.maze.size(), [&](Point tile) {
            plan.maze[tile] = random.chance(openness) ? Tile::floor : Tile::wall;
            if (is_floor(plan.maze, tile) && random.chance(0.05f)) {
                (random.chance(0.5f) ? plan.ghosts : plan.capsules).push_back(tile);
            } else if (is_floor(plan.maze, tile) && random.chance(0.02f)) {
                plan.start = tile;
            }
        });
        std::optional<Level> level;
        try {
            level = make_level(plan);
        } catch (const std::runtime_error&) {
            continue;
        }
        ++made;
        const std::vector<Reach> reached = flood(level->maze, level->start, 300);
        REQUIRE(std::ssize(reached) == std::ranges::count(level->maze, Tile::floor));
        for (const Reach& reach : reached) {
            REQUIRE(glm::clamp(reach.tile, Point{1}, level->maze.size() - 2) == reach.tile);
        }
        REQUIRE(level_of(to_marked_text(plan_of(*level))) == *level);
    }
    CHECK(made > 150);
}

TEST_CASE("Chase's mazes have no dead ends, and never change") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        REQUIRE(dead_ends(chase_maze(Seed(seed), static_cast<int>(1 + seed % 9))).empty());
    }
    CHECK(hash_bytes(to_text(chase_maze(Seed(1), 1))) == 0xc10d90d3aa4f494fU);
    CHECK(hash_bytes(to_text(chase_maze(Seed(2), 9))) == 0x6bb584f61e9e297fU);
}
