#include "shardmaze/ui/replay_bar.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr Seconds hide_time{3.5f};
constexpr Ticks seek_step{5 * ticks_per_second};
constexpr Vec2 bar_size{680, 92};

struct Control {
    std::string text;
    bool is_pressed;
    std::function<void()> act;
};

void draw_track(const Canvas& canvas, Rect track, Ticks position, Ticks length) {
    const Vec2 knob{
        glm::mix(track.min.x, track.max.x, Seconds(position) / Seconds(std::max(length, Ticks{1}))),
        track.centre().y};
    canvas.fill({{track.min.x, knob.y - 3}, {track.max.x, knob.y + 3}}, inks::track);
    canvas.fill({{track.min.x, knob.y - 3}, knob + Vec2{0, 3}}, inks::accent);
    canvas.plate({knob - Vec2{5, 10}, knob + Vec2{5, 10}}, inks::text, {});
    canvas.text({track.min.x - 14, knob.y}, Font::small, inks::text, clock_text(in_seconds(position)),
                Align::right);
    canvas.text({track.max.x + 14, knob.y}, Font::small, inks::label, clock_text(in_seconds(length)));
}

void draw_speed(const Canvas& canvas, const Watching& watching) {
    const Vec2 label{canvas.size().x / 2, 84};
    canvas.plate({label - Vec2{104, 14}, label + Vec2{104, 14}}, faded(inks::panel, 0.8f), {});
    canvas.text(label, Font::small, inks::gold,
                fmt::format("{}  ×{}", watching.free_camera ? "FREE CAMERA" : "REPLAY",
                            Watching::speeds[watching.speed_index]),
                Align::centre);
}

} // namespace

ReplayBar::Request ReplayBar::run(const Canvas& canvas, const MenuInput& input, Ticks position, Ticks length,
                                  Watching& watching) {
    const Vec2 corner{(canvas.size().x - bar_size.x) / 2,
                      canvas.size().y - bar_size.y - (watching.free_camera ? 20.0f : 124.0f)};
    const Rect track{corner + Vec2{76, 8}, corner + Vec2{bar_size.x - 76, 40}};
    const Vec2 pointer = input.pointer.value_or(Vec2{-1}) / canvas.scale();

    Request request;
    is_dragging_ = (is_dragging_ && input.is_button_held) || (input.click && track.contains(pointer));
    if (is_dragging_ && input.pointer) {
        request.seek =
            std::chrono::round<Ticks>(Seconds(length) * saturate((pointer.x - track.min.x) / track.size().x));
    } else if (input.move.x != 0) {
        request.seek = position + input.move.x * seek_step;
    }

    const auto change_speed = [&](int step) {
        watching.speed_index =
            std::clamp(watching.speed_index + step, 0, static_cast<int>(Watching::speeds.size()) - 1);
    };
    const auto key = [&](std::string_view name, std::string_view at_desk, std::string_view on_pad) {
        return fmt::format("{} ({})", name, input.is_from_pad ? on_pad : at_desk);
    };
    const bool toggles_camera = input.letter == 'c' || (input.erase && input.is_from_pad);
    const std::array<Control, 5> controls{{
        {key(watching.paused ? "Play" : "Pause", "Space", "A"), input.confirm || input.letter == ' ',
         [&] { watching.paused = !watching.paused; }},
        {"Slower (Down)", input.move.y > 0, [&] { change_speed(-1); }},
        {"Faster (Up)", input.move.y < 0, [&] { change_speed(1); }},
        {key("Camera", "C", "X"), toggles_camera, [&] { watching.free_camera = !watching.free_camera; }},
        {key("Back", "Esc", "B"), input.back, [&] { request.leave = true; }},
    }};

    if (input.pointer || !input.pressed.empty() || input.move != Point{}) {
        untouched_ = {};
    }
    const bool is_shown = untouched_ < hide_time || (watching.paused && !watching.free_camera);
    if (is_shown) {
        canvas.plate({corner, corner + bar_size}, faded(inks::panel, 0.85f), faded(inks::accent, 0.45f));
        draw_track(canvas, track, position, length);
    }
    Rect box{corner + Vec2{12, 48}, corner + Vec2{140, 82}};
    for (const Control& control : controls) {
        if (is_shown) {
            draw_button(canvas, box, control.text, false);
        }
        if (control.is_pressed || (input.click && box.contains(pointer))) {
            control.act();
        }
        box = {box.min + Vec2{132, 0}, box.max + Vec2{132, 0}};
    }
    draw_speed(canvas, watching);
    return request;
}

} // namespace shardmaze
