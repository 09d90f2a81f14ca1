#include "shardmaze/app/input.hpp"

#include "shardmaze/core/text.hpp"

#include <fmt/format.h>

#include <map>

namespace shardmaze {
namespace {

constexpr std::array mouse_buttons{"", "Left Click", "Middle Click", "Right Click"};
constexpr int max_mouse_buttons = 32;
constexpr std::array wheel_ways{"Wheel Up", "Wheel Down"};
/// In SDL's order.
constexpr std::array pad_buttons{"Pad A",
                                 "Pad B",
                                 "Pad X",
                                 "Pad Y",
                                 "Pad Back",
                                 "Pad Guide",
                                 "Pad Start",
                                 "Left Stick Press",
                                 "Right Stick Press",
                                 "Left Bumper",
                                 "Right Bumper",
                                 "D-pad Up",
                                 "D-pad Down",
                                 "D-pad Left",
                                 "D-pad Right"};
constexpr std::array pad_half_axes{"Left Stick Left",
                                   "Left Stick Right",
                                   "Left Stick Up",
                                   "Left Stick Down",
                                   "Right Stick Left",
                                   "Right Stick Right",
                                   "Right Stick Up",
                                   "Right Stick Down",
                                   "",
                                   "Left Trigger",
                                   "",
                                   "Right Trigger"};

std::string listed(const auto& names, int code, std::string_view otherwise) {
    const bool has_name = code < std::ssize(names) && *names[code] != '\0';
    return has_name ? names[code] : fmt::format("{} {}", otherwise, code);
}

std::map<std::string, Input> inputs_by_name() {
    std::map<std::string, Input> inputs;
    for (const auto& [device, count] : {std::pair<Device, int>{Device::key, SDL_NUM_SCANCODES},
                                        {Device::mouse_button, max_mouse_buttons},
                                        {Device::wheel, wheel_ways.size()},
                                        {Device::pad_button, SDL_CONTROLLER_BUTTON_MAX},
                                        {Device::pad_axis, pad_half_axes.size()}}) {
        for (int code = 0; code < count; ++code) {
            inputs.emplace(lower_case(name_of({device, code})), Input{device, code});
        }
    }
    inputs.emplace("enter", Input::key(SDL_SCANCODE_RETURN));
    return inputs;
}

} // namespace

std::string name_of(Input input) {
    switch (input.device) {
    case Device::key: {
        // Some keys have no name, and a few share one.
        const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(input.code));
        return *name != '\0' && SDL_GetScancodeFromName(name) == input.code
                   ? name
                   : fmt::format("Key {}", input.code);
    }
    case Device::mouse_button:
        return listed(mouse_buttons, input.code, "Mouse");
    case Device::wheel:
        return wheel_ways[input.code];
    case Device::pad_button:
        return listed(pad_buttons, input.code, "Pad Button");
    default:
        return listed(pad_half_axes, input.code, "Pad Axis");
    }
}

std::optional<Input> input_named(std::string_view name) {
    static const std::map<std::string, Input> inputs = inputs_by_name();
    const auto found = inputs.find(lower_case(name));
    return found == inputs.end() ? std::nullopt : std::optional(found->second);
}

std::string label_of(Input input, SDL_Keycode keycode) {
    // The font has Latin, Greek and Cyrillic. Keyboards for other scripts are engraved with Latin letters
    // too.
    constexpr SDL_Keycode last_in_font = 0x45f;
    const bool is_showable = (keycode > 0 && keycode <= last_in_font) || (keycode & SDLK_SCANCODE_MASK) != 0;
    const std::string local = input.device == Device::key && is_showable ? SDL_GetKeyName(keycode) : "";
    return local.empty() ? name_of(input) : local;
}

} // namespace shardmaze
