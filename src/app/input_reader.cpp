#include "shardmaze/app/input_reader.hpp"

#include <fmt/format.h>

#include <utility>

namespace shardmaze {
namespace {

constexpr float halfway = 0.5f;
constexpr float trigger_dead_zone = 0.08f;
/// A trigger counts as pulled a little way in, not halfway.
constexpr float trigger_gain = 2.5f;

} // namespace

Vec2 beyond_dead_zone(Vec2 stick, float dead_zone) {
    constexpr float rim = 0.96f;
    const float length = glm::length(stick);
    return length <= dead_zone ? Vec2{}
                               : stick * (saturate((length - dead_zone) / (rim - dead_zone)) / length);
}

Problems InputReader::configure(const ControlSettings& settings) {
    Problems problems;
    pad_ = settings.pad;
    actions_.clear();
    for (const Action action : all_of<Action>) {
        for (const std::string& name : settings.bindings.inputs[action].rows) {
            if (const auto input = input_named(name)) {
                actions_.emplace(*input, action);
            } else if (!name.empty()) {
                problems.push_back(fmt::format("The settings bind {} to '{}', which is no key or button",
                                               action_specs[action].name, name));
            }
        }
    }
    return problems;
}

std::vector<Signal> InputReader::read(const SDL_Event& event) {
    std::vector<Signal> signals;
    const auto level_if = [&](SDL_EventType down) { return event.type == down ? 1.0f : 0.0f; };
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0) {
        set(Input::key(event.key.keysym.scancode), level_if(SDL_KEYDOWN), signals);
        // Escape always pauses, and goes by name, because people often move it to Caps Lock.
        if (event.key.keysym.sym == SDLK_ESCAPE) {
            signals.back().input = Input::key(SDL_SCANCODE_ESCAPE);
            signals.back().actions = {Action::pause};
        }
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        set({Device::mouse_button, event.button.button}, level_if(SDL_MOUSEBUTTONDOWN), signals);
    } else if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) {
        set(Input::wheel(event.wheel.y < 0), 1, signals);
        set(Input::wheel(event.wheel.y < 0), 0, signals);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        set({Device::pad_button, event.cbutton.button}, level_if(SDL_CONTROLLERBUTTONDOWN), signals);
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axes_.size()) {
        move_axis(event.caxis.axis, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, signals);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        axes_ = {};
        for (const auto& held : std::map(pad_levels_)) {
            set(held.first, 0, signals);
        }
    }
    return signals;
}

void InputReader::set(Input input, float level, std::vector<Signal>& signals) {
    // Keys report each change once. A pad's axes report noise too, which must not count as use.
    const float before = input.is_on_pad() ? std::exchange(pad_levels_[input], level) : 1 - level;
    if (level != before) {
        Signal& signal = signals.emplace_back(
            Signal{input, level, before < halfway && level >= halfway, before >= halfway && level < halfway});
        for (auto [bound, end] = actions_.equal_range(input); bound != end; ++bound) {
            signal.actions.push_back(bound->second);
        }
    }
}

void InputReader::move_axis(int axis, float value, std::vector<Signal>& signals) {
    axes_[axis] = value;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set(Input::half_axis(axis, true), saturate((value - trigger_dead_zone) * trigger_gain), signals);
        return;
    }
    const int first = axis / 2 * 2;
    const Dial dead_zone = first == SDL_CONTROLLER_AXIS_LEFTX ? pad_.left_dead_zone : pad_.right_dead_zone;
    const Vec2 stick = beyond_dead_zone({axes_[first], axes_[first + 1]}, dead_zone.factor());
    for (int part = 0; part < 2; ++part) {
        set(Input::half_axis(first + part, false), std::max(-stick[part], 0.0f), signals);
        set(Input::half_axis(first + part, true), std::max(stick[part], 0.0f), signals);
    }
}

} // namespace shardmaze
