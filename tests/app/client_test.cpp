#include "shardmaze/app/client.hpp"
#include "shardmaze/world/raycast.hpp"
#include "support/catch.hpp"
#include "support/sdl_events.hpp"

using namespace shardmaze;

namespace {

/// Needs no display or sound card, and holds the driver to OpenGL 3.3.
Client open_client(PlayOptions options) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("ALSOFT_DRIVERS", "null", 1);
    SDL_setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    SDL_setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
    options.window_size = options.window_size.value_or(Point{320, 240});
    options.quality = options.quality.value_or(Quality::low);
    return {options, Pacing::tick_per_frame};
}

void send(Client& client, SDL_Event event) {
    SDL_PushEvent(&event);
    client.run_frame();
}

void press(Client& client, SDL_Scancode key) {
    send(client, key_event(key, true, SDL_GetKeyFromScancode(key)));
    send(client, key_event(key, false, SDL_GetKeyFromScancode(key)));
}

/// The share of pixels that pass a test on their red, green and blue.
double share_of(const Picture& picture, auto&& passes) {
    int count = 0;
    for (std::size_t index = 0; index < picture.pixels.size(); index += 3) {
        count += passes(picture.pixels[index], picture.pixels[index + 1], picture.pixels[index + 2]) ? 1 : 0;
    }
    return static_cast<double>(count) / (picture.size.x * picture.size.y);
}

} // namespace

TEST_CASE("A whole autopilot round, and the start of the next, raise no OpenGL error") {
    const Quality quality = GENERATE(from_range(all_of<Quality>));
    Client client = open_client({.setup = {.seed = Seed(1)}, .autoplay = true, .quality = quality});
    while (client.game().round == 1 || client.game().phase_time < 1.0_s) {
        REQUIRE(client.run_frame());
        REQUIRE(glGetError() == GL_NO_ERROR);
        REQUIRE(client.game().phase != Phase::over);
    }
}

TEST_CASE("Every quality and render scale shows dark stone, bright trim and the health bar") {
    Client client = open_client({.setup = {.seed = Seed(3)},
                                 .window_size = Point{640, 480},
                                 .quality = GENERATE(from_range(all_of<Quality>)),
                                 .scale_percent = GENERATE(50, 100)});
    const Picture picture = client.picture_at(Ticks{5});
    CHECK(picture.size == Point{640, 480});
    CHECK(share_of(picture, [](int r, int g, int b) { return b > 15 && std::max({r, g, b}) < 110; }) > 0.6);
    CHECK(share_of(picture, [](int r, int g, int b) { return r < 150 && g > 190 && b > 200; }) > 0.004);
    CHECK(share_of(picture, [](int r, int g, int b) { return r < 110 && g > 220 && b < 170; }) > 0.003);
}

TEST_CASE("Pausing stops the game and lets go of the keys, and the click that resumes does not fire") {
    Client client = open_client({.setup = {.seed = Seed(1)}, .window_size = Point{960, 720}});
    send(client, key_event(SDL_SCANCODE_W, true));
    if (GENERATE(false, true)) {
        press(client, SDL_SCANCODE_ESCAPE);
    } else {
        send(client, {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    }
    const Ticks paused_at = client.game().tick;
    send(client, motion_event(500, 0));
    send(client, click_event(200, 210));
    CHECK(client.screen() == Screen::paused);
    CHECK(client.game().tick == paused_at);

    for (int frame = 0; frame < 20; ++frame) {
        client.run_frame();
    }
    const Player& player = client.game().players.front();
    CHECK(client.screen() == Screen::playing);
    CHECK(player.body.velocity == Vec3{});
    CHECK(player.view == View{});
    CHECK(player.tally.shots_fired == 0);
}

TEST_CASE("The pause menu changes the quality at once, and starts Arena") {
    Client client = open_client({});
    for (const SDL_Scancode key :
         {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT}) {
        press(client, key);
    }
    CHECK(client.graphics().quality == Quality::medium);
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_N}) {
        press(client, key);
    }
    CHECK(client.game().setup.mode == Mode::arena);
    CHECK(client.screen() == Screen::playing);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("A player clears a round with the mouse, and picks an upgrade by key or by click") {
    Client client = open_client({.setup = {.seed = Seed(1)}, .window_size = Point{480, 360}});
    const Player& player = client.game().players.front();
    while (client.screen() == Screen::playing) {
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
        send(client,
             motion_event(counts(wanted.yaw - player.view.yaw), counts(player.view.pitch - wanted.pitch)));
    }
    REQUIRE(client.screen() == Screen::upgrades);

    const Upgrade third = player.offer.at(2);
    const SDL_Event choice = GENERATE(key_event(SDL_SCANCODE_3, true), click_event(390, 180));
    send(client, choice);
    client.run_frame();
    CHECK(client.screen() == Screen::upgrades); // Too soon: it may have been meant for the fight.
    while (client.game().phase_time < 0.5_s) {
        client.run_frame();
    }
    send(client, choice);
    client.run_frame();
    CHECK(player.has(third));
    CHECK(client.screen() == Screen::playing);
}

TEST_CASE("A screenshot that cannot be written names the file") {
    CHECK_THROWS_WITH(save_png({{1, 1}, {0, 0, 0}}, "no-such-folder/shot.png"),
                      "cannot write no-such-folder/shot.png: No such file or directory");
}
