#include "shardmaze/bot/crew.hpp"
#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/forts.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "shardmaze/world/fort_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

/// Two people, ten metres apart on an empty floor, the second to the north.
struct Duel {
    Game game;
    std::vector<Command> commands{2};
    Events events;

    explicit Duel(Mode mode = Mode::forts, bool has_teams = false)
        : game(new_game({.mode = mode, .seats = 2, .has_teams = has_teams, .kill_limit = 2})) {
        commands[1].joins = "Two";
        run(Ticks{1});
        commands[1] = {};
        change_world(game, World(fort_world_size), {26, 0, 30});
        game.director = {.waves = {{EnemyKind::mite}}, .since_wave = -1000.0_s};
        two().body.feet.z = 20;
        run(2.1_s);
    }

    Player& one() { return game.players[0]; }
    Player& two() { return game.players[1]; }
    void run(Seconds time) {
        for (Ticks ticks{}; ticks < std::chrono::round<Ticks>(time); ++ticks) {
            step(game, commands);
            events.insert(events.end(), game.events.begin(), game.events.end());
        }
    }
    void shoot_at(Vec3 point, std::uint8_t lag = 0) {
        commands[0] = {.view = View::along(point - one().eye()), .fire = true, .aim = true, .lag = lag};
        run(Ticks{1});
        commands[0].fire = false;
    }
};

} // namespace

TEST_CASE("In Forts a head, a body and a limb take different damage, and a teammate takes none") {
    const auto [height, damage] = GENERATE(table<float, int>({{1.62f, 99}, {1.0f, 66}, {0.3f, 49}}));
    const bool are_teammates = GENERATE(false, true);
    Duel duel(Mode::forts, are_teammates);
    duel.two().team = duel.one().team;
    give(PickupKind::lance, duel.one());
    duel.shoot_at(duel.two().body.feet + up * height);
    CHECK(duel.two().health == 100 - (are_teammates ? 0 : damage));
}

TEST_CASE("A shot meets bodies where its shooter saw them, as far back as its lag") {
    const Weapon weapon = GENERATE(Weapon::lance, Weapon::pulse);
    const auto lag = static_cast<std::uint8_t>(GENERATE(0, 18));
    Duel duel;
    give(PickupKind::lance, duel.one());
    duel.one().weapon = weapon;
    duel.commands[1].right = 127;
    duel.run(0.6_s);
    const float flight = weapon == Weapon::pulse ? 10.0f / 60 : 0;
    const Vec3 seen = duel.two().centre() + duel.two().body.velocity * flight;
    duel.run(Ticks{17});
    duel.shoot_at(seen, lag);
    duel.run(0.5_s);
    CHECK((duel.two().health < 100) == (lag > 0));
}

TEST_CASE("A lagged shot hits an enemy that is too far off to be remembered") {
    Duel duel(Mode::rounds);
    change_world(duel.game, World({9, 4, 90}), {4, 0, 80});
    duel.two().body.feet.x = 2;
    give(PickupKind::lance, duel.one());
    spawn_enemy(duel.game, EnemyKind::stalker, {4, 0, 20}).speed = 0;
    duel.run(0.5_s);
    duel.shoot_at(duel.game.enemies.at(0).centre(), 10);
    CHECK(duel.one().tally.kills == 1);
}

TEST_CASE("In Forts the Scatter throws a player back, and every sixth kill gives a Breacher charge") {
    Duel duel;
    duel.two().body.feet.z = 26;
    duel.one().weapon = Weapon::scatter;
    duel.shoot_at(duel.two().body.feet + up * 0.5f);
    duel.run(0.3_s);
    CHECK(duel.two().body.feet.z < 25.7f);

    duel.one().tally.kills = 5;
    const int health = duel.two().health;
    hurt_opponent(duel.game, duel.two(), {.damage = 9999, .attacker = Attacker{duel.one().id}});
    CHECK(duel.one().guns[Weapon::breacher].ammo == 3);
    CHECK(health > 0);
    CHECK(duel.two().tally.damage_taken == Player::max_health);
}

TEST_CASE("Two who fire in the same tick both hit") {
    Duel duel;
    for (Player& player : duel.game.players) {
        give(PickupKind::lance, player);
        player.health = 10;
    }
    duel.commands[1] = {.view = View::along(duel.one().centre() - duel.two().eye()), .fire = true};
    duel.shoot_at(duel.two().centre());
    CHECK(duel.one().tally.kills == 1);
    CHECK(duel.two().tally.kills == 1);
}

