#include "shardmaze/app/display.hpp"

#include <glad/gl.h>

namespace shardmaze {

Display::Display(const PlayOptions& options, const DisplaySettings& settings, bool is_live)
    : settings_(settings), followed_(settings), quality_(options.quality),
      scale_percent_(options.scale_percent), stays_windowed_(options.window_size || !is_live),
      is_live_(is_live), window_(options.window_size, settings),
      governor_(reinterpret_cast<const char*>(glGetString(GL_RENDERER))) {
    follow_settings();
}

void Display::follow_settings() {
    quality_ = settings_.quality == followed_.quality ? quality_ : std::nullopt;
    scale_percent_ = settings_.render_scale == followed_.render_scale ? scale_percent_ : std::nullopt;
    stays_windowed_ = stays_windowed_ && settings_.full_screen == followed_.full_screen;
    followed_ = settings_;
    window_.set_full_screen(is_full_screen());
    window_.set_vsync(settings_.vsync && is_live_);
}

void Display::measure(Seconds frame_length) {
    // Under a cap of the player's own, slow frames say nothing about the machine.
    const bool is_held_back =
        settings_.frame_cap != DisplaySettings::cap_of_display && settings_.frame_cap < ticks_per_second;
    if (is_live_ && !is_held_back && !quality_ && !settings_.quality) {
        governor_.add_frame(frame_length);
    }
}

Graphics Display::graphics() const {
    return {quality_.value_or(settings_.quality.value_or(governor_.quality())),
            scale_percent_.value_or(settings_.render_scale.value)};
}

} // namespace shardmaze
