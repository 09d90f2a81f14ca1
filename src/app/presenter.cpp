#include "shardmaze/app/presenter.hpp"

#include "shardmaze/ui/hud.hpp"
#include "shardmaze/ui/match_hud.hpp"

namespace shardmaze {

Presenter::Presenter(const Settings& settings, bool with_sound)
    : settings_(settings), device_(with_sound ? AudioDevice::open_default() : std::nullopt) {
    if (device_) {
        sounds_ = std::async(std::launch::async, [] { return std::make_unique<Soundscape>(); });
    }
}

void Presenter::notice(const Feed& feed, bool is_heard) {
    stage_.notice(feed.events, feed.before);
    feedback_.notice(feed.events, feed.before, feed.after);
    if (soundscape_ && is_heard) {
        soundscape_->notice(feed.events, feed.before, feed.after);
    }
}

void Presenter::cut() {
    stage_.cut();
    feedback_ = {};
}

void Presenter::advance(const Showing& showing, const Layout& layout, Seconds elapsed) {
    update_sound(showing, elapsed);
    const Vec2 size(layout.window_size);
    stage_.compose(showing.scene, size.x / size.y, quality_specs[layout.graphics.quality], settings_.viewing,
                   elapsed * showing.speed);
    feedback_.update(elapsed * showing.speed);
}

void Presenter::update_sound(const Showing& showing, Seconds elapsed) {
    if (sounds_.valid() && sounds_.wait_for(Seconds{}) == std::future_status::ready) {
        soundscape_ = sounds_.get();
    }
    // A lost device swallows music at once, and composing to keep up with it would eat every frame.
    if (device_ && !device_->is_connected()) {
        soundscape_.reset();
    }
    if (soundscape_) {
        soundscape_->update(showing.scene, settings_.volumes, !showing.music, elapsed);
    }
}

void Presenter::draw(const Showing& showing, const Layout& layout,
                     const std::function<void(const Canvas&)>& draw_menus) {
    const bool is_new_renderer = !renderer_ || renderer_->window_size() != layout.window_size ||
                                 renderer_->graphics() != layout.graphics;
    if (is_new_renderer) {
        renderer_.emplace(layout.window_size, layout.graphics);
    }
    const float scale = Canvas::scale_for(layout.window_size, settings_.hud.scale);
    if (!canvas_ || canvas_->window_size() != layout.window_size || canvas_->scale() != scale) {
        canvas_.emplace(layout.window_size, scale);
        release_shader_compiler();
    }

    Canvas& canvas = *canvas_;
    canvas.begin_frame(settings_.viewing.colours);
    // The darkest frames have a new round to set up, and need no picture. A renderer's first is drawn all the
    // same, because drivers finish compiling shaders in it.
    const bool is_black = showing.scene.fade > 0.96f && !is_new_renderer;
    if (!is_black) {
        renderer_->draw(stage_.frame());
        draw_over_view(canvas, showing, layout);
    }
    if (showing.scene.fade > 0) {
        canvas.fill({{}, canvas.size()}, {0, 0, 0, is_black ? 1 : showing.scene.fade});
    }
    draw_menus(canvas);
    canvas.end_frame();
}

void Presenter::draw_over_view(const Canvas& canvas, const Showing& showing, const Layout& layout) {
    const Scene& scene = showing.scene;
    const Camera& camera = stage_.frame().view.camera;
    if (showing.hud) {
        feedback_.draw_tint(canvas, scene, settings_.viewing.flashes.factor());
    }
    // The end of a match shows only its results.
    const bool shows_hud = showing.hud && (scene.contenders.empty() || scene.phase != Phase::over);
    if (shows_hud && scene.viewer.alive) {
        const MapFrame map = map_frame(canvas, scene, showing.full_map);
        minimap_.draw(scene, map, settings_.viewing, layout.window_size);
        draw_hud(canvas, scene, camera, map, settings_.hud, layout.fps);
        feedback_.draw(canvas, scene, camera, showing.full_map);
    }
    if (shows_hud && !scene.contenders.empty()) {
        draw_match_hud(canvas, scene, camera);
        feedback_.draw_match_news(canvas);
    }
}

void Presenter::click() {
    if (soundscape_) {
        soundscape_->click();
    }
}

} // namespace shardmaze
