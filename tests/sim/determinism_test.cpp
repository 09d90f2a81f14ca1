#include "shardmaze/sim/snapshot.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <fmt/format.h>

#include <numeric>

using namespace shardmaze;

namespace {

std::uint64_t hash_after(const GameSetup& setup, int ticks) {
    AutoGame run(setup, Skill::expert);
    while (run.game.tick.count() < ticks) {
        run.tick();
    }
    return hash_of(run.game);
}

} // namespace

TEST_CASE("Whole autopilot games give their golden hashes", "[golden]") {
    // A change to the rules or the autopilot changes these; a change of compiler, options or machine must
    // not.
    const std::array golden{0x6caa3e2f0307e477U, 0xc215aadb637276f3U, 0x39ac00ddd67b6845U,
                            0x659c48ad1c13b42fU, 0x68507c93a878fb2aU};
    CHECK(hash_after({.seed = Seed(1)}, 9600) == golden[0]);
    CHECK(hash_after({.seed = Seed::parse("eclipse"), .difficulty = Difficulty::easy, .first_round = 10},
                     6000) == golden[1]);
    CHECK(hash_after({.seed = Seed(3), .mode = Mode::arena}, 6000) == golden[2]);
    CHECK(hash_after({.seed = Seed(4), .mode = Mode::chase}, 6000) == golden[3]);
    CHECK(hash_after({.seed = Seed(5), .mode = Mode::forts, .seats = 10, .bots = 5}, 4000) == golden[4]);
    CHECK(fmt::format("{:016x}", std::apply([](auto... hashes) { return hash_values(hashes...); }, golden)) ==
          rules_version);
}

TEST_CASE("The same seed gives the same maze, spawns and hash, and other seeds do not") {
    std::set<std::uint64_t> hashes;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const GameSetup setup{.seed = Seed(seed), .first_round = static_cast<int>(1 + seed % 6)};
        const Game game = new_game(setup);
        REQUIRE(save_snapshot(game) == save_snapshot(new_game(setup)));
        REQUIRE_FALSE(game.enemies.empty());
        hashes.insert(std::accumulate(game.world.chunk_stamps().begin(), game.world.chunk_stamps().end(),
                                      ChunkStamp{}));
    }
    CHECK(hashes.size() == 1000);
}

TEST_CASE("A twin that is saved and reloaded as it goes stays identical") {
    const GameSetup setup =
        GENERATE(GameSetup{.seed = Seed(4)}, GameSetup{.seed = Seed(5), .first_round = 5},
                 GameSetup{.seed = Seed(6), .difficulty = Difficulty::easy, .first_round = 18},
                 GameSetup{.seed = Seed(7), .mode = Mode::arena, .first_round = 4},
                 GameSetup{.seed = Seed(8), .mode = Mode::chase});
    AutoGame original(setup, Skill::expert);
    Game twin = new_game(setup);
    for (int tick = 1; tick <= 4000; ++tick) {
        const Command command = original.tick();
        step(twin, {&command, 1});
        if (tick % 13 == 0) {
            const std::string snapshot = save_snapshot(twin);
            REQUIRE(snapshot == save_snapshot(original.game));
            twin = load_snapshot(snapshot);
        }
    }
}

TEST_CASE("Starting at a round gives the maze that playing up to it does") {
    AutoGame run({.seed = Seed(8)}, Skill::expert);
    while (run.game.round < 3) {
        run.tick();
        REQUIRE(run.game.phase != Phase::over);
    }
    CHECK(run.game.world.chunk_stamps() ==
          new_game({.seed = Seed(8), .first_round = 3}).world.chunk_stamps());
}

TEST_CASE("Two players share one game, which lasts while either lives") {
    Game game = new_game({.seed = Seed(9), .seats = 2});
    step(game, std::array{Command{}, Command{.joins = "Two"}});
    std::array pilots{Autopilot(Seed(9), PlayerId{0}, Skill::expert),
                      Autopilot(Seed(9), PlayerId{1}, Skill::expert)};
    const auto play_until = [&](int round) {
        while (game.round < round && game.phase != Phase::over) {
            step(game, std::array{pilots[0].command(game), pilots[1].command(game)});
        }
    };
    play_until(3);
    CHECK(game.players[0].tally.kills > 0);
    CHECK(game.players[1].tally.kills > 0);
    game.players[0].health = 0;
    play_until(4);
    CHECK(game.round == 4);
}

TEST_CASE("A snapshot that is cut short or claims an absurd length is refused") {
    const std::string snapshot = save_snapshot(new_game({}));
    CHECK_THROWS(load_snapshot(snapshot.substr(0, snapshot.size() / 2)));
    CHECK_THROWS_WITH(load_snapshot(snapshot.substr(0, 1) + std::string(8, '\x7f')),
                      "a snapshot is unsound: it is cut short");
}

TEST_CASE("A snapshot whose values could not come from play is refused") {
    const std::vector<std::function<void(Game&)>> faults{
        [](Game& game) { game.enemies[0].kind = EnemyKind::count; },
        [](Game& game) { game.enemies[0].path = {Node{0xffffff}}; },
        [](Game& game) { game.enemies[0].last_hit.attacker = Attacker{PlayerId{3}}; },
        [](Game& game) { game.players[0].body.feet.x = -5; },
        [](Game& game) { game.players[0].body.velocity.y = std::numeric_limits<float>::quiet_NaN(); },
        [](Game& game) { game.beacons.clear(); }};
    for (const auto& fault : faults) {
        Game game = new_game({});
        fault(game);
        CHECK_THROWS_AS(load_snapshot(save_snapshot(game)), std::runtime_error);
    }
}
