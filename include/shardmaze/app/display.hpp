#pragma once

#include "shardmaze/app/options.hpp"
#include "shardmaze/app/pacing.hpp"
#include "shardmaze/app/window.hpp"
#include "shardmaze/render/quality.hpp"

namespace shardmaze {

/// Keeps the window and the 3D view's quality in step with the settings, and with the options that stand in
/// for them.
class Display {
public:
    /// `settings` must outlast it. Unless `is_live`, frames never wait and the quality never adapts.
    Display(const PlayOptions& options, const DisplaySettings& settings, bool is_live);

    /// Call for each frame.
    void follow_settings();
    /// Call for each frame of play, with the time that it took.
    void measure(Seconds frame_length);

    Window& window() { return window_; }
    const Window& window() const { return window_; }
    Graphics graphics() const;
    bool is_full_screen() const { return settings_.full_screen && !stays_windowed_; }
    void stop_staying_windowed() { stays_windowed_ = false; }

private:
    const DisplaySettings& settings_;
    DisplaySettings followed_;
    std::optional<Quality> quality_;
    std::optional<int> scale_percent_;
    bool stays_windowed_;
    bool is_live_;
    Window window_;
    QualityGovernor governor_;
};

} // namespace shardmaze
