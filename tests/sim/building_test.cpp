#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/sim/building.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

void press_build(Sandbox& box) {
    box.command.build = true;
    box.tick();
    box.command.build = false;
    box.tick();
}

} // namespace

TEST_CASE("One press bars a corridor, until the bricks crumble") {
    Sandbox box(World({5, 4, 40}), {GENERATE(1.4f, 2.5f, 3.6f), 0, 30.2f});
    box.command.view = {Angle::from_degrees(GENERATE(-25.0f, 0.0f, 25.0f)),
                        Angle::from_degrees(GENERATE(-30.0f, 0.0f, 20.0f))};
    const int bricks = box.player().bricks;
    press_build(box);
    CHECK(box.player().bricks == bricks - 1);
    CHECK(box.all<BlockPlaced>().size() == 6);
    CHECK_FALSE(metres_to_players(box.game, {2.5f, 0, 5}));
    box.run(21.0_s);
    CHECK(metres_to_players(box.game, {2.5f, 0, 5}));
}

TEST_CASE("In Arena a brick is one block, within 3 m") {
    Sandbox box;
    box.game.setup.mode = Mode::arena;
    const std::vector<Cell> site = brick_site(box.game, box.player());
    CHECK(site == std::vector<Cell>{{30, 0, 27}});
}

TEST_CASE("With no bricks left nothing is built") {
    Sandbox box;
    box.player().bricks = 0;
    press_build(box);
    CHECK(box.all<BlockPlaced>().empty());
    CHECK(box.all<PlayerActed>().back().deed == Deed::failed_to_build);
}

TEST_CASE("Nothing breaks the floor or the shell") {
    Sandbox box(build_world(round_maze(Seed(1), 1)), tile_centre({1, 1}));
    breach(box.game, {1, 1, 1}, 3, std::nullopt);
    CHECK(box.game.world[{0, 1, 1}] == Block{BlockKind::shell});
    CHECK(box.game.world[{1, -1, 1}] == Block{BlockKind::shell});
}

TEST_CASE("After thousands of breaks and builds nobody is in a block, and the graph is as if built anew") {
    Random random(1);
    int changes = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        AutoGame run(
            {.seed = Seed(seed), .mode = seed % 2 == 0 ? Mode::rounds : Mode::arena, .first_round = 4});
        Game& game = run.game;
        Player& player = game.players.front();
        for (int tick = 0; tick < 3000 && game.phase == Phase::fighting; ++tick) {
            player.bricks = 1;
            player.power_ups = {};
            player.power_ups[PowerUp::shield] = 1.0_s;
            std::erase_if(game.pickups,
                          [](const Pickup& pickup) { return pickup.kind == PickupKind::phase; });
            Command command = run.autopilot.command(game);
            command.build = random.chance(0.15f);
            step(game, {&command, 1});
            if (random.chance(0.1f)) {
                breach(game, player.eye() + random.in_ball() * 6.0f, 1.5f, std::nullopt);
            }
            dispatch(game.events, Overloaded{[&](const BlockBroken&) { ++changes; },
                                             [&](const BlockPlaced&) { ++changes; }});

            const auto is_inside = [&](const auto& someone) {
                return overlaps(game.world, capsule_of(someone.body.feet, someone.shape()),
                                Solidity::all_blocks);
            };
            REQUIRE_FALSE(is_inside(player));
            REQUIRE(std::ranges::none_of(game.enemies, is_inside));
        }
        CHECK(game.nav.graph == WalkGraph(game.world));
    }
    CHECK(changes > 4000);
}
