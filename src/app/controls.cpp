#include "shardmaze/app/controls.hpp"

#include "shardmaze/world/raycast.hpp"

#include <cmath>

namespace shardmaze {
namespace {

constexpr Vec2 key_degrees_per_second{170, 102};
constexpr Vec2 stick_degrees_per_second{250, 150};

constexpr float grid_turn_rate = 18;

constexpr float assist_degrees = 7;
constexpr float assist_range = 45;
/// At full strength: how much the stick is slowed over a target, and the share of the error closed in a
/// second.
constexpr float assist_drag = 0.65f;
constexpr float assist_pull = 5;

/// The owned weapon that many places on from the one in hand.
Weapon cycle(const Status& status, int steps) {
    std::vector<Weapon> owned;
    std::ranges::copy_if(all_of<Weapon>, std::back_inserter(owned),
                         [&](Weapon weapon) { return status.guns[weapon].owned; });
    const std::ptrdiff_t count = std::ssize(owned);
    return count == 0
               ? status.weapon
               : owned[((std::ranges::find(owned, status.weapon) - owned.begin() + steps) % count + count) %
                       count];
}

constexpr auto weapon_actions = table_of<Weapon, Action>(
    {Action::weapon_1, Action::weapon_2, Action::weapon_3, Action::weapon_4, Action::weapon_5});

} // namespace

void Controls::handle(const Signal& signal) {
    for (const Action action : signal.actions) {
        const bool was_held = is_held(action);
        levels_[action][signal.input] = signal.level;
        presses_[action] += signal.went_down ? 1 : 0;
        has_let_go_of_build_ =
            has_let_go_of_build_ || (action == Action::build && was_held && !is_held(action));
    }
    if (grid_yaw_) {
        const auto starts = [&](Action one, Action other) {
            return signal.starts(one) || signal.starts(other) ? 1 : 0;
        };
        const int quarters =
            starts(Action::right, Action::look_right) - starts(Action::left, Action::look_left);
        grid_yaw_ = *grid_yaw_ + Angle::from_units(quarters * Angle::units_per_turn / 4);
    }
    is_aim_toggled_ = settings_.aim_toggles && is_aim_toggled_ != signal.starts(Action::aim);
}

void Controls::keep_to_grid(bool on_grid) {
    if (on_grid != grid_yaw_.has_value()) {
        grid_yaw_ = on_grid ? std::optional(bearing_of(compass_way(view().level_forward()))) : std::nullopt;
    }
}

void Controls::move_mouse(Point counts) {
    if (grid_yaw_) {
        return;
    }
    const double degrees = degrees_per_count * settings_.mouse.sensitivity.value / 100;
    turn(counts.x * degrees, counts.y * (settings_.mouse.inverted ? degrees : -degrees));
}

void Controls::release_all() {
    levels_ = {};
    presses_ = {};
    has_let_go_of_build_ = false;
    is_aim_toggled_ = false;
}

float Controls::level(Action action, Source source) const {
    float highest = 0;
    for (const auto& [input, level] : levels_[action]) {
        if (source == Source::any || input.is_on_pad() == (source == Source::pad)) {
            highest = std::max(highest, level);
        }
    }
    return highest;
}

Vec2 Controls::movement() const {
    const auto amount = [&](Action action) {
        return presses_[action] > 0 && !is_held(action) ? 1 : level(action);
    };
    return {amount(Action::right) - amount(Action::left), amount(Action::forward) - amount(Action::back)};
}

Vec2 Controls::look(Source source) const {
    return {level(Action::look_right, source) - level(Action::look_left, source),
            level(Action::look_up, source) - level(Action::look_down, source)};
}

void Controls::update(Seconds elapsed, float zoom, std::optional<View> target) {
    zoom_ = std::min(zoom, 1.0f);
    if (grid_yaw_) {
        const Vec2 swing =
            degrees_between(view(), {*grid_yaw_}) * (1 - std::exp(-grid_turn_rate * elapsed.count()));
        turn(swing.x, swing.y);
        return;
    }
    const PadSettings& pad = settings_.pad;
    const Vec2 stick = look(Source::pad);
    // Squaring the stick leaves most of its travel for fine aim.
    Vec2 rate = stick * glm::length(stick) * stick_degrees_per_second * Vec2{1, pad.inverted ? -1 : 1} *
                pad.sensitivity.factor();
    if (target) {
        // It helps only a player who is working the sticks, and never aims by itself.
        float effort = glm::length(stick);
        for (const Action move : {Action::forward, Action::back, Action::left, Action::right}) {
            effort = std::max(effort, level(move, Source::pad));
        }
        const Vec2 error = degrees_between(view(), *target);
        const float grip =
            pad.aim_assist.factor() * saturate(1.5f * (1 - glm::length(error) / assist_degrees));
        rate = rate * (1 - assist_drag * grip) + error * (assist_pull * grip * saturate(effort));
    }
    const Vec2 degrees = (rate + look(Source::desk) * key_degrees_per_second) * elapsed.count();
    turn(degrees.x, degrees.y);
}

void Controls::turn(double right_degrees, double up_degrees) {
    const double limit = View::max_pitch.degrees();
    yaw_degrees_ = std::remainder(yaw_degrees_ + right_degrees * zoom_, 360.0);
    pitch_degrees_ = std::clamp(pitch_degrees_ + up_degrees * zoom_, -limit, limit);
}

Command Controls::take_command(const Status& status) {
    Command command{.view = grid_yaw_ ? View{*grid_yaw_} : view(),
                    .jump = is_active(Action::jump),
                    .crouch = is_active(Action::crouch),
                    .fire = is_active(Action::fire),
                    .aim = settings_.aim_toggles ? is_aim_toggled_ : is_active(Action::aim),
                    .focus = is_active(Action::focus),
                    .plan_build = is_held(Action::build),
                    .build = std::exchange(has_let_go_of_build_, false),
                    .on_grid = grid_yaw_.has_value()};
    command.set_stick(movement().y, movement().x);
    for (const Weapon weapon : all_of<Weapon>) {
        if (presses_[weapon_actions[weapon]] > 0) {
            command.weapon = weapon;
        }
    }
    if (const int steps = presses_[Action::next_weapon] - presses_[Action::previous_weapon]; steps != 0) {
        command.weapon = cycle(status, steps);
    }
    presses_ = {};
    return command;
}

View Controls::view() const {
    return {Angle::from_degrees(static_cast<float>(yaw_degrees_)),
            Angle::from_degrees(static_cast<float>(pitch_degrees_))};
}

void Controls::face(View view) {
    yaw_degrees_ = view.yaw.degrees();
    pitch_degrees_ = view.pitch.degrees();
    grid_yaw_ = grid_yaw_ ? std::optional(view.yaw) : std::nullopt;
}

std::optional<View> aim_assist_target(const Scene& scene, View view) {
    std::optional<View> target;
    float least = assist_degrees;
    const auto consider = [&](Vec3 chest) {
        if (glm::distance(chest, scene.viewer.eye) > assist_range) {
            return;
        }
        const View way = View::along(chest - scene.viewer.eye);
        const float degrees = glm::length(degrees_between(view, way));
        if (degrees < least && has_line_of_sight(*scene.world, scene.viewer.eye, chest)) {
            target = way;
            least = degrees;
        }
    };
    for (const EnemyPose& enemy : scene.enemies) {
        consider(enemy.position + up * (0.65f * enemy_specs[enemy.kind].height));
    }
    for (const PlayerPose& player : scene.players) {
        if (player.is_opponent) {
            consider(player.feet + up * (player.crouching ? 0.8f : 1.15f));
        }
    }
    return target;
}

} // namespace shardmaze
