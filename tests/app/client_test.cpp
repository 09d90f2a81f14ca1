#include "shardmaze/replay/verify.hpp"
#include "shardmaze/world/raycast.hpp"
#include "support/catch.hpp"
#include "support/test_client.hpp"

#include <glad/gl.h>

using namespace shardmaze;

namespace {

/// The share of pixels that pass a test on their red, green and blue.
double share_of(const Image& picture, auto&& passes) {
    int count = 0;
    for (const glm::u8vec4 pixel : picture.pixels) {
        count += passes(pixel.r, pixel.g, pixel.b) ? 1 : 0;
    }
    return static_cast<double>(count) / (picture.size.x * picture.size.y);
}

SDL_Event window_event(SDL_WindowEventID what) {
    return {.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}};
}

void fight_with_the_mouse(const TestClient& client) {
    const Player& player = client.player();
    while (!client.shows("upgrade") && player.is_alive()) {
        const std::vector<Enemy>& enemies = client.game().enemies;
        const auto distance = [&](const Enemy& enemy) { return glm::distance(enemy.centre(), player.eye()); };
        const auto nearest = std::ranges::min_element(enemies, {}, distance);
        const bool has_target = nearest != enemies.end() &&
                                has_line_of_sight(client.game().world, player.eye(), nearest->centre());
        const View wanted = has_target ? View::along(nearest->centre() - player.eye()) : player.view;
        const auto counts = [](Angle turn) {
            return static_cast<int>(turn.degrees() / Controls::degrees_per_count);
        };
        SDL_Event trigger = key_event(SDL_SCANCODE_RETURN, has_target);
        SDL_PushEvent(&trigger);
        client.send(
            motion_event(counts(wanted.yaw - player.view.yaw), counts(player.view.pitch - wanted.pitch)));
    }
}

} // namespace

TEST_CASE("A whole autopilot round, and the start of the next, raise no OpenGL error", "[opengl]") {
    const Quality quality = GENERATE(from_range(all_of<Quality>));
    const TestClient client({.setup = {.seed = Seed(1)}, .autoplay = true, .quality = quality});
    while (client.game().round == 1 || client.game().phase_time < 1.0_s) {
        client->picture_after(Ticks{6});
        REQUIRE(glGetError() == GL_NO_ERROR);
        REQUIRE(client.game().phase != Phase::over);
    }
}

TEST_CASE("Every quality and render scale shows dark stone, bright trim and the health bar", "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(3)},
                             .window_size = Point{640, 480},
                             .quality = GENERATE(from_range(all_of<Quality>)),
                             .scale_percent = GENERATE(50, 100)});
    const Image picture = client->picture_after(Ticks{5});
    CHECK(picture.size == Point{640, 480});
    CHECK(share_of(picture, [](int r, int g, int b) { return b > 15 && std::max({r, g, b}) < 110; }) > 0.6);
    CHECK(share_of(picture, [](int r, int g, int b) { return r < 150 && g > 190 && b > 200; }) > 0.004);
    CHECK(share_of(picture, [](int r, int g, int b) { return r < 110 && g > 220 && b < 170; }) > 0.003);
}

TEST_CASE("Brightness changes the picture at once", "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(3)}});
    const auto dark_share = [&](int brightness) {
        client.settings().viewing.brightness.set(brightness);
        return share_of(client->picture_after({}), [](int r, int g, int b) { return r + g + b < 90; });
    };
    CHECK(dark_share(200) + 0.2 < dark_share(100));
}

TEST_CASE("With flashes and shake at zero, damage still shows where it came from", "[opengl]") {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const Window window(Point{960, 720}, {});
    const Game game = new_game({});
    const Settings settings{.viewing = {.bob = {0}, .shake = {0}, .flashes = {0}}};
    Presenter presenter(settings, false);
    const Showing showing{.scene = make_scene(game, PlayerId{}), .hud = true};
    const auto crimson_after = [&](const Events& events) {
        presenter.notice({showing.scene, events, showing.scene}, false);
        presenter.advance(showing, {{960, 720}}, Ticks{1});
        presenter.draw(showing, {{960, 720}}, [](const Canvas&) {});
        return share_of(read_window({960, 720}),
                        [](int r, int g, int b) { return r > 240 && g < 100 && b < 120; });
    };
    const double unhurt = crimson_after({});
    CHECK(crimson_after({PlayerHurt{.damage = 20, .health_left = 80}}) > unhurt + 0.0004);
}

TEST_CASE("The same mouse movement turns the same angle in any window, and shows before the next tick",
          "[opengl]") {
    const TestClient client({.window_size = GENERATE(Point{320, 240}, Point{1000, 280})});
    client.send(motion_event(500, 0));
    CHECK(client.player().view.yaw.degrees() == about(40, 0.01));
}

