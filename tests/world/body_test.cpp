#include "shardmaze/core/angle.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/world/body.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace shardmaze;

namespace {

constexpr BodyShape person{.radius = 0.3f, .height = 1.75f, .step_height = 0.55f};
constexpr float dt = 1.0f / 60;

void walk(Body& body, const World& world, Vec3 velocity, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        body.velocity = horizontal(velocity) + up * body.velocity.y;
        move_body(body, person, world, Solidity::all_blocks, dt);
    }
}

/// Shares no code with the sweeps: it samples the body's axis against every block nearby.
bool is_inside_block(const World& world, Vec3 feet) {
    bool inside = feet.y < -0.011f || !world.is_inside_shell(column_at(feet));
    for_each_cell(cell_at(feet) - Cell{1, 0, 1}, cell_at(feet) + Cell{1, 2, 1}, [&](Cell cell) {
        if (world[cell].is_air()) {
            return;
        }
        for (const float height : {0.31f, 0.69f, 1.07f, 1.45f}) {
            const Vec3 point = feet + up * height;
            inside = inside || glm::distance(point, world[cell].box_in(cell).nearest_to(point)) < 0.299f;
        }
    });
    return inside;
}

} // namespace

TEST_CASE("In a million moves at up to 100 m/s a body is never inside a block") {
    Random random(1);
    for (int map = 0; map < 200; ++map) {
        const World world = rubble_world(random, {14, 6, 14}, random.between(0.03f, 0.25f));
        Body body{.feet = {7, 8, 7}, .on_ground = false};
        for (int move = 0; move < 5000; ++move) {
            if (move % 100 == 0) {
                const Vec3 place = Vec3(random_cell(world, random)) + Vec3{0.5f, 0, 0.5f};
                body.feet = is_inside_block(world, place) ? body.feet : place;
            }
            if (random.chance(0.3f)) {
                const float speed = random.chance(0.5f) ? 100.0f : 10.0f;
                body.velocity = random.in_ball() * speed;
                body.velocity.y = std::min(body.velocity.y, body.feet.y < 5 ? 10.0f : 0.0f);
            }
            move_body(body, person, world, Solidity::all_blocks, dt);
            if (is_inside_block(world, body.feet)) {
                FAIL("inside a block on map " << map << " after move " << move);
            }
        }
        REQUIRE_FALSE(is_inside_block(world, body.feet));
    }
}

TEST_CASE("Wherever a body starts, buried or not, it goes no further than its speed takes it") {
    Random random(2);
    const World world = rubble_world(random, {14, 6, 14}, 0.5f);
    for (int trial = 0; trial < 20'000; ++trial) {
        const Vec3 start = centre_of(random_cell(world, random)) + random.in_ball() * 0.5f;
        const float speed = std::pow(10.0f, random.between(-10.0f, 2.0f));
        Body body{.feet = start, .velocity = random.in_ball() * speed};
        move_body(body, person, world, Solidity::all_blocks, dt);
        REQUIRE(glm::length(horizontal(body.feet - start)) <= speed * dt + 1e-5f);
    }
}

TEST_CASE("In a million moves at up to 100 m/s a body never leaves a sealed room") {
    // The walls are 1 m thick and meet only along edges, and one move covers up to 1.7 m.
    World world({12, 6, 12});
    fill(world, {3, 0, 4}, {3, 3, 6});
    fill(world, {7, 0, 4}, {7, 3, 6});
    fill(world, {4, 0, 3}, {6, 3, 3});
    fill(world, {4, 0, 7}, {6, 3, 7});
    fill(world, {4, 4, 4}, {6, 4, 6}, BlockKind::half);
    const Box room{{4.299f, 0, 4.299f}, {6.701f, 2.251f, 6.701f}};

    Random random(2);
    Body body{.feet = {5, 0, 5}};
    int escapes = 0;
    for (int move = 0; move < 1'000'000; ++move) {
        body.velocity = direction_of(random.in_ball()) * 100.0f;
        body.velocity *= random.fraction();
        move_body(body, person, world, Solidity::all_blocks, dt);
        escapes += room.nearest_to(body.feet) == body.feet ? 0 : 1;
    }
    CHECK(escapes == 0);
}

TEST_CASE("A body that slides along a wall loses nothing at the seams") {
    World world({2000, 4, 8});
    fill(world, {1, 0, 2}, {1998, 3, 2});
    Random random(3);
    for (int run = 0; run < 2000; ++run) {
        const Vec3 velocity{random.between(1.0f, 100.0f), 0,
                            -random.between(0.0f, 1.0f) * (run % 2 == 0 ? 60.0f : 0.1f)};
        Body body{.feet = {random.between(2.0f, 1800.0f), 0, random.between(3.3001f, 3.32f)}};
        body.velocity.y = run % 3 == 0 ? 8.0f : 0.0f;
        for (int tick = 0; tick < 60; ++tick) {
            const float before = body.feet.x;
            walk(body, world, velocity, 1);
            REQUIRE(body.feet.x - before == about(velocity.x * dt, 0.002));
        }
    }
}

TEST_CASE("A body walks up and down half-block stairs at any speed without leaving the ground") {
    World world({30, 6, 6});
    for (int step = 0; step < 6; ++step) {
        const int x = 5 + step;
        fill(world, {x, step / 2, 1}, {x, step / 2, 4}, step % 2 == 0 ? BlockKind::half : BlockKind::stone);
    }
    fill(world, {11, 2, 1}, {28, 2, 4});
    const float speed = GENERATE(0.5f, 3.0f, 10.0f, 20.0f);
    const int ticks = static_cast<int>(10 / speed / dt);

    Body body{.feet = {3, 0, 3}};
    for (const float way : {1.0f, -1.0f}) {
        for (int tick = 0; tick < ticks; ++tick) {
            walk(body, world, {way * speed, 0, 0}, 1);
            REQUIRE(body.on_ground);
        }
        CHECK(body.feet.x == about(way > 0 ? 13 : 3, 0.4));
        CHECK(body.feet.y == (way > 0 ? 3 : 0));
    }
}

TEST_CASE("A full block is too high to step on") {
    World world({10, 4, 6});
    fill(world, {5, 0, 1}, {5, 0, 4});
    Body body{.feet = {3, 0, 3}};
    walk(body, world, {10, 0, 0}, 60);
    CHECK(body.feet.x == about(4.7, 0.005));
    CHECK(body.feet.y == 0);
}

TEST_CASE("A body stands level on a ledge until it is clear of it") {
    World world({10, 4, 6});
    fill(world, {3, 0, 1}, {4, 1, 4});
    Body body{.feet = {5.25f, 3, 3}, .on_ground = false};
    walk(body, world, {}, 120);
    CHECK(body.feet == Vec3{5.25f, 2, 3});
    walk(body, world, {1, 0, 0}, 60);
    CHECK(body.feet.y == 0);
}

TEST_CASE("The shell holds a body at any height, even one that passes through walls") {
    const World world = build_world(round_maze(Seed(1), 1));
    Random random(4);
    Body body{.feet = tile_centre({1, 1})};
    for (int move = 0; move < 50'000; ++move) {
        if (move % 40 == 0) {
            body.velocity = random.in_ball() * Vec3{100, 30, 100};
        }
        move_body(body, person, world, Solidity::shell_only, dt);
        REQUIRE((world.is_inside_shell(column_at(body.feet)) && body.feet.y >= 0));
    }
}
