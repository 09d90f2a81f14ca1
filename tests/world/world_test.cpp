#include "shardmaze/maze/generator.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "shardmaze/world/raycast.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace shardmaze;

TEST_CASE("A maze becomes corridors 3 m wide and walls 1 m thick and 4 m high") {
    const Maze maze = round_maze(Seed(3), 4);
    const World world = build_world(maze);
    CHECK(world.size() == Cell{41, 4, 41});
    CHECK(tile_centre({1, 2}) == Vec3{2.5f, 0, 4.5f});
    for_each_point(maze.size(), [&](Point tile) {
        const Cell foot = cell_at(tile_centre(tile));
        REQUIRE(world[foot].is_air() == is_floor(maze, tile));
        REQUIRE(world[foot + Cell{0, 3, 0}] == world[foot]);
        REQUIRE(world[foot + Cell{0, 4, 0}].is_air());
        REQUIRE((world[foot].kind == BlockKind::shell) == !world.is_inside_shell(column_of(foot)));
    });
}

TEST_CASE("A changed block dirties the chunks that it touches and no others") {
    constexpr int side = World::chunk_side;
    World world({4 * side, 4, 4 * side});
    const Grid<ChunkStamp> before = world.chunk_stamps();
    world.set({side, 1, side + 1}, {BlockKind::half});
    for_each_point(before.size(), [&](Point chunk) {
        const bool touched = chunk == Point{0, 1} || chunk == Point{1, 1};
        CHECK((world.chunk_stamps()[chunk] != before[chunk]) == touched);
    });
    world.set({side, 1, side + 1}, {});
    CHECK(world.chunk_stamps() == before);
}

TEST_CASE("A ray stops where small steps along it first enter a block") {
    Random random(11);
    const World world = rubble_world(random, {12, 6, 12}, 0.12f);
    const auto is_solid = [&](Vec3 point) {
        const Block block = world[cell_at(point)];
        return !block.is_air() && point.y <= block.box_in(cell_at(point)).max.y;
    };
    for (int ray = 0; ray < 5000; ++ray) {
        const Vec3 from = Vec3{6, 3, 6} + 3.0f * random.in_ball();
        const Vec3 move = 6.0f * random.in_ball();
        const auto contact = raycast(world, from, from + move);
        const float clear = contact ? contact->fraction : 1;
        for (int step = 0; step < 100 && clear > 0; ++step) {
            REQUIRE_FALSE(is_solid(from + move * (clear * static_cast<float>(step) / 100)));
        }
        if (contact) {
            const Vec3 point = from + move * clear;
            REQUIRE(glm::distance(point, world[contact->cell].box_in(contact->cell).nearest_to(point)) <
                    1e-4f);
        }
    }
}

TEST_CASE("A swept sphere stops at its first touch with a box") {
    Random random(5);
    const Box box{{-0.5f, -1, -0.5f}, {0.5f, 1, 0.5f}};
    int contacts = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Vec3 start = 3.0f * direction_of(random.in_ball());
        const Vec3 move = 3.0f * random.in_ball() - start;
        const float radius = random.between(0.05f, 0.6f);
        const auto gap_at = [&](float t) {
            return glm::distance(start + move * t, box.nearest_to(start + move * t)) - radius;
        };
        const auto contact = sweep_sphere(start, radius, move, box);
        const float clear = contact ? contact->fraction : 1;
        float least_gap = 1;
        for (int step = 0; step <= 100; ++step) {
            least_gap = std::min(least_gap, gap_at(clear * static_cast<float>(step) / 100));
        }
        REQUIRE(least_gap > -1e-5f);
        if (contact) {
            REQUIRE(gap_at(clear) < 2e-4f);
            ++contacts;
        }
    }
    CHECK(contacts > 2000);
}
