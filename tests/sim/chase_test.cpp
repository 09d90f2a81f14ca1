#include "shardmaze/importer/text_reader.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

GameSetup in_maze(std::string_view text, Mode mode = Mode::chase) {
    return {.seed = Seed(1), .mode = mode, .maze = {"test", make_level(importer::read_maze_text(text))}};
}

void hold(Game& game, const Command& command, Seconds time) {
    for (Ticks ticks{}; ticks < time; ++ticks) {
        step(game, {&command, 1});
    }
}

constexpr Angle east = Angle::from_degrees(90);

} // namespace

TEST_CASE("Chase starts in the middle, with a treat on every other floor tile and a ghost in each corner") {
    const Game game = new_game({.seed = Seed(4), .mode = Mode::chase});
    const Chase& chase = game.chase;
    CHECK(glm::distance(Vec2(chase.level.start), Vec2(7, 7)) < 1.5f);
    CHECK(chase.coins_left + 4 + 1 == std::ranges::count(chase.level.maze, Tile::floor));
    CHECK(std::ranges::count(chase.treats, Treat::capsule) == 4);
    std::vector<Point> homes;
    std::ranges::transform(chase.ghosts, std::back_inserter(homes), &Ghost::home);
    CHECK(homes == std::vector<Point>{{13, 1}, {1, 1}, {13, 13}, {1, 13}});
}

TEST_CASE("In Chase nobody jumps, fires, builds or slows time") {
    Game game = new_game({.mode = Mode::chase});
    hold(game, {.jump = true, .fire = true, .focus = true, .build = true}, 0.2_s);
    CHECK(game.players.front().body.feet.y == 0);
    CHECK(game.players.front().tally.shots_fired == 0);
    CHECK_FALSE(game.focus.active);
}

TEST_CASE("Each ghost hunts in its own way") {
    Game game = new_game(in_maze("#######################\n#.....................#\n#.#########.#########.#"
                                 "\n#....P................#\n#######################\n"));
    game.players.front().view.yaw = east;
    std::vector<Ghost>& ghosts = game.chase.ghosts;
    for (Ghost& ghost : ghosts) {
        ghost.mood = GhostMood::hunting;
    }
    ghosts[0].to = {1, 3};
    CHECK(target_of(game, ghosts[0]) == Point{5, 3});
    CHECK(target_of(game, ghosts[1]) == Point{11, 3});
    CHECK(target_of(game, ghosts[2]) == Point{13, 3});
    ghosts[3].position = tile_centre({21, 3});
    CHECK(target_of(game, ghosts[3]) == Point{5, 3});
    ghosts[3].position = tile_centre({7, 3});
    CHECK(target_of(game, ghosts[3]) == ghosts[3].home);
    ghosts[0].mood = GhostMood::scattering;
    CHECK(target_of(game, ghosts[0]) == ghosts[0].home);
}

TEST_CASE("A touch ends the game, even along the wall, unless a capsule has turned the hunt round") {
    const bool has_capsule = GENERATE(false, true);
    Game game = new_game(in_maze(has_capsule ? "#############\n#P.o......G.#\n#############\n"
                                             : "#############\n#P........Go#\n#############\n"));
    hold(game, {.view = {east}}, 2.1_s);
    hold(game, {.view = {east}, .forward = 127, .right = 40}, 2.6_s);
    CHECK(game.players.front().is_alive() == has_capsule);
    CHECK(game.players.front().tally.kills == (has_capsule ? 1 : 0));
}

TEST_CASE("Coins fly to a player close by, but not through a wall") {
    Game game = new_game(in_maze("#########\n#P......#\n#######.#\n#G.....o#\n#########\n"));
    hold(game, {.view = {east}, .right = 127}, 0.5_s);
    CHECK(game.chase.treats[{2, 1}] == Treat::none);
    CHECK(game.chase.treats[{1, 3}] == Treat::coin);
}

TEST_CASE("On the grid a tap is one tile, and an early turn is taken at the next opening") {
    Game game =
        new_game(in_maze("#############\n#P..........#\n#####.#####.#\n#####......G#\n#############\n"));
    const Player& player = game.players.front();
    hold(game, {.view = {east}, .forward = 127, .on_grid = true}, Ticks{1});
    hold(game, {.view = {east}, .on_grid = true}, 0.5_s);
    CHECK(player.body.feet == tile_centre({2, 1}));
    hold(game, {.view = {east}, .forward = 127, .on_grid = true}, Ticks{2});
    hold(game, {.view = {east + east}, .forward = 127, .on_grid = true}, 1.5_s);
    CHECK(player.body.feet == tile_centre({5, 3}));
}

TEST_CASE("The autopilot clears Chase's first maze on most seeds, and the next is larger. Whoever stands "
          "still is caught") {
    int cleared = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        AutoGame run({.seed = Seed(seed), .mode = Mode::chase});
        while (run.game.round == 1 && run.game.phase != Phase::over && run.game.tick < 200.0_s) {
            run.tick();
        }
        cleared += run.game.round == 2 && run.game.chase.level.maze.size() == Point{17, 17} ? 1 : 0;

        Game still = new_game(run.game.setup);
        hold(still, {}, 30.0_s);
        REQUIRE(still.phase == Phase::over);
    }
    CHECK(cleared >= 30);
}

TEST_CASE("A huge maze asks for a quota of coins, and its scene holds only those nearby") {
    const Game game =
        new_game({.mode = Mode::chase, .maze = {"huge", make_level({perfect_maze(Seed(1), {100, 100})})}});
    CHECK(game.chase.coins_left == 400);
    CHECK(make_scene(game, PlayerId{}).pickups.size() < 1300);
    for (const Ghost& ghost : game.chase.ghosts) {
        CHECK(glm::distance(ghost.position, game.players.front().body.feet) < 125);
    }
}

TEST_CASE("Rounds can be cleared in any imported maze, with everything within reach") {
    const std::string text =
        GENERATE(as<std::string>{}, "#########\n#.......#\n#########\n", "......\n......\n..#...\n......\n",
                 "##########\n#..#.....#\n#..#.##..#\n#....#####\n####.#...#\n#....#.#.#\n##########\n",
                 to_text(perfect_maze(Seed(3), {100, 100})));
    GameSetup setup = in_maze(text, Mode::rounds);
    setup.difficulty = Difficulty::easy;
    AutoGame run(setup, Skill::expert);
    for (const Pickup& pickup : run.game.pickups) {
        CHECK(metres_to_players(run.game, pickup.position));
    }
    while (run.game.round < 3 && run.game.tick < 300.0_s) {
        give(PickupKind::shield, run.game.players.front());
        run.tick();
    }
    CHECK(run.game.round == 3);
}
