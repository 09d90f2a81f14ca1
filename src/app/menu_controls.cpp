#include "shardmaze/app/menu_controls.hpp"

namespace shardmaze {
namespace {

constexpr Seconds repeat_delay{0.38f};
constexpr Seconds repeat_interval{0.07f};

struct Steering {
    Point move;
    SDL_Scancode arrow;
    SDL_Scancode letter;
    SDL_GameControllerButton button;
    Input stick;
};

constexpr auto steerings = std::to_array<Steering>({
    {{0, -1},
     SDL_SCANCODE_UP,
     SDL_SCANCODE_W,
     SDL_CONTROLLER_BUTTON_DPAD_UP,
     Input::half_axis(SDL_CONTROLLER_AXIS_LEFTY, false)},
    {{0, 1},
     SDL_SCANCODE_DOWN,
     SDL_SCANCODE_S,
     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
     Input::half_axis(SDL_CONTROLLER_AXIS_LEFTY, true)},
    {{-1, 0},
     SDL_SCANCODE_LEFT,
     SDL_SCANCODE_A,
     SDL_CONTROLLER_BUTTON_DPAD_LEFT,
     Input::half_axis(SDL_CONTROLLER_AXIS_LEFTX, false)},
    {{1, 0},
     SDL_SCANCODE_RIGHT,
     SDL_SCANCODE_D,
     SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
     Input::half_axis(SDL_CONTROLLER_AXIS_LEFTX, true)},
});

/// Menus keep to fixed keys, so that no binding can lock the player out of them.
MenuInput effect_of(const Signal& signal, bool is_typing) {
    const Input input = signal.input;
    const auto is = [&](SDL_Scancode key, SDL_GameControllerButton button) {
        return input == Input::key(key) || input == Input::button(button);
    };
    MenuInput effect{.pressed = name_of(input)};
    for (const Steering& way : steerings) {
        if (is(way.arrow, way.button) || input == way.stick ||
            (!is_typing && input == Input::key(way.letter))) {
            effect.move = way.move;
        }
    }
    effect.section = is(SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) ? 1 : 0;
    effect.section -= input == Input::button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER) ? 1 : 0;
    effect.scroll = input.device == Device::wheel ? 2 * input.code - 1 : 0;
    effect.confirm =
        is(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A) || input == Input::key(SDL_SCANCODE_KP_ENTER);
    effect.back = is(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B);
    effect.pause = signal.starts(Action::pause);
    effect.erase =
        is(SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_X) || input == Input::key(SDL_SCANCODE_DELETE);
    return effect;
}

void add_key(const SDL_Keysym& key, bool is_typing, MenuInput& effect) {
    // Menus show their shortcuts as letters, so these go by letter where the layout has it, and else by
    // position.
    const bool is_latin = key.sym < 0x80 || key.scancode > SDL_SCANCODE_Z;
    const SDL_Keycode letter = is_latin ? key.sym : SDLK_a + (key.scancode - SDL_SCANCODE_A);
    const bool is_command = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    effect.copy = is_command && letter == SDLK_c;
    effect.paste = is_command && letter == SDLK_v;
    effect.section *= (key.mod & KMOD_SHIFT) != 0 ? -1 : 1;
    if (!is_typing && (letter == SDLK_SPACE || (letter >= SDLK_a && letter <= SDLK_z))) {
        effect.letter = static_cast<char>(letter);
    }
    if (!is_typing && key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) {
        effect.slot = key.scancode - SDL_SCANCODE_1;
    }
}

} // namespace

void MenuControls::handle(const SDL_Event& event, std::span<const Signal> signals, const Context& context) {
    if (event.type == SDL_MOUSEMOTION) {
        point(Vec2(event.motion.x, event.motion.y) * context.pixels_per_unit);
    } else if (event.type == SDL_TEXTINPUT && context.is_typing) {
        // It goes with the press that typed it, so that fast typing does not fall behind.
        (queue_.empty() ? queue_.emplace_back() : queue_.back()).typed += event.text.text;
    }
    for (const Signal& signal : signals) {
        const bool is_left_button = signal.input == Input{Device::mouse_button, SDL_BUTTON_LEFT};
        is_button_held_ = is_left_button ? signal.went_down : is_button_held_;
        if (signal.went_up && held_ && held_->input == signal.input) {
            held_.reset();
        }
        if (!signal.went_down) {
            continue;
        }
        MenuInput effect = effect_of(signal, context.is_typing);
        if (event.type == SDL_KEYDOWN) {
            add_key(event.key.keysym, context.is_typing, effect);
        } else if (is_left_button) {
            effect.pointer = Vec2(event.button.x, event.button.y) * context.pixels_per_unit;
            effect.click = effect.is_button_held = true;
        }
        if (effect.move != Point{} || (effect.erase && context.is_typing)) {
            held_ = {signal.input, {.move = effect.move, .erase = effect.erase}, repeat_delay};
        }
        queue_.push_back(std::move(effect));
    }
}

void MenuControls::point(Vec2 pixel) {
    // Only the end of a run of movements matters.
    if (queue_.empty() || !queue_.back().pointer || queue_.back().click) {
        queue_.emplace_back();
    }
    queue_.back() = {.pointer = pixel, .is_button_held = is_button_held_};
}

void MenuControls::update(Seconds elapsed) {
    if (!held_ || !queue_.empty()) {
        return;
    }
    held_->until_repeat -= elapsed;
    if (held_->until_repeat <= Seconds{}) {
        held_->until_repeat = repeat_interval;
        queue_.push_back(held_->effect);
    }
}

MenuInput MenuControls::take() {
    if (queue_.empty()) {
        return {.is_button_held = is_button_held_};
    }
    MenuInput input = std::move(queue_.front());
    queue_.pop_front();
    return input;
}

} // namespace shardmaze
