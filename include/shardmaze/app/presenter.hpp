#pragma once

#include "shardmaze/audio/device.hpp"
#include "shardmaze/audio/soundscape.hpp"
#include "shardmaze/render/minimap.hpp"
#include "shardmaze/render/renderer.hpp"
#include "shardmaze/scene/feed.hpp"
#include "shardmaze/store/settings.hpp"
#include "shardmaze/ui/feedback.hpp"

#include <functional>
#include <future>

namespace shardmaze {

/// What a screen wants presented in one frame.
struct Showing {
    Scene scene;
    /// Against real time. At 0, effects stand still.
    float speed = 1;
    bool hud = false;
    bool full_map = false;
    bool music = true;
};

/// Pictures, sound and the head-up display. It needs a current OpenGL context.
class Presenter {
public:
    struct Layout {
        Point window_size{};
        Graphics graphics;
        int fps = 0;
    };

    /// With no sound device it is silent all the same. `settings` must outlast it.
    Presenter(const Settings& settings, bool with_sound);

    /// Call when a game begins, and after each of its ticks.
    void notice(const Feed& feed, bool is_heard);
    /// Forgets what earlier ticks left behind.
    void cut();

    /// Moves effects and sound on, and composes a frame.
    void advance(const Showing& showing, const Layout& layout, Seconds elapsed);
    /// Draws that frame, and calls `draw_menus` with the canvas to draw over it.
    void draw(const Showing& showing, const Layout& layout,
              const std::function<void(const Canvas&)>& draw_menus);

    void click();
    float zoom() const { return stage_.zoom(); }
    const FrameLoad& load() const { return stage_.frame().load; }

private:
    void update_sound(const Showing& showing, Seconds elapsed);
    void draw_over_view(const Canvas& canvas, const Showing& showing, const Layout& layout);

    const Settings& settings_;
    std::optional<AudioDevice> device_;
    /// Made on another thread, so that the game starts without waiting.
    std::future<std::unique_ptr<Soundscape>> sounds_;
    std::unique_ptr<Soundscape> soundscape_;

    Stage stage_;
    Feedback feedback_;
    Minimap minimap_;
    std::optional<Renderer> renderer_;
    std::optional<Canvas> canvas_;
};

} // namespace shardmaze
