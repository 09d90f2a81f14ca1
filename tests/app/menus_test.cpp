#include "shardmaze/replay/verify.hpp"
#include "shardmaze/ui/tutor.hpp"
#include "support/catch.hpp"
#include "support/test_client.hpp"

using namespace shardmaze;

namespace {

constexpr SDL_Scancode go_up = SDL_SCANCODE_UP;
constexpr SDL_Scancode go_down = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode go_right = SDL_SCANCODE_RIGHT;
constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;
constexpr SDL_Scancode tab = SDL_SCANCODE_TAB;

void open_settings(const TestClient& client) {
    client.press({go_up, go_right, go_right, enter});
    REQUIRE(client.shows("settings"));
}

} // namespace

TEST_CASE("Enter on the title screen starts Rounds, also when there is a run to continue", "[opengl]") {
    TestClient client({.setup = {.seed = Seed(1)}});
    client.restart({.shows_title = true});
    CHECK(client->game() == nullptr);
    const Ticks before = client->scene().tick;
    client.run(3);
    CHECK(client->scene().tick > before);
    client.press({enter});
    CHECK(client.game().setup.mode == Mode::rounds);
    CHECK(client.game().setup.seed != Seed(1));
}

TEST_CASE("Text input is on only in the seed field, which takes typing and the clipboard", "[opengl]") {
    const TestClient client({.shows_title = true});
    client.press({go_up, go_up});
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    client.press({enter});
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
    client.press({SDL_SCANCODE_S});
    client.type("Blue жж");
    client.press({SDL_SCANCODE_BACKSPACE});
    SDL_SetClipboardText(" %n##\r\n");
    client.press({SDL_SCANCODE_V}, KMOD_LCTRL);
    client.press({enter});
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);

    client.press({go_down, go_down, enter});
    CHECK(client.game().setup.seed.text() == "blue ж %n##");
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    SDL_SetClipboardText("");
    client.press({escape, SDL_SCANCODE_C});
    CHECK(std::unique_ptr<char, void (*)(void*)>(SDL_GetClipboardText(), SDL_free).get() ==
          std::string("blue ж %n##"));
}

TEST_CASE("A setting applies at once, and is there at the next launch, but an option is not stored",
          "[opengl]") {
    TestClient client({.shows_title = true, .scale_percent = 50});
    open_settings(client);
    client.press({tab, tab, go_down, go_down, go_down, go_down, go_right, go_right});
    CHECK(client->graphics() == Graphics{Quality::medium, 50});
    client.restart({.shows_title = true});
    CHECK(client.settings().display.quality == Quality::medium);
    CHECK(client->graphics().scale_percent == 100);
}

TEST_CASE("Jump can be bound to the wheel, and then acts exactly once", "[opengl]") {
    const TestClient client({.shows_title = true});
    open_settings(client);
    client.press({tab});
    for (int row = 0; row <= static_cast<int>(Action::jump); ++row) {
        client.press({go_down});
    }
    const SDL_Event notch{.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}};
    client.press({go_right, enter, escape});
    CHECK(client.settings().controls.bindings == Bindings{});
    client.press({enter});
    client.send(notch);
    CHECK(client.settings().controls.bindings.inputs[Action::jump][Slot::second] == "Wheel Down");

    client.press({escape, go_down, enter});
    client.send(notch);
    CHECK_FALSE(client.player().body.on_ground);
    client.run(60);
    CHECK(client.player().body.on_ground);
}

TEST_CASE("The mouse alone reaches the settings, drags a slider and goes back", "[opengl]") {
    const TestClient client({.shows_title = true, .window_size = Point{960, 720}});
    int y = 700;
    while (!client.shows("settings") && y > 0) {
        client.click(300, y -= 20);
    }
    client.send(click_event(560, 220));
    CHECK(client.settings().controls.mouse.sensitivity.value < 20);
    client.send({.motion = {.type = SDL_MOUSEMOTION, .x = 950, .y = 600}});
    CHECK(client.settings().controls.mouse.sensitivity.value == 500);
    client.click(810, 120);
    CHECK(client->title() == "Shardmaze");
}

TEST_CASE("The title leads to Forts against bots, whose replay verifies", "[opengl]") {
    TestClient client({.shows_title = true});
    client.press({go_down, go_down, go_down, enter, enter});
    client->picture_after(Ticks{900});
    CHECK(count_present(client.game()) == 6);
    CHECK(client.player().name == "Player");
    client.restart({.shows_title = true});
    CHECK(verify(Replay::load(client->profile().replays().at(0))).fault == std::nullopt);
}

TEST_CASE("A run that ends is ranked, and its replay opens from the high scores", "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(1), .difficulty = Difficulty::normal}});
    client->picture_after(Ticks{100'000});
    REQUIRE(client.shows("game over"));
    client.press({SDL_SCANCODE_T, go_up, enter});
    REQUIRE(client.shows("scores"));
    client.press({go_down, go_down, enter});
    CHECK(client.shows("replay of seed 1"));
    client.press({escape});
    CHECK(client.shows("scores"));
    CHECK(client.warnings.str().empty());
}

TEST_CASE("The first round's prompts name the player's own bindings, and go once they are tried",
          "[opengl]") {
    const ScratchFolder folder;
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    Profile profile{DataFolder(folder.path())};
    Window window(least_window_size, {});
    Notices notices;
    const Services services{profile, window, notices};
    profile.settings().controls.bindings.bind(Action::fire, Slot::first, "Q");

    Tutor tutor;
    const auto hold = [&](const Command& command, int ticks) {
        for (; ticks > 0; --ticks) {
            tutor.notice(command, false);
        }
    };
    hold({}, 200);
    CHECK(tutor.prompt(services, false) == "W  A  S  D");
    hold({.forward = 127}, 30);
    CHECK(tutor.prompt(services, false) == "Q");
    CHECK(tutor.prompt(services, true) == "Right Trigger");
    hold({}, 60 * ticks_per_second);
    CHECK(tutor.prompt(services, false).empty());
}

TEST_CASE("The interface always has room for its menus, and a whole number of pixels at 4K", "[opengl]") {
    Dial scale = HudStyle{}.scale;
    scale.set(GENERATE(0, 100, 999));
    const Point window =
        GENERATE(Point{320, 240}, Point{640, 480}, Point{3840, 2160}, Point{5120, 1440}, Point{1080, 1920});
    const Vec2 points = Vec2(window) / Canvas::scale_for(window, scale);
    CHECK(points.x > 919);
    CHECK(points.y > 599);
    CHECK(Canvas::scale_for({3840, 2160}, HudStyle{}.scale) == 3);
}
