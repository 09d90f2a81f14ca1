#include "shardmaze/app/controls.hpp"
#include "shardmaze/app/menu_controls.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sdl_events.hpp"

using namespace shardmaze;

namespace {

struct Hands {
    ControlSettings settings;
    InputReader reader;
    Controls controls{settings};

    Hands() { reader.configure(settings); }

    std::size_t send(const SDL_Event& event) {
        const std::vector<Signal> signals = reader.read(event);
        for (const Signal& signal : signals) {
            controls.handle(signal);
        }
        return signals.size();
    }
    void tap(SDL_Event event) {
        send(event);
        ++event.type;
        send(event);
    }
    std::size_t tilt(SDL_GameControllerAxis axis, float amount) {
        return send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                               .axis = static_cast<Uint8>(axis),
                               .value = static_cast<Sint16>(amount * 32767)}});
    }
    Command command(const Status& status = {}) { return controls.take_command(status); }
};

char letter_of(SDL_Scancode position, SDL_Keycode name) {
    const SDL_Event event = key_event(position, true, name);
    MenuControls menus;
    menus.handle(event, InputReader().read(event), {});
    return menus.take().letter;
}

} // namespace

TEST_CASE("1,000 mouse moves of one count turn as far as one move of 1,000") {
    Hands many;
    Hands one;
    for (int move = 0; move < 1000; ++move) {
        many.controls.move_mouse({1, -1});
    }
    one.controls.move_mouse({1000, -1000});
    CHECK(many.controls.view() == one.controls.view());
    CHECK(one.controls.view().yaw.degrees() == about(80, 0.01));
    CHECK(one.controls.view().pitch.degrees() == about(80, 0.01));
}

TEST_CASE("Sensitivity and inversion apply at once, and the view stops short of straight up") {
    Hands hands;
    hands.settings.mouse = {.sensitivity = {50}, .inverted = true};
    hands.controls.move_mouse({1000, 100'000});
    CHECK(hands.controls.view().yaw.degrees() == about(40, 0.01));
    CHECK(hands.controls.view().pitch == View::max_pitch);
}

TEST_CASE("A tap shorter than a tick acts exactly once") {
    Hands hands;
    hands.tap(key_event(SDL_SCANCODE_SPACE, true));
    CHECK(hands.command().jump);
    CHECK_FALSE(hands.command().jump);
}

TEST_CASE("Keys go by position, and an action lasts while any of its keys is held") {
    Hands hands;
    hands.send(key_event(SDL_SCANCODE_W, true, SDLK_z));
    hands.send(key_event(SDL_SCANCODE_UP, true));
    hands.command();
    hands.send(key_event(SDL_SCANCODE_UP, false));
    CHECK(hands.command().forward == 127);
    hands.controls.release_all();
    CHECK(hands.command().forward == 0);
}

TEST_CASE("Keys are shown by their local names, and menu letters follow the layout where it has them") {
    CHECK(label_of(Input::key(SDL_SCANCODE_W), SDLK_z) == "Z");
    CHECK(label_of(Input::key(SDL_SCANCODE_W), 0x446) == "ц");
    CHECK(label_of(Input::key(SDL_SCANCODE_W), 0xe44) == "W");
    CHECK(letter_of(SDL_SCANCODE_A, SDLK_q) == 'q');
    CHECK(letter_of(SDL_SCANCODE_R, 0x43a) == 'r');
}

TEST_CASE("Every input has a name that leads back to it, and every default is an input") {
    for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
        const Input key{Device::key, code};
        REQUIRE(input_named(name_of(key)) == key);
    }
    ControlSettings settings;
    CHECK(InputReader().configure(settings).empty());
    settings.bindings.bind(Action::jump, Slot::first, "Any Key");
    CHECK(InputReader().configure(settings) ==
          Problems{"The settings bind jump to 'Any Key', which is no key or button"});
}

TEST_CASE("Aiming is held, or toggled") {
    Hands hands;
    hands.settings.aim_toggles = GENERATE(false, true);
    const SDL_Event click{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}};
    hands.tap(click);
    CHECK(hands.command().aim);
    CHECK(hands.command().aim == hands.settings.aim_toggles);
    hands.tap(click);
    hands.command();
    CHECK_FALSE(hands.command().aim);
}

