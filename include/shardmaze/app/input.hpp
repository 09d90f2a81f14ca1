#pragma once

#include <SDL.h>

#include <compare>
#include <optional>
#include <string>

namespace shardmaze {

enum class Device : std::uint8_t { key, mouse_button, wheel, pad_button, pad_axis };

/// Anything that can be bound: a key's position, a button, one way of the wheel, or one half of an axis.
struct Input {
    Device device = Device::key;
    int code = 0;

    static constexpr Input key(SDL_Scancode scancode) { return {Device::key, scancode}; }
    static constexpr Input button(SDL_GameControllerButton button) { return {Device::pad_button, button}; }
    static constexpr Input half_axis(int axis, bool positive) {
        return {Device::pad_axis, 2 * axis + (positive ? 1 : 0)};
    }
    static constexpr Input wheel(bool down) { return {Device::wheel, down ? 1 : 0}; }

    bool is_on_pad() const { return device >= Device::pad_button; }
    friend auto operator<=>(Input, Input) = default;
};

/// As the settings file has it.
std::string name_of(Input input);
/// Whatever its case.
std::optional<Input> input_named(std::string_view name);

/// As the player knows it. `keycode` is what their layout puts at a key's position.
std::string label_of(Input input, SDL_Keycode keycode);

} // namespace shardmaze
