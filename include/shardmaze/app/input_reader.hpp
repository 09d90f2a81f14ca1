#pragma once

#include "shardmaze/app/input.hpp"
#include "shardmaze/store/settings.hpp"

#include <map>

namespace shardmaze {

/// An input's level has changed.
struct Signal {
    Input input;
    /// From 0 to 1. Only sticks and triggers give what lies between.
    float level = 0;
    /// It has just gone past halfway, one way or the other.
    bool went_down = false;
    bool went_up = false;
    /// Those that it is bound to.
    std::vector<Action> actions;

    bool starts(Action action) const {
        return went_down && std::ranges::find(actions, action) != actions.end();
    }
};

/// Turns the events of keys, mouse buttons, the wheel and gamepads into signals.
class InputReader {
public:
    /// Returns a line for each bound name that is no input.
    Problems configure(const ControlSettings& settings);
    std::vector<Signal> read(const SDL_Event& event);

private:
    void set(Input input, float level, std::vector<Signal>& signals);
    void move_axis(int axis, float value, std::vector<Signal>& signals);

    PadSettings pad_;
    std::multimap<Input, Action> actions_;
    std::map<Input, float> pad_levels_;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
};

/// Zero inside a round dead zone, and from there evenly to 1 just short of the rim. The direction is kept.
Vec2 beyond_dead_zone(Vec2 stick, float dead_zone);

} // namespace shardmaze