TEST_CASE("The fallen respawn, the limit ends the match, and the rematch has a fresh map and scores") {
    Duel duel;
    const auto kill = [&] {
        duel.two().power_ups = {};
        hurt_opponent(duel.game, duel.two(), {.damage = 999, .attacker = Attacker{}});
        duel.run(respawn_time - 0.1_s);
    };
    kill();
    CHECK_FALSE(duel.two().is_alive());
    duel.run(0.2_s);
    CHECK(duel.two().health == 100);
    kill();
    CHECK(duel.game.phase == Phase::over);

    const bool are_ready = GENERATE(false, true);
    duel.commands[0].jump = true;
    duel.commands[1].jump = are_ready;
    duel.run(0.5_s);
    CHECK((duel.game.phase == Phase::fighting) == are_ready);
    duel.commands = {{}, {}};
    duel.run(results_time);
    CHECK(duel.game.phase == Phase::fighting);
    CHECK(duel.one().tally.kills == 0);
    CHECK(duel.two().name == "Two");
    CHECK(duel.game.world.stamp() == build_forts().stamp());
}

TEST_CASE("A newcomer to Forts faces the middle of the map") {
    Game game = new_game({.mode = Mode::forts, .seats = 2, .has_teams = true});
    step(game, std::array{Command{}, Command{.joins = "Two"}});
    CHECK(game.players[1].team == Team::north);
    CHECK(game.players[1].view.forward().z > 0.5f);
}

TEST_CASE("Players on one spot are eased apart") {
    Duel duel;
    duel.two().body = duel.one().body;
    duel.run(1.0_s);
    CHECK(glm::distance(duel.one().body.feet, duel.two().body.feet) == about(1, 0.5));
}

TEST_CASE("Focus is shared in co-op, and off in Forts") {
    const Mode mode = GENERATE(Mode::rounds, Mode::forts);
    Duel duel(mode);
    duel.commands[1].focus = true;
    duel.run(Ticks{1});
    CHECK(duel.game.focus.active == (mode == Mode::rounds));
}

TEST_CASE("In co-op a teammate who stands by revives one who is down, and the game ends when all are") {
    Duel duel(Mode::rounds);
    hurt_player(duel.game, duel.two(), 999, {});
    duel.run(3.0_s);
    CHECK_FALSE(duel.two().is_alive());
    duel.one().body.feet.z = 21;
    duel.run(2.1_s);
    CHECK(duel.two().health == 50);

    duel.run(2.1_s);
    hurt_player(duel.game, duel.one(), 999, {});
    hurt_player(duel.game, duel.two(), 999, {});
    duel.run(Ticks{1});
    CHECK(duel.game.phase == Phase::over);
}

TEST_CASE(
    "The forts mirror one another, all of them breaks, and every spawn can be walked to from the tunnel") {
    const World world = build_forts();
    for_each_cell({1, 0, 1}, fort_world_size - Cell{2, 1, 2}, [&](Cell cell) {
        if (world[cell] != world[{51 - cell.x, cell.y, 51 - cell.z}] ||
            (!world[cell].is_air() && !world[cell].is_breakable())) {
            FAIL("at " << cell.x << " " << cell.y << " " << cell.z);
        }
    });
    const WalkGraph graph(world);
    Search search;
    for (const Vec3 spawn : fort_spawns(std::nullopt)) {
        const Node node = graph.node_under(spawn, 0.3f).value_or(Node{});
        int budget = Search::unlimited;
        CHECK(graph.position_of(node) == spawn);
        CHECK(find_path(search, graph, graph.node_below({25, 40}, 0).value_or(Node{}), node, budget));
    }
}

TEST_CASE("Bots fight, fly, dig and build, in even teams, and the game stays sound") {
    const bool has_teams = GENERATE(false, true);
    Game game = new_game({.seed = Seed(2),
                          .mode = Mode::forts,
                          .seats = 10,
                          .bots = 7,
                          .has_teams = has_teams,
                          .kill_limit = 999});
    Crew crew;
    std::array<int, 10> flights{};
    while (game.tick < 180.0_s) {
        std::vector<Command> commands(10);
        crew.add_commands(game, commands);
        step(game, commands);
        for (const Player& player : game.players) {
            flights[static_cast<std::size_t>(player.id)] += player.thrusting ? 1 : 0;
        }
        if (game.tick % 97 == Ticks{}) {
            REQUIRE(hash_of(load_snapshot(save_snapshot(game))) == hash_of(game));
        }
    }
    CHECK(std::ranges::count_if(game.players, [](const Player& player) {
              return player.is_present() && player.team == Team::north;
          }) == 4);
    for (const Player& bot : std::span(game.players).subspan(1, 7)) {
        CHECK(bot.tally.kills > 2);
        CHECK(bot.tally.blocks_broken > 0);
        CHECK(bot.tally.walls_built > 0);
        CHECK(flights[static_cast<std::size_t>(bot.id)] > 60);
    }
}