TEST_CASE("Letting go of the build key builds, but a menu opening over it does not") {
    const bool menu_opens = GENERATE(false, true);
    Hands hands;
    hands.send(key_event(SDL_SCANCODE_F, true));
    const Command held = hands.command();
    CHECK((held.plan_build && !held.build));
    if (menu_opens) {
        hands.controls.release_all();
    }
    hands.send(key_event(SDL_SCANCODE_F, false));
    CHECK(hands.command().build == !menu_opens);
    CHECK_FALSE(hands.command().build);
}

TEST_CASE("The game can be played with keys alone, and turns alike at any frame rate") {
    const int frames = GENERATE(15, 72);
    Hands hands;
    hands.send(key_event(SDL_SCANCODE_L, true));
    hands.send(key_event(SDL_SCANCODE_RETURN, true));
    for (int frame = 0; frame < frames; ++frame) {
        hands.controls.update(Seconds{0.5f} / frames, 1);
    }
    const Command command = hands.command();
    CHECK(command.fire);
    CHECK(command.view.yaw.degrees() == about(85, 0.01));
}

TEST_CASE("Number keys pick a weapon, and the wheel skips those that the player lacks") {
    Status status;
    status.guns[Weapon::pulse].owned = status.guns[Weapon::scatter].owned =
        status.guns[Weapon::breacher].owned = true;
    Hands hands;
    hands.send(key_event(SDL_SCANCODE_2, true));
    CHECK(hands.command(status).weapon == Weapon::lance);
    hands.send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    CHECK(hands.command(status).weapon == Weapon::scatter);
    hands.send({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    CHECK(hands.command(status).weapon == Weapon::breacher);
}

TEST_CASE("Each stick has a round dead zone of its own, which keeps the direction beyond it") {
    Hands hands;
    hands.settings.pad.left_dead_zone.set(30);
    hands.settings.pad.right_dead_zone.set(10);
    hands.reader.configure(hands.settings);
    CHECK(hands.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.2f) + hands.tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.2f) == 0);
    CHECK(hands.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.2f) == 1);

    hands.tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.8f);
    const Command command = hands.command();
    CHECK(command.forward > 90);
    CHECK(command.right == about(command.forward / 4.0, 1));
}

TEST_CASE("Aim assist draws a working stick to an enemy in sight, and never the mouse or an idle pad") {
    Sandbox box;
    box.add_dummy(EnemyKind::stalker, north(15, 1));
    const Scene scene = make_scene(box.game, PlayerId{});
    const auto [strength, effort, is_drawn] =
        GENERATE(table<int, float, bool>({{100, 1, true}, {100, 0, false}, {0, 1, false}}));
    Hands hands;
    hands.settings.pad.aim_assist.set(strength);
    hands.send(key_event(SDL_SCANCODE_W, true));
    hands.tilt(SDL_CONTROLLER_AXIS_LEFTY, -effort);
    for (int frame = 0; frame < 60; ++frame) {
        hands.controls.update(Ticks{1}, 1, aim_assist_target(scene, hands.controls.view()));
    }
    CHECK(hands.controls.view().yaw.degrees() == about(is_drawn ? 3.8 : 0, 0.2));

    for_each_cell({25, 0, 25}, {35, 3, 25}, [&](Cell cell) { box.game.world.set(cell, {BlockKind::stone}); });
    CHECK_FALSE(aim_assist_target(scene, {}));
}

TEST_CASE("Aim assist is drawn to an opponent, and not to a teammate") {
    const Sandbox box;
    const bool is_opponent = GENERATE(false, true);
    Scene scene = make_scene(box.game, PlayerId{});
    scene.players.push_back({.feet = north(12, 0.4f), .is_opponent = is_opponent});
    CHECK(aim_assist_target(scene, {}).has_value() == is_opponent);
}
