#pragma once

#include "shardmaze/app/input_reader.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/sim/command.hpp"

namespace shardmaze {

/// Turns signals and the mouse into commands.
class Controls {
public:
    /// At a sensitivity of 100%.
    static constexpr double degrees_per_count = 0.08;

    /// `settings` must outlast it, and changes to them apply at once.
    explicit Controls(const ControlSettings& settings) : settings_(settings) {}

    void handle(const Signal& signal);
    void move_mouse(Point counts);
    /// Lets go of everything, as when a menu opens.
    void release_all();

    /// Call for each frame: it turns the view for look keys and sticks. `zoom` slows all turning while
    /// aiming, and `target` is what aim assist found.
    void update(Seconds elapsed, float zoom, std::optional<View> target = {});
    /// For the next tick. A tap that began and ended since the last one still counts, once.
    Command take_command(const Status& status);

    /// Left and right then turn a quarter at each press, and nothing else turns the view.
    void keep_to_grid(bool on_grid);

    /// Right and forwards, each from -1 to 1.
    Vec2 movement() const;
    bool is_held(Action action) const { return level(action) >= 0.5f; }
    View view() const;
    void face(View view);

private:
    enum class Source : std::uint8_t { any, desk, pad };

    float level(Action action, Source source = Source::any) const;
    bool is_active(Action action) const { return is_held(action) || presses_[action] > 0; }
    Vec2 look(Source source) const;
    void turn(double right_degrees, double up_degrees);

    const ControlSettings& settings_;
    EnumArray<Action, std::map<Input, float>> levels_;
    /// Since the last command.
    EnumArray<Action, int> presses_;
    bool has_let_go_of_build_ = false;
    bool is_aim_toggled_ = false;
    /// Kept finer than an Angle, so that many small movements add up to one large one.
    double yaw_degrees_ = 0;
    double pitch_degrees_ = 0;
    float zoom_ = 1;
    /// On the grid, the bearing that the view is swinging to.
    std::optional<Angle> grid_yaw_;
};

/// The way to the enemy in sight that is nearest the crosshair, if one is close to it.
std::optional<View> aim_assist_target(const Scene& scene, View view);

} // namespace shardmaze
