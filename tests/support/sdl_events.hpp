#pragma once

#include <SDL_events.h>

namespace shardmaze {

inline SDL_Event key_event(SDL_Scancode scancode, bool down, SDL_Keycode name = SDLK_UNKNOWN) {
    SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP}};
    event.key.keysym = {.scancode = scancode, .sym = name};
    return event;
}

inline SDL_Event motion_event(int right, int down) {
    return {.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}};
}

inline SDL_Event click_event(int x, int y) {
    return {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
}

} // namespace shardmaze
