#include "shardmaze/app/menu_controls.hpp"

namespace shardmaze {
namespace {

void add_key(SDL_Scancode key, bool is_repeat, MenuInput& input) {
    const auto is = [&](SDL_Scancode one, SDL_Scancode other) { return key == one || key == other ? 1 : 0; };
    // A key that is still held from the fight repeats, and must not count.
    if (is_repeat) {
        return;
    }
    input.move += Point{is(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - is(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
                        is(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - is(SDL_SCANCODE_UP, SDL_SCANCODE_W)};
    input.confirm = input.confirm || key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9) {
        input.slot = key - SDL_SCANCODE_1;
    }
}

} // namespace

void add_to_menu_input(const SDL_Event& event, float pixels_per_unit, MenuInput& input) {
    if (event.type == SDL_KEYDOWN) {
        add_key(event.key.keysym.scancode, event.key.repeat != 0, input);
    } else if (event.type == SDL_MOUSEMOTION && !input.click) {
        input.pointer = Vec2(event.motion.x, event.motion.y) * pixels_per_unit;
    } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
        input.pointer = Vec2(event.button.x, event.button.y) * pixels_per_unit;
        input.click = true;
    }
}

std::optional<Request> request_for(const SDL_Keysym& key) {
    const bool is_latin = key.sym < 0x80;
    switch (is_latin ? key.sym : SDLK_a + (key.scancode - SDL_SCANCODE_A)) {
    case SDLK_r:
        return Request::retry;
    case SDLK_n:
        return Request::new_run;
    case SDLK_q:
        return Request::quit;
    default:
        return std::nullopt;
    }
}

} // namespace shardmaze
