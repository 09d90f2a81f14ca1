#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

TEST_CASE("Over 100 seeds the autopilot clears rounds 1 to 3 on at least 90, and no enemy is stuck for 3 s") {
    int cleared = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        CAPTURE(seed);
        AutoGame run({.seed = Seed(seed)});
        StuckWatch watch;
        while (run.game.round <= 3 && run.game.phase != Phase::over && run.game.tick < 400.0_s) {
            run.tick();
            watch.look(run.game);
        }
        REQUIRE(watch.look(run.game).count() < 3);
        cleared += run.game.round > 3 ? 1 : 0;
    }
    CHECK(cleared >= 90);
}

TEST_CASE("Camping, bricking yourself in and walking backwards all lose by round 4") {
    const Tactic tactic = GENERATE(Tactic::camp, Tactic::brick_in, Tactic::backpedal);
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        CAPTURE(tactic_names[tactic], seed);
        AutoGame run({.seed = Seed(seed)}, Skill::regular, tactic);
        while (run.game.round <= 4 && run.game.phase != Phase::over) {
            run.tick();
        }
        CHECK(run.game.round <= 4);
    }
}

TEST_CASE("The autopilot takes its reaction time before it fires, and cannot see through walls") {
    const Skill skill = GENERATE(from_range(all_of<Skill>));
    World world({61, 4, 61});
    fill(world, {1, 0, 25}, {59, 3, 25}, BlockKind::shell);
    Sandbox box(world);
    Autopilot autopilot(Seed(1), PlayerId{}, skill, Tactic::camp);
    const auto fires = [&] {
        box.command = autopilot.command(box.game);
        return box.command.fire;
    };
    box.add_dummy(EnemyKind::brute, {30.5f, 0, 22});
    CHECK_FALSE(box.run_until(2.0_s, fires));
    box.add_dummy(EnemyKind::brute, {30.5f, 0, 27});
    CHECK_FALSE(box.run_until(skill_specs[skill].reaction / 2 - Ticks{2}, fires));
    CHECK(box.run_until(1.0_s, fires));
}

TEST_CASE("The autopilot uses every weapon and every move") {
    Tally tally;
    Command used;
    bool flew = false;
    for (const Mode mode : all_of<Mode>) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            AutoGame run({.seed = Seed(seed), .mode = mode, .first_round = mode == Mode::rounds ? 7 : 1});
            const Player& player = run.game.players.front();
            while (run.game.phase != Phase::over && run.game.tick < 150.0_s) {
                const Command command = run.tick();
                used.aim = used.aim || command.aim;
                used.focus = used.focus || command.focus;
                flew = flew || player.thrusting;
            }
            tally.walls_built += player.tally.walls_built;
            for (const Weapon weapon : all_of<Weapon>) {
                tally.kills_with[weapon] += player.tally.kills_with[weapon];
            }
        }
    }
    CHECK((used.aim && used.focus && flew));
    CHECK(tally.walls_built > 0);
    CHECK(std::ranges::min(tally.kills_with.rows) > 10);
}
