#include "shardmaze/importer/drawing.hpp"
#include "shardmaze/importer/text_reader.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/replay/verify.hpp"
#include "shardmaze/ui/maze_picker_page.hpp"
#include "support/catch.hpp"
#include "support/kept_game.hpp"
#include "support/test_client.hpp"

using namespace shardmaze;

namespace {

void drop(const TestClient& client, const std::filesystem::path& file) {
    client.send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(to_utf8(file).c_str())}});
    client.run(1);
}

} // namespace

TEST_CASE("A picture dropped on the window is previewed, and plays in Rounds or Chase", "[opengl]") {
    const TestClient client({.shows_title = true});
    const Maze maze = perfect_maze(Seed(1), {6, 4});
    save_png(importer::draw_maze(maze), client.folder / "лабиринт.dat");
    drop(client, client.folder / "лабиринт.dat");
    REQUIRE(client.shows("maze preview"));
    const bool wants_chase = GENERATE(false, true);
    client.press({wants_chase ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_Z, SDL_SCANCODE_RETURN});
    CHECK(client.game().setup.mode == (wants_chase ? Mode::chase : Mode::rounds));
    CHECK(client.game().setup.maze.name() == "лабиринт");
    CHECK(client.game().setup.maze.level().maze == maze);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("Dragging a corner of the preview changes the grid that is played", "[opengl]") {
    const TestClient client({.shows_title = true, .window_size = Point{960, 720}});
    const Maze maze = perfect_maze(Seed(1), {5, 5});
    save_png(importer::draw_maze(maze), client.folder / "maze.png");
    drop(client, client.folder / "maze.png");
    client.send(click_event(497, 582));
    client.send({.motion = {.type = SDL_MOUSEMOTION, .x = 420, .y = 500}});
    client.send({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    client.run(1);
    client.click(600, 178);
    REQUIRE(client->game() != nullptr);
    CHECK(client.game().setup.maze.level().maze != maze);
}

TEST_CASE("The picker offers the game's own mazes, and finds a file in a folder", "[opengl]") {
    for (const auto& [name, pitch] : shipped_mazes) {
        const MazePlan plan = importer::read_maze_text(ui_asset(std::string(name) + ".txt"));
        CHECK(make_level(plan).maze == plan.maze);
    }
    const TestClient client({.shows_title = true});
    std::filesystem::create_directories(client.folder / "home/Pictures");
    replace_file(client.folder / "home/Pictures/mine.TXT", to_text(perfect_maze(Seed(1), {3, 3})));
    SDL_setenv("HOME", to_utf8(client.folder / "home").c_str(), 1);
    constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    client.press({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    client.press({enter});
    REQUIRE(client.shows("mazes"));
    client.press({SDL_SCANCODE_UP, enter, SDL_SCANCODE_DOWN, enter, SDL_SCANCODE_DOWN, enter, enter});
    CHECK(client.game().setup.maze.name() == "mine");
}

TEST_CASE("A saved run and a replay hold their imported maze", "[opengl]") {
    KeptGames games;
    const GameSetup setup{
        .mode = GENERATE(Mode::rounds, Mode::chase),
        .maze = {"a \"b\"", make_level(importer::read_maze_text(ui_asset("Switchyard.txt")))}};
    const GameId id = games.play(setup, 200);
    const SavedRun run = games.profile.runs().at(0);
    CHECK(run.checkpoint.setup == setup);
    CHECK(run.checkpoint.setup.maze.name() == "a \"b\"");
    CHECK(run.standing == Standing::own_maze);
    CHECK(verify(Replay(games.replay_bytes(id))).fault == std::nullopt);
}

TEST_CASE("With grid controls, left and right turn a quarter and the mouse does not turn", "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(1), .mode = Mode::chase}});
    client.settings().controls.chase_on_grid = true;
    client.run(1);
    const Angle before = client.player().view.yaw;
    client.press({SDL_SCANCODE_D});
    client.send(motion_event(300, 300));
    CHECK(client.player().view == View{before + Angle::from_degrees(90)});
}
