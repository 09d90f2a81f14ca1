#pragma once

#include "shardmaze/ui/screens.hpp"

#include <SDL_events.h>

namespace shardmaze {

void add_to_menu_input(const SDL_Event& event, float pixels_per_unit, MenuInput& input);

/// The menus show these keys as letters, so they go by letter where the layout has it, and else by position.
std::optional<Request> request_for(const SDL_Keysym& key);

} // namespace shardmaze