TEST_CASE("Pausing stops the game and lets go of the keys, and neither the aim nor the click that resumes "
          "carries over",
          "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(1)}, .window_size = Point{960, 720}});
    client.send(key_event(SDL_SCANCODE_W, true));
    client.send(GENERATE(key_event(SDL_SCANCODE_CAPSLOCK, true, SDLK_ESCAPE),
                         window_event(SDL_WINDOWEVENT_FOCUS_LOST), window_event(SDL_WINDOWEVENT_MINIMIZED)));
    const Ticks paused_at = client.game().tick;
    client.send(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
    client.send(motion_event(500, 0));
    client.run(5);
    CHECK(client.shows("paused"));
    CHECK(client.game().tick == paused_at);

    client.send(click_event(200, 185));
    client.run(20);
    CHECK(client->title() == "Shardmaze - seed 1");
    CHECK(client.player().body.velocity == Vec3{});
    CHECK(client.player().view == View{});
    CHECK(client.player().tally.shots_fired == 0);
}

TEST_CASE("A click that fires never reaches a menu", "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(1)}, .window_size = Point{960, 720}});
    client->handle(click_event(200, 185)); // where Resume will be
    client.press({SDL_SCANCODE_ESCAPE});
    client.run(5);
    CHECK(client.shows("paused"));
}

TEST_CASE("A player clears a round with the mouse, picks an upgrade by key or by click, and continues after "
          "quitting",
          "[opengl]") {
    TestClient client({.setup = {.seed = Seed(1)}, .window_size = Point{480, 360}});
    fight_with_the_mouse(client);
    const Upgrade third = client.player().offer.at(2);
    const SDL_Event choice = GENERATE(key_event(SDL_SCANCODE_3, true), click_event(390, 180));
    client.send(choice);
    client.run(2);
    CHECK(client.shows("upgrade")); // Too soon: it may have been meant for the fight.
    client.run(30);
    client.send(choice);
    client.run(40);
    REQUIRE(client.game().round == 2);
    const int score = client.player().tally.score;

    client.restart({.shows_title = true});
    client.press({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    REQUIRE(client->title() == "Shardmaze - seed 1");
    CHECK(client.game().round == 2);
    CHECK(client.player().has(third));
    CHECK(client.player().tally.score == score);
}

TEST_CASE("A replay still verifies after pauses and changes of settings", "[opengl]") {
    TestClient client({.setup = {.seed = Seed(1)}});
    for (int pause = 0; pause < 3; ++pause) {
        client.send(key_event(SDL_SCANCODE_W, true));
        client.send(motion_event(77, 3));
        client.run(20);
        client.press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
                      SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    }
    CHECK(client.settings().controls.mouse.sensitivity.value == 115);
    client.restart({.shows_title = true});
    const Replay replay = Replay::load(client->profile().replays().at(0));
    CHECK(replay.length() > 60);
    CHECK(verify(replay).fault == std::nullopt);
}

TEST_CASE("The viewer pauses, changes speed, seeks and frees the camera", "[opengl]") {
    TestClient client({.setup = {.seed = Seed(1)}, .autoplay = true});
    client->picture_after(Ticks{1200});
    client.restart({.shows_title = true});
    client.restart(
        {.replay = Replay::load(client->profile().replays().at(0)), .window_size = Point{960, 720}});
    client.run(10);
    client.press({SDL_SCANCODE_SPACE});
    const Ticks paused_at = client->scene().tick;
    client.run(5);
    CHECK(client->scene().tick == paused_at);
    client.press({SDL_SCANCODE_RIGHT});
    CHECK(client->scene().tick == paused_at + Ticks{300});
    client.click(480, 528);
    CHECK(client->scene().tick == Ticks{600});

    client.press({SDL_SCANCODE_C, SDL_SCANCODE_D});
    CHECK(client.shows("free camera - paused"));
    CHECK(client->scene().tick == Ticks{600});
    CHECK(client->scene().players.size() == 1);
    client.press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    CHECK(client->title() == "Shardmaze");
}

TEST_CASE("A dropped file that cannot be opened is named, and the game goes on", "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(1)}});
    client.send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("no such file")}});
    CHECK(client.warnings.str().starts_with("shardmaze: Cannot read no such file"));
    CHECK(client->title() == "Shardmaze - seed 1");
}

TEST_CASE("A screenshot that cannot be written names the file", "[opengl]") {
    CHECK_THROWS_WITH(save_png({{1, 1}, {{}}}, "no-such-folder/shot.png"),
                      "cannot write no-such-folder/shot.png: No such file or directory");
}

TEST_CASE("A saved size or monitor that makes no sense still gives a usable window", "[opengl]") {
    CHECK(usable_window_size({1, 1}, {1920, 1080}) == Point{1280, 720});
    CHECK(usable_window_size({}, {3840, 2160}) == Point{1920, 1080});
    CHECK(usable_window_size({3000, 900}, {1920, 1080}) == Point{1920, 900});
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    CHECK(Window({}, {.window_size = {1, 1}, .monitor = 7}).drawable_size().y == 720);
}
