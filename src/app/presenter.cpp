#include "shardmaze/app/presenter.hpp"

#include "shardmaze/ui/hud.hpp"

namespace shardmaze {

Presenter::Presenter(bool with_sound) : device_(with_sound ? AudioDevice::open_default() : std::nullopt) {
    if (device_) {
        sounds_ = std::async(std::launch::async, synthesise_sounds);
    }
}

void Presenter::notice(const Session& session) {
    const Events& events = session.game().events;
    stage_.notice(events, session.previous_scene());
    feedback_.notice(events, session.scene());
    if (soundscape_) {
        soundscape_->notice(events, session.previous_scene(), session.scene());
    }
}

void Presenter::advance(const Scene& scene, const Layout& layout, bool paused, Seconds elapsed) {
    if (sounds_.valid() && sounds_.wait_for(Seconds{}) == std::future_status::ready) {
        soundscape_.emplace(sounds_.get());
    }
    if (soundscape_) {
        soundscape_->update(scene, paused, elapsed);
    }
    const Seconds played = paused ? Seconds{} : elapsed;
    const Vec2 size(layout.window_size);
    stage_.compose(scene, size.x / size.y, quality_specs[layout.graphics.quality], played);
    feedback_.update(played);
}

void Presenter::draw(const Scene& scene, const Layout& layout,
                     const std::function<void(const Canvas&)>& draw_menus) {
    const bool is_resized = !renderer_ || renderer_->window_size() != layout.window_size;
    if (is_resized || renderer_->graphics() != layout.graphics) {
        renderer_.emplace(layout.window_size, layout.graphics);
    }
    if (is_resized || !canvas_) {
        canvas_.emplace(layout.window_size);
    }
    renderer_->draw(stage_.frame());

    const Canvas& canvas = *canvas_;
    const Camera& camera = stage_.frame().view.camera;
    canvas.begin_frame();
    feedback_.draw_tint(canvas, scene);
    if (layout.hud) {
        const MapFrame map = map_frame(canvas, layout.full_map);
        minimap_.draw(scene, map, layout.window_size);
        draw_hud(canvas, scene, camera, map, layout.fps);
        feedback_.draw(canvas, scene, camera);
    }
    if (scene.fade > 0) {
        canvas.fill({{}, canvas.size()}, {0, 0, 0, scene.fade});
    }
    draw_menus(canvas);
    canvas.end_frame();
}

void Presenter::click() {
    if (soundscape_) {
        soundscape_->click();
    }
}

} // namespace shardmaze
