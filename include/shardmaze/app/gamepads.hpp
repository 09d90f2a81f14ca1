#pragma once

#include "shardmaze/scene/feed.hpp"

#include <SDL.h>

#include <memory>

namespace shardmaze {

/// How hard a pad's two motors should run, from 0 to 1.
struct Rumble {
    float heavy = 0;
    float light = 0;
    std::chrono::milliseconds time{};
};

/// The strongest of what the viewer felt in one tick.
Rumble rumble_of(const Feed& feed);

/// Keeps every gamepad open as they come and go. It needs a Window.
class Gamepads {
public:
    /// Without gamepad support the game still runs.
    Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

    void handle(const SDL_Event& event);
    /// The pad that was last used.
    void shake(const Rumble& rumble, float strength) const;

private:
    std::vector<std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> pads_;
    SDL_JoystickID last_used_ = -1;
};

} // namespace shardmaze
