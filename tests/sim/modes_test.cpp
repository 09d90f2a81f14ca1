#include "shardmaze/maze/generator.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/waves.hpp"
#include "shardmaze/world/arena_world.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

bool has_pickup(const Game& game, PickupKind kind) {
    return std::ranges::find(game.pickups, kind, &Pickup::kind) != game.pickups.end();
}

/// Keeps the player alive and still.
void idle(Game& game, Seconds time) {
    for (Ticks left = std::chrono::round<Ticks>(time); left > Ticks{}; --left) {
        empower(game.players.front(), PowerUp::shield, 1.0_s);
        step(game, std::array{Command{}});
    }
}

} // namespace

TEST_CASE("Round 1 has 4 enemies, each later round has more, and every fifth a Minotaur") {
    const Rules& rules = difficulty_rules[GENERATE(from_range(all_of<Difficulty>))];
    Random random;
    std::size_t last = 0;
    for (int round = 1; round <= 60; ++round) {
        std::vector<EnemyKind> enemies;
        for (const auto& wave : plan_waves(round, rules, random)) {
            enemies.insert(enemies.end(), wave.begin(), wave.end());
        }
        CAPTURE(round);
        CHECK((std::erase(enemies, EnemyKind::minotaur) > 0) == (round % 5 == 0));
        CHECK((round == 1 ? enemies.size() == 4 : enemies.size() > last));
        last = enemies.size();
    }
}

TEST_CASE("A round starts with both first power-ups, a reward in each dead end, and everything in reach") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const int round = static_cast<int>(1 + seed % 7);
        CAPTURE(seed);
        Game game = new_game({.seed = Seed(seed), .first_round = round});
        REQUIRE(has_pickup(game, PickupKind::phase));
        REQUIRE(has_pickup(game, PickupKind::fast_shooting));
        for (const Point tile : dead_ends(round_maze(Seed(seed), round))) {
            const bool is_start = tile_centre(tile) == game.players.front().body.feet;
            REQUIRE((is_start || std::ranges::count(game.pickups, tile_centre(tile), &Pickup::position) > 0));
        }
        for (const Pickup& pickup : game.pickups) {
            REQUIRE(metres_to_players(game, pickup.position));
        }
    }
}

TEST_CASE("Rounds 2 to 5 each offer a new weapon in the corridor ahead") {
    for (int round = 2; round <= 5; ++round) {
        Game game = new_game({.seed = Seed(2), .difficulty = Difficulty::easy, .first_round = round});
        const Player& player = game.players.front();
        REQUIRE(std::ranges::count(player.guns.rows, true, &Gun::owned) == round - 1);
        for (int tick = 0; tick < 120; ++tick) {
            step(game, std::array{Command{.forward = 127}});
        }
        CHECK(std::ranges::count(player.guns.rows, true, &Gun::owned) == round);
    }
}

TEST_CASE("A cleared round waits for one of three upgrades, then fades to a larger maze") {
    Game game = new_game({.seed = Seed(1)});
    const Player& player = game.players.front();
    const Cell first_size = game.world.size();
    game.enemies.clear();
    game.director.waves.clear();
    idle(game, 30.0_s);
    REQUIRE(game.phase == Phase::choosing);
    REQUIRE(player.offer.size() == 3);

    const auto is_offered = [&](Upgrade upgrade) { return std::ranges::count(player.offer, upgrade) > 0; };
    step(game, std::array{Command{.upgrade = *std::ranges::find_if_not(all_of<Upgrade>, is_offered)}});
    REQUIRE(game.phase == Phase::choosing);

    const Upgrade pick = player.offer[1];
    step(game, std::array{Command{.upgrade = pick}});
    CHECK(player.has(pick));
    CHECK(game.phase == Phase::leaving);
    idle(game, fade_time);
    CHECK(game.round == 2);
    CHECK(game.world.size().x > first_size.x);
}

TEST_CASE("With every upgrade taken, the next round follows by itself") {
    Game game = new_game({.first_round = GameSetup::max_round});
    game.enemies.clear();
    game.director.waves.clear();
    idle(game, 3.0_s);
    CHECK(game.round == GameSetup::max_round + 1);
}

TEST_CASE("Over 100 seeds enemies hurt a player who stands still, and none is stuck for 3 s") {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        CAPTURE(seed);
        Game game = new_game({.seed = Seed(seed)});
        StuckWatch watch;
        while (game.phase != Phase::over && game.tick < 60.0_s) {
            step(game, std::array{Command{}});
            watch.look(game);
            REQUIRE((game.tick < 15.0_s || game.players.front().health < 100));
        }
        REQUIRE(watch.look(game).count() < 3);
        REQUIRE(game.phase == Phase::over);
    }
}

TEST_CASE("A flare falls on a player who stays put, even in the air, and one who leaves escapes it") {
    const bool leaves = GENERATE(false, true);
    Sandbox box(World({61, 20, 61}));
    box.game.round = 2;
    box.command.jump = true;
    REQUIRE(box.run_until(10.5_s, [&] { return !box.game.blasts.empty(); }));
    box.command = {.forward = static_cast<std::int8_t>(leaves ? 127 : 0)};
    box.run(2.0_s);
    CHECK((box.player().health == 100) == leaves);
}

TEST_CASE("Arena sends an enemy from a corner every half second, at first up to eight") {
    Game game = new_game({.seed = Seed(1), .mode = Mode::arena});
    CHECK(game.players.front().has_jetpack);
    for (std::size_t count = 1; count <= 8; ++count) {
        idle(game, 0.5_s);
        REQUIRE(game.enemies.size() == count);
        const auto is_near = [&](Vec3 corner) {
            return glm::distance(corner, game.enemies.back().body.feet) < 3.5f;
        };
        CHECK(std::ranges::any_of(arena_corners(game.world), is_near));
    }
    idle(game, 10.0_s);
    CHECK(game.enemies.size() == 8);
}

TEST_CASE("Arena's cap climbs into the thousands") {
    Game game = new_game({.seed = Seed(1), .mode = Mode::arena, .first_round = 21});
    idle(game, 8.0_s);
    CHECK(game.enemies.size() > 2000);
}

TEST_CASE("An arena has stairs and a jump pad, and all its decks can be reached on foot") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const World world = build_arena(Seed(seed));
        const WalkGraph graph(world);
        Search search;

        std::set<BlockKind> kinds;
        for_each_cell({}, world.size() - 1, [&](Cell cell) { kinds.insert(world[cell].kind); });
        REQUIRE(kinds.contains(BlockKind::step));
        REQUIRE(kinds.contains(BlockKind::pad));

        const Node corner = graph.nearest_node(arena_corners(world)[0]).value_or(Node{});
        for_each_cell({0, 1, 0}, {5, 3, 5}, [&](Cell plot) {
            const Cell deck{8 * plot.x + 2, storey_height * plot.y - 1, 8 * plot.z + 2};
            if (world[deck].kind == BlockKind::shell) {
                int budget = Search::unlimited;
                REQUIRE(find_path(search, graph, corner,
                                  graph.nearest_node(centre_of(deck) + up).value_or(Node{}), budget));
            }
        });
    }
}
