#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/pickups.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

/// Plays until the game ends or `most` has passed, and returns how long that took.
Ticks soak(const GameSetup& setup, Ticks most) {
    INFO(mode_names[setup.mode] << ", seed " << setup.seed.text() << ", from round " << setup.first_round);
    AutoGame run(setup, Skill::expert);
    Game& game = run.game;
    StuckWatch watch;
    // A player who cannot lose shows up any round that cannot be won.
    const bool is_immortal = setup.mode == Mode::rounds;
    while (game.phase != Phase::over && game.tick < most) {
        if (is_immortal) {
            game.players.front().health = Player::max_health;
            give(PickupKind::shield, game.players.front());
        }
        run.tick();
        const Seconds stuck = watch.look(game);
        if (game.tick.count() % 600 == 0) {
            INFO("round " << game.round << ", tick " << game.tick.count());
            REQUIRE(hash_of(load_snapshot(save_snapshot(game))) == hash_of(game));
            REQUIRE(stuck.count() < 5);
            REQUIRE((setup.mode == Mode::forts || in_seconds(game.round_time) < 600));
        }
    }
    return game.tick;
}

} // namespace

TEST_CASE("In ten hours of play no state is unsound, no enemy is stuck and every round ends", "[.][soak]") {
    for (const Mode mode : all_of<Mode>) {
        Ticks played{};
        for (int game = 0; played < std::chrono::minutes{150}; ++game) {
            const bool is_versus = mode_rules[mode].is_versus;
            played += soak({.seed = Seed(1000 + game),
                            .mode = mode,
                            .difficulty = all_of<Difficulty>[game % 3],
                            .first_round = mode == Mode::rounds ? 1 + game % 5 * 4 : 1,
                            .seats = is_versus ? GameSetup::max_seats : 1,
                            .bots = is_versus ? 1 + game % 9 : 0,
                            .has_teams = is_versus && game % 2 == 0},
                           std::chrono::minutes{mode == Mode::arena ? 9 : 15});
        }
    }
}
