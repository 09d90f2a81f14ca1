#include "shardmaze/app/replay_screen.hpp"

#include "shardmaze/world/raycast.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float camera_speed = 9;
constexpr float camera_headroom = 40;

} // namespace

ReplayScreen::ReplayScreen(Services services, Presenter& presenter, Replay replay, ToTitle way_back)
    : services_(services), presenter_(presenter), playback_(std::move(replay)), way_back_(way_back),
      controls_(services.profile.settings().controls) {
    if (!playback_.replay().claim()) {
        services.notices.tell(
            fmt::format("This replay plays as far as it can: {}", playback_.replay().flaw()));
    }
}

std::string ReplayScreen::title() const {
    return fmt::format("Shardmaze - replay of seed {}{}{}", playback_.feed().after.setup.seed.text(),
                       watching_.free_camera ? " - free camera" : "", watching_.paused ? " - paused" : "");
}

void ReplayScreen::guarded(const std::function<void()>& move) {
    try {
        move();
    } catch (const std::runtime_error& error) {
        services_.notices.warn(fmt::format("The replay is damaged here: {}", error.what()));
        has_failed_ = true;
        watching_.paused = true;
    }
}

void ReplayScreen::tick() {
    guarded([&] { playback_.advance(); });
    watching_.paused = watching_.paused || playback_.is_at_end();
    if (watching_.free_camera) {
        free_feed_.push(seen_from(playback_.feed().after, eye_, controls_.view()), playback_.feed().events);
    }
}

void ReplayScreen::seek(Ticks position) {
    guarded([&] { playback_.seek(position.count()); });
    presenter_.cut();
}

void ReplayScreen::steer(Seconds elapsed) {
    bar_.update(elapsed);
    if (!watching_.free_camera) {
        return;
    }
    controls_.update(elapsed, 1);
    const Command command = controls_.take_command({});
    const Vec3 way = command.view.forward() * static_cast<float>(command.forward) +
                     command.view.right() * static_cast<float>(command.right);
    eye_ += way * (camera_speed * (command.focus ? 3.0f : 1.0f) * elapsed.count() / Command::full_stick);
    const Vec3 size(playback_.feed().after.world->size());
    eye_ = glm::min(glm::max(eye_, Vec3{0.5f, 0.3f, 0.5f}), size + Vec3{-0.5f, camera_headroom, -0.5f});
}

/// Over the player's shoulder, short of any wall.
void ReplayScreen::detach_camera() {
    const Scene& scene = playback_.feed().after;
    const Vec3 behind = up * 0.7f - scene.viewer.view.level_forward() * 3.0f;
    const auto wall = raycast(*scene.world, scene.viewer.eye, scene.viewer.eye + behind);
    eye_ = scene.viewer.eye + behind * (wall ? 0.85f * wall->fraction : 1);
    controls_.release_all();
    controls_.face({scene.viewer.view.yaw, Angle::from_degrees(-10)});
    free_feed_.after = seen_from(scene, eye_, controls_.view());
}

Showing ReplayScreen::show(float share) const {
    const Feed& played = playback_.feed();
    Scene scene = interpolate(played.before, played.after, watching_.paused ? 1 : share);
    return {.scene = watching_.free_camera ? seen_from(std::move(scene), eye_, controls_.view())
                                           : std::move(scene),
            .speed = speed(),
            .hud = !watching_.free_camera,
            .full_map = full_map_,
            .music = !watching_.paused};
}

std::optional<Destination> ReplayScreen::run_menus(const Canvas& canvas, const MenuInput& input) {
    MenuInput for_bar = input;
    if (watching_.free_camera) {
        // What flies the camera must not seek as well, and the hidden pointer clicks nothing.
        for_bar.move = input.pressed.starts_with("D-pad") ? input.move : Point{};
        for_bar.pointer.reset();
    }
    const Watching before = watching_;
    const ReplayBar::Request request = bar_.run(canvas, for_bar, Ticks{playback_.position()},
                                                Ticks{playback_.replay().length() - 1}, watching_);
    if (request.leave && before.free_camera) {
        watching_.free_camera = false;
    } else if (request.leave || has_failed_) {
        return way_back_;
    }
    if (request.seek) {
        seek(*request.seek);
    } else if (playback_.is_at_end() && !watching_.paused) {
        seek({});
    }
    if (watching_.free_camera && !before.free_camera) {
        detach_camera();
    }
    return std::nullopt;
}

} // namespace shardmaze
