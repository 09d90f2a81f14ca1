#pragma once

#include "shardmaze/scene/scene.hpp"

#include <SDL_events.h>

#include <bitset>

namespace shardmaze {

enum class Action : std::uint8_t {
    forward,
    back,
    left,
    right,
    look_up,
    look_down,
    look_left,
    look_right,
    jump,
    crouch,
    fire,
    aim,
    focus,
    build,
    count,
};

/// Turns the keyboard and mouse into commands. Keys go by their position, whatever the layout.
class Controls {
public:
    static constexpr double degrees_per_count = 0.08;

    void handle(const SDL_Event& event);
    /// Lets go of everything, as when a menu opens.
    void release_all();
    /// Call for each frame: it turns the view for held look keys. `zoom` slows all turning while aiming.
    void update(Seconds elapsed, float zoom);

    /// For the next tick. A tap that began and ended since the last one still counts, once.
    Command take_command(const Status& status);
    View view() const;
    void face(View view);

private:
    /// Scancodes, then mouse buttons.
    using Inputs = std::bitset<SDL_NUM_SCANCODES + 256>;

    static bool is_among(const Inputs& inputs, Action action);
    void set(std::size_t input, bool down);
    bool is_active(Action action) const;
    float axis(Action negative, Action positive) const;
    void turn(double right_degrees, double up_degrees);

    Inputs held_;
    /// Since the last command.
    Inputs tapped_;
    Inputs released_;
    /// Kept finer than an Angle, so that many small movements add up to one large one.
    double yaw_degrees_ = 0;
    double pitch_degrees_ = 0;
    float zoom_ = 1;
    std::optional<Weapon> picked_;
    int wheel_ = 0;
};

} // namespace shardmaze
