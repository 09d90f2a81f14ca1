#include "support/catch.hpp"
#include "support/test_client.hpp"

using namespace shardmaze;

namespace {

/// A gamepad inside SDL.
class VirtualPad {
public:
    explicit VirtualPad(const TestClient& client) : client_(client) {
        SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            .naxes = SDL_CONTROLLER_AXIS_MAX,
                                            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                            .userdata = this};
        description.Rumble = [](void* self, Uint16 heavy, Uint16 light) {
            static_cast<VirtualPad*>(self)->rumbles_ += heavy + light > 0 ? 1 : 0;
            return 0;
        };
        index_ = SDL_JoystickAttachVirtualEx(&description);
        joystick_ = SDL_JoystickOpen(index_);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
        client_.run(2);
    }

    void tilt(SDL_GameControllerAxis axis, float amount) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
        client_.run(1);
    }
    void press(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const Uint8 state : std::array<Uint8, 2>{SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(joystick_, button, state);
                client_.run(1);
            }
        }
    }
    int rumbles() const { return rumbles_; }

private:
    const TestClient& client_;
    int index_ = 0;
    SDL_Joystick* joystick_ = nullptr;
    int rumbles_ = 0;
};

} // namespace

TEST_CASE("A gamepad plugged in late moves, looks, fires and rumbles, and pulling it out pauses",
          "[opengl]") {
    const TestClient client({.setup = {.seed = Seed(1)}});
    const int strength = GENERATE(100, 0);
    client.settings().controls.pad.rumble.set(strength);
    client.run(3);
    {
        VirtualPad pad(client);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
        pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        client.run(30);
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
        client.run(11);
        CHECK(client.player().tally.metres_run > 3);
        CHECK(client.player().tally.shots_fired >= 3);
        CHECK(client.player().view.yaw.degrees() == about(50, 3));
        CHECK((pad.rumbles() > 0) == (strength > 0));
    }
    CHECK(client.shows("paused"));
    client.press({SDL_SCANCODE_ESCAPE});
    client.run(40);
    CHECK(client.player().body.velocity == Vec3{});
}

TEST_CASE("A gamepad alone types a seed, starts a run, pauses it and rebinds a button", "[opengl]") {
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto go_up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    constexpr auto go_down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    const TestClient client({.shows_title = true});
    VirtualPad pad(client);
    pad.press({go_up, go_up, a, go_down, a, go_down, a, go_up, go_up, a, go_down, go_down, a});
    REQUIRE(client->title() == "Shardmaze - seed 1q");

    pad.press({SDL_CONTROLLER_BUTTON_START});
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    pad.press({a, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, go_down, SDL_CONTROLLER_BUTTON_DPAD_LEFT, a,
               SDL_CONTROLLER_BUTTON_B});
    CHECK(client.settings().controls.bindings.inputs[Action::forward][Slot::pad] == "Pad B");
    pad.press({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_START});
    CHECK(client->title() == "Shardmaze - seed 1q");
}
