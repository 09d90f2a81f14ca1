#include "shardmaze/app/controls.hpp"
#include "shardmaze/app/menu_controls.hpp"
#include "support/catch.hpp"
#include "support/sdl_events.hpp"

using namespace shardmaze;

TEST_CASE("1,000 mouse moves of one count turn as far as one move of 1,000") {
    Controls many;
    Controls one;
    for (int move = 0; move < 1000; ++move) {
        many.handle(motion_event(1, -1));
    }
    one.handle(motion_event(1000, -1000));
    CHECK(many.view() == one.view());
    CHECK(one.view().yaw.degrees() == about(80, 0.01));
    CHECK(one.view().pitch.degrees() == about(80, 0.01));
}

TEST_CASE("The view stops short of straight up") {
    Controls controls;
    controls.handle(motion_event(0, -100'000));
    CHECK(controls.view().pitch == View::max_pitch);
}

TEST_CASE("A tap shorter than a tick acts exactly once") {
    Controls controls;
    controls.handle(key_event(SDL_SCANCODE_SPACE, true));
    controls.handle(key_event(SDL_SCANCODE_SPACE, false));
    CHECK(controls.take_command({}).jump);
    CHECK_FALSE(controls.take_command({}).jump);
}

TEST_CASE("Keys go by position, and an action lasts while any of its keys is held") {
    Controls controls;
    controls.handle(key_event(SDL_SCANCODE_W, true, SDLK_z));
    controls.handle(key_event(SDL_SCANCODE_UP, true));
    controls.take_command({});
    controls.handle(key_event(SDL_SCANCODE_UP, false));
    CHECK(controls.take_command({}).forward == 127);
    controls.release_all();
    CHECK(controls.take_command({}).forward == 0);
}

TEST_CASE("Letting go of the build key builds, but a menu opening over it does not") {
    const bool menu_opens = GENERATE(false, true);
    Controls controls;
    controls.handle(key_event(SDL_SCANCODE_F, true));
    const Command held = controls.take_command({});
    CHECK((held.plan_build && !held.build));
    if (menu_opens) {
        controls.release_all();
    }
    controls.handle(key_event(SDL_SCANCODE_F, false));
    CHECK(controls.take_command({}).build == !menu_opens);
    CHECK_FALSE(controls.take_command({}).build);
}

TEST_CASE("The game can be played with keys alone") {
    Controls controls;
    controls.handle(key_event(SDL_SCANCODE_L, true));
    controls.handle(key_event(SDL_SCANCODE_RETURN, true));
    controls.update(Seconds{0.5f}, 1);
    const Command command = controls.take_command({});
    CHECK(command.fire);
    CHECK(command.view.yaw.degrees() == about(85, 0.01));
}

TEST_CASE("Number keys pick a weapon, and the wheel skips those that the player lacks") {
    Status status;
    status.guns[Weapon::pulse].owned = status.guns[Weapon::scatter].owned =
        status.guns[Weapon::breacher].owned = true;
    Controls controls;
    controls.handle(key_event(SDL_SCANCODE_2, true));
    CHECK(controls.take_command(status).weapon == Weapon::lance);
    controls.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    CHECK(controls.take_command(status).weapon == Weapon::scatter);
    controls.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    CHECK(controls.take_command(status).weapon == Weapon::breacher);
}

TEST_CASE("Menu letters follow a French layout, and work by position on a Russian one") {
    CHECK(request_for({.scancode = SDL_SCANCODE_A, .sym = SDLK_q}) == Request::quit);
    CHECK_FALSE(request_for({.scancode = SDL_SCANCODE_Q, .sym = SDLK_a}));
    CHECK(request_for({.scancode = SDL_SCANCODE_R, .sym = 0x43a}) == Request::retry);
}
