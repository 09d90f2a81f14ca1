#pragma once

#include "shardmaze/core/enum_array.hpp"

#include <optional>
#include <string>
#include <string_view>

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
    next_weapon,
    previous_weapon,
    weapon_1,
    weapon_2,
    weapon_3,
    weapon_4,
    weapon_5,
    map,
    scoreboard,
    chat,
    pause,
    full_screen,
    screenshot,
    count,
};

/// Each action has two inputs on the keyboard or mouse, and one on a gamepad.
enum class Slot : std::uint8_t { first, second, pad, count };

struct ActionSpec {
    /// In the settings file.
    std::string_view name;
    std::string_view label;
    std::array<std::string_view, count_of<Slot>> defaults;
};

inline constexpr auto action_specs = table_of<Action, ActionSpec>({
    {"forward", "Forward", {"W", "Up", "Left Stick Up"}},
    {"back", "Back", {"S", "Down", "Left Stick Down"}},
    {"left", "Left", {"A", "Left", "Left Stick Left"}},
    {"right", "Right", {"D", "Right", "Left Stick Right"}},
    {"look_up", "Look up", {"I", "", "Right Stick Up"}},
    {"look_down", "Look down", {"K", "", "Right Stick Down"}},
    {"look_left", "Look left", {"J", "", "Right Stick Left"}},
    {"look_right", "Look right", {"L", "", "Right Stick Right"}},
    {"jump", "Jump, jetpack", {"Space", "", "Pad A"}},
    {"crouch", "Crouch", {"Left Ctrl", "Right Ctrl", "Pad B"}},
    {"fire", "Fire", {"Left Click", "Return", "Right Trigger"}},
    {"aim", "Aim", {"Right Click", "", "Left Trigger"}},
    {"focus", "Focus", {"Left Shift", "Right Shift", "Left Bumper"}},
    {"build", "Build", {"F", "", "Pad X"}},
    {"next_weapon", "Next weapon", {"Wheel Down", "", "Right Bumper"}},
    {"previous_weapon", "Previous weapon", {"Wheel Up", "", "Pad Y"}},
    {"weapon_1", "Pulse", {"1", "", "Right Stick Press"}},
    {"weapon_2", "Lance", {"2", "", "D-pad Up"}},
    {"weapon_3", "Scatter", {"3", "", "D-pad Right"}},
    {"weapon_4", "Ricochet", {"4", "", "D-pad Down"}},
    {"weapon_5", "Breacher", {"5", "", "D-pad Left"}},
    {"map", "Full map", {"M", "", "Pad Back"}},
    {"scoreboard", "Scoreboard", {"Tab", "", "Left Stick Press"}},
    {"chat", "Chat", {"T", "", ""}},
    {"pause", "Pause", {"P", "Pause", "Pad Start"}},
    {"full_screen", "Full screen", {"F11", "", ""}},
    {"screenshot", "Screenshot", {"F12", "", ""}},
});

/// Inputs go by name, and a key by the name of its position on a US keyboard. An empty name is no input.
struct Bindings {
    EnumArray<Action, EnumArray<Slot, std::string>> inputs;

    /// The defaults.
    Bindings();

    /// An input does one thing, so this takes it from any other action, and returns that action.
    std::optional<Action> bind(Action action, Slot slot, const std::string& input);

    friend bool operator==(const Bindings&, const Bindings&) = default;
};

} // namespace shardmaze
