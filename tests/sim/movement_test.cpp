#include "shardmaze/maze/generator.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/movement.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

float speed_of(const Player& player) {
    return glm::length(horizontal(player.body.velocity));
}

float peak_height(Sandbox& box, Seconds time) {
    float peak = 0;
    box.run_until(time, [&] {
        peak = std::max(peak, box.player().body.feet.y);
        return false;
    });
    return peak;
}

} // namespace

TEST_CASE("Each way of moving has its top speed") {
    const auto [command, share] = GENERATE(table<Command, float>({{{.forward = 127}, 1.0f},
                                                                  {{.forward = 127, .right = 127}, 1.0f},
                                                                  {{.right = -127}, 1.0f},
                                                                  {{.forward = -127}, 0.75f},
                                                                  {{.forward = 127, .crouch = true}, 0.45f},
                                                                  {{.forward = 127, .aim = true}, 0.6f}}));
    Sandbox box;
    box.command = command;
    box.run(1.0_s);
    CHECK(speed_of(box.player()) == about(run_speed * share, 0.01));
    box.command = {};
    box.run(0.4_s);
    CHECK(speed_of(box.player()) == 0);
}

TEST_CASE("A jump is 1.41 m high, in Focus or not") {
    Sandbox box;
    box.command = {.jump = true, .focus = GENERATE(false, true)};
    CHECK(peak_height(box, 3.0_s) == about(1.411, 0.002));
}

TEST_CASE("Holding jump keeps speed, and strafe-jumping gains it") {
    Sandbox box(World({301, 4, 301}), {150, 0, 150});
    box.command = {.forward = 127};
    box.run(1.0_s);
    box.command = {.jump = true};
    box.run(2.0_s);
    CHECK(speed_of(box.player()) == about(run_speed, 0.01));

    box.command.right = 127;
    box.run_until(4.0_s, [&] {
        box.command.view.yaw = View::along(box.player().body.velocity).yaw - Angle::from_degrees(30);
        return false;
    });
    CHECK(speed_of(box.player()) > 1.6f * run_speed);
}

TEST_CASE("A crouching player fits under 1.5 m, and cannot stand up there") {
    World world({61, 4, 61});
    fill(world, {1, 0, 20}, {59, 0, 28}, BlockKind::half);
    fill(world, {1, 2, 20}, {59, 2, 26});
    Sandbox box(world);
    box.command = {.forward = 127};
    box.run(1.0_s);
    CHECK(box.player().body.feet.z > 27);
    box.command.crouch = true;
    box.run(1.0_s);
    box.command = {};
    box.run(0.5_s);
    CHECK(box.player().body.feet.z < 26);
    CHECK(box.player().crouching);
}

TEST_CASE("Focus slows the world to a quarter until its meter is empty") {
    Sandbox box;
    box.command = {.forward = 127};
    box.run(1.0_s);
    const float start = box.player().body.feet.z;
    box.command.focus = true;
    box.run(2.0_s);
    CHECK(start - box.player().body.feet.z == about(run_speed / 2, 0.01));
    CHECK(box.game.focus.meter == Focus::full / 2);
    box.run(2.1_s);
    CHECK_FALSE(box.game.focus.active);
}

TEST_CASE("The jetpack takes a fresh press in the air, and fuel that refills on the ground") {
    Sandbox box(World({61, 20, 61}));
    box.player().has_jetpack = true;
    box.command.jump = true;
    CHECK(peak_height(box, 1.5_s) < 1.5f);
    box.command.jump = false;
    box.tick();
    box.command.jump = true;
    CHECK(peak_height(box, 2.2_s) > 12);
    CHECK(box.player().fuel == 0.0_s);
    box.command.jump = false;
    box.run(4.0_s);
    CHECK(box.player().fuel == Player::full_tank);
}

TEST_CASE("A jump pad lifts a player to the next floor") {
    World world({61, 12, 61});
    fill(world, {28, 0, 25}, {32, 0, 26}, BlockKind::pad);
    fill(world, {20, 3, 5}, {40, 3, 24}, BlockKind::shell);
    Sandbox box(world);
    box.command.forward = 127;
    box.run(2.2_s);
    CHECK(box.player().body.feet.y == 4);
}

TEST_CASE("The top of a wall burns after a second, even under hopping feet") {
    World world({61, 4, 61});
    fill(world, {30, 0, 30}, {30, 3, 30});
    Sandbox box(world, Sandbox::middle + up * 4.0f);
    box.tick();
    box.command.jump = GENERATE(false, true);
    box.run(0.9_s);
    CHECK(box.player().health == 100);
    box.run(1.0_s);
    CHECK(box.player().health < 85);
}

TEST_CASE("Walk Through Walls never strands a player or lets them out of the shell") {
    Random random(1);
    int ended_in_walls = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Sandbox box(build_world(round_maze(Seed(seed), 2)), tile_centre({1, 1}));
        const Player& player = box.player();
        empower(box.player(), PowerUp::phase, WorldTime{random.between(100, 900)});
        const auto wander = [&] {
            if (random.chance(0.04f)) {
                box.command = {.view = {Angle::from_degrees(random.between(0.0f, 300.0f))},
                               .forward = 127,
                               .jump = random.chance(0.3f),
                               .crouch = random.chance(0.2f)};
            }
            REQUIRE(box.game.world.is_inside_shell(column_at(player.body.feet)));
            return !player.has(PowerUp::phase);
        };
        box.run_until(5.0_s, wander);
        ended_in_walls += player.way_out ? 1 : 0;
        box.run(0.6_s);
        REQUIRE_FALSE(
            overlaps(box.game.world, capsule_of(player.body.feet, player.shape()), Solidity::all_blocks));
        REQUIRE(metres_to_players(box.game, tile_centre({1, 1})));
    }
    CHECK(ended_in_walls > 30);
}
