#include "shardmaze/app/controls.hpp"

#include <algorithm>
#include <cmath>

namespace shardmaze {
namespace {

constexpr float key_turn_degrees_per_second = 170;

constexpr std::size_t mouse(std::size_t button) {
    return SDL_NUM_SCANCODES + button;
}

struct Binding {
    std::size_t input;
    Action action;
};

constexpr auto bindings = std::to_array<Binding>({
    {SDL_SCANCODE_W, Action::forward},      {SDL_SCANCODE_UP, Action::forward},
    {SDL_SCANCODE_S, Action::back},         {SDL_SCANCODE_DOWN, Action::back},
    {SDL_SCANCODE_A, Action::left},         {SDL_SCANCODE_LEFT, Action::left},
    {SDL_SCANCODE_D, Action::right},        {SDL_SCANCODE_RIGHT, Action::right},
    {SDL_SCANCODE_I, Action::look_up},      {SDL_SCANCODE_K, Action::look_down},
    {SDL_SCANCODE_J, Action::look_left},    {SDL_SCANCODE_L, Action::look_right},
    {SDL_SCANCODE_SPACE, Action::jump},     {SDL_SCANCODE_F, Action::build},
    {SDL_SCANCODE_LCTRL, Action::crouch},   {SDL_SCANCODE_RCTRL, Action::crouch},
    {SDL_SCANCODE_LSHIFT, Action::focus},   {SDL_SCANCODE_RSHIFT, Action::focus},
    {mouse(SDL_BUTTON_LEFT), Action::fire}, {SDL_SCANCODE_RETURN, Action::fire},
    {mouse(SDL_BUTTON_RIGHT), Action::aim},
});

/// The owned weapon that many places on from the one in hand.
Weapon cycle(const Status& status, int steps) {
    std::vector<Weapon> owned;
    std::ranges::copy_if(all_of<Weapon>, std::back_inserter(owned),
                         [&](Weapon weapon) { return status.guns[weapon].owned; });
    const std::ptrdiff_t count = std::ssize(owned);
    return owned[((std::ranges::find(owned, status.weapon) - owned.begin() + steps) % count + count) % count];
}

} // namespace

void Controls::handle(const SDL_Event& event) {
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0) {
        set(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
        const int slot = event.key.keysym.scancode - SDL_SCANCODE_1;
        if (event.type == SDL_KEYDOWN && slot >= 0 && slot < std::ssize(all_of<Weapon>)) {
            picked_ = all_of<Weapon>[slot];
        }
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        set(mouse(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
    } else if (event.type == SDL_MOUSEMOTION) {
        turn(event.motion.xrel * degrees_per_count, -event.motion.yrel * degrees_per_count);
    } else if (event.type == SDL_MOUSEWHEEL) {
        wheel_ -= event.wheel.y;
    }
}

void Controls::set(std::size_t input, bool down) {
    released_[input] = released_[input] || (held_[input] && !down);
    held_[input] = down;
    tapped_[input] = tapped_[input] || down;
}

void Controls::release_all() {
    held_.reset();
    released_.reset();
    tapped_.reset();
    picked_.reset();
    wheel_ = 0;
}

bool Controls::is_among(const Inputs& inputs, Action action) {
    return std::ranges::any_of(
        bindings, [&](const Binding& binding) { return binding.action == action && inputs[binding.input]; });
}

bool Controls::is_active(Action action) const {
    return is_among(held_ | tapped_, action);
}

float Controls::axis(Action negative, Action positive) const {
    return (is_active(positive) ? 1.0f : 0.0f) - (is_active(negative) ? 1.0f : 0.0f);
}

void Controls::update(Seconds elapsed, float zoom) {
    zoom_ = std::min(zoom, 1.0f);
    const float degrees = key_turn_degrees_per_second * elapsed.count();
    turn(axis(Action::look_left, Action::look_right) * degrees,
         axis(Action::look_down, Action::look_up) * degrees * 0.6f);
}

void Controls::turn(double right_degrees, double up_degrees) {
    const double limit = View::max_pitch.degrees();
    yaw_degrees_ = std::remainder(yaw_degrees_ + right_degrees * zoom_, 360.0);
    pitch_degrees_ = std::clamp(pitch_degrees_ + up_degrees * zoom_, -limit, limit);
}

Command Controls::take_command(const Status& status) {
    Command command{.view = view(),
                    .jump = is_active(Action::jump),
                    .crouch = is_active(Action::crouch),
                    .fire = is_active(Action::fire),
                    .aim = is_active(Action::aim),
                    .focus = is_active(Action::focus),
                    .plan_build = is_among(held_, Action::build),
                    .build = is_among(released_, Action::build),
                    .weapon = std::exchange(picked_, std::nullopt)};
    command.set_stick(axis(Action::back, Action::forward), axis(Action::left, Action::right));
    if (wheel_ != 0) {
        command.weapon = cycle(status, std::exchange(wheel_, 0));
    }
    tapped_.reset();
    released_.reset();
    return command;
}

View Controls::view() const {
    return {Angle::from_degrees(static_cast<float>(yaw_degrees_)),
            Angle::from_degrees(static_cast<float>(pitch_degrees_))};
}

void Controls::face(View view) {
    yaw_degrees_ = view.yaw.degrees();
    pitch_degrees_ = view.pitch.degrees();
}

} // namespace shardmaze
