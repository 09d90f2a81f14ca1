#pragma once

#include "shardmaze/app/session.hpp"
#include "shardmaze/audio/soundscape.hpp"
#include "shardmaze/render/minimap.hpp"
#include "shardmaze/render/renderer.hpp"
#include "shardmaze/ui/feedback.hpp"

#include <future>

namespace shardmaze {

/// Pictures, sound and the head-up display. It needs a current OpenGL context.
class Presenter {
public:
    struct Layout {
        Point window_size{};
        Graphics graphics;
        bool hud = true;
        bool full_map = false;
        int fps = 0;
    };

    /// With no sound device it is silent all the same.
    explicit Presenter(bool with_sound);

    /// Call when a run begins, and after each of its ticks.
    void notice(const Session& session);
    /// Moves effects and sound on, and composes a frame of `scene`.
    void advance(const Scene& scene, const Layout& layout, bool paused, Seconds elapsed);
    /// Draws that frame, and calls `draw_menus` with the canvas to draw over it.
    void draw(const Scene& scene, const Layout& layout, const std::function<void(const Canvas&)>& draw_menus);

    void say(std::string words) { feedback_.say(std::move(words)); }
    void click();
    float zoom() const { return stage_.zoom(); }
    const FrameLoad& load() const { return stage_.frame().load; }

private:
    std::optional<AudioDevice> device_;
    /// Made on another thread, so that the game starts without waiting.
    std::future<SoundBank> sounds_;
    std::optional<Soundscape> soundscape_;
    Stage stage_;
    Feedback feedback_;
    Minimap minimap_;
    std::optional<Renderer> renderer_;
    std::optional<Canvas> canvas_;
};

} // namespace shardmaze
